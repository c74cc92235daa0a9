/* An action is one sentence: its occasion, its options in brackets, then a clause for each area. */
#include "content/describe.h"

#include <string.h>

#include "content/effects.h"
#include "content/names.h"
#include "content/phrase.h"

typedef struct {
    const char *occasion; /* a template, whose noun is the verb */
    const char *who;      /* the creature that is the target */
    const char *where;    /* the target, as the middle of an area */
} Occasion;

#define FOE "the foe", "the foe"
#define ATTACKER "the attacker", "the attacker"
#define THERE "whoever is there", "that hex"
#define HERE "whoever is here", "this hex"
#define AIMED "the target", "the target"

static const Occasion OCCASIONS[TRIGGER_COUNT] = {
    [TRIGGER_BUMP] = {"when you bump a foe", FOE},
    [TRIGGER_LUNGE] = {"when you step straight at a foe two hexes off", FOE},
    [TRIGGER_APPROACH] = {"when you step up to a foe", FOE},
    [TRIGGER_CIRCLE] = {"when you step round a foe", FOE},
    [TRIGGER_RETREAT] = {"when you step away from a foe beside you", FOE},
    [TRIGGER_BRACE] = {"when you wait with a foe two hexes off", FOE},
    [TRIGGER_STEP] = {"when & [step|steps] off a hex", THERE},
    [TRIGGER_WAIT] = {"when you wait", HERE},
    [TRIGGER_PUSH] = {"when you push a foe", FOE},
    [TRIGGER_STRIKE] = {"after a weapon step", FOE},
    [TRIGGER_KILL] = {"when & [kill|kills]", "whoever is there", "the victim"},
    [TRIGGER_COLLIDE] = {"when & [shove|shoves] a foe into something", FOE},
    [TRIGGER_HURT] = {"when a blow wounds &", ATTACKER},
    [TRIGGER_BLOCK] = {"when a blow meets [your|its] shield", ATTACKER},
    [TRIGGER_DODGE] = {"when you step off a hex as it is struck", THERE},
    [TRIGGER_CONSUME] = {"when you drink or read", HERE},
    [TRIGGER_SHOOT] = {"when you throw or fire", AIMED},
    [TRIGGER_ARRIVE] = {"on each new level", HERE},
    [TRIGGER_WAKE] = {"when it notices you", "whoever is on your hex", "your hex"},
    [TRIGGER_DEATH] = {"when it dies", "whoever is there", "its hex"},
    [TRIGGER_TURN] = {"every turn", HERE},
    [TRIGGER_ENTER] = {"when something enters", HERE},
    [TRIGGER_STAND] = {"at the end of a turn", HERE},
    [TRIGGER_ATTACK] = {"$", "whoever is on your hex", "your hex"},
    [TRIGGER_USE] = {"$", HERE},
    [TRIGGER_THROW] = {"throw", AIMED},
    [TRIGGER_FIRE] = {"fire", AIMED},
};

static const char *const CONDITIONS[CONDITION_COUNT] = {
    [CONDITION_WOUNDED] = "at half life or less",
    [CONDITION_HALE] = "above half life",
    [CONDITION_WINDED] = "with no breath left",
    [CONDITION_CORNERED] = "with a wall beside &",
    [CONDITION_CROWDED] = "with two or more foes beside &",
    [CONDITION_DUELLING] = "with just one foe beside &",
    [CONDITION_ESCORTED] = "with an ally beside &",
    [CONDITION_BEHIND] = "from behind",
    [CONDITION_UNAWARE] = "if the foe is not hunting you",
    [CONDITION_HELPLESS] = "if [the foe is|you are] stunned or held",
    [CONDITION_ALIGHT] = "if [the foe is|you are] burning",
    [CONDITION_WET] = "if [the foe is|you are] in water",
};

