/* A field of dark hexes, to lie behind a title or a hand of cards. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_BACKDROP_H
#define HEXBARROW_UI_HUD_WIDGETS_BACKDROP_H

#include "ui/draw/palette.h"

/* Fills `rect`, lit in 0xRRGGBB about a cell. Without a rich palette it is blank. Text can go
 * straight on it. */
void backdrop_draw(const Palette *palette, uint32_t rgb, Point light, Rect rect, Canvas *canvas);

#endif
