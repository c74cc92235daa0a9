/* How the player stands: beside the map, or folded into three lines under it. */
#ifndef HEXBARROW_UI_HUD_SIDEBAR_H
#define HEXBARROW_UI_HUD_SIDEBAR_H

#include "ui/hud/hud.h"

void sidebar_draw(const Display *display, const Hud *hud, Rect rect, Canvas *canvas);

/* In a crowd it grows upward. */
void sidebar_draw_folded(const Display *display, const Hud *hud, Rect rect, Canvas *canvas);

#endif