/* The place is where a round shape lies, or a pointed one points. */
static const char *const SHAPES[SHAPE_COUNT] = {
    [SHAPE_HEX] = "on @",
    [SHAPE_LANE] = "{on the hex|in a line of # hexes} @",
    [SHAPE_BEAM] = "in a beam that runs # {hex|hexes} @",
    [SHAPE_STAR] = "on any of the six lanes within # {hex|hexes}",
    [SHAPE_ARC] = "{on the three hexes|on the arc # hexes} @",
    [SHAPE_WEDGE] = "in a cone that spreads # {hex|hexes} @",
    [SHAPE_RING] = "{beside|exactly # hexes from} @",
    [SHAPE_DISC] = "within # {hex|hexes} of @",
};

static const char *const BEARINGS[DIRECTION_COUNT] = {
    "ahead",  "ahead to the right", "behind to the right",
    "behind", "behind to the left", "ahead to the left",
};

typedef struct {
    const Content *content;
    const Action *action;
    Voice voice;
    Buffer *out;
} Sentence;

static Phrase about_actor(const Sentence *sentence, int amount)
{
    bool you = sentence->voice == VOICE_YOU;
    return (Phrase){
        .you = you, .amount = amount, .noun = sentence->action->verb, .actor = you ? "you" : "it"};
}

static void add_options(const Sentence *sentence)
{
    const Action *action = sentence->action;
    const struct {
        int amount;
        const char *wording;
    } options[] = {
        {action->condition != CONDITION_NONE, CONDITIONS[action->condition]},
        {action->cost, "# breath"},
        {action->range, "range #"},
        {action->lobbed, "over heads"},
        {action->follows, "follows you while in sight and range"},
        {action->fuse, "lands # {turn|turns} later"},
        {action->trigger == TRIGGER_ATTACK ? action->cooldown : 0, "# {turn|turns} to recover"},
    };
    int listed = 0;
    for (int i = 0; i < COUNT_OF(options); i++) {
        if (options[i].amount > 0) {
            buffer_add_text(sentence->out, listed++ ? ", " : " (");
            phrase_add(sentence->out, options[i].wording, about_actor(sentence, options[i].amount));
        }
    }
    buffer_add_text(sentence->out, listed ? "): " : ": ");
}

/* An attack without a range is aimed at the hex in front of the monster. */
static Occasion occasion_of(const Action *action)
{
    Occasion occasion = OCCASIONS[action->trigger];
    if (action->trigger == TRIGGER_ATTACK && action->range == 0) {
        occasion.who = "whoever is on the hex ahead";
        occasion.where = "the hex ahead";
    }
    return occasion;
}

static void add_place(const Sentence *sentence, const Area *area, Buffer *out)
{
    Phrase phrase = about_actor(sentence, area->size);
    phrase.noun = BEARINGS[floor_mod(area->turn, DIRECTION_COUNT)];
    phrase.place = occasion_of(sentence->action).where;
    bool own = area->anchor == ANCHOR_SELF;
    const char *wording = own ? "$" : area->turn == 0 ? "beyond @" : "$ from @";
    if (area->shape == SHAPE_HEX) {
        wording = own ? "[your|its] hex" : "@";
    } else if (area->shape == SHAPE_RING || area->shape == SHAPE_DISC) {
        wording = own ? "&" : "@";
    }
    Buffer place = {0};
    phrase_add(&place, wording, phrase);
    phrase.place = buffer_text(&place);
    phrase_add(out, SHAPES[area->shape], phrase);
    buffer_free(&place);
}

/* Returns whether that is "you". */
static bool add_subject(const Sentence *sentence, const Part *part, const char *place)
{
    static const char *const WHOM[] = {
        [WHOM_ALL] = "anyone @",
        [WHOM_FOES] = "[each foe|anyone but its allies] @",
        [WHOM_ALLIES] = "each ally @",
    };
    Phrase phrase = about_actor(sentence, 0);
    phrase.place = place;
    if (part->area.shape != SHAPE_HEX) {
        phrase_add(sentence->out, WHOM[part->area.whom], phrase);
        return false;
    }
    if (part_is_on_self(part) && sentence->voice != VOICE_NONE) {
        buffer_add_text(sentence->out, phrase.actor);
        return phrase.you;
    }
    bool follows = sentence->action->follows;
    buffer_add_text(sentence->out, follows ? "you" : occasion_of(sentence->action).who);
    return follows;
}

