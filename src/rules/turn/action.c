#include "rules/turn/action.h"

#include "rules/combat/status.h"
#include "rules/combat/threat.h"
#include "rules/turn/area.h"
#include "rules/turn/condition.h"
#include "rules/turn/effect.h"

Use action_use(const Turn *turn, const Action *action, Actor *actor, Hex target)
{
    Hex offset = turn_offset(turn, actor->at, target);
    return (Use){
        .action = action,
        .actor = actor,
        .side = actor_side(actor),
        .means = actor_is_player(actor) ? MEANS_PERK : MEANS_MONSTER,
        .from = actor->at,
        .target = target,
        .direction = hex_length(offset) > 0 ? hex_direction(offset) : actor->facing,
    };
}

void action_queue(Turn *turn, Use use)
{
    if (turn->queued < QUEUE_MAX) {
        turn->tools->queue[turn->queued++] = use;
    }
}

/* An action "on turn" with a cooldown keeps time with the turn count. */
static bool is_due(const Turn *turn, const Use *use, Trigger trigger)
{
    const Action *action = use->action;
    return (trigger != TRIGGER_TURN || turn->world->turn % (action->cooldown + 1) == 0) &&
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
           (action->cost == 0 || !at_one_foe || world_is_occupied(turn->world, use->target));
}

static void trigger_perks(Turn *turn, const Perks *perks, Actor *actor, Trigger trigger, Hex target,
                          const Actor *quarry)
{
    for (int i = 0; i < perks->action_count; i++) {
        const Action *action = &perks->actions[i];
        if (action->trigger != trigger) {
            continue;
        }
        Use use = action_use(turn, action, actor, target);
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
        Use use = {.action = action,
                   .means = MEANS_TERRAIN,
                   .from = hex,
                   .target = hex,
                   .direction = direction};
        if (is_due(turn, &use, trigger)) {
            action_queue(turn, use);
            acts = true;
        }
    }
    return acts;
}

void action_flash(Turn *turn, const Use *use, const Part *part, const HexList *hexes)
{
    if (turn->events && part_is_harmful(part) && !area_is_own_body(use, part)) {
        bool runs = part->area.shape == SHAPE_LANE || part->area.shape == SHAPE_BEAM;
        Hex middle = area_middle(use, part);
        Event event = {
            .kind = runs ? EVENT_BOLT : EVENT_BLAST,
            .who = turn_party(turn, use->actor),
            .verb = use->action->verb,
            .means = use->means,
            .look.color = use->action->owner->color,
            .at = turn_sees(turn, middle) ? middle : turn->player->at,
        };
        turn_show(turn, event, hexes->hexes, hexes->count);
    }
    if (!turn->view || !part_is_harmful(part) || part->area.shape == SHAPE_HEX ||
        (hexes->count == 1 && turn_distance(turn, use->from, hexes->hexes[0]) <= 1)) {
        return;
    }
    bool flies = part->area.shape == SHAPE_LANE || part->area.shape == SHAPE_BEAM;
    for (int i = 0; i < hexes->count; i++) {
        Hex hex = hexes->hexes[i];
        int order = flies ? i + 1 : turn_distance(turn, area_middle(use, part), hex);
        if (!level_is(turn->level, hex, TERRAIN_OPAQUE)) {
            turn_flash(turn, (Flash){hex, order, flies, use->action->owner->color});
        }
    }
}

void action_do_part(Turn *turn, const Use *use, const Part *part)
{
    HexList hexes;
    area_hexes(turn, use, part, &hexes);
    action_flash(turn, use, part, &hexes);

    /* All are found before any is touched, so that none is shoved along and hit twice. */
    Actor *victims[HEX_LIST_MAX];
    int count = 0;
    for (int i = 0; i < hexes.count; i++) {
        Actor *victim = world_actor_at(turn->world, hexes.hexes[i]);
        if (victim && area_affects(use, part, victim)) {
            victims[count++] = victim;
        }
    }
    if (use->side == SIDE_PLAYER && part_is_harmful(part)) {
        turn_rely_on_all(turn, &hexes);
    }
    for (int i = 0; i < count; i++) {
        effect_on_creature(turn, &(Impact){use, part, victims[i], victims[i]->at});
    }
    effect_on_area(turn, use, part, &hexes);
}

/* Whether a monster could hit the player with this, though they did nothing to it. The target of a
 * step is the hex just left, where nobody is. */
static bool is_unprovoked_blow(const Use *use)
{
    Trigger trigger = use->action->trigger;
    bool unprovoked = trigger == TRIGGER_TURN || trigger == TRIGGER_WAKE;
    for (int i = 0; i < use->action->part_count && use->side == SIDE_MONSTERS; i++) {
        const Part *part = &use->action->parts[i];
        bool stamps = trigger == TRIGGER_STEP && part->area.shape != SHAPE_HEX;
        if ((unprovoked || stamps) && threat_is_marked(use, part)) {
            return true;
        }
    }
    return false;
}

/* Such a blow must be marked before it lands, whatever the data says. */
static int fuse_of(const Use *use)
{
    return int_max(use->action->fuse, is_unprovoked_blow(use) ? 1 : 0);
}

static void light(World *world, const Use *use, int fuse)
{
    if (world->hazard_count < HAZARD_MAX) {
        world->hazards[world->hazard_count++] = (Hazard){
            .action = use->action->index,
            .side = use->side,
            .owner = use->actor ? use->actor->id : NO_ACTOR,
            .from = use->from,
            .target = use->target,
            .direction = use->direction,
            .due = world->turn + fuse,
        };
    }
}

static void perform(Turn *turn, Use use)
{
    Actor *actor = use.actor;
    if (actor && actor->life <= 0 && use.action->trigger != TRIGGER_DEATH) {
        return;
    }
    if (actor && use.quarry) {
        Use aimed = action_use(turn, use.action, actor, use.quarry->at);
        use.target = aimed.target;
        use.direction = aimed.direction;
    }
    int fuse = fuse_of(&use);
    if (fuse > 0) {
        light(turn->world, &use, fuse);
    }
    for (int i = 0; i < use.action->part_count && !turn_run_is_over(turn); i++) {
        const Part *part = &use.action->parts[i];
        use.from = actor ? actor->at : use.from;
        if (fuse == 0 || area_is_own_body(&use, part)) {
            action_do_part(turn, &use, part);
        }
    }
}

void action_resolve(Turn *turn)
{
    for (int next = 0; next < turn->queued && !turn_run_is_over(turn); next++) {
        perform(turn, turn->tools->queue[next]);
    }
    turn->queued = 0;
}
