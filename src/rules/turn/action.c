#include "rules/turn/action.h"

#include "rules/turn/condition.h"
#include "rules/turn/foresight.h"

void action_queue(Turn *turn, Use use)
{
    bool waits = foresight_delays(turn, &use);
    int *count = waits ? &turn->delayed : &turn->queued;
    if (*count < QUEUE_MAX) {
        (waits ? turn->tools->delayed : turn->tools->queue)[(*count)++] = use;
    }
}

static bool is_due(const Turn *turn, const Use *use, Trigger trigger)
{
    const Action *action = use->action;
    return (trigger != TRIGGER_TURN || action_wait(action, turn->world->turn) == 0) &&
           condition_holds(turn, use);
}

/* Breath is not spent on a blow at one hex, if there is nobody on it. */
static bool is_worth_its_cost(const Turn *turn, const Use *use)
{
    const Action *action = use->action;
    const Area *area = &action->parts[0].area;
    bool at_one_foe =
        action->part_count == 1 && area->shape == SHAPE_HEX && area->whom == WHOM_FOES;
    return breath_suffices(use->actor, action->cost) &&
           (action->cost == 0 || !at_one_foe || condition_creature(turn, use, use->target));
}

static void trigger_perks(Turn *turn, const Perks *perks, Actor *actor, Trigger trigger, Hex target,
                          const Actor *quarry)
{
    for (int i = 0; i < perks->action_count; i++) {
        const Action *action = &perks->actions[i];
        if (action->trigger != trigger) {
            continue;
        }
        Use use = turn_use(turn, action, actor, target);
        use.quarry = quarry;
        if (is_due(turn, &use, trigger) && is_worth_its_cost(turn, &use)) {
            breath_spend(actor, action->cost);
            action_queue(turn, use);
        }
    }
}

static void trigger_creature(Turn *turn, Actor *actor, Trigger trigger, Hex target,
                             const Actor *quarry)
{
    if (!actor_is_player(actor)) {
        trigger_perks(turn, &turn_def(turn, actor)->perks, actor, trigger, target, quarry);
        if (actor->mutation != NO_DEF) {
            const Perks *more = &turn->world->content->mutations[actor->mutation].perks;
            trigger_perks(turn, more, actor, trigger, target, quarry);
        }
        return;
    }
    const Perks *perks[HERO_MAX_PERKS];
    int count = hero_perks(&turn->world->hero, turn->world->content, perks);
    for (int i = 0; i < count; i++) {
        trigger_perks(turn, perks[i], actor, trigger, target, quarry);
    }
}

void action_trigger(Turn *turn, Actor *actor, Trigger trigger, Hex target)
{
    trigger_creature(turn, actor, trigger, target, NULL);
}

void action_trigger_at(Turn *turn, Actor *actor, Trigger trigger, const Actor *quarry)
{
    trigger_creature(turn, actor, trigger, quarry->at, quarry);
}

bool action_trigger_terrain(Turn *turn, DefId terrain, Trigger trigger, Hex hex,
                            Direction direction)
{
    const Perks *perks = &turn->level->defs[terrain].perks;
    bool acts = false;
    for (int i = 0; i < perks->action_count; i++) {
        const Action *action = &perks->actions[i];
        if (action->trigger != trigger) {
            continue;
        }
        int rounds = action->sweeps ? turn->world->turn / (action->cooldown + 1) : 0;
        Use use = {.action = action,
                   .means = MEANS_TERRAIN,
                   .from = hex,
                   .target = hex,
                   .direction = direction_turn(direction, rounds)};
        if (is_due(turn, &use, trigger)) {
            action_queue(turn, use);
            acts = true;
        }
    }
    return acts;
}
