/* The frames in which shots fly and blasts spread. */
#ifndef HEXBARROW_UI_MAP_FLASH_H
#define HEXBARROW_UI_MAP_FLASH_H

#include "ui/map/display.h"

enum {
    FLASH_FRAME_MS = 30
};

/* How many frames the last turn's shots and blasts take; 0 if there is nothing to animate. */
int flash_frames(const View *view);

/* Whether a swept hex shows in a frame, and as what. Nothing shows in frame 0. */
bool flash_cell(const Palette *palette, const Flash *flash, int frame, Cell *cell);

#endif
