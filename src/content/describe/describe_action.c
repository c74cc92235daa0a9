/* An action is one sentence: its occasion and condition, its options in brackets, then a clause for
 * each area. */
#include "content/describe/describe.h"

#include <stdlib.h>
#include <string.h>

#include "content/describe/phrase.h"
#include "content/names.h"

typedef struct {
    const char *who;   /* the creature that is the target */
    const char *where; /* the target, as what an area is beside or beyond */
    const char *hex;   /* the target, as what something is on */
} TargetWords;

static const TargetWords TARGETS[] = {
    [TARGET_HERE] = {"whoever is here", "this hex", "this hex"},
    [TARGET_HEX] = {"whoever is on that hex", "that hex", "that hex"},
    [TARGET_AIMED] = {"the target", "the target", "the target hex"},
    [TARGET_FOE] = {"that foe", "that foe", "that foe's hex"},
    [TARGET_ATTACKER] = {"the attacker", "the attacker", "the attacker's hex"},
    [TARGET_VICTIM] = {"whoever is there", "the victim", "the victim's hex"},
    [TARGET_PLAYER] = {"whoever is on your hex", "your hex", "your hex"},
    [TARGET_GRAVE] = {"whoever is there", "its hex", "its hex"},
    [TARGET_VISITOR] = {"that creature", "this hex", "this hex"},
};

static const char *const CONDITIONS[CONDITION_COUNT] = {
#define ROW(id, name, wording) wording,
#include "content/words/conditions.def"
};

/* The place is where a round shape lies, or a pointed one points. The noun is "or" or "and". */
static const char *const SHAPES[SHAPE_COUNT] = {
    [SHAPE_HEX] = "on @",
    [SHAPE_LANE] = "{on the hex|in a line of # hexes} @",
    [SHAPE_BEAM] = "in a beam that runs # {hex|hexes} @",
    [SHAPE_STAR] = "on the six lanes that run # {hex|hexes} from @",
    [SHAPE_ARC] = "{on the three hexes|on an arc exactly # hexes} @",
    [SHAPE_WEDGE] = "in a cone that reaches # {hex|hexes} @",
    [SHAPE_RING] = "{beside|exactly # hexes from} @",
    [SHAPE_DISC] = "{on $ beside|within # hexes of} @",
};

static const char *const BEARINGS[DIRECTION_COUNT] = {
    "ahead",  "ahead to the right", "behind to the right",
    "behind", "behind to the left", "ahead to the left",
};

/* For steps in which the player faces one way and goes another. */
static const char *const STEP_BEARINGS[DIRECTION_COUNT] = {
    "the way you step",      "to the right of your step",     "back to the right of your step",
    "back the way you came", "back to the left of your step", "to the left of your step",
};

typedef struct {
    const Content *content;
    const Action *action;
    Voice voice;
    Buffer *out;
} ActionSentence;

static PhraseParts about_actor(const ActionSentence *sentence, int amount)
{
    bool fated = sentence->voice == VOICE_FATE;
    bool you = fated ? TRIGGERS[sentence->action->trigger].owners != FOR_MONSTERS
                     : sentence->voice == VOICE_YOU;
    const char *other = fated ? "a monster" : "it";
    return (PhraseParts){
        .you = you, .amount = amount, .noun = sentence->action->verb, .actor = you ? "you" : other};
}

static bool is_unowned(const ActionSentence *sentence)
{
    return sentence->voice == VOICE_NONE || sentence->voice == VOICE_FATE;
}

static bool is_pointed(Shape shape)
{
    return shape == SHAPE_LANE || shape == SHAPE_BEAM || shape == SHAPE_ARC || shape == SHAPE_WEDGE;
}

static bool targets_player(const Action *action)
{
    return action->trigger == TRIGGER_ATTACK && (action->range > 0 || action->follows);
}

/* Whether its clauses speak of "that hex", meaning the one that the player may since have left. */
static bool aims_at_players_hex(const Action *action)
{
    bool names_it = false;
    for (int i = 0; i < action->part_count; i++) {
        const Part *part = &action->parts[i];
        bool about_hex = !is_pointed(part->area.shape) || part->area.whom == WHOM_FOES;
        names_it |=
            (part->area.anchor == ANCHOR_TARGET && about_hex) || part_has_effect(part, EFFECT_LEAP);
    }
    return names_it && targets_player(action) && !action->follows;
}

