/* The turning points of a run, each announced across the map until the next key. None takes a turn
 * or a key of its own. */
#ifndef HEXBARROW_UI_SCREENS_RUN_MOMENTS_H
#define HEXBARROW_UI_SCREENS_RUN_MOMENTS_H

#include "ui/request.h"

/* Sets the banner for the turn that has just been played, or for the start of a run. */
void moments_notice(Ui *ui);

#endif
