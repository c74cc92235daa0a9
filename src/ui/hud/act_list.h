/* What each step and push would gain and cost, for the sidebar: "n lunge kills ghoul". */
#ifndef HEXBARROW_UI_HUD_ACT_LIST_H
#define HEXBARROW_UI_HUD_ACT_LIST_H

#include "ui/hud/column.h"
#include "ui/hud/hud.h"

/* The safest come first, since the last may find no room. One that only moves is left out,
 * unless it leaves a mark, slides in a fight, or lives when every step hurts. */
void act_list_add(LineColumn *column, const Hud *hud);

/* The lines that should be left for it: more when every step hurts. */
int act_list_lines(const Hud *hud);

#endif
