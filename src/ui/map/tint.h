/* The colours that tell whose attack is whose, on the board, in the sidebar and in messages. */
#ifndef HEXBARROW_UI_MAP_TINT_H
#define HEXBARROW_UI_MAP_TINT_H

#include "ui/draw/palette.h"
#include "view/view.h"

/* Its owner's. An attack with no owner in sight, or no known threat (NULL), is rust. */
Color tint_of_threat(const View *view, const Threat *threat);

/* Each foe that hunts has one of its own; the rest are slate. */
Color tint_of_foe(const View *view, const Foe *foe);

/* Its glyph as the board shows it: on its tint if it hunts, and underlined if it guards. */
Cell tint_foe_chip(const Palette *palette, const View *view, const Foe *foe);

#endif
