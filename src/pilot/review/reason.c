#include "pilot/review/reason.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"

enum {
    CLAUSE_SIZE = 96
};

/* Of all that wounded the player, what the better line spares them the most of. */
typedef struct {
    ActorId id;       /* of a monster, if it was in sight */
    const char *name; /* "ghoul", "fire" */
    const char *verb; /* "claw", or NULL */
    int act;
    bool escaped; /* the better line takes no wound from it at all */
} Culprit;

typedef struct {
    const Moment *moment;
    Culprit culprit;
    const Foe *object; /* of the better line's first act, or NULL */
} Telling;

/* The name of what wounds the player in an event, or NULL if nothing does. */
static const char *wounder(const Event *event)
{
    bool wound = event->kind == EVENT_BLOW || event->kind == EVENT_HURT ||
                 event->kind == EVENT_CRASHED || event->kind == EVENT_COLLIDED ||
                 event->kind == EVENT_FELL;
    if (!wound || event->whom.id != PLAYER_ID) {
        return NULL;
    }
    return event->who.look.name ? event->who.look.name : event->text;
}

static int wounds_by(const Moment *moment, const Course *course, const char *name)
{
    int total = 0;
    for (int act = 0; act < moment->act_count; act++) {
        const Events *events = &course->views[act].events;
        for (const Event *event = events->list; event < events->list + events->count; event++) {
            const char *other = wounder(event);
            total += other && strcmp(other, name) == 0 ? int_max(event->amount, 1) : 0;
        }
    }
    return total;
}

static Culprit find_culprit(const Moment *moment)
{
    Culprit culprit = {.name = "unseen foe"};
    int most = INT_MIN;
    for (int act = 0; act < moment->act_count; act++) {
        const Events *events = &moment->played.views[act].events;
        for (const Event *event = events->list; event < events->list + events->count; event++) {
            const char *name = wounder(event);
            int still = name ? wounds_by(moment, &moment->better, name) : 0;
            int spared = name ? wounds_by(moment, &moment->played, name) - still : INT_MIN;
            if (spared > most) {
                most = spared;
                culprit = (Culprit){.id = event->who.id == PLAYER_ID ? NO_ACTOR : event->who.id,
                                    .name = name,
                                    .verb = event->kind == EVENT_BLOW ? event->verb : NULL,
                                    .act = act,
                                    .escaped = still == 0};
            }
        }
    }
    return culprit;
}

static const Foe *object_of(const View *view, Command command)
{
    if (command_is_directed(command.kind)) {
        return view_foe_at(view, hex_step(view->player.at, command.direction));
    }
    bool aimed = command_is_aimed(command.kind);
    return aimed ? view_foe_at(view, command.target) : NULL;
}

static void word_act(const Telling *telling, const char *const directions[], char *out)
{
    const View *view = &telling->moment->before;
    Command command = telling->moment->better.acts[0];
    const char *object = telling->object ? telling->object->look.name : NULL;
    const char *way = directions[command.direction];
    const char *item = view->pack_looks[command.slot].name;
    if (command.kind == COMMAND_WAIT) {
        text_copy(out, CLAUSE_SIZE, "Waiting");
    } else if (command.kind == COMMAND_STEP) {
        text_format(out, CLAUSE_SIZE, object ? "Striking the %s" : "Stepping %s",
                    object ? object : way);
    } else if (command.kind == COMMAND_PUSH) {
        text_format(out, CLAUSE_SIZE, "Pushing the %s %s", object ? object : "door", way);
    } else if (command.kind == COMMAND_USE) {
        bool flask = view->pack_kinds[command.slot] == ITEM_FLASK;
        text_format(out, CLAUSE_SIZE, "%s the %s", flask ? "Drinking" : "Using", item);
    } else {
        text_format(out, CLAUSE_SIZE, "%s the %s%s%s",
                    command.kind == COMMAND_THROW ? "Throwing" : "Firing", item,
                    object ? " at the " : "", object ? object : "");
    }
}

/* How well a clause explains the better line, from the worst. */
typedef enum {
    MERIT_NONE,
    MERIT_INCIDENTAL,
    MERIT_SHOVE,
    MERIT_STATUS,
    MERIT_CROSSFIRE,
    MERIT_KILL,
    MERIT_HEALING,
} Merit;

static void word_kill(const Telling *telling, const Event *death, int act, const char *whom,
                      char *out)
{
    bool in_time = telling->culprit.escaped;
    if (death->phase != PHASE_PLAYER && death->who.id != PLAYER_ID) {
        const char *killer = death->who.look.name ? death->who.look.name : death->text;
        text_format(out, CLAUSE_SIZE, "lets the %s kill %s", killer ? killer : "crossfire", whom);
    } else if (act == 0) {
        text_format(out, CLAUSE_SIZE, "kills %s%s", whom, in_time ? " before it strikes" : "");
    } else {
        text_format(out, CLAUSE_SIZE, "lets you kill %s %s", whom, in_time ? "first" : "sooner");
    }
}

