#include "rules/combat/footwork.h"

#include "rules/combat/motion.h"
#include "rules/combat/terrain.h"
#include "rules/monsters/keeper.h"
#include "rules/turn/action.h"
#include "rules/turn/condition.h"
#include "rules/turn/resolve.h"

enum {
    REACH = 3, /* hexes: footwork reaches no foe further off */
    REACH_HEXES = 3 * REACH * (REACH + 1),
    CLOSE = 2, /* the player turns to face a foe that is this near */
};

/* One act of the player's, and the foes that were close by when it began. */
typedef struct {
    Command command;
    int count;
    struct {
        Actor *foe;
        Hex offset;
    } foes[REACH_HEXES];
} Pass;

/* Whether an act is that footwork toward a foe at `offset`. */
static bool is_footwork(Command command, Hex offset, const Footwork *footwork)
{
    bool waits = command.kind == COMMAND_WAIT;
    Hex step = waits ? (Hex){0, 0} : hex_unit(command.direction);
    Hex after = hex_subtract(offset, step);
    return waits == (footwork->gait == GAIT_WAIT) && footwork->before == hex_length(offset) &&
           footwork->after == hex_length(after) &&
           (footwork->gait != GAIT_STRAIGHT || hex_equal(after, hex_scale(step, footwork->after)));
}

/* The nearer come first. */
static Pass survey(Turn *turn, Command command)
{
    Pass pass;
    pass.command = command;
    pass.count = 0;
    for (int radius = 1; radius <= REACH; radius++) {
        for (int i = 1; i < turn->world->actor_count; i++) {
            Actor *foe = &turn->world->actors[i];
            if (foe->now.witnessed && turn_distance(turn, turn->player->at, foe->at) == radius &&
                !actor_has(foe, TRAIT_INERT) && !keeper_is_proof(turn, foe)) {
                pass.foes[pass.count].foe = foe;
                pass.foes[pass.count++].offset = turn_offset(turn, turn->player->at, foe->at);
            }
        }
    }
    return pass;
}

/* The foes of a pass that an action is made at. */
typedef struct {
    int count;
    const Actor *list[REACH_HEXES];
} Quarries;

static Quarries find_quarries(const Turn *turn, const Pass *pass, const Action *action)
{
    Quarries quarries = {0};
    for (int i = 0; i < pass->count; i++) {
        if (is_footwork(pass->command, pass->foes[i].offset, &TRIGGERS[action->trigger].footwork)) {
            Use use = turn_use(turn, action, turn->player, pass->foes[i].foe->at);
            if (condition_holds(turn, &use)) {
                quarries.list[quarries.count++] = pass->foes[i].foe;
            }
        }
    }
    return quarries;
}

/* `quarry` is the one foe that it is aimed at, or NULL. */
static void name_act(Turn *turn, const Action *action, const Actor *quarry)
{
    Preview *result = &turn->result;
    result->verb = action->verb;
    result->is_blow = action_is_blow(action);
    if (quarry && result->casualty_count == 0 && !part_is_on_self(&action->parts[0])) {
        result->victim = turn_def(turn, quarry)->def.look.name;
    }
}

/* Queues an action at each foe that it fits, or once for them all. Returns whether it did. */
static bool try_action(Turn *turn, const Pass *pass, int perk, const Action *action)
{
    if (!trigger_is_footwork(action->trigger) || !action_is_ready(turn, perk, action)) {
        return false;
    }
    Actor *player = turn->player;
    Means means = perk == PERK_WEAPON ? MEANS_WEAPON : MEANS_PERK;
    Quarries quarries = find_quarries(turn, pass, action);
    if (quarries.count == 0) {
        return false;
    }
    Use first = turn_use(turn, action, player, quarries.list[0]->at);
    if (action_is_idle(turn, &first)) {
        return false;
    }
    action_pay(turn, perk, action);
    turn->world->hero.foe = quarries.list[0]->id;
    bool for_each = action->parts[0].area.anchor == ANCHOR_TARGET;
    if (!turn->result.verb) {
        name_act(turn, action, for_each && quarries.count == 1 ? quarries.list[0] : NULL);
    }
    for (int i = 0; i < (for_each ? quarries.count : 1); i++) {
        Use use = turn_use(turn, action, player, quarries.list[i]->at);
        use.means = means;
        if (for_each) {
            use.quarry = quarries.list[i];
        } else if (pass->command.kind == COMMAND_STEP) {
            use.direction = pass->command.direction;
        }
        action_queue(turn, use);
    }
    for (int i = 0; i < quarries.count && means == MEANS_WEAPON; i++) {
        action_trigger_at(turn, player, TRIGGER_STRIKE, quarries.list[i]);
    }
    return true;
}

