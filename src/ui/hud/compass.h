/* The six step keys, and what each would do and cost.
 *
 *          -4 y   u #          beside each key: the life that you would lose, or FATAL; # if it is
 *        -4 h   @   l hit      refused; ! if something else would befall you; ? if it leads into
 *             b   n kill       what cannot be seen; else what it does to a foe
 */
#ifndef HEXBARROW_UI_HUD_COMPASS_H
#define HEXBARROW_UI_HUD_COMPASS_H

#include "ui/hud/hud.h"

/* The rows that it takes; none if the board shows the same. */
int compass_height(const Display *display, const Hud *hud);

/* `rect` has that height. */
void compass_draw(const Display *display, const Hud *hud, Rect rect, Canvas *canvas);

/* The keys and what is beside them, on one line. */
void compass_write_line(const Display *display, const Hud *hud, Pen *pen);

#endif
