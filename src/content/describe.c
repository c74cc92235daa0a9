#include "content/describe.h"

#include "content/names.h"
#include "content/phrase.h"

/* Templates, as content/phrase.h has them. */

static const char *const STATS[STAT_COUNT] = {
    [STAT_LIFE] = "& [have|has] # <more|less> life",
    [STAT_BREATH] = "& [have|has] # <more|less> breath",
    [STAT_BUMP] = "[your|its] bumps do # <more|less> damage",
    [STAT_POWER] = "[your|its] weapon steps do # <more|less> damage",
    [STAT_BACKSTAB] = "[your|its] bumps and weapon steps do # more damage from behind",
    [STAT_MISSILE] = "what & [throw or fire|throws or fires] does # <more|less> damage",
    [STAT_ARMOUR] = "[your|its] armour takes # off every blow, which still does at least 1",
    [STAT_BLOCK] = "[your|its] shield takes # off each blow from the three hexsides ahead",
    [STAT_SHOVE] = "[your|its] pushes and shoves go # {hex|hexes} further",
    [STAT_COLLISION] = "the collisions that & [cause|causes] do # more damage",
    [STAT_REACH] = "& [throw and fire|throws and fires] # {hex|hexes} further",
    [STAT_BLAST] = "the blasts and cones of [your|its] items reach # {hex|hexes} further",
    [STAT_DURATION] = "statuses that & [put|puts] on others last # {turn|turns} longer",
    [STAT_HEALING] = "items and the way down heal & by # <more|less>",
    [STAT_STEALTH] = "the range at which monsters see and hear & <falls|grows> by # hexes",
    [STAT_SPEED] = "& [move|moves] # hexes a turn",
    [STAT_AGILITY] = "beside you, it can turn # hexsides a turn",
};

static const char *const TRAITS[TRAIT_COUNT] = {
    [TRAIT_FLIES] = "[fly|flies]",
    [TRAIT_SWIMS] = "[are|is] not slowed by water",
    [TRAIT_AQUATIC] = "[swim|keeps to the water]",
    [TRAIT_PHASES] = "[pass|passes] through walls",
    [TRAIT_HANDS] = "[open|opens] doors",
    [TRAIT_HEAVY] = "[are|is] too heavy to be shoved",
    [TRAIT_SLOW] = "[rest|rests] after every step",
    [TRAIT_FIREPROOF] = "[are|is] fireproof",
    [TRAIT_SUREFOOTED] = "cannot be trapped or held",
    [TRAIT_WARY] = "[spare your|spares its] allies",
    [TRAIT_SCENT] = "always [know|knows] where you are",
    [TRAIT_PATTERN] = "[use your|uses its] attacks in order",
    [TRAIT_BRAWNY] = "[push|pushes] without spending breath",
    [TRAIT_RETURNING] = "[catch|catches] again whatever is thrown and does not break",
    [TRAIT_CUNNING] = "[strike|strikes] where you would step to once you are marked",
};

/* The amount is MonsterDef.keep. */
static const char *const MINDS[MIND_COUNT] = {
    [MIND_HUNTER] = "comes straight for you",
    [MIND_FLANKER] = "works its way round to your flank",
    [MIND_SHOOTER] = "tries to attack from # {hex|hexes} off",
    [MIND_SKIRMISHER] = "backs # {hex|hexes} off between attacks",
    [MIND_ORBITER] = "circles you clockwise, # {hex|hexes} off",
    [MIND_ESCORT] = "stays between you and an ally",
    [MIND_COWARD] = "hides behind its allies, # {hex|hexes} off",
    [MIND_STALKER] = "moves only while it is not ahead of you",
    [MIND_MIMIC] = "takes the opposite of each step of yours",
    [MIND_LURKER] = "lies still until it is hurt or you are within # {hex|hexes}",
    [MIND_ROOTED] = "never moves",
};

static const char *const TERRAIN_FLAGS[TERRAIN_FLAG_COUNT] = {
    "bars the way",
    "blocks sight",
    "kills whatever is forced in and cannot fly",
    "holds whatever enters for a turn",
    "puts out fire",
    "lights what can burn beside it",
    "is a trap, for monsters as for you",
    "drifts as it thins",
    "leads on",
    "grants one boon",
};