Use footwork_plain_bump(const Turn *turn, Hex target, PlainBump *plain)
{
    static const Look HANDS = {.name = "your own blow"};
    Effect damage = {.kind = EFFECT_DAMAGE, .amount = actor_stat(turn->player, STAT_BUMP)};
    plain->part = (Part){.area.anchor = ANCHOR_TARGET, .effect_count = 1, .effects = {damage}};
    plain->action = (Action){
        .owner = &HANDS,
        .verb = "hit",
        .trigger = TRIGGER_BUMP,
        .part_count = 1,
        .parts = &plain->part,
    };
    Use use = turn_use(turn, &plain->action, turn->player, target);
    use.means = MEANS_BUMP;
    return use;
}

/* Queues all that the player's gear and boons make of a pass. A weapon does one thing at a time,
 * the first of its actions that fits; `fallback` is for when none does. Returns whether one did. */
static bool use_footwork(Turn *turn, const Pass *pass, const Use *fallback)
{
    const Perks *perks[HERO_MAX_PERKS];
    bool able = pass->count > 0 && !actor_is(turn->player, STATUS_STUNNED);
    int count = able ? hero_perks(&turn->world->hero, turn->world->content, perks) : 0;
    bool struck = false;
    for (int i = 0; able && !struck && i < perks[PERK_WEAPON]->action_count; i++) {
        struck = try_action(turn, pass, PERK_WEAPON, &perks[PERK_WEAPON]->actions[i]);
    }
    if (!struck && fallback) {
        turn->result.verb = fallback->action->verb;
        action_queue(turn, *fallback);
    }
    for (int perk = PERK_WEAPON + 1; perk < count; perk++) {
        for (int i = 0; i < perks[perk]->action_count; i++) {
            try_action(turn, pass, perk, &perks[perk]->actions[i]);
        }
    }
    return struck;
}

static void bump(Turn *turn, Actor *foe, Command command)
{
    PlainBump plain;
    Use use = footwork_plain_bump(turn, foe->at, &plain);
    Pass pass = {command, 1, {{foe, hex_unit(command.direction)}}};
    turn->world->hero.foe = foe->id;
    use_footwork(turn, &pass, &use);
    resolve_queue(turn);
}

Refusal footwork_check_step(Turn *turn, Command command)
{
    Hex next = level_step(turn->level, turn->player->at, command.direction);
    if (world_is_occupied(turn->world, next) || level_can_open(turn->level, next)) {
        return REFUSAL_NONE;
    }
    if (!motion_fits(turn->level, turn->player, next)) {
        return REFUSAL_BLOCKED;
    }
    if (!motion_can_stand(turn->level, turn->player, next)) {
        return REFUSAL_CHASM;
    }
    return actor_is(turn->player, STATUS_HELD) ? REFUSAL_HELD : REFUSAL_NONE;
}

void footwork_step(Turn *turn, Command command)
{
    Actor *player = turn->player;
    Hex next = level_step(turn->level, player->at, command.direction);
    Actor *foe = world_actor_at(turn->world, next);
    player->facing = command.direction;
    if (foe) {
        bump(turn, foe, command);
    } else if (level_can_open(turn->level, next)) {
        turn->result.verb = "open";
        terrain_open(turn, player, next);
    } else {
        Pass pass = survey(turn, command);
        motion_step(turn, player, command.direction);
        use_footwork(turn, &pass, NULL);
    }
}

/* A wait that is put to work is no rest. */
void footwork_wait(Turn *turn, Command command)
{
    Pass pass = survey(turn, command);
    int breath = turn->player->breath;
    bool struck = use_footwork(turn, &pass, NULL);
    action_trigger(turn, turn->player, TRIGGER_WAIT, turn->player->at);
    if (!struck && turn->player->breath == breath) {
        breath_change(turn->player, 1);
    }
}

