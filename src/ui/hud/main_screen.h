/* The main screen: map, sidebar, messages and hint line. Panels go on top of it. */
#ifndef HEXBARROW_UI_HUD_MAIN_SCREEN_H
#define HEXBARROW_UI_HUD_MAIN_SCREEN_H

#include "ui/hud/hud.h"

/* Draws on a blank canvas of any size, and rests its cursor on the player or the overlay's.
 * Messages whose turn is the view's are shown as new. Afterwards, camera_hex() on the display's
 * camera says which hex was clicked. */
void main_screen_draw(Display *display, Hud *hud, Canvas *canvas);

#endif
