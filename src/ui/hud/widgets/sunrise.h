/* A picture of the barrow from outside, at dawn, and of one who has come out of it. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_SUNRISE_H
#define HEXBARROW_UI_HUD_WIDGETS_SUNRISE_H

#include "ui/draw/palette.h"

enum {
    SUNRISE_HEIGHT = 10 /* lines. It is drawn twice as large in twice as many */
};

/* Fills `rect`, with the sun `percent` risen. It needs a rich palette, and half blocks. */
void sunrise_draw(const Palette *palette, int percent, Rect rect, Canvas *canvas);

#endif
