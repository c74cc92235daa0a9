/* The frames in which shots fly and blasts spread. */
#ifndef HEXBARROW_UI_MAP_FLASH_H
#define HEXBARROW_UI_MAP_FLASH_H

#include "ui/map/display.h"

enum {
    FLASH_FRAME_MS = 30
};

/* How many frames the last turn's shots and blasts take; 0 if there is nothing to animate. */
int flash_frames(const View *view);

/* The frame in which the nth hex of an event shows; 0 for none. */
int flash_order(const View *view, const Event *event, int nth);

#endif
