/* Reads the value of an action, as content/action.h lays it out. */
#include "content/load/passes.h"

#include <string.h>

#include "base/text.h"
#include "content/lexicon.h"
#include "content/names.h"
#include "hex/shape.h"

/* A flag stands alone; any other takes the next word. */
static const Field OPTIONS[] = {
    {FIELD("cost", Action, cost), AS_NUMBER(0, 9)},
    {FIELD("range", Action, range), AS_NUMBER(1, SHAPE_MAX_SIZE)},
    {FIELD("cooldown", Action, cooldown), AS_NUMBER(0, 99)},
    {FIELD("fuse", Action, fuse), AS_NUMBER(0, 9)},
    {FIELD("beat", Action, beat), AS_NUMBER(0, 99)},
    {FIELD("sweeps", Action, sweeps), AS_BOOL},
    {FIELD("follows", Action, follows), AS_BOOL},
    {FIELD("lobbed", Action, lobbed), AS_BOOL},
    {FIELD("phase", Action, first_phase), AS_PAIR(1, PHASE_MAX)},
    {FIELD("if", Action, condition), AS_CHOICE(CONDITION_NAMES)},
};

/* "2", or "2-3". */
static bool read_span(Words *words, const Field *option, int span[2])
{
    if (!words_number(words, option->key, option->low, option->high, &span[0])) {
        return false;
    }
    span[1] = span[0];
    return !words_take(words, "-") ||
           words_number(words, option->key, span[0], option->high, &span[1]);
}

static bool read_option(Words *words, const Field *option, void *member)
{
    if (option->type == FIELD_PAIR) {
        return read_span(words, option, member);
    }
    if (option->type == FIELD_BOOL) {
        *(bool *)member = true;
        return true;
    }
    return option->type == FIELD_NUMBER
               ? words_number(words, option->key, option->low, option->high, member)
               : words_choice(words, CHOICES("condition", CONDITION_NAMES), member);
}

static bool read_options(Words *words, Action *action, Choices names, bool given[])
{
    while (!words_are_done(words) && strcmp(words->word, "/") != 0) {
        int option = 0;
        if (!words_choice(words, names, &option)) {
            return false;
        }
        if (given[option]) {
            return error_set(words->error, "'%s' is given twice", OPTIONS[option].key);
        }
        given[option] = true;
        if (!read_option(words, &OPTIONS[option], (char *)action + OPTIONS[option].offset)) {
            return false;
        }
        words_take(words, ",");
    }
    return true;
}

/* "left", "right", "back", "back left" or "back right", as hexsides clockwise. */
static int take_turn(Words *words)
{
    bool back = words_take(words, "back");
    int side = words_take(words, "left") ? -1 : words_take(words, "right");
    return back ? (side == 0 ? 3 : 2 * side) : side;
}

static bool read_area(Words *words, Area *area)
{
    bool own = words_take(words, "own");
    bool far = !own && words_take(words, "far");
    area->turn = take_turn(words);
    int shape = 0;
    if (!words_choice(words, CHOICES("area", SHAPE_NAMES), &shape)) {
        return false;
    }
    area->shape = (Shape)(shape % SHAPE_COUNT);
    bool round = area->shape == SHAPE_RING || area->shape == SHAPE_DISC;
    bool runs = area->shape == SHAPE_LANE || area->shape == SHAPE_BEAM;
    bool pointed = !round && area->shape != SHAPE_HEX;
    if ((own && !round) || ((far || area->turn != 0) && !pointed)) {
        return error_set(words->error, "'own' goes with rings and discs; 'far', 'left', 'right' "
                                       "and 'back' go with the other shapes");
    }
    bool on_self = pointed ? !far : own || shape == SHAPE_COUNT;
    area->anchor = on_self ? ANCHOR_SELF : ANCHOR_TARGET;
    if (area->shape != SHAPE_HEX &&
        !words_number(words, SHAPE_NAMES[shape], 1, runs ? LANE_MAX_LENGTH : SHAPE_MAX_SIZE,
                      &area->size)) {
        return false;
    }
    area->whom = words_take(words, "foes")     ? WHOM_FOES
                 : words_take(words, "allies") ? WHOM_ALLIES
                                               : WHOM_ALL;
    return words_expect(words, ":");
}

static bool read_effect_name(Words *words, Effect *effect)
{
    const char *names[(int)EFFECT_COUNT + (int)STATUS_COUNT];
    for (int i = 0; i < COUNT_OF(names); i++) {
        names[i] = i < EFFECT_COUNT ? EFFECTS[i].name : STATUS_NAMES[i - EFFECT_COUNT];
    }
    int index = 0;
    if (!words_choice(words, CHOICES("effect", names), &index)) {
        return false;
    }
    *effect = index < EFFECT_COUNT
                  ? (Effect){.kind = (EffectKind)index}
                  : (Effect){.kind = EFFECT_STATUS, .subject = index - EFFECT_COUNT};
    return true;
}

