#include "rules/route.h"

#include "rules/motion.h"
#include "rules/terrain.h"

/* What a step costs on a route, beyond 1. */
enum {
    DETOUR_DOOR = 1,
    DETOUR_WATER = 1,
    DETOUR_CREATURE = 4,
    DETOUR_HARM = 12,
};

enum {
    ROUTE_LIMIT = 60, /* four times as much for one that follows a scent */
    WANDER_TURN_CHANCE = 20,
};

typedef struct {
    const Turn *turn;
    const Actor *monster;
} Walker;

bool route_can_open(const Turn *turn, const Actor *monster, Hex hex)
{
    return actor_has(monster, TRAIT_HANDS) && !actor_has(monster, TRAIT_PHASES) &&
           level_ground(turn->level, hex)->opens != NO_DEF;
}

static int route_cost(const void *context, Hex hex)
{
    const Walker *walker = context;
    const Turn *turn = walker->turn;
    const Actor *monster = walker->monster;
    Tile tile = level_tile(turn->level, hex);
    if (tile.flags == 0 && !tile.occupant && !actor_has(monster, TRAIT_AQUATIC)) {
        return 1;
    }
    if (route_can_open(turn, monster, hex)) {
        return 1 + DETOUR_DOOR;
    }
    if (tile.occupant ? !motion_can_stand(turn->level, monster, hex)
                      : !motion_can_step(turn, monster, hex)) {
        return PATH_BLOCKED;
    }
    return 1 + (tile.occupant ? DETOUR_CREATURE : 0) +
           (terrain_harms(turn->level, monster, hex) ? DETOUR_HARM : 0) +
           (terrain_slows(turn->level, monster, hex) ? DETOUR_WATER : 0);
}

bool route_step(Turn *turn, Actor *monster, Direction direction)
{
    Hex next = level_step(turn->level, monster->at, direction);
    if (route_can_open(turn, monster, next)) {
        terrain_open(turn, monster, next);
        return false;
    }
    if (!motion_can_step(turn, monster, next)) {
        return false;
    }
    motion_step(turn, monster, direction);
    return true;
}

bool route_find(Turn *turn, Actor *monster, Hex goal, Direction *first)
{
    Walker walker = {turn, monster};
    Paths *paths = turn->tools->paths;
    int limit = ROUTE_LIMIT * (actor_has(monster, TRAIT_SCENT) ? 4 : 1);
    goal = grid_normalise(&turn->level->grid, goal);
    if (hex_equal(monster->at, goal) || !paths_find(paths, &turn->level->grid, monster->at, goal,
                                                    (PathCost){route_cost, &walker}, limit)) {
        return false;
    }
    *first = paths_first_step(paths, goal);
    return true;
}

bool route_follow(Turn *turn, Actor *monster, Hex goal)
{
    Direction direction;
    return route_find(turn, monster, goal, &direction) && route_step(turn, monster, direction);
}

bool route_wander(Turn *turn, Actor *monster)
{
    Rng *rng = &turn->world->rng;
    Hex ahead = level_step(turn->level, monster->at, monster->facing);
    bool open =
        route_can_open(turn, monster, ahead) ||
        (motion_can_step(turn, monster, ahead) && !terrain_harms(turn->level, monster, ahead));
    if (open && !rng_percent(rng, WANDER_TURN_CHANCE)) {
        return route_step(turn, monster, monster->facing);
    }
    bool clockwise = open ? rng_percent(rng, 50) : monster->id % 2 == 0;
    monster->facing = direction_turn(monster->facing, clockwise ? 1 : -1);
    return false;
}
