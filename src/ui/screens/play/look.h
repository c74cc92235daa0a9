/* Finding out what is in sight, a hex at a time. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_LOOK_H
#define HEXBARROW_UI_SCREENS_PLAY_LOOK_H

#include "ui/request.h"
#include "view/view.h"

void look_at(Ui *ui, Hex hex);

#endif
