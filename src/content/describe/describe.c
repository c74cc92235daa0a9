#include "content/describe/describe.h"

#include "content/describe/phrase.h"
#include "content/names.h"

/* Templates, as content/describe/phrase.h has them. */

static const char *const STATS[STAT_COUNT] = {
#define ROW(id, name, least, most, wording) wording,
#include "content/words/stats.def"
};

static const char *const TRAITS[TRAIT_COUNT] = {
#define ROW(id, name, wording) wording,
#include "content/words/traits.def"
};

static const char *const MINDS[MIND_COUNT] = {
#define ROW(id, name, function, habit, description) description,
#include "content/words/minds.def"
};

static const char *const TERRAIN_FLAGS[TERRAIN_FLAG_COUNT] = {
    "bars the way",
    "blocks sight",
    "kills whatever is forced in",
    "holds for a turn whatever enters",
    "puts out fire",
    "sets fire to any terrain beside it that burns",
    "is a trap that catches monsters as well as you",
    "spreads as it thins",
    "is the way out of this level",
    "grants one boon",
    NULL,
    "slides on whatever steps or is shoved on to it, unless an item lies there",
    "carries any lane, beam or charge of 4 hexes or more over it for nothing",
};

static const struct {
    const char *wording;
    int amount;
} STATUSES[STATUS_COUNT] = {
#define ROW(id, name, harm, amount, wording) {wording, amount},
#include "content/words/statuses.def"
};

enum {
    SHORT_CLAUSE = 20 /* letters: after a longer one, "and" needs a comma to be read aright */
};

typedef struct {
    const Content *content;
    Voice voice;
    unsigned bearers[STATUS_COUNT]; /* a Bearer for each that has been mentioned */
    bool raised[STAT_COUNT];        /* by an effect */
    bool told[STAT_COUNT];          /* in the first line */
    Buffer *out;
} Page;

static PhraseParts phrase_for(const Page *page, int amount)
{
    bool you = page->voice == VOICE_YOU;
    return (PhraseParts){.you = you, .amount = amount, .actor = you ? "you" : "it"};
}

/* "It flies and is fireproof", from a bit for each of `wordings` that is not NULL. */
static void add_list(const Page *page, uint64_t bits, const char *const wordings[], int count)
{
    int left = 0;
    for (int bit = 0; bit < count; bit++) {
        left += (bits >> bit & 1U) && wordings[bit];
    }
    if (left == 0) {
        return;
    }
    size_t start = page->out->length;
    phrase_add(page->out, "& ", phrase_for(page, 0));
    for (int bit = 0; bit < count; bit++) {
        if ((bits >> bit & 1U) && wordings[bit]) {
            phrase_add(page->out, wordings[bit], phrase_for(page, 0));
            const char *last_joint = page->out->length - start > SHORT_CLAUSE ? ", and " : " and ";
            left--;
            if (left > 0) {
                buffer_add_text(page->out, left > 1 ? ", " : last_joint);
            }
        }
    }
    phrase_end_line(page->out, start);
}

/* Whom a part is meant for. */
static Bearer bearer_of(const Page *page, const Part *part)
{
    if (page->voice == VOICE_NONE) {
        return BEARER_ANYONE;
    }
    bool own_side = part_is_on_self(part) || part->area.whom == WHOM_ALLIES;
    return own_side == (page->voice == VOICE_YOU) ? BEARER_YOU : BEARER_MONSTER;
}

static void note_terms(Page *page, const Part *part)
{
    for (int i = 0; i < part->effect_count; i++) {
        const Effect *effect = &part->effects[i];
        if (effect->kind == EFFECT_STATUS) {
            page->bearers[effect->subject] |= bearer_of(page, part);
        } else if (effect->kind == EFFECT_RAISE) {
            page->raised[effect->subject] = true;
        }
    }
}

static void add_actions(Page *page, const Action *actions, int count)
{
    for (int a = 0; a < count; a++) {
        describe_action(page->content, &actions[a], page->voice, page->out);
        for (int p = 0; p < actions[a].part_count; p++) {
            note_terms(page, &actions[a].parts[p]);
        }
    }
}