static const struct {
    const char *wording;
    int amount;
} STATUSES[STATUS_COUNT] = {
    [STATUS_STUNNED] =
        {"a monster drops its attack and does nothing; you cannot push or make weapon steps", 0},
    [STATUS_HELD] = {"cannot step, but can still strike", 0},
    [STATUS_BURNING] = {"takes # damage a turn, and lights the ground; water ends it", 1},
    [STATUS_POISONED] = {"takes # damage on each turn without a step", 1},
    [STATUS_BLEEDING] = {"takes # damage on each turn with a step", 1},
    [STATUS_EXPOSED] = {"takes # more from every blow, and cannot block", EXPOSED_BONUS},
    [STATUS_AFRAID] = {"a monster drops its attack and runs; you regain no breath", 0},
    [STATUS_WARDED] = {"the next blow does nothing, and ends the ward", 0},
    [STATUS_ENRAGED] = {"does # more with every blow", ENRAGED_BONUS},
    [STATUS_SWIFT] = {"a monster moves a hex further each turn; you spend no breath", 0},
    [STATUS_HIDDEN] = {"is seen only by those beside it, until it strikes", 0},
    [STATUS_FLOATING] = {"flies over chasms, water and traps; it never runs out over a chasm", 0},
};

typedef struct {
    const Content *content;
    Voice voice;
    unsigned statuses; /* a bit for each that has been mentioned */
    Buffer *out;
} Page;

static Phrase phrase_for(const Page *page, int amount)
{
    bool you = page->voice == VOICE_YOU;
    return (Phrase){.you = you, .amount = amount, .actor = you ? "you" : "it"};
}

static void add_line(const Page *page, const char *template, Phrase phrase)
{
    size_t start = page->out->length;
    phrase_add(page->out, template, phrase);
    phrase_end_line(page->out, start);
}

/* "It flies and is fireproof", from a bit for each of `wordings`. */
static void add_list(const Page *page, unsigned bits, const char *const wordings[], int count)
{
    bits &= (1U << count) - 1;
    if (bits == 0) {
        return;
    }
    size_t start = page->out->length;
    phrase_add(page->out, "& ", phrase_for(page, 0));
    for (int bit = 0, nth = 0; bit < count; bit++) {
        if (bits >> bit & 1U) {
            phrase_join(page->out, nth++, __builtin_popcount(bits));
            phrase_add(page->out, wordings[bit], phrase_for(page, 0));
        }
    }
    phrase_end_line(page->out, start);
}

