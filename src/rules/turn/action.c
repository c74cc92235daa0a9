#include "rules/turn/action.h"

#include "rules/turn/area.h"
#include "rules/turn/condition.h"
#include "rules/turn/foresight.h"

void action_queue(Turn *turn, Use use)
{
    bool waits = foresight_delays(turn, &use);
    use.cause = turn->cause;
    int *count = waits ? &turn->delayed : &turn->queued;
    if (*count < QUEUE_MAX) {
        (waits ? turn->tools->delayed : turn->tools->queue)[(*count)++] = use;
    }
}

/* An action does not set itself off, even by way of others, unless on a new occasion: for another
 * creature, another kill or, if it is nobody's, another hex. */
static bool would_loop(const Turn *turn, const Use *use)
{
    bool goes_by_hex = !use->actor || use->action->trigger == TRIGGER_KILL;
    for (const Use *cause = turn->cause; cause; cause = cause->cause) {
        if (cause->action == use->action && cause->actor == use->actor &&
            (goes_by_hex ? hex_equal(cause->target, use->target) : cause->quarry == use->quarry)) {
            return true;
        }
    }
    return false;
}

/* What waits for the unseen may take account of it. */
static bool is_due(const Turn *turn, const Use *use)
{
    const Action *action = use->action;
    if ((action->trigger == TRIGGER_TURN && action_wait(action, turn->world->turn) > 0) ||
        would_loop(turn, use)) {
        return false;
    }
    Veil *veil = foresight_delays(turn, use) ? level_unveil(turn->level) : turn->level->veil;
    bool holds = condition_holds(turn, use);
    turn->level->veil = veil;
    return holds;
}

bool action_is_ready(const Turn *turn, int perk, const Action *action)
{
    bool rests = action->cooldown > 0 && action->trigger != TRIGGER_TURN;
    return breath_suffices(turn->player, action->cost) &&
           !(rests && turn->world->hero.rests[perk] > 0);
}

/* The act that sets it off takes one from the rest too. */
void action_pay(Turn *turn, int perk, const Action *action)
{
    breath_spend(turn->player, action->cost);
    if (action->cooldown > 0 && action->trigger != TRIGGER_TURN) {
        Hero *hero = &turn->world->hero;
        hero->rests[perk] = (uint8_t)(hero_cooldown(hero, turn->world->content, perk, action) + 1);
    }
}

static bool has_foe_in_sight(const Turn *turn)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        const Actor *monster = &turn->world->actors[i];
        if (monster->now.witnessed && !actor_has(monster, TRAIT_INERT)) {
            return true;
        }
    }
    return false;
}

bool action_is_idle(const Turn *turn, const Use *use)
{
    const Action *action = use->action;
    const Part *part = &action->parts[0];
    if (action->part_count > 1 || action->fuse > 0 || action->cost + action->cooldown == 0) {
        return false;
    }
    bool is_stroll = action->trigger == TRIGGER_STEP || action->trigger == TRIGGER_WAIT;
    if (is_stroll && part->effects[0].kind == EFFECT_STATUS &&
        part->effects[0].subject == STATUS_ENRAGED) {
        return !has_foe_in_sight(turn);
    }
    if (part->effect_count == 1 && part->effects[0].kind == EFFECT_REEL) {
        return turn_find_thrown(turn) < 0;
    }
    if (part->area.whom != WHOM_FOES) {
        return false;
    }
    HexList hexes;
    area_hexes(turn, use, part, &hexes);
    for (int i = 0; i < hexes.count; i++) {
        const Actor *there = world_actor_at(turn->world, hexes.hexes[i]);
        if (there && there != turn->player) {
            return false;
        }
    }
    return true;
}

bool action_is_blow(const Action *action)
{
    const Part *part = &action->parts[0];
    return action->fuse == 0 && !part_is_on_self(part) && part_damage(part) > 0;
}

/* `perk` is in hero_perks(), if they are the player's. */
static void trigger_perks(Turn *turn, const Perks *perks, int perk, Actor *actor, Trigger trigger,
                          Hex target, const Actor *quarry)
{
    for (int i = 0; i < perks->action_count; i++) {
        const Action *action = &perks->actions[i];
        if (action->trigger != trigger) {
            continue;
        }
        Use use = turn_use(turn, action, actor, target);
        use.quarry = quarry;
        if (!is_due(turn, &use)) {
            continue;
        }
        if (!actor_is_player(actor)) {
            action_queue(turn, use);
        } else if (action_is_ready(turn, perk, action) && !action_is_idle(turn, &use)) {
            action_pay(turn, perk, action);
            action_queue(turn, use);
        }
    }
}

/* The player sets off what omens and ranks do on any trigger that the player can have, and a
 * monster, on the others. */
static void trigger_twists(Turn *turn, const Actor *actor, Trigger trigger, Hex target)
{
    const World *world = turn->world;
    if (!world->journey.law.acts ||
        actor_is_player(actor) != ((TRIGGERS[trigger].owners & FOR_PLAYER) != 0)) {
        return;
    }
    const Twist *twists[JOURNEY_MAX_TWISTS];
    int count = journey_twists(&world->journey, world->content, world->place, twists);
    for (int t = 0; t < count; t++) {
        for (int i = 0; i < twists[t]->perks.action_count; i++) {
            Use use =
                action_unowned(&twists[t]->perks.actions[i], actor->at, target, actor->facing);
            if (use.action->trigger == trigger && is_due(turn, &use)) {
                use.quarry = actor;
                action_queue(turn, use);
            }
        }
    }
}

static void trigger_creature(Turn *turn, Actor *actor, Trigger trigger, Hex target,
                             const Actor *quarry)
{
    trigger_twists(turn, actor, trigger, target);
    if (!actor_is_player(actor)) {
        trigger_perks(turn, &turn_def(turn, actor)->perks, 0, actor, trigger, target, quarry);
        if (actor->mutation != NO_DEF) {
            const Perks *more = &turn->world->content->mutations[actor->mutation].perks;
            trigger_perks(turn, more, 0, actor, trigger, target, quarry);
        }
        return;
    }
    const Perks *perks[HERO_MAX_PERKS];
    int count = hero_perks(&turn->world->hero, turn->world->content, perks);
    for (int i = 0; i < count; i++) {
        trigger_perks(turn, perks[i], i, actor, trigger, target, quarry);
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
        Use use = action_unowned(action, hex, hex, direction_turn(direction, rounds));
        if (is_due(turn, &use)) {
            action_queue(turn, use);
            acts = true;
        }
    }
    return acts;
}
