/* The game's name and its crown, drawn large. A pixel is half a cell high. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_EMBLEM_H
#define HEXBARROW_UI_HUD_WIDGETS_EMBLEM_H

#include "ui/draw/palette.h"

/* The lines that the name takes, drawn as large as fits in a rectangle of that size. */
int emblem_name_height(const Palette *palette, int width, int height);

/* Each draws in the middle of `rect`, over what is there. */
void emblem_draw_name(const Palette *palette, Rect rect, Canvas *canvas);
void emblem_draw_crown(const Palette *palette, Rect rect, Canvas *canvas);

enum {
    CROWN_HEIGHT = 6
};

#endif
