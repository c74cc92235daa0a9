/* The list of foes and items in sight. */
#ifndef HEXBARROW_UI_HUD_ROSTER_H
#define HEXBARROW_UI_HUD_ROSTER_H

#include "ui/draw/pen.h"
#include "ui/hud/hud.h"

/* Each foe has two lines if there is room, else one; if even that is too many, the most pressing
 * are listed and the rest counted. Items have what is left. */
void roster_draw(const Display *display, const View *view, Rect rect, Canvas *canvas);

/* As many of the most pressing foes as fit on one line. */
void roster_write_line(const Display *display, const View *view, Pen *pen);

#endif