/* To push a foe against something is a blow, and no strength makes blows free. */
static int push_cost(const Turn *turn, const Actor *victim, Direction direction)
{
    Hex behind = hex_step(victim->at, direction);
    bool gives_way = vision_sees(&turn->at_start, behind) && motion_has_room(turn, victim, behind);
    return actor_has(turn->player, TRAIT_BRAWNY) && gives_way ? 0 : PUSH_COST;
}

Refusal footwork_check_push(Turn *turn, Command command)
{
    Hex next = level_step(turn->level, turn->player->at, command.direction);
    const Actor *victim = world_actor_at(turn->world, next);
    if (!victim) {
        if (level_ground(turn->level, next)->shuts == NO_DEF) {
            return REFUSAL_NOTHING_TO_PUSH;
        }
        return world_item_at(turn->world, next) >= 0 ? REFUSAL_DOORWAY_FULL : REFUSAL_NONE;
    }
    if (!motion_gives_way(turn, victim)) {
        return actor_is_fixed(victim) ? REFUSAL_TOO_HEAVY : REFUSAL_STEADFAST;
    }
    if (actor_is(turn->player, STATUS_STUNNED)) {
        return REFUSAL_STUNNED;
    }
    int cost = push_cost(turn, victim, command.direction);
    return breath_suffices(turn->player, cost) ? REFUSAL_NONE : REFUSAL_NO_BREATH;
}

void footwork_push(Turn *turn, Command command)
{
    Actor *player = turn->player;
    Hex next = level_step(turn->level, player->at, command.direction);
    Actor *victim = world_actor_at(turn->world, next);
    player->facing = command.direction;
    if (!victim) {
        const TerrainDef *door = level_ground(turn->level, next);
        turn->result.verb = "shut";
        turn_set_cloud(turn, next, NO_CLOUD, 0);
        turn_set_terrain(turn, next, door->shuts);
        turn_tell(turn, (Event){.kind = EVENT_SHUT,
                                .text = level_ground(turn->level, next)->def.look.name});
        return;
    }
    turn->result.verb = "push";
    turn->world->hero.foe = victim->id;
    breath_spend(player, push_cost(turn, victim, command.direction));
    turn_report(turn, player, victim, (Event){.kind = EVENT_PUSHED});
    int distance = int_max(1 + actor_stat(player, STAT_SHOVE), 1);
    motion_shove(turn, victim, command.direction, distance,
                 (Cause){.actor = player, .name = "your own push", .verb = "push"});
    action_trigger_at(turn, player, TRIGGER_PUSH, victim);
}

static bool is_fighting(const Turn *turn, const Actor *foe)
{
    return foe && !actor_is_player(foe) && foe->awareness == AWARENESS_HUNTING &&
           vision_sees(&turn->at_start, foe->at);
}

/* The foe last struck while it is in sight, else the nearest that is close and hunting. */
static const Actor *foe_to_face(const Turn *turn)
{
    const Actor *last = world_actor(turn->world, turn->world->hero.foe);
    if (is_fighting(turn, last)) {
        return last;
    }
    const Actor *nearest = NULL;
    int least = CLOSE + 1;
    for (int i = 1; i < turn->world->actor_count; i++) {
        const Actor *foe = &turn->world->actors[i];
        int distance = turn_distance(turn, turn->player->at, foe->at);
        if (distance < least && foe->life > 0 && is_fighting(turn, foe)) {
            nearest = foe;
            least = distance;
        }
    }
    return nearest;
}

static Direction facing_toward(const Turn *turn, const Actor *foe)
{
    return foe ? turn_direction(turn, turn->player->at, foe->at) : turn->player->facing;
}

Direction footwork_facing(const Turn *turn)
{
    return facing_toward(turn, foe_to_face(turn));
}

void footwork_face_foe(Turn *turn)
{
    const Actor *foe = foe_to_face(turn);
    turn->player->facing = facing_toward(turn, foe);
    turn->world->hero.foe = foe ? foe->id : NO_ACTOR;
}
