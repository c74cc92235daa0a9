/* The ending of a run that is won: the sun rises, and its verses are told one by one. */
#ifndef HEXBARROW_UI_SCREENS_RUN_VICTORY_H
#define HEXBARROW_UI_SCREENS_RUN_VICTORY_H

#include "ui/request.h"

/* Over the last screen, to which Enter goes on. It does nothing for a run that has no verses. */
void victory_open(Ui *ui);

#endif
