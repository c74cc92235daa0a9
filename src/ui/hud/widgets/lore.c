#include "ui/hud/widgets/lore.h"

#include <string.h>

#include "base/text.h"
#include "content/describe/describe.h"
#include "content/names.h"
#include "ui/text/narrate.h"

const char *lore_title(Sheet *sheet, const char *name)
{
    return arena_copy(&sheet->arena, capitalised(name).text);
}

/* The action of `def` that a line of its description is about, or NULL. */
static const Action *action_of_line(const Content *content, const Def *def, Voice voice,
                                    const char *line)
{
    const Action *found = NULL;
    Buffer words = {0};
    for (int i = 0; i < content->action_count && !found; i++) {
        if (content->actions[i]->owner == &def->look) {
            buffer_cut(&words, 0);
            describe_action(content, content->actions[i], voice, &words);
            found = strncmp(line, words.bytes, words.length) == 0 ? content->actions[i] : NULL;
        }
    }
    buffer_free(&words);
    return found;
}

static Voice voice_of(DefKind kind)
{
    if (kind == DEF_MONSTER) {
        return VOICE_IT;
    }
    return kind == DEF_TERRAIN ? VOICE_NONE : VOICE_YOU;
}

static void add_illustrated_rules(Sheet *sheet, const Content *content, DefKind kind, DefId id)
{
    const Def *def = content_def(content, kind, id);
    Voice voice = voice_of(kind);
    Buffer rules = {0};
    describe_def(content, kind, id, &rules);
    for (const char *line = buffer_text(&rules); *line; line = text_next_line(line)) {
        const Action *action = action_of_line(content, def, voice, line);
        SheetRow row = {.text = arena_text(&sheet->arena, line, strcspn(line, "\n"))};
        if (action) {
            Illustration *picture = arena_new(&sheet->arena, 1, sizeof *picture);
            if (illustrate_action(action, voice == VOICE_YOU ? NULL : &def->look, picture)) {
                row.picture = picture;
            }
        }
        if (row.picture || (sheet->count > 0 && sheet->rows[sheet->count - 1].picture)) {
            sheet_gap(sheet);
        }
        sheet_add(sheet, row);
    }
    buffer_free(&rules);
}

void lore_add_rules(Sheet *sheet, const Content *content, DefKind kind, DefId id)
{
    Buffer rules = {0};
    describe_def(content, kind, id, &rules);
    sheet_prose(sheet, INK_PLAIN, buffer_text(&rules));
    buffer_free(&rules);
}

static void add_comparison(Sheet *sheet, const View *view, DefId id)
{
    const Content *content = view->content;
    const ItemDef *item = &content->items[id];
    int slot = hero_worn(&view->hero, content, item->kind);
    if (slot == NO_SLOT || view->hero.pack[slot].def == id) {
        return;
    }
    const ItemDef *worn = &content->items[view->hero.pack[slot].def];
    sheet_heading(sheet, sheet_text(sheet, "In place of your %s", worn->def.look.name));
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int now = actor_stat(&view->player, stat);
        int change = item->perks.stats.values[stat] - worn->perks.stats.values[stat];
        if (change != 0) {
            sheet_prose(sheet, change > 0 ? INK_GOOD : INK_WARNING,
                        sheet_text(sheet, "%s %+d, from %d to %d.",
                                   lore_title(sheet, STAT_NAMES[stat]), change, now, now + change));
        }
    }
    sheet_prose(sheet, INK_FAINT, "You would give up:");
    lore_add_rules(sheet, content, DEF_ITEM, view->hero.pack[slot].def);
}

static void add_weapons(Sheet *sheet, const Content *content, Quantities items)
{
    for (int i = 0; i < items.count; i++) {
        const ItemDef *item = &content->items[items.entries[i].def];
        if (item->kind == ITEM_WEAPON) {
            sheet_heading(sheet, lore_title(sheet, item->def.look.name));
            add_illustrated_rules(sheet, content, DEF_ITEM, items.entries[i].def);
        }
    }
}