/* The figure that a player would count, which is not always the stat itself. */
static int figure_of(Stat stat, int value)
{
    if (stat == STAT_STEALTH) {
        return value * STEALTH_HEXES;
    }
    return stat == STAT_SPEED || stat == STAT_AGILITY ? value + 1 : value;
}

static const char *stat_wording(Stat stat, int figure)
{
    if (stat == STAT_AGILITY && figure <= 0) {
        return "while beside you, it cannot turn";
    }
    if (stat == STAT_AGILITY && figure >= DIRECTION_COUNT / 2) {
        return "even beside you, it can turn to face any way at once";
    }
    return STATS[stat];
}

/* The order in which stats are told. */
typedef enum {
    TOLD_DEFENCE,
    TOLD_GAIN,
    TOLD_DRAWBACK,
    TOLD_COUNT,
} Precedence;

static Precedence precedence_of(Stat stat, int value)
{
    if (value < 0) {
        return TOLD_DRAWBACK;
    }
    return stat == STAT_ARMOUR || stat == STAT_BLOCK ? TOLD_DEFENCE : TOLD_GAIN;
}

static void add_stats(const Page *page, const Stats *stats)
{
    for (Precedence precedence = 0; precedence < TOLD_COUNT; precedence++) {
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            int value = stats->values[stat];
            if (value != 0 && !page->told[stat] && precedence_of(stat, value) == precedence) {
                int figure = figure_of(stat, value);
                phrase_add_line(page->out, stat_wording(stat, figure), phrase_for(page, figure));
            }
        }
    }
    add_list(page, stats->traits, TRAITS, TRAIT_COUNT);
}

static void add_perks(Page *page, const Perks *perks)
{
    add_stats(page, &perks->stats);
    add_actions(page, perks->actions, perks->action_count);
}

static void add_change(const Page *page, const char *template, DefId terrain)
{
    if (terrain != NO_DEF) {
        phrase_add_line(page->out, template,
                        (PhraseParts){.noun = page->content->terrain[terrain].def.look.name});
    }
}

static bool spares_fliers(const TerrainDef *terrain)
{
    bool is_ground_trap = terrain->lasts == 0 && (terrain->flags & TERRAIN_TRAP);
    return is_ground_trap || (terrain->flags & (TERRAIN_CHASM | TERRAIN_SLOWS));
}

static void describe_terrain(Page *page, DefId id)
{
    const TerrainDef *terrain = &page->content->terrain[id];
    page->voice = VOICE_NONE;
    add_actions(page, terrain->perks.actions, terrain->perks.action_count);
    if (terrain->bend != 0) {
        phrase_add_line(page->out, "a beam that hits it turns {60|120} degrees <right|left>",
                        phrase_for(page, terrain->bend));
    }
    add_list(page, terrain->flags, TERRAIN_FLAGS, TERRAIN_FLAG_COUNT);
    if (spares_fliers(terrain)) {
        buffer_add_text(page->out, "Whatever flies passes over it.\n");
    }
    if (terrain->lasts > 0) {
        phrase_add_line(page->out, "it lasts # {turn|turns}", phrase_for(page, terrain->lasts));
    }
    add_change(page, "then it leaves $", terrain->leaves);
    add_change(page, "it can be opened", terrain->opens);
    add_change(page, "it can be pushed shut", terrain->shuts);
    add_change(page, "fire turns it to $", terrain->burns);
    add_change(page, "once trodden on, it becomes $", terrain->trodden);
}

static void add_attacks(Page *page, const MonsterDef *monster)
{
    const Stats *stats = &monster->perks.stats;
    if (stats_have(stats, TRAIT_CUNNING)) {
        buffer_add_text(page->out,
                        "If your hex is already marked, it aims where you might step.\n");
    }
    if (monster->attack_count > 1) {
        buffer_add_text(page->out, stats_have(stats, TRAIT_PATTERN)
                                       ? "It does these in order, then starts again:\n"
                                       : "It does the first of these that it can:\n");
    }
    add_actions(page, monster->attacks, monster->attack_count);
}

