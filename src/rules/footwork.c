#include "rules/footwork.h"

#include "rules/action.h"
#include "rules/condition.h"
#include "rules/motion.h"
#include "rules/status.h"
#include "rules/terrain.h"

enum {
    CLOSE_HEXES = 18
}; /* within two of the player */

/* How one act of the player's stands to the foes close by. */
typedef struct {
    Direction direction;
    int count;
    struct {
        Actor *foe;
        unsigned triggers; /* a bit for each Trigger */
    } foes[CLOSE_HEXES];
} Stance;

static unsigned bit(Trigger trigger)
{
    return 1U << trigger;
}

/* Beside a foe the six steps are one toward it, two round it and three away. */
static unsigned classify_step(Hex foe, Direction direction)
{
    Hex after = hex_subtract(foe, hex_unit(direction));
    if (hex_length(foe) == 1) {
        return bit(hex_length(after) == 1 ? TRIGGER_CIRCLE : TRIGGER_RETREAT);
    }
    if (hex_length(after) != 1) {
        return 0;
    }
    return bit(TRIGGER_APPROACH) | (hex_equal(after, hex_unit(direction)) ? bit(TRIGGER_LUNGE) : 0);
}

static Stance survey(Turn *turn, Command command)
{
    Stance stance = {.direction = command.direction};
    for (int radius = 1; radius <= 2; radius++) {
        for (int i = 0; i < DIRECTION_COUNT * radius; i++) {
            Hex offset = shape_ring_hex(radius, i);
            Actor *foe = world_actor_at(turn->world, hex_add(turn->player->at, offset));
            if (!foe || !turn_sees(turn, foe->at)) {
                continue;
            }
            unsigned braced = radius == 2 ? bit(TRIGGER_BRACE) : 0;
            stance.foes[stance.count].foe = foe;
            stance.foes[stance.count++].triggers =
                command.kind == COMMAND_WAIT ? braced : classify_step(offset, command.direction);
        }
    }
    return stance;
}

/* Queues an action at each foe that it fits, or once for them all. Returns whether it did. */
static bool try_action(Turn *turn, const Stance *stance, const Action *action, Origin origin)
{
    bool for_each = action->parts[0].area.anchor == ANCHOR_TARGET;
    bool used = false;
    for (int i = 0; i < stance->count && breath_suffices(turn->player, action->cost); i++) {
        Actor *foe = stance->foes[i].foe;
        if (!(stance->foes[i].triggers & bit(action->trigger))) {
            continue;
        }
        Use use = action_use(turn, action, turn->player, foe->at);
        if (!condition_holds(turn, &use)) {
            continue;
        }
        use.origin = origin;
        use.quarry = for_each ? foe : NULL;
        use.direction =
            for_each || action->trigger == TRIGGER_BRACE ? use.direction : stance->direction;
        if (for_each || !used) {
            action_queue(turn, use);
        }
        if (!used) {
            turn->world->hero.foe = foe->id;
        }
        used = true;
    }
    if (used) {
        breath_spend(turn->player, action->cost);
        turn->result.verb = turn->result.verb ? turn->result.verb : action->verb;
    }
    return used;
}

/* A weapon does one thing at a time: the first of its actions that fits. */
static bool try_weapon(Turn *turn, const Stance *stance, const Perks *weapon)
{
    for (int i = 0; i < weapon->action_count; i++) {
        const Action *action = &weapon->actions[i];
        if (!try_action(turn, stance, action, ORIGIN_WEAPON)) {
            continue;
        }
        for (int j = 0; j < stance->count; j++) {
            if (stance->foes[j].triggers & bit(action->trigger)) {
                action_trigger_at(turn, turn->player, TRIGGER_STRIKE, stance->foes[j].foe);
            }
        }
        return true;
    }
    return false;
}

Use footwork_plain_bump(const Turn *turn, Hex target, Action *action)
{
    static const Look HANDS = {.name = "your own blow"};
    Effect damage = {.kind = EFFECT_DAMAGE, .amount = actor_stat(turn->player, STAT_BUMP)};
    *action = (Action){
        .owner = &HANDS,
        .verb = "hit",
        .trigger = TRIGGER_BUMP,
        .part_count = 1,
        .parts = {{.area.anchor = ANCHOR_TARGET, .effect_count = 1, .effects = {damage}}},
    };
    Use use = action_use(turn, action, turn->player, target);
    use.origin = ORIGIN_BUMP;
    return use;
}

