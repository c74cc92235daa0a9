/* The foes in sight and every declared attack, grouped by when they strike. */
#ifndef HEXBARROW_UI_HUD_ROSTER_H
#define HEXBARROW_UI_HUD_ROSTER_H

#include "ui/hud/column.h"
#include "view/view.h"

/* An attack has two lines if that leaves `step_lines` free, else one, else a few cells: none is
 * ever left out. */
void roster_add(LineColumn *column, const View *view, int step_lines);

/* For a small window: the attacks, on as many lines of `rect` as they need, and then the foes that
 * there is room for. Returns the lines taken. With no canvas it only counts them. */
int roster_draw_folded(const View *view, const Palette *palette, Rect rect, Canvas *canvas);

#endif
