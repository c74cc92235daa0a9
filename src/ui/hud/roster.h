/* The foes in sight and every declared attack, grouped by when they strike. */
#ifndef HEXBARROW_UI_HUD_ROSTER_H
#define HEXBARROW_UI_HUD_ROSTER_H

#include "ui/hud/column.h"
#include "view/view.h"

/* An attack has two lines if there is room, else one, else a few cells: none is ever left out. */
void roster_add(LineColumn *column, const View *view);

/* The same on one line, the attacks first. */
void roster_write_line(const View *view, Pen *pen);

#endif
