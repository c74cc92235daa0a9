#include "rules/combat/rotation.h"

#include "rules/combat/motion.h"
#include "rules/combat/pack.h"
#include "rules/combat/terrain.h"
#include "rules/turn/foresight.h"

typedef struct {
    Actor *actor;
    Hex to;
} Rider;

typedef struct {
    int count;
    Rider list[HEX_LIST_MAX];
} Riders;

static Hex carried(const Turn *turn, Hex hex, Hex middle, int sides)
{
    return grid_add(&turn->level->grid, middle, hex_rotate(turn_offset(turn, middle, hex), sides));
}

static bool is_rider(const Riders *riders, const Actor *actor)
{
    for (int i = 0; i < riders->count; i++) {
        if (riders->list[i].actor == actor) {
            return true;
        }
    }
    return false;
}

/* One that must stay can hold up the one behind it, so start again after each. */
static void drop_blocked(Turn *turn, Riders *riders)
{
    for (int i = 0; i < riders->count; i++) {
        const Rider *rider = &riders->list[i];
        const Actor *ahead = world_actor_at(turn->world, rider->to);
        if (!motion_fits(turn->level, rider->actor, rider->to) ||
            (ahead && !is_rider(riders, ahead))) {
            riders->list[i] = riders->list[--riders->count];
            i = -1;
        }
    }
}

/* After marks have landed, only a floor in sight carries the player, and never to their death. */
static bool may_ride(const Turn *turn, const Actor *actor, Hex middle, Hex to)
{
    if (turn->phase != PHASE_AFTER) {
        return foresight_reaches(turn, actor);
    }
    return !actor_is_player(actor) ||
           (foresight_knew(turn, middle) && motion_can_stand(turn->level, actor, to));
}

static void carry_items(Turn *turn, const Extent *extent, Hex middle, int sides)
{
    for (int i = 0; i < turn->world->item_count; i++) {
        FloorItem *item = &turn->world->items[i];
        if (extent_foresees(extent, item->at)) {
            Hex to = carried(turn, item->at, middle, sides);
            item->at = pack_can_lie(turn->level, to) ? to : item->at;
        }
    }
}

void rotation_turn(Turn *turn, const Extent *extent, Hex middle, int sides, Cause cause)
{
    Riders riders;
    riders.count = 0;
    for (int i = 0; i < extent->foreseen; i++) {
        Actor *actor = world_actor_at(turn->world, extent->list.hexes[i]);
        Hex to = carried(turn, extent->list.hexes[i], middle, sides);
        if (actor && !actor_has(actor, TRAIT_HEAVY) && may_ride(turn, actor, middle, to) &&
            !is_rider(&riders, actor)) {
            riders.list[riders.count++] = (Rider){actor, to};
        }
    }
    drop_blocked(turn, &riders);
    for (int i = 0; i < riders.count; i++) {
        world_lift_actor(turn->world, riders.list[i].actor);
    }
    for (int i = 0; i < riders.count; i++) {
        Hex left = riders.list[i].actor->at;
        world_move_actor(turn->world, riders.list[i].actor, riders.list[i].to);
        motion_show(turn, EVENT_SLID, riders.list[i].actor, cause.actor, left);
        motion_spin(riders.list[i].actor, sides);
    }
    if (cause.actor != turn->player && is_rider(&riders, turn->player)) {
        turn_warn(turn, (Warning){.kind = WARNING_MOVED, .name = "carried round"});
    }
    carry_items(turn, extent, middle, sides);
    for (int i = 0; i < riders.count; i++) {
        Actor *actor = riders.list[i].actor;
        terrain_enter(turn, actor, actor->facing, cause);
    }
}
