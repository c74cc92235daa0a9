/* The frames in which shots fly and blasts spread. flash_frames() is in ui/hud/display.h. */
#ifndef HEXBARROW_UI_MAP_FLASH_H
#define HEXBARROW_UI_MAP_FLASH_H

#include "ui/hud/display.h"

/* Whether a swept hex shows in a frame, and as what. Nothing shows in frame 0. */
bool flash_cell(const Palette *palette, const Flash *flash, int frame, Cell *cell);

#endif