/* Words what an event of the better line's `act` did to spare the player. */
static Merit word_event(const Telling *telling, const Event *event, int act, char *out)
{
    bool to_object = telling->object && event->whom.id == telling->object->actor.id;
    bool to_culprit = event->whom.id != NO_ACTOR && event->whom.id == telling->culprit.id;
    char whom[CLAUSE_SIZE / 2] = "it";
    if (!to_object && event->whom.look.name) {
        text_format(whom, sizeof whom, "the %s", event->whom.look.name);
    }
    if (event_is_death(event) && to_culprit) {
        word_kill(telling, event, act, whom, out);
        return MERIT_KILL;
    }
    if (event->kind == EVENT_BLOW && event->means == MEANS_MONSTER && event->whom.look.name &&
        event->who.look.name && act == 0) {
        text_format(out, CLAUSE_SIZE, "puts %s in the way of the %s", whom, event->who.look.name);
        return to_object ? MERIT_CROSSFIRE : MERIT_INCIDENTAL;
    }
    if (event->kind == EVENT_HEALED && event->whom.id == PLAYER_ID && act == 0) {
        text_format(out, CLAUSE_SIZE, "gives you the life to outlast the %s",
                    telling->culprit.name);
        return telling->moment->better.acts[0].kind == COMMAND_USE ? MERIT_HEALING
                                                                   : MERIT_INCIDENTAL;
    }
    if (event->phase != PHASE_PLAYER || act > 0) {
        return MERIT_NONE;
    }
    if (event->kind == EVENT_STATUS && (to_culprit || event->whom.id == PLAYER_ID)) {
        text_format(out, CLAUSE_SIZE, "leaves %s %s", to_culprit ? whom : "you", event->text);
        return to_culprit ? MERIT_STATUS : MERIT_INCIDENTAL;
    }
    if (event->kind == EVENT_SLID && to_culprit) {
        text_format(out, CLAUSE_SIZE, "takes %s and its blow away from you", whom);
        return MERIT_SHOVE;
    }
    if (event_is_death(event) && event->whom.look.name) {
        text_format(out, CLAUSE_SIZE, "kills %s, which gives you room", whom);
        return MERIT_INCIDENTAL;
    }
    return MERIT_NONE;
}

/* For a line that does nothing to the culprit but keep out of its way. */
static void word_escape(const Culprit *culprit, char *out)
{
    if (!culprit->escaped) {
        text_format(out, CLAUSE_SIZE, "spares you harm from the %s", culprit->name);
    } else if (!culprit->verb) {
        text_format(out, CLAUSE_SIZE, "keeps you clear of the %s", culprit->name);
    } else {
        char strikes[CLAUSE_SIZE / 2];
        verb_third_person(culprit->verb, strikes, sizeof strikes);
        text_format(out, CLAUSE_SIZE,
                    culprit->act == 0 ? "keeps you off the hexes that the %s %s"
                                      : "leaves you a safe hex when the %s %s",
                    culprit->name, strikes);
    }
}

static void word_effect(const Telling *telling, char *out)
{
    const Moment *moment = telling->moment;
    word_escape(&telling->culprit, out);
    bool is_dodge = telling->culprit.act == 0 && moment->better.acts[0].kind == COMMAND_STEP;
    Merit best = is_dodge ? MERIT_INCIDENTAL : MERIT_NONE;
    for (int act = 0; act <= telling->culprit.act; act++) {
        const Events *events = &moment->better.views[act].events;
        for (int i = 0; i < events->count; i++) {
            char clause[CLAUSE_SIZE];
            Merit merit = word_event(telling, &events->list[i], act, clause);
            if (merit > best) {
                best = merit;
                text_copy(out, CLAUSE_SIZE, clause);
            }
        }
    }
}

void reason_words(const Moment *moment, const char *const directions[DIRECTION_COUNT],
                  char out[REASON_SIZE])
{
    Telling telling = {moment, find_culprit(moment),
                       object_of(&moment->before, moment->better.acts[0])};
    char act[CLAUSE_SIZE];
    char effect[CLAUSE_SIZE];
    word_act(&telling, directions, act);
    word_effect(&telling, effect);
    if (moment->fatal && moment->better.loss > 0) {
        text_format(out, REASON_SIZE, "%s %s: you still lose %d, but live, with %d life.", act,
                    effect, moment->better.loss, moment->cost);
    } else if (moment->fatal) {
        text_format(out, REASON_SIZE, "%s %s: you live, with %d life.", act, effect, moment->cost);
    } else {
        text_format(out, REASON_SIZE, "%s %s: you lose %d, not %d.", act, effect,
                    int_max(moment->better.loss, 0), moment->played.loss);
    }
}
