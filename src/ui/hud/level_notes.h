/* What hangs over the level, for the sidebar. */
#ifndef HEXBARROW_UI_HUD_LEVEL_NOTES_H
#define HEXBARROW_UI_HUD_LEVEL_NOTES_H

#include "ui/hud/column.h"
#include "view/view.h"

/* The clock, once it is near, and the beat of floors that turn. */
void level_notes_add_urgent(LineColumn *column, const View *view);

/* The omen, the rite and the shrine. */
void level_notes_add(LineColumn *column, const View *view);

void level_notes_add_ways(LineColumn *column, const View *view);

#endif
