/* What there is to read about a monster, an item, a boon, a kit or a terrain. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_LORE_H
#define HEXBARROW_UI_HUD_WIDGETS_LORE_H

#include "ui/hud/widgets/cards.h"
#include "ui/hud/widgets/sheet.h"
#include "view/view.h"

/* Adds its prose and its rules, with a diagram beside each attack. Gear that is not the one worn is
 * compared with that, if there is a view. */
void lore_add(Sheet *sheet, const Content *content, const View *view, DefKind kind, DefId id);

/* Its rules alone, without diagrams: for where there is less room. */
void lore_add_rules(Sheet *sheet, const Content *content, DefKind kind, DefId id);

/* The card of a boon or a kit, whose words and picture last as long as the sheet. */
Card lore_boon_card(Sheet *sheet, const Content *content, DefId id);
Card lore_kit_card(Sheet *sheet, const Content *content, DefId id);

/* A name with a capital, lasting as long as the sheet. */
const char *lore_title(Sheet *sheet, const char *name);

#endif