static void add_actions(Page *page, const Action *actions, int count)
{
    for (int a = 0; a < count; a++) {
        describe_action(page->content, &actions[a], page->voice, page->out);
        for (int p = 0; p < actions[a].part_count; p++) {
            const Part *part = &actions[a].parts[p];
            for (int e = 0; e < part->effect_count; e++) {
                const Effect *effect = &part->effects[e];
                page->statuses |= effect->kind == EFFECT_STATUS ? 1U << effect->subject : 0;
            }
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

/* Stats before `first` have been told already. */
static void add_perks(Page *page, const Perks *perks, Stat first)
{
    for (Stat stat = first; stat < STAT_COUNT; stat++) {
        int value = perks->stats.values[stat];
        if (stat == STAT_AGILITY && value < 0) {
            add_line(page, "beside you, it cannot turn", phrase_for(page, 0));
        } else if (value != 0) {
            add_line(page, STATS[stat], phrase_for(page, figure_of(stat, value)));
        }
    }
    add_list(page, perks->stats.traits, TRAITS, TRAIT_COUNT);
    add_actions(page, perks->actions, perks->action_count);
}

static void add_change(const Page *page, const char *template, DefId terrain)
{
    if (terrain != NO_DEF) {
        add_line(page, template, (Phrase){.noun = page->content->terrain[terrain].def.look.name});
    }
}

static void describe_terrain(Page *page, DefId id)
{
    const TerrainDef *terrain = &page->content->terrain[id];
    page->voice = VOICE_NONE;
    add_list(page, terrain->flags, TERRAIN_FLAGS, TERRAIN_FLAG_COUNT);
    if (terrain->bend != 0) {
        add_line(page, "it bends a beam one hexside to the <right|left>",
                 phrase_for(page, terrain->bend));
    }
    if (terrain->lasts > 0) {
        add_line(page, "it lasts # {turn|turns}", phrase_for(page, terrain->lasts));
    }
    add_actions(page, terrain->perks.actions, terrain->perks.action_count);
    add_change(page, "it leaves $", terrain->leaves);
    add_change(page, "it can be opened", terrain->opens);
    add_change(page, "it can be pushed shut", terrain->shuts);
    add_change(page, "fire turns it to $", terrain->burns);
    add_change(page, "once trodden, it is $", terrain->trodden);
}

static void describe_monster(Page *page, DefId id)
{
    const MonsterDef *monster = &page->content->monsters[id];
    page->voice = VOICE_IT;
    buffer_printf(page->out, "It has %d life, and ", monster->perks.stats.values[STAT_LIFE]);
    phrase_add(page->out, MINDS[monster->mind], phrase_for(page, monster->keep));
    buffer_add_text(page->out, ".\n");
    add_perks(page, &monster->perks, STAT_BREATH);
    add_actions(page, monster->attacks, monster->attack_count);
    if (monster->drops != NO_DEF) {
        add_line(page, "it drops the $",
                 (Phrase){.noun = page->content->items[monster->drops].def.look.name});
    }
}

static void describe_item(Page *page, DefId id)
{
    const ItemDef *item = &page->content->items[id];
    add_perks(page, &item->perks, STAT_LIFE);
    add_actions(page, item->use, item->use != NULL);
    add_actions(page, item->throw, item->throw != NULL);
    add_actions(page, item->fire, item->fire != NULL);
    if (item->throw &&item->lands) {
        buffer_add_text(page->out, "It can be picked up again.\n");
    }
    if (item->kind == ITEM_CROWN) {
        buffer_add_text(page->out, "It opens the last gate, and takes no room in your pack.\n");
    }
}

static void describe_boon(Page *page, DefId id)
{
    add_perks(page, &page->content->boons[id].perks, STAT_LIFE);
}

static void describe_kit(Page *page, DefId id)
{
    const KitDef *kit = &page->content->kits[id];
    const int16_t *values = kit->perks.stats.values;
    buffer_printf(page->out, "You have %d life and %d breath, and bump for %d.\n",
                  values[STAT_LIFE], values[STAT_BREATH], int_max(values[STAT_BUMP], 1));
    add_perks(page, &kit->perks, STAT_POWER);
    for (int i = 0; i < kit->items.count; i++) {
        Quantity held = kit->items.entries[i];
        const ItemDef *item = &page->content->items[held.def];
        const char *wording = held.count == 1           ? "$"
                              : item->kind == ITEM_WAND ? "$ (# shots)"
                                                        : "# %";
        buffer_add_text(page->out, i == 0 ? "You carry: " : ", ");
        phrase_add(page->out, wording, (Phrase){.amount = held.count, .noun = item->def.look.name});
        buffer_add_text(page->out, i == kit->items.count - 1 ? ".\n" : "");
    }
}

void describe_def(const Content *content, DefKind kind, DefId id, Buffer *out)
{
    static void (*const DESCRIBERS[DEF_KIND_COUNT])(Page *, DefId) = {
        [DEF_TERRAIN] = describe_terrain, [DEF_MONSTER] = describe_monster,
        [DEF_ITEM] = describe_item,       [DEF_BOON] = describe_boon,
        [DEF_KIT] = describe_kit,
    };
    Page page = {content, VOICE_YOU, 0, out};
    if (DESCRIBERS[kind]) {
        DESCRIBERS[kind](&page, id);
    }
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (page.statuses >> status & 1U) {
            describe_status(status, out);
        }
    }
}

void describe_status(Status status, Buffer *out)
{
    size_t start = out->length;
    buffer_printf(out, "%s: ", STATUS_NAMES[status]);
    phrase_add(out, STATUSES[status].wording, (Phrase){.amount = STATUSES[status].amount});
    phrase_end_line(out, start);
}
