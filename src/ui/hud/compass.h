/* The six step keys, and what each would do and cost.
 *
 *     n lunge kills ghoul  -1●      a line for each thing that a step would do, with its cost
 *          -4 y   u #               beside each key: the life that it loses, or FATAL; # if it is
 *        -4 h   @   l hit           refused; ! if it brings an affliction; ? if it leads into
 *             b   n kill            what cannot be seen
 */
#ifndef HEXBARROW_UI_HUD_COMPASS_H
#define HEXBARROW_UI_HUD_COMPASS_H

#include "ui/draw/pen.h"
#include "ui/hud/hud.h"

/* Draws at the foot of `rect`, and returns the rows taken: none if there is no compass. */
int compass_draw(const Display *display, const Hud *hud, Rect rect, Canvas *canvas);

/* The keys and what is beside them, on one line. */
void compass_write_line(const Display *display, const Hud *hud, Pen *pen);

#endif