/* Queues all that the player's gear and boons make of a stance; `fallback` is for when the weapon
 * makes nothing of it. Returns whether the weapon did. */
static bool use_footwork(Turn *turn, const Stance *stance, const Use *fallback)
{
    const World *world = turn->world;
    const Perks *perks[HERO_MAX_PERKS];
    bool able = stance->count > 0 && !actor_is(turn->player, STATUS_STUNNED);
    int count = able ? hero_perks(&world->hero, world->content, perks) : 0;
    bool armed = able && hero_worn(&world->hero, world->content, ITEM_WEAPON) != NO_SLOT;
    bool struck = armed && try_weapon(turn, stance, perks[0]);
    if (!struck && fallback) {
        turn->result.verb = fallback->action->verb;
        action_queue(turn, *fallback);
    }
    for (int i = armed ? 1 : 0; i < count; i++) {
        for (int j = 0; j < perks[i]->action_count; j++) {
            try_action(turn, stance, &perks[i]->actions[j], ORIGIN_OTHER);
        }
    }
    return struck;
}

static void bump(Turn *turn, Actor *foe, Direction direction)
{
    Action plain;
    Use use = footwork_plain_bump(turn, foe->at, &plain);
    Stance stance = {.direction = direction, .count = 1, .foes = {{foe, bit(TRIGGER_BUMP)}}};
    turn->world->hero.foe = foe->id;
    use_footwork(turn, &stance, &use);
    action_resolve(turn);
}

static bool is_shut_door(const Turn *turn, Hex hex)
{
    return level_ground(turn->level, hex)->opens != NO_DEF;
}

Refusal footwork_check_step(Turn *turn, Command command)
{
    Hex next = level_step(turn->level, turn->player->at, command.direction);
    if (world_is_occupied(turn->world, next) || is_shut_door(turn, next)) {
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
        bump(turn, foe, command.direction);
    } else if (is_shut_door(turn, next)) {
        turn->result.verb = "open";
        terrain_open(turn, player, next);
    } else {
        Stance stance = survey(turn, command);
        motion_step(turn, player, command.direction);
        use_footwork(turn, &stance, NULL);
    }
}

void footwork_wait(Turn *turn, Command command)
{
    Stance stance = survey(turn, command);
    if (!use_footwork(turn, &stance, NULL)) {
        breath_change(turn->player, 1);
    }
    action_trigger(turn, turn->player, TRIGGER_WAIT, turn->player->at);
}

static int push_cost(const Actor *player)
{
    return actor_has(player, TRAIT_BRAWNY) ? 0 : PUSH_COST;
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
    if (actor_has(victim, TRAIT_HEAVY)) {
        return REFUSAL_TOO_HEAVY;
    }
    if (actor_is(turn->player, STATUS_STUNNED)) {
        return REFUSAL_STUNNED;
    }
    return breath_suffices(turn->player, push_cost(turn->player)) ? REFUSAL_NONE
                                                                  : REFUSAL_NO_BREATH;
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
    breath_spend(player, push_cost(player));
    turn_report(turn, player, victim, (Event){.kind = EVENT_PUSHED});
    int distance = int_max(1 + actor_stat(player, STAT_SHOVE), 1);
    motion_shove(turn, victim, command.direction, distance,
                 (Cause){player, "your own push", "push"});
    action_trigger_at(turn, player, TRIGGER_PUSH, victim);
}

/* It must have been in sight before the act too, or the shield would do more than was previewed. */
static bool is_fighting(Turn *turn, const Actor *foe)
{
    return foe && !actor_is_player(foe) && foe->awareness == AWARENESS_HUNTING &&
           turn_sees(turn, foe->at) && vision_sees(&turn->at_start, foe->at);
}

/* The foe last struck while it is in sight, else the nearest that is close and hunting. */
void footwork_face_foe(Turn *turn)
{
    Actor *player = turn->player;
    const Actor *foe = world_actor(turn->world, turn->world->hero.foe);
    for (int i = 0; i < CLOSE_HEXES && !is_fighting(turn, foe); i++) {
        Hex offset = i < DIRECTION_COUNT ? shape_ring_hex(1, i) : shape_ring_hex(2, i);
        foe = world_actor_at(turn->world, hex_add(player->at, offset));
    }
    bool fighting = foe && is_fighting(turn, foe);
    turn->world->hero.foe = fighting ? foe->id : NO_ACTOR;
    if (fighting) {
        player->facing = turn_direction(turn, player->at, foe->at);
    }
}
