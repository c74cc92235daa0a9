#include "rules/monsters/pursuit.h"

#include "model/footing.h"
#include "rules/combat/motion.h"
#include "rules/combat/terrain.h"
#include "rules/lands/ice.h"

/* What a step costs on a route, beyond 1. */
enum {
    DETOUR_DOOR = 1,
    DETOUR_WATER = 1,
    DETOUR_SWEPT = 3, /* against a turning floor, a step gets nowhere */
    DETOUR_CREATURE = 4,
    DETOUR_HARM = 12,
};

enum {
    ROUTE_LIMIT = 60,
    LONG_ROUTE_LIMIT = 240, /* for one that follows a scent, or has a post to go back to */
    MELEE_RADIUS = 2,
    FLANKING_RANGE = 9,
    WANDER_TURN_CHANCE = 20,
};

typedef struct {
    const Turn *turn;
    const Actor *monster;
    Hex goal;
} Walker;

bool pursuit_can_open(const Turn *turn, const Actor *monster, Hex hex)
{
    return footing_opens(monster, level_ground(turn->level, hex));
}

/* Those who stand about the goal will still be there, and are worth a long way round. Any other
 * will have moved on, unless it is the very next step. */
static int creature_detour(const Walker *walker, Hex hex)
{
    Hex from = walker->monster->at;
    if (turn_distance(walker->turn, hex, walker->goal) <= MELEE_RADIUS &&
        turn_distance(walker->turn, from, walker->goal) <= FLANKING_RANGE) {
        return DETOUR_CREATURE;
    }
    return turn_distance(walker->turn, hex, from) == 1;
}

static int route_cost(const void *context, Hex hex)
{
    const Walker *walker = context;
    const Turn *turn = walker->turn;
    const Actor *monster = walker->monster;
    Tile tile = level_tile(turn->level, hex);
    int cost = 1 + (terrain_sweeps(turn->level, monster, hex) ? DETOUR_SWEPT : 0);
    if (tile.flags == 0 && !tile.occupant && !actor_has(monster, TRAIT_AQUATIC)) {
        return cost;
    }
    if (pursuit_can_open(turn, monster, hex)) {
        return cost + DETOUR_DOOR;
    }
    if (tile.occupant ? !motion_can_stand(turn->level, monster, hex)
                      : !motion_can_step(turn, monster, hex)) {
        return PATH_BLOCKED;
    }
    return cost + (tile.occupant ? creature_detour(walker, hex) : 0) +
           (terrain_harms(turn->level, monster, hex) ? DETOUR_HARM : 0) +
           (terrain_slows(turn->level, monster, hex) ? DETOUR_WATER : 0);
}

static bool route_glides(const void *context, Hex hex, Hex next)
{
    const Walker *walker = context;
    return ice_glides(walker->turn->world, walker->monster, hex, next);
}

bool pursuit_step(Turn *turn, Actor *monster, Direction direction)
{
    Hex next = level_step(turn->level, monster->at, direction);
    if (pursuit_can_open(turn, monster, next)) {
        terrain_open(turn, monster, next);
        monster->now.opened = true;
        return false;
    }
    if (!motion_can_step(turn, monster, next)) {
        return false;
    }
    motion_step(turn, monster, direction);
    return true;
}

static bool is_hemmed_in(const Turn *turn, const Actor *monster, Hex goal)
{
    Direction toward = turn_direction(turn, monster->at, goal);
    for (int sides = -1; sides <= 1; sides++) {
        if (!world_is_occupied(turn->world, hex_step(monster->at, direction_turn(toward, sides)))) {
            return false;
        }
    }
    return true;
}

/* One at the back of a crowd waits, which also keeps the cost of a crowd in step with its size. */
bool pursuit_find(Turn *turn, Actor *monster, Hex goal, Direction *first)
{
    Walker walker = {turn, monster, goal};
    Paths *paths = turn->tools->paths;
    bool dogged = actor_has(monster, TRAIT_SCENT) || monster->role != ROLE_NONE;
    int limit = dogged ? LONG_ROUTE_LIMIT : ROUTE_LIMIT;
    PathCost cost = {route_cost, &walker, turn->level->slick > 0 ? route_glides : NULL};
    goal = grid_normalise(&turn->level->grid, goal);
    if (hex_equal(monster->at, goal) || is_hemmed_in(turn, monster, goal) ||
        !paths_find(paths, &turn->level->grid, monster->at, goal, cost, limit)) {
        return false;
    }
    *first = paths_first_step(paths, goal);
    return true;
}

bool pursuit_follow(Turn *turn, Actor *monster, Hex goal)
{
    Direction direction;
    return pursuit_find(turn, monster, goal, &direction) && pursuit_step(turn, monster, direction);
}

bool pursuit_wander(Turn *turn, Actor *monster)
{
    Rng *rng = &turn->world->rng;
    Hex ahead = level_step(turn->level, monster->at, monster->facing);
    bool open =
        pursuit_can_open(turn, monster, ahead) ||
        (motion_can_step(turn, monster, ahead) && !terrain_harms(turn->level, monster, ahead));
    if (open && !rng_percent(rng, WANDER_TURN_CHANCE)) {
        return pursuit_step(turn, monster, monster->facing);
    }
    bool clockwise = open ? rng_percent(rng, 50) : monster->id % 2 == 0;
    monster->facing = direction_turn(monster->facing, clockwise ? 1 : -1);
    return false;
}