static void add_options(const ActionSentence *sentence)
{
    const Action *action = sentence->action;
    const struct {
        int amount;
        const char *wording;
    } options[] = {
        {action->cost, "costs # breath"},
        {aims_at_players_hex(action), "aimed at your hex"},
        {action->range, "range #"},
        {action->lobbed, "passes over creatures"},
        {action->follows, "follows you unless you leave its sight or range"},
        {action->trigger == TRIGGER_TURN ? 0 : action->cooldown, "# {turn|turns} to recover"},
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
static TargetWords target_of(const Action *action)
{
    if (action->follows) {
        return (TargetWords){"you", "you", "your hex"};
    }
    if (action->trigger == TRIGGER_ATTACK && action->range == 0) {
        return (TargetWords){"whoever is on the hex ahead", "the hex ahead", "the hex ahead"};
    }
    return TARGETS[TRIGGERS[action->trigger].target];
}

/* Which way a pointed area points, and from where. */
static void add_bearing(const Action *action, Area area, Buffer *out)
{
    int turn = floor_mod(area.turn, DIRECTION_COUNT);
    Footwork step = TRIGGERS[action->trigger].footwork;
    bool sidles = step.gait != GAIT_WAIT && step.before > 0 && step.after >= step.before;
    bool shoots = action->trigger == TRIGGER_THROW || action->trigger == TRIGGER_FIRE;
    if (area.anchor == ANCHOR_TARGET) {
        bool about_you = targets_player(action) && area.whom != WHOM_FOES;
        PhraseParts phrase = {.noun = BEARINGS[turn],
                              .place = about_you ? "you" : target_of(action).where};
        phrase_add(out, turn == 0 ? "beyond @" : "$ from @", phrase);
    } else if (sidles && action->parts[0].area.anchor == ANCHOR_SELF) {
        buffer_add_text(out, STEP_BEARINGS[turn]);
    } else {
        buffer_add_text(out, shoots && turn == 0 ? "toward the target" : BEARINGS[turn]);
    }
}

/* A disc about a creature leaves that creature out, if it is still there when the disc lands. */
static bool spares_actor(const ActionSentence *sentence, Area area)
{
    const Action *action = sentence->action;
    return area.shape == SHAPE_DISC && area.anchor == ANCHOR_SELF && !is_unowned(sentence) &&
           action->trigger != TRIGGER_DEATH && action->fuse == 0;
}

static void add_middle(const ActionSentence *sentence, Area area, Buffer *out)
{
    bool is_stood_on = area.shape == SHAPE_HEX || (area.shape == SHAPE_DISC && area.size == 1);
    if (area.anchor == ANCHOR_SELF) {
        phrase_add(out, is_stood_on ? "[your|its] hex" : "&", about_actor(sentence, 0));
    } else {
        TargetWords target = target_of(sentence->action);
        bool yours = sentence->voice == VOICE_FATE &&
                     TRIGGERS[sentence->action->trigger].target == TARGET_HERE;
        const char *middle = is_stood_on ? target.hex : target.where;
        buffer_add_text(out, yours ? "your hex" : middle);
    }
}

static void add_area(const ActionSentence *sentence, Area area, const char *conjunction,
                     Buffer *out)
{
    if (area.size == 1 && spares_actor(sentence, area)) {
        area.shape = SHAPE_RING;
    }
    Buffer place = {0};
    if (is_pointed(area.shape)) {
        add_bearing(sentence->action, area, &place);
    } else {
        add_middle(sentence, area, &place);
    }
    phrase_add(
        out, SHAPES[area.shape],
        (PhraseParts){.amount = area.size, .noun = conjunction, .place = buffer_text(&place)});
    buffer_free(&place);
}

/* Whether they are the rings 1, 2... about the actor. */
static bool fill_a_disc(const Part parts[], int count)
{
    for (int i = 0; i < count; i++) {
        Area area = parts[i].area;
        if (area.shape != SHAPE_RING || area.anchor != ANCHOR_SELF || area.size != i + 1) {
            return false;
        }
    }
    return count > 1;
}

/* A shape that is repeated is named once: "on the hex ahead or behind". */
static void add_areas(const ActionSentence *sentence, const Part parts[], int count,
                      const char *conjunction, Buffer *out)
{
    if (fill_a_disc(parts, count)) {
        add_area(sentence, (Area){SHAPE_DISC, ANCHOR_SELF, .size = count}, conjunction, out);
        return;
    }
    add_area(sentence, parts[0].area, conjunction, out);
    for (int i = 1; i < count; i++) {
        Area area = parts[i].area;
        Area last = parts[i - 1].area;
        phrase_add(out, i == count - 1 ? " $ " : ", ", (PhraseParts){.noun = conjunction});
        if (is_pointed(area.shape) && area.shape == last.shape && area.size == last.size) {
            add_bearing(sentence->action, area, out);
        } else {
            add_area(sentence, area, conjunction, out);
        }
    }
}

/* Returns whether that is "you". A monster has no other foe. */
static bool add_subject(const ActionSentence *sentence, const Part *part, const char *place)
{
    static const char *const WHOM[] = {
        [WHOM_ALL] = "anyone @",
        [WHOM_FOES] = "[each foe @|if you are @, you]",
        [WHOM_ALLIES] = "[each ally|each of its allies] @",
    };
    PhraseParts phrase = about_actor(sentence, 0);
    phrase.actor = phrase.you ? "you" : "it"; /* the trigger has said who that is */
    phrase.place = place;
    Whom whom = part->area.whom;
    if (part->area.shape != SHAPE_HEX) {
        bool but_you = phrase.you && whom == WHOM_ALL && part->area.size > 1 &&
                       spares_actor(sentence, part->area);
        whom = is_unowned(sentence) && whom == WHOM_FOES ? WHOM_ALL : whom;
        phrase_add(sentence->out, but_you ? "anyone else @" : WHOM[whom], phrase);
        return whom == WHOM_FOES && !phrase.you;
    }
    if (part_is_on_self(part) && sentence->voice != VOICE_NONE) {
        buffer_add_text(sentence->out, phrase.actor);
        return phrase.you;
    }
    buffer_add_text(sentence->out, target_of(sentence->action).who);
    return sentence->action->follows;
}

static const char *noun_of(const ActionSentence *sentence, const Effect *effect)
{
    switch (EFFECTS[effect->kind].subject) {
    case SUBJECT_STAT:
        if (effect->subject == STAT_LIFE) {
            return "maximum life";
        }
        return effect->subject == STAT_BREATH ? "maximum breath" : STAT_NAMES[effect->subject];
    case SUBJECT_TERRAIN:
        return sentence->content->terrain[effect->subject].def.look.name;
    case SUBJECT_MONSTER:
        return sentence->content->monsters[effect->subject].def.look.name;
    default:
        return effect->kind == EFFECT_STATUS ? STATUS_NAMES[effect->subject]
                                             : target_of(sentence->action).where;
    }
}

static void add_effect(const ActionSentence *sentence, const Effect *effect, const char *wording,
                       PhraseParts phrase)
{
    phrase.amount = effect->amount;
    phrase.noun = noun_of(sentence, effect);
    phrase_add(sentence->out, wording, phrase);
}

/* Some of a part's effects, in order. */
typedef struct {
    int count;
    const Effect *list[PART_MAX_EFFECTS];
} Effects;

static size_t verb_length(const Effect *effect)
{
    return strcspn(EFFECTS[effect->kind].wording, " ");
}

static bool repeats_verb(const Effects *effects, int nth)
{
    return nth > 0 && strncmp(EFFECTS[effects->list[nth]->kind].wording,
                              EFFECTS[effects->list[nth - 1]->kind].wording,
                              verb_length(effects->list[nth]) + 1) == 0;
}

static bool lasts_as_long_as_next(const Effects *effects, int nth)
{
    const Effect *const *pair = &effects->list[nth];
    return nth + 1 < effects->count && pair[0]->kind == EFFECT_STATUS &&
           pair[1]->kind == EFFECT_STATUS && pair[0]->amount == pair[1]->amount;
}

static const char *predicate_of(const Effects *effects, int nth)
{
    const Effect *effect = effects->list[nth];
    const char *wording = EFFECTS[effect->kind].wording;
    if (lasts_as_long_as_next(effects, nth)) {
        wording = "[are|is] $";
    } else if (effect->kind == EFFECT_SPIN && abs(effect->amount) == DIRECTION_COUNT / 2) {
        wording = "[are|is] spun to face the other way";
    } else if (effect->kind == EFFECT_FLING && abs(effect->amount) == DIRECTION_COUNT / 2) {
        wording = "[are|is] flung to the far side of &";
    }
    return repeats_verb(effects, nth) ? wording + verb_length(effect) + 1 : wording;
}

/* No verb or duration is said twice running: "is held and exposed for 3 turns". */
static void add_predicates(const ActionSentence *sentence, const Effects *effects,
                           PhraseParts phrase)
{
    int verbs = 0;
    for (int i = 0; i < effects->count; i++) {
        verbs += !repeats_verb(effects, i);
    }
    for (int i = 0, verb = 0; i < effects->count; i++) {
        if (repeats_verb(effects, i)) {
            bool is_last = i + 1 == effects->count || !repeats_verb(effects, i + 1);
            buffer_add_text(sentence->out, is_last ? " and " : ", ");
        } else {
            phrase_join(sentence->out, verb++, verbs);
        }
        add_effect(sentence, effects->list[i], predicate_of(effects, i), phrase);
    }
}

/* A monster is named where "it" could be its victim. */
static void add_fates(const ActionSentence *sentence, const Part *part, const Effects *effects,
                      const char *place)
{
    Buffer actor = {0};
    PhraseParts phrase = about_actor(sentence, 0);
    phrase.noun = sentence->action->owner->name;
    phrase_add(&actor, "[you|the $]", phrase);
    phrase.actor = buffer_text(&actor);
    phrase.you = add_subject(sentence, part, place);
    buffer_add_char(sentence->out, ' ');
    add_predicates(sentence, effects, phrase);
    buffer_free(&actor);
}

/* The summonings from the nth on share a verb. Returns how many there are. */
static int add_summoned(const ActionSentence *sentence, const Effects *effects, int nth,
                        PhraseParts phrase)
{
    int count = 0;
    while (nth + count < effects->count && effects->list[nth + count]->kind == EFFECT_SUMMON) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        const Effect *effect = effects->list[nth + i];
        phrase_join(sentence->out, i, count);
        phrase_add_counted(sentence->out, effect->amount, noun_of(sentence, effect));
        phrase.amount += effect->amount;
    }
    phrase_add(sentence->out, EFFECTS[EFFECT_SUMMON].wording, phrase);
    return count;
}

static void add_changes(const ActionSentence *sentence, const Effects *effects, const char *place)
{
    PhraseParts phrase =
        sentence->voice == VOICE_FATE ? (PhraseParts){.actor = "it"} : about_actor(sentence, 0);
    for (int i = 0; i < effects->count;) {
        const Effect *effect = effects->list[i];
        buffer_add_text(sentence->out, i > 0 ? ", and " : "");
        phrase.place = i > 0 ? "there" : place;
        if (effect->kind == EFFECT_SUMMON) {
            i += add_summoned(sentence, effects, i, phrase);
        } else {
            add_effect(sentence, effect, EFFECTS[effect->kind].wording, phrase);
            i++;
        }
    }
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
static void add_clause(const ActionSentence *sentence, const Part *part, int alike)
{
    Effects fates = {0};
    Effects changes = {0};
    for (int i = 0; i < part->effect_count; i++) {
        Effects *kind = effect_is_on_creatures(&part->effects[i]) ? &fates : &changes;
        kind->list[kind->count++] = &part->effects[i];
    }
    Buffer place = {0};
    bool covers = fates.count == 0 && !part_has_effect(part, EFFECT_SUMMON);
    add_areas(sentence, part, alike, covers ? "and" : "or", &place);
    if (fates.count > 0) {
        add_fates(sentence, part, &fates, buffer_text(&place));
        buffer_add_text(sentence->out, changes.count > 0 ? ", and " : "");
    }
    add_changes(sentence, &changes, fates.count > 0 ? "there" : buffer_text(&place));
    buffer_free(&place);
}

/* A fuse delays all but what the actor does to itself. */
static bool is_delayed(const ActionSentence *sentence, const Part *part)
{
    return sentence->action->fuse > 0 && (is_unowned(sentence) || !part_is_on_self(part));
}

/* What comes before the nth part's clause, and says when it happens. */
static const char *link_to(const ActionSentence *sentence, int nth)
{
    const Part *part = &sentence->action->parts[nth];
    bool was_delayed = nth > 0 && is_delayed(sentence, part - 1);
    if (is_delayed(sentence, part) != was_delayed) {
        return was_delayed ? "at once, " : "# {turn|turns} later, ";
    }
    return nth > 0 && part_is_on_self(part) ? "then " : "";
}

/* Water is looked for on the target, which for some triggers is the actor's own hex. */
static const char *condition_of(const Action *action)
{
    bool wades =
        action->condition == CONDITION_WET && TRIGGERS[action->trigger].target == TARGET_HERE;
    return wades ? "& [are|is] in water" : CONDITIONS[action->condition];
}

void describe_action(const Content *content, const Action *action, Voice voice, Buffer *out)
{
    ActionSentence sentence = {content, action, voice, out};
    size_t start = out->length;
    if (action->trigger == TRIGGER_TURN && action->cooldown > 0) {
        buffer_printf(out, "every %d turns", action->cooldown + 1);
    } else {
        phrase_add(out, TRIGGERS[action->trigger].occasion, about_actor(&sentence, 0));
    }
    if (action->first_phase < action->last_phase) {
        buffer_printf(out, ", in phases %d to %d", action->first_phase, action->last_phase);
    } else if (action->first_phase > 0) {
        buffer_printf(out, ", in phase %d", action->first_phase);
    }
    if (action->condition != CONDITION_NONE) {
        buffer_add_text(out, ", if ");
        phrase_add(out, condition_of(action), about_actor(&sentence, 0));
    }
    add_options(&sentence);
    for (int i = 0, alike = 0; i < action->part_count; i += alike) {
        alike = count_alike(&action->parts[i], action->part_count - i);
        buffer_add_text(out, i == 0 ? "" : "; ");
        phrase_add(out, link_to(&sentence, i), about_actor(&sentence, action->fuse));
        add_clause(&sentence, &action->parts[i], alike);
    }
    phrase_end_line(out, start);
}
