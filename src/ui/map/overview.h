/* The whole level in one window: at the nearest zoom that holds it, or smaller than any. */
#ifndef HEXBARROW_UI_MAP_OVERVIEW_H
#define HEXBARROW_UI_MAP_OVERVIEW_H

#include "ui/map/display.h"

/* Returns the cell of the overlay's cursor, or else of the player. */
Point overview_draw(const Display *display, const View *view, const Overlay *overlay, Rect window,
                    Canvas *canvas);

/* The hex that is drawn at a cell. */
bool overview_hex(const Display *display, const View *view, Rect window, Point cell, Hex *hex);

#endif