void lore_add(Sheet *sheet, const Content *content, const View *view, DefKind kind, DefId id)
{
    sheet_prose(sheet, INK_STRONG, content_def(content, kind, id)->text);
    sheet_gap(sheet);
    add_illustrated_rules(sheet, content, kind, id);
    int guard =
        view ? actor_stat(&view->player, STAT_ARMOUR) + actor_stat(&view->player, STAT_BLOCK) : 0;
    if (kind == DEF_MONSTER && guard > 0 && content->monsters[id].attack_count > 0) {
        sheet_prose(
            sheet, INK_FAINT,
            sheet_text(sheet, "Your shield and armour may take up to %d off each blow.", guard));
    }
    if (kind == DEF_KIT) {
        add_weapons(sheet, content, content->kits[id].items);
    }
    if (kind == DEF_ITEM && view) {
        add_comparison(sheet, view, id);
    }
}

/* After a figure for damage, a card has no room for the word "turns". */
static const char *action_figures(Sheet *sheet, const Action *action)
{
    int damage = part_damage(&action->parts[0]);
    const char *price = "";
    if (action->cost > 0) {
        price = sheet_text(sheet, "%d breath", action->cost);
    } else if (action->cooldown > 0) {
        const char *turns = action->cooldown == 1 ? " turn" : " turns";
        price = sheet_text(sheet, "%d%s to recover", action->cooldown, damage ? "" : turns);
    }
    return damage ? sheet_text(sheet, "%d damage%s%s", damage, *price ? ", " : "", price) : price;
}

/* "2 damage, 4 to recover", "Shove +1". */
static const char *perk_figures(Sheet *sheet, const Perks *perks)
{
    if (perks->action_count > 0) {
        return action_figures(sheet, &perks->actions[0]);
    }
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (perks->stats.values[stat] > 0) {
            return sheet_text(sheet, "%s +%d", lore_title(sheet, STAT_NAMES[stat]),
                              perks->stats.values[stat]);
        }
    }
    return "";
}

/* "School of the Boar", "Boar and Ram", "★ Boar capstone ★". */
static const char *school_words(Sheet *sheet, const Content *content, DefId school, DefId joins,
                                bool capstone)
{
    if (school == NO_DEF) {
        return "Of no school";
    }
    const char *name = content->schools[school].def.look.name;
    if (joins != NO_DEF) {
        return sheet_text(sheet, "%s and %s", name, content->schools[joins].def.look.name);
    }
    return sheet_text(sheet, capstone ? "★ %s capstone ★" : "School of the %s", name);
}

Card lore_boon_card(Sheet *sheet, const Content *content, DefId id)
{
    const BoonDef *boon = &content->boons[id];
    Illustration *picture = arena_new(&sheet->arena, 1, sizeof *picture);
    illustrate_perks(&boon->vignette, &boon->perks, picture);
    return (Card){.title = lore_title(sheet, boon->def.look.name),
                  .color = boon->def.look.color ? boon->def.look.color : COLOR_BONE,
                  .kind = school_words(sheet, content, boon->school, boon->joins, boon->capstone),
                  .picture = picture,
                  .text = boon->def.text,
                  .figures = perk_figures(sheet, &boon->perks)};
}

Card lore_kit_card(Sheet *sheet, const Content *content, DefId id)
{
    const KitDef *kit = &content->kits[id];
    const Perks *perks = &kit->perks;
    for (int i = 0; i < kit->items.count; i++) {
        const ItemDef *item = &content->items[kit->items.entries[i].def];
        perks = item->kind == ITEM_WEAPON ? &item->perks : perks;
    }
    Illustration *picture = arena_new(&sheet->arena, 1, sizeof *picture);
    illustrate_perks(&kit->vignette, perks, picture);
    const Stats *stats = &kit->perks.stats;
    return (Card){.title = lore_title(sheet, kit->def.look.name),
                  .color = kit->def.look.color ? kit->def.look.color : COLOR_BONE,
                  .kind = school_words(sheet, content, kit->school, NO_DEF, false),
                  .picture = picture,
                  .text = kit->def.text,
                  .figures = sheet_text(sheet, "%d life, %d breath", stats->values[STAT_LIFE],
                                        stats->values[STAT_BREATH])};
}
