/* What hangs over the level, for the sidebar. */
#ifndef HEXBARROW_UI_HUD_LEVEL_NOTES_H
#define HEXBARROW_UI_HUD_LEVEL_NOTES_H

#include "ui/hud/column.h"
#include "view/view.h"

void level_notes_add(LineColumn *column, const View *view);

#endif
