/* Bars of life, which take all the room that a pen has. */
#ifndef HEXBARROW_UI_HUD_GAUGE_H
#define HEXBARROW_UI_HUD_GAUGE_H

#include "ui/draw/pen.h"
#include "view/view.h"

/* With the part that is about to be lost, and what would be left. */
void gauge_write_player(const Actor *player, int loss, Pen *pen);

/* With a notch between its phases. */
void gauge_write_foe(const Foe *foe, Pen *pen);

#endif