static bool read_subject(Words *words, const Content *content, Effect *effect)
{
    switch (EFFECTS[effect->kind].subject) {
    case SUBJECT_STAT:
        return words_choice(words, CHOICES("stat", STAT_NAMES), &effect->subject);
    case SUBJECT_TERRAIN:
        return words_def(words, content, DEF_TERRAIN, &effect->subject);
    case SUBJECT_MONSTER:
        return words_def(words, content, DEF_MONSTER, &effect->subject);
    default:
        return true;
    }
}

static bool read_effect(Words *words, const Content *content, const Part *part, Effect *effect)
{
    if (!read_effect_name(words, effect) || !read_subject(words, content, effect)) {
        return false;
    }
    const EffectInfo *info = &EFFECTS[effect->kind];
    const char *name = info->name ? info->name : STATUS_NAMES[effect->subject];
    if (info->scope == SCOPE_ACTOR && !part_is_on_self(part)) {
        return error_set(words->error, "'%s' is for the actor, so it belongs after 'self:'", name);
    }
    if (effect->kind == EFFECT_WHEEL && part->area.shape != SHAPE_RING) {
        return error_set(words->error, "'wheel' turns a ring, as in 'own ring 2: wheel 1'");
    }
    if (effect->kind == EFFECT_SUMMON && !words_at_number(words)) {
        effect->amount = 1;
        return true;
    }
    return info->high == 0 || words_number(words, name, info->low, info->high, &effect->amount);
}

static bool read_part(Words *words, const Content *content, Part parts[], int *count)
{
    if (*count == ACTION_MAX_PARTS) {
        return error_set(words->error, "an action has at most %d areas", ACTION_MAX_PARTS);
    }
    Part *part = &parts[(*count)++];
    if (!read_area(words, &part->area)) {
        return false;
    }
    do {
        if (part->effect_count == PART_MAX_EFFECTS) {
            return error_set(words->error, "an area has at most %d effects", PART_MAX_EFFECTS);
        }
        if (!read_effect(words, content, part, &part->effects[part->effect_count++])) {
            return false;
        }
    } while (words_take(words, ","));
    return true;
}

/* An option that would do nothing is more likely a slip than a wish. */
static bool check_options(const Action *action, Error *error)
{
    bool attack = action->trigger == TRIGGER_ATTACK;
    bool shot = action->trigger == TRIGGER_THROW || action->trigger == TRIGGER_FIRE;
    const struct {
        bool broken;
        const char *rule;
    } rules[] = {
        {action->part_count == 0,
         "an action needs an area and an effect, as in 'lane 1: damage 2'"},
        {shot && action->range == 0, "a throw or a shot needs a 'range'"},
        {action->range > 0 && !shot && !attack, "only attacks, throws and shots have a 'range'"},
        {action->cooldown > 0 && !attack && !(TRIGGERS[action->trigger].owners & FOR_PLAYER),
         "only attacks, 'on turn' and what the player may have can have a 'cooldown'"},
        {(action->beat > 0 || action->sweeps) && action->trigger != TRIGGER_TURN,
         "'beat' and 'sweeps' are for 'on turn'"},
        {action->beat > action->cooldown, "a 'beat' is at most the 'cooldown'"},
        {action->cost > 0 && attack, "attacks have no 'cost': monsters have no breath"},
        {action->first_phase > 0 && !(TRIGGERS[action->trigger].owners & FOR_MONSTERS),
         "only monsters have a 'phase'"},
        {action->lobbed && !shot, "only throws and shots can be 'lobbed'"},
        {action->follows && (!attack || action->range == 0 || action->fuse > 0),
         "'follows' is for an attack with a 'range' and no 'fuse'"},
    };
    for (int i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].broken) {
            return error_set(error, "%s", rules[i].rule);
        }
    }
    return true;
}

/* A clause without a colon holds options, unless it starts like an area. */
static bool at_options(const Words *words, Choices names)
{
    if (text_find(words->word, names.names, names.count) >= 0) {
        return true;
    }
    return words->rest[strcspn(words->rest, ":/")] != ':' &&
           text_find(words->word, SHAPE_NAMES, COUNT_OF(SHAPE_NAMES)) < 0;
}

bool grammar_read_action(Words *words, Content *content, Action *action)
{
    const char *keys[COUNT_OF(OPTIONS)];
    bool given[COUNT_OF(OPTIONS)] = {0};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        keys[i] = OPTIONS[i].key;
    }
    Choices names = CHOICES("option", keys);
    Part parts[ACTION_MAX_PARTS] = {0};
    bool read;
    do {
        read = at_options(words, names) ? read_options(words, action, names, given)
                                        : read_part(words, content, parts, &action->part_count);
    } while (read && words_take(words, "/"));
    action->parts = arena_keep(&content->arena, parts, (size_t)action->part_count, sizeof *parts);
    return read && words_end(words) && check_options(action, words->error);
}
