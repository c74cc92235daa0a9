#include "rules/lands/wheel.h"

#include "rules/combat/motion.h"

static Hex nth_hex(const Level *level, Wheel wheel, int nth)
{
    return grid_add(&level->grid, wheel.hub, shape_ring_hex(wheel.radius, nth));
}

static bool is_jammed(const Level *level, Wheel wheel)
{
    const unsigned WALL = TERRAIN_SOLID | TERRAIN_OPAQUE;
    for (int i = 0; i < DIRECTION_COUNT * wheel.radius; i++) {
        Hex hex = nth_hex(level, wheel, i);
        const TerrainDef *ground = level_ground(level, hex);
        if ((ground->flags & WALL) == WALL || ground->shuts != NO_DEF ||
            ground->flags & (TERRAIN_EXIT | TERRAIN_SHRINE)) {
            return true;
        }
    }
    return false;
}

static void carry_items(World *world, Wheel wheel)
{
    const Grid *grid = &world->level.grid;
    for (FloorItem *item = world->items; item < world->items + world->item_count; item++) {
        if (grid_distance(grid, wheel.hub, item->at) == wheel.radius) {
            item->at = wheel_carries(&wheel, grid, item->at);
        }
    }
}

void wheel_turn(Turn *turn, Wheel wheel)
{
    const Level *level = turn->level;
    if (is_jammed(level, wheel)) {
        return;
    }
    int count = DIRECTION_COUNT * wheel.radius;
    Tile tiles[DIRECTION_COUNT * SHAPE_MAX_SIZE];
    Actor *riders[COUNT_OF(tiles)];
    for (int i = 0; i < count; i++) {
        tiles[i] = level_tile(level, nth_hex(level, wheel, i));
        riders[i] = world_actor_at(turn->world, nth_hex(level, wheel, i));
        if (riders[i]) {
            world_lift_actor(turn->world, riders[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        Hex to = nth_hex(level, wheel, i + wheel.sides * wheel.radius);
        turn_set_terrain(turn, to, tiles[i].terrain);
        turn_set_cloud(turn, to, tiles[i].cloud, tiles[i].cloud_turns);
        if (riders[i]) {
            world_move_actor(turn->world, riders[i], to);
            motion_spin(riders[i], wheel.sides);
        }
    }
    for (int i = 0; i < count; i++) {
        if (riders[i]) {
            motion_show(turn, EVENT_SLID, riders[i], NULL, nth_hex(level, wheel, i));
        }
    }
    carry_items(turn->world, wheel);
}

static bool is_in_sight(Turn *turn, Wheel wheel)
{
    for (int i = 0; i < DIRECTION_COUNT * wheel.radius; i++) {
        if (turn_sees(turn, nth_hex(turn->level, wheel, i))) {
            return true;
        }
    }
    return false;
}

static void foresee_action(Turn *turn, Hex hub, const Action *action)
{
    View *view = turn->view;
    for (const Part *part = action->parts; part < action->parts + action->part_count; part++) {
        int whole = part_amount(part, EFFECT_WHEEL);
        Wheel wheel = {hub, part->area.size, whole + part_amount(part, EFFECT_ROTATE),
                       1 + action_wait(action, turn->world->turn)};
        if (wheel.sides != 0 && part->area.shape == SHAPE_RING && view->wheel_count < WHEEL_MAX &&
            is_in_sight(turn, wheel) && !(whole && is_jammed(turn->level, wheel))) {
            view->wheels[view->wheel_count++] = wheel;
        }
    }
}

void wheel_foresee(Turn *turn)
{
    const Level *level = turn->level;
    turn->view->wheel_count = 0;
    for (int i = 0, seen = 0; seen < level->restless; i++, seen++) {
        i = hexset_next(&level->astir, i);
        const Perks *perks = &level->defs[level->tiles[i].terrain].perks;
        for (int nth = 0; nth < perks->action_count; nth++) {
            const Action *action = &perks->actions[nth];
            if (action->trigger == TRIGGER_TURN && action->condition == CONDITION_NONE &&
                action->fuse == 0) {
                foresee_action(turn, grid_hex(&level->grid, i), action);
            }
        }
    }
}
