#include "ui/hud/lore.h"

#include <string.h>

#include "content/describe/describe.h"
#include "content/names.h"
#include "ui/text/narrate.h"

enum {
    SAMPLE_RANGE = 3 /* how far off a diagram puts the target of what has a range */
};

const char *lore_title(Sheet *sheet, const char *name)
{
    return arena_copy(&sheet->arena, capitalised(name).text);
}

static void shape_offsets(Area area, Direction direction, HexList *out)
{
    switch (area.shape) {
    case SHAPE_LANE:
    case SHAPE_BEAM:
    case SHAPE_STAR:
        shape_lane(direction, area.size, out);
        break;
    case SHAPE_ARC:
        shape_arc(direction, area.size, out);
        break;
    case SHAPE_WEDGE:
        shape_wedge(direction, area.size, out);
        break;
    case SHAPE_RING:
        shape_ring(area.size, out);
        break;
    default:
        shape_disc(area.size, out);
        break;
    }
}

/* A typical use of an action on open ground, by someone who starts at the origin. */
typedef struct {
    Hex from; /* where they act: footwork is a step away */
    Direction direction;
    Hex target;
} Sample;

static bool has_victim(const Action *action)
{
    TriggerTarget target = TRIGGERS[action->trigger].target;
    return target == TARGET_FOE || target == TARGET_ATTACKER || target == TARGET_VICTIM ||
           action->trigger == TRIGGER_ATTACK;
}

static Sample sample_of(const Action *action)
{
    switch (action->trigger) {
    case TRIGGER_LUNGE:
    case TRIGGER_APPROACH:
        return (Sample){hex_unit(DIRECTION_E), DIRECTION_E, {2, 0}};
    case TRIGGER_CIRCLE:
        return (Sample){hex_unit(DIRECTION_NE), DIRECTION_NE, {1, 0}};
    case TRIGGER_RETREAT:
        return (Sample){hex_unit(DIRECTION_W), DIRECTION_W, {1, 0}};
    case TRIGGER_BRACE:
        return (Sample){.target = {2, 0}};
    case TRIGGER_STEP:
    case TRIGGER_DODGE:
        return (Sample){.target = {-1, 0}};
    case TRIGGER_SHOOT:
        return (Sample){.target = {SAMPLE_RANGE, 0}};
    default:
        return (Sample){.target = {int_clamp(action->range, has_victim(action), SAMPLE_RANGE), 0}};
    }
}

static void add_area(Area area, Sample sample, HexList *struck)
{
    Hex anchor = area.anchor == ANCHOR_TARGET ? sample.target : sample.from;
    for (int arm = 0; arm < (area.shape == SHAPE_STAR ? DIRECTION_COUNT : 1); arm++) {
        HexList offsets;
        shape_offsets(area, direction_turn(sample.direction, area.turn + arm), &offsets);
        for (int i = 0; i < offsets.count; i++) {
            Hex hex = hex_add(anchor, offsets.hexes[i]);
            if (!hex_equal(hex, sample.from) && !hexlist_has(struck, hex)) {
                hexlist_add(struck, hex);
            }
        }
    }
}

/* NULL for an action that touches no hex but its owner's. */
static const Diagram *make_diagram(Sheet *sheet, const Action *action, const Look *attacker)
{
    HexList *struck = arena_new(&sheet->arena, 1, sizeof *struck);
    Sample sample = sample_of(action);
    for (int i = 0; i < action->part_count; i++) {
        add_area(action->parts[i].area, sample, struck);
    }
    if (struck->count == 0) {
        return NULL;
    }
    static const Look YOU = {"you", '@', .color = COLOR_SNOW};
    static const Look FOE = {"foe", 'f', .color = COLOR_SNOW};
    Diagram *diagram = arena_new(&sheet->arena, 1, sizeof *diagram);
    *diagram = (Diagram){attacker, struck, .victim_at = sample.target};
    if (has_victim(action) || action->range > 0) {
        diagram->victim = attacker ? &YOU : &FOE;
    }
    return diagram;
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

void lore_add_illustrated_rules(Sheet *sheet, const Content *content, DefKind kind, DefId id)
{
    const Def *def = content_def(content, kind, id);
    Voice voice = kind == DEF_MONSTER ? VOICE_IT : kind == DEF_TERRAIN ? VOICE_NONE : VOICE_YOU;
    Buffer rules = {0};
    describe_def(content, kind, id, &rules);
    for (const char *line = buffer_text(&rules); *line;) {
        size_t length = strcspn(line, "\n");
        const Action *action = action_of_line(content, def, voice, line);
        SheetRow row = {.text = arena_text(&sheet->arena, line, length)};
        if (action) {
            row.diagram = make_diagram(sheet, action, voice == VOICE_YOU ? NULL : &def->look);
        }
        if (row.diagram || (sheet->count > 0 && sheet->rows[sheet->count - 1].diagram)) {
            sheet_gap(sheet);
        }
        sheet_add(sheet, row);
        line += length + (line[length] == '\n');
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

void lore_add(Sheet *sheet, const View *view, DefKind kind, DefId id)
{
    sheet_prose(sheet, INK_STRONG, content_def(view->content, kind, id)->text);
    sheet_gap(sheet);
    lore_add_illustrated_rules(sheet, view->content, kind, id);
    if (kind == DEF_ITEM) {
        add_comparison(sheet, view, id);
    }
}