static void add_drop(const Page *page, const ItemDef *item)
{
    buffer_add_text(page->out, "When it dies, it drops ");
    if (item->kind == ITEM_CROWN) {
        buffer_printf(page->out, "the %s", item->def.look.name);
    } else {
        phrase_add_counted(page->out, 1, item->def.look.name);
    }
    buffer_add_text(page->out, ".\n");
}

static void describe_monster(Page *page, DefId id)
{
    const MonsterDef *monster = &page->content->monsters[id];
    page->voice = VOICE_IT;
    buffer_printf(page->out, "It has %d life, and ", monster->perks.stats.values[STAT_LIFE]);
    phrase_add(page->out, MINDS[monster->mind], phrase_for(page, monster->keep));
    buffer_add_text(page->out, ".\n");
    if (monster->phase_count > 1) {
        phrase_add_line(page->out, "its life is in # equal phases",
                        phrase_for(page, monster->phase_count));
    }
    if (monster->unique) {
        phrase_add_line(page->out, "once held, stunned or staggered, it is steadfast for # turns",
                        phrase_for(page, STEADFAST_TURNS));
    }
    page->told[STAT_LIFE] = true;
    add_perks(page, &monster->perks);
    if (monster->drops != NO_DEF) {
        add_drop(page, &page->content->items[monster->drops]);
    }
    add_attacks(page, monster);
}

static void describe_mutation(Page *page, DefId id)
{
    page->voice = VOICE_IT;
    add_perks(page, &page->content->mutations[id].perks);
}

/* A weapon is for its steps, so they come first. */
static void add_weapon(Page *page, const Perks *perks)
{
    int steps = 0;
    for (int i = 0; i < perks->action_count; i++) {
        const Footwork *footwork = &TRIGGERS[perks->actions[i].trigger].footwork;
        steps += footwork->gait != GAIT_WAIT && footwork->after > 0;
    }
    add_actions(page, perks->actions, perks->action_count);
    if (steps > 1) {
        buffer_add_text(page->out, "A step does only the first of those that fits.\n");
    }
    add_stats(page, &perks->stats);
}

static void describe_item(Page *page, DefId id)
{
    const ItemDef *item = &page->content->items[id];
    if (item->kind == ITEM_WEAPON) {
        add_weapon(page, &item->perks);
    } else {
        add_perks(page, &item->perks);
    }
    add_actions(page, item->use, item->use ? 1 : 0);
    add_actions(page, item->throw, item->throw ? 1 : 0);
    add_actions(page, item->fire, item->fire ? 1 : 0);
    if (item->lands && item->throw) {
        buffer_add_text(page->out, "It can be picked up again.\n");
    }
    if (item->kind == ITEM_GOODS) {
        describe_action(page->content, item->take, VOICE_FATE, page->out);
        phrase_add_line(page->out, "it is worth #, in the score or at a shrine, and takes no room",
                        phrase_for(page, item->count));
    }
    if (item->kind == ITEM_CROWN) {
        buffer_add_text(page->out, "It opens the last gate, and takes no room in your pack.\n");
    }
}

static void describe_boon(Page *page, DefId id)
{
    const BoonDef *boon = &page->content->boons[id];
    const SchoolDef *schools = page->content->schools;
    add_perks(page, &boon->perks);
    if (boon->school != NO_DEF && boon->joins != NO_DEF) {
        buffer_printf(page->out,
                      "It joins the schools of the %s and the %s, and counts for both.\n",
                      schools[boon->school].def.look.name, schools[boon->joins].def.look.name);
    } else if (boon->school != NO_DEF) {
        buffer_printf(page->out,
                      boon->capstone ? "It is the capstone of the %s: that school's other boons "
                                       "recover in half the time.\n"
                                     : "It is a boon of the %s.\n",
                      schools[boon->school].def.look.name);
    }
    if (boon->vigour > 0) {
        buffer_printf(page->out, "You have %d more life for each other boon of the %s.\n",
                      boon->vigour, schools[boon->school].def.look.name);
    }
}

