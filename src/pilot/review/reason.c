#include "pilot/review/reason.h"

#include "base/text.h"

enum {
    CLAUSE_SIZE = 96
};

/* The worst blow of what was played. */
typedef struct {
    ActorId id;       /* of a monster, if it was in sight */
    const char *name; /* "ghoul", "fire" */
    int act;
} Culprit;

typedef struct {
    const Moment *moment;
    Culprit culprit;
    const Foe *object; /* of the better line's first act, or NULL */
} Telling;

static bool is_wound(const Event *event)
{
    return event->kind == EVENT_BLOW || event->kind == EVENT_HURT || event->kind == EVENT_CRASHED ||
           event->kind == EVENT_COLLIDED || event->kind == EVENT_FELL;
}

static Culprit find_culprit(const Moment *moment)
{
    Culprit culprit = {.name = "unseen foe"};
    int worst = -1;
    for (int act = 0; act < moment->act_count; act++) {
        const Events *events = &moment->played.views[act].events;
        for (const Event *event = events->list; event < events->list + events->count; event++) {
            const char *name = event->who.look.name ? event->who.look.name : event->text;
            if (is_wound(event) && event->whom.id == PLAYER_ID && name && event->amount > worst) {
                worst = event->amount;
                culprit =
                    (Culprit){event->who.id == PLAYER_ID ? NO_ACTOR : event->who.id, name, act};
            }
        }
    }
    return culprit;
}

static const Foe *object_of(const View *view, Command command)
{
    if (command.kind == COMMAND_STEP || command.kind == COMMAND_PUSH) {
        return view_foe_at(view, hex_step(view->player.at, command.direction));
    }
    bool aimed = command.kind == COMMAND_THROW || command.kind == COMMAND_FIRE;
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

/* Words what an event of the better line's `act` did to spare the player, and returns how well
 * that explains it: 0 for not at all. */
static int word_event(const Telling *telling, const Event *event, int act, char *out)
{
    bool to_object = telling->object && event->whom.id == telling->object->actor.id;
    bool to_culprit = event->whom.id != NO_ACTOR && event->whom.id == telling->culprit.id;
    char whom[CLAUSE_SIZE / 2] = "it";
    if (!to_object && event->whom.look.name) {
        text_format(whom, sizeof whom, "the %s", event->whom.look.name);
    }
    if (event_is_death(event) && to_culprit) {
        text_format(out, CLAUSE_SIZE,
                    act == 0 ? "kills %s before it strikes" : "lets you kill %s first", whom);
        return 5;
    }
    if (event->kind == EVENT_BLOW && event->means == MEANS_MONSTER && event->whom.look.name &&
        event->who.look.name && act == 0) {
        text_format(out, CLAUSE_SIZE, "puts %s in the way of the %s", whom, event->who.look.name);
        return to_object ? 4 : 1;
    }
    if (event->kind == EVENT_HEALED && event->whom.id == PLAYER_ID && act == 0) {
        text_format(out, CLAUSE_SIZE, "gives you the life to outlast the %s",
                    telling->culprit.name);
        return telling->moment->better.acts[0].kind == COMMAND_USE ? 6 : 1;
    }
    if (event->phase != PHASE_PLAYER || act > 0) {
        return 0;
    }
    if (event->kind == EVENT_STATUS && (to_culprit || event->whom.id == PLAYER_ID)) {
        text_format(out, CLAUSE_SIZE, "leaves %s %s", to_culprit ? whom : "you", event->text);
        return to_culprit ? 3 : 1;
    }
    if (event->kind == EVENT_SLID && to_culprit) {
        text_format(out, CLAUSE_SIZE, "takes %s and its blow away from you", whom);
        return 2;
    }
    if (event_is_death(event) && event->whom.look.name) {
        text_format(out, CLAUSE_SIZE, "kills %s, which gives you room", whom);
        return 1;
    }
    return 0;
}

static void word_effect(const Telling *telling, char *out)
{
    const Moment *moment = telling->moment;
    text_format(out, CLAUSE_SIZE,
                telling->culprit.act == 0 ? "keeps you clear of the %s"
                                          : "leaves you a way out from the %s",
                telling->culprit.name);
    int best = telling->culprit.act == 0 && moment->better.acts[0].kind == COMMAND_STEP;
    for (int act = 0; act <= telling->culprit.act; act++) {
        const Events *events = &moment->better.views[act].events;
        for (int i = 0; i < events->count; i++) {
            char clause[CLAUSE_SIZE];
            int merit = word_event(telling, &events->list[i], act, clause);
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
    if (moment->fatal) {
        text_format(out, REASON_SIZE, "%s %s: you live, with %d life.", act, effect, moment->cost);
    } else {
        text_format(out, REASON_SIZE, "%s %s: you lose %d, not %d.", act, effect,
                    int_max(moment->better.loss, 0), moment->played.loss);
    }
}