static const char *noun_of(const Content *content, const Effect *effect)
{
    switch (EFFECTS[effect->kind].subject) {
    case SUBJECT_STAT:
        return STAT_NAMES[effect->subject];
    case SUBJECT_TERRAIN:
        return content->terrain[effect->subject].def.look.name;
    case SUBJECT_MONSTER:
        return content->monsters[effect->subject].def.look.name;
    default:
        return effect->kind == EFFECT_STATUS ? STATUS_NAMES[effect->subject] : "";
    }
}

static void add_effect(const Sentence *sentence, const Effect *effect, Phrase phrase)
{
    phrase.amount = effect->amount;
    phrase.noun = noun_of(sentence->content, effect);
    phrase_add(sentence->out, EFFECTS[effect->kind].wording, phrase);
}

static bool is_on_creatures(const Effect *effect)
{
    return EFFECTS[effect->kind].scope != SCOPE_PLACE;
}

/* How many parts from the first on differ only in where they are, and so share a clause. */
static int count_alike(const Part parts[], int count)
{
    int alike = 1;
    while (alike < count && parts->area.shape != SHAPE_HEX &&
           parts[alike].area.shape != SHAPE_HEX && parts[alike].area.whom == parts->area.whom &&
           memcmp(parts[alike].effects, parts->effects, sizeof parts->effects) == 0) {
        alike++;
    }
    return alike;
}

/* First what befalls the creatures in the areas of `alike` parts, then what befalls the place. */
static void add_clause(const Sentence *sentence, const Part *part, int alike)
{
    Buffer place = {0};
    for (int i = 0; i < alike; i++) {
        buffer_add_text(&place, i == 0 ? "" : i == alike - 1 ? " or " : ", ");
        add_place(sentence, &part[i].area, &place);
    }
    Phrase phrase = about_actor(sentence, 0);
    phrase.place = buffer_text(&place);
    int count = 0;
    for (int i = 0; i < part->effect_count; i++) {
        count += is_on_creatures(&part->effects[i]);
    }
    phrase.you = count > 0 && add_subject(sentence, part, phrase.place);
    buffer_add_text(sentence->out, count > 0 ? " " : "");
    for (int i = 0, nth = 0; i < part->effect_count; i++) {
        if (is_on_creatures(&part->effects[i])) {
            phrase_join(sentence->out, nth++, count);
            add_effect(sentence, &part->effects[i], phrase);
        }
    }
    for (int i = 0; i < part->effect_count; i++) {
        if (!is_on_creatures(&part->effects[i])) {
            buffer_add_text(sentence->out, count > 0 ? ", and " : "");
            phrase.you = sentence->voice == VOICE_YOU;
            phrase.place = count++ > 0 ? "there" : phrase.place;
            add_effect(sentence, &part->effects[i], phrase);
        }
    }
    buffer_free(&place);
}

void describe_action(const Content *content, const Action *action, Voice voice, Buffer *out)
{
    Sentence sentence = {content, action, voice, out};
    size_t start = out->length;
    if (action->trigger == TRIGGER_TURN && action->cooldown > 0) {
        buffer_printf(out, "every %d turns", action->cooldown + 1);
    } else {
        phrase_add(out, OCCASIONS[action->trigger].occasion, about_actor(&sentence, 0));
    }
    add_options(&sentence);
    for (int i = 0, alike = 0; i < action->part_count; i += alike) {
        const Part *part = &action->parts[i];
        alike = count_alike(part, action->part_count - i);
        buffer_add_text(out, i == 0 ? "" : part_is_on_self(part) ? "; then " : "; ");
        add_clause(&sentence, part, alike);
    }
    phrase_end_line(out, start);
}
