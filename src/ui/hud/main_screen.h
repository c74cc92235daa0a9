/* The main screen: map, sidebar, messages and hint line. Panels go on top of it. */
#ifndef HEXBARROW_UI_HUD_MAIN_SCREEN_H
#define HEXBARROW_UI_HUD_MAIN_SCREEN_H

#include "ui/hud/hud.h"

/* A map that was drawn with nothing over it, so that a turn can play on it without the rest of the
 * screen being drawn again. Any other has no view. */
typedef struct {
    const View *view;
    Overlay overlay;
} BareMap;

/* Draws on a blank canvas of any size, and rests its cursor on the player or the overlay's.
 * Messages whose turn is the view's are shown as new. Afterwards, camera_hex() on the display's
 * camera says which hex was clicked. */
BareMap main_screen_draw(Display *display, Hud *hud, Canvas *canvas);

/* Takes the canvas on which that map was drawn to another frame of the same turn. */
void main_screen_draw_frame(const Display *display, BareMap *map, int frame, Canvas *canvas);

#endif