static void describe_school(Page *page, DefId id)
{
    for (DefId boon = 0; boon < page->content->counts[DEF_BOON]; boon++) {
        const BoonDef *def = &page->content->boons[boon];
        if (def->capstone && def->school == id) {
            buffer_printf(page->out,
                          "Hold %d of its boons, and the next shrine offers its capstone, %s. With "
                          "that, they recover in half the time. You can have one capstone.\n",
                          CAPSTONE_BOONS, def->def.look.name);
        }
    }
}

static void describe_kit(Page *page, DefId id)
{
    const KitDef *kit = &page->content->kits[id];
    const int16_t *values = kit->perks.stats.values;
    buffer_printf(page->out, "You have %d life and %d breath, and bump for %d.\n",
                  values[STAT_LIFE], values[STAT_BREATH], int_max(values[STAT_BUMP], 1));
    page->told[STAT_LIFE] = page->told[STAT_BREATH] = page->told[STAT_BUMP] = true;
    add_perks(page, &kit->perks);
    for (int i = 0; i < kit->items.count; i++) {
        Quantity held = kit->items.entries[i];
        const ItemDef *item = &page->content->items[held.def];
        const char *several = item->kind == ITEM_WAND ? "$ (# shots)" : "# %";
        const char *wording = held.count == 1 ? "$" : several;
        buffer_add_text(page->out, i == 0 ? "You carry: " : ", ");
        phrase_add(page->out, wording,
                   (PhraseParts){.amount = held.count, .noun = item->def.look.name});
        buffer_add_text(page->out, i == kit->items.count - 1 ? ".\n" : "");
    }
}

/* Life and breath need no explaining. */
static void explain_terms(const Page *page)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (page->raised[stat] && stat != STAT_LIFE && stat != STAT_BREATH) {
            buffer_printf(page->out, "For each point of %s, ", STAT_NAMES[stat]);
            phrase_add(page->out, STATS[stat], phrase_for(page, figure_of(stat, 1)));
            buffer_add_text(page->out, ".\n");
        }
    }
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (page->bearers[status] != 0) {
            describe_status(status, (Bearer)page->bearers[status], page->out);
        }
    }
}

void describe_def(const Content *content, DefKind kind, DefId id, Buffer *out)
{
    static void (*const DESCRIBERS[DEF_KIND_COUNT])(Page *, DefId) = {
        [DEF_TERRAIN] = describe_terrain,   [DEF_MONSTER] = describe_monster,
        [DEF_ITEM] = describe_item,         [DEF_BOON] = describe_boon,
        [DEF_KIT] = describe_kit,           [DEF_SCHOOL] = describe_school,
        [DEF_MUTATION] = describe_mutation,
    };
    Page page = {.content = content, .voice = VOICE_YOU, .out = out};
    if (DESCRIBERS[kind]) {
        DESCRIBERS[kind](&page, id);
    } else {
        describe_run_def(content, kind, id, out);
    }
    explain_terms(&page);
}

void describe_perks(const Content *content, const Perks *perks, Buffer *out)
{
    Page page = {.content = content, .voice = VOICE_YOU, .out = out};
    add_perks(&page, perks);
    explain_terms(&page);
}

void describe_stats(const Stats *stats, Voice voice, Buffer *out)
{
    add_stats(&(Page){.voice = voice, .out = out}, stats);
}

void describe_status(Status status, Bearer bearer, Buffer *out)
{
    static const char *const BEARERS[] = {
        [BEARER_YOU] = "you", [BEARER_MONSTER] = "a monster", [BEARER_ANYONE] = "a creature"};
    const char *wording = STATUSES[status].wording;
    PhraseParts phrase = {
        .you = bearer == BEARER_YOU, .amount = STATUSES[status].amount, .actor = BEARERS[bearer]};
    size_t start = out->length;
    buffer_printf(out, "while %s, ", STATUS_NAMES[status]);
    phrase_add(out, wording, phrase);
    if (bearer == BEARER_ANYONE && wording[0] == '[') {
        phrase.you = true;
        buffer_add_text(out, "; ");
        phrase_add(out, wording, phrase);
    }
    phrase_end_line(out, start);
}
