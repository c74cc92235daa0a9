/* The main screen: keys and clicks on the map. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_WALK_H
#define HEXBARROW_UI_SCREENS_PLAY_WALK_H

#include "ui/request.h"

void walk_open(Ui *ui);

#endif
