#include "pilot/search/opening.h"

#include <limits.h>

#include "hex/sight.h"

enum {
    FAR_FROM_NEST = 5,
    GLASS_RANGE = 6, /* from further off, a beam does not get back */
    POST_RANGE = 3,  /* from the keeper, at which to wait for a thing to use */
    UNPREPARED = 4,  /* steps, for a thing that is yet to be brought on to a lane */
};

typedef struct {
    const Grid *grid;
    const Forecast *forecast;
    const Actor *keeper;
} Position;

static int from_player(const Position *position, Hex hex)
{
    return grid_distance(position->grid, position->forecast->player->at, hex);
}

static bool is_on_lane(Hex offset)
{
    return hex_equal(offset, hex_scale(hex_unit(hex_direction(offset)), hex_length(offset)));
}

/* What a thing makes of the position, or INT_MAX if it is of no use. */
typedef int Measure(const Position *position, const Actor *thing);

static int least_over(const Position *position, Trait trait, Measure *measure)
{
    int least = INT_MAX;
    for (int i = 0; i < position->forecast->foe_count; i++) {
        const Actor *thing = &position->forecast->foes[i];
        if (thing != position->keeper && actor_has(thing, trait)) {
            least = int_min(least, measure(position, thing));
        }
    }
    return least;
}

static int to_thing(const Position *position, const Actor *thing)
{
    return from_player(position, thing->at);
}

static int from_keeper(const Position *position, const Actor *thing)
{
    return grid_distance(position->grid, position->keeper->at, thing->at);
}

static int to_behind_stone(const Position *position, const Actor *stone)
{
    Hex offset = grid_offset(position->grid, position->keeper->at, stone->at);
    return is_on_lane(offset) ? from_player(position, hex_step(stone->at, hex_direction(offset)))
                              : INT_MAX;
}

static int to_before_glass(const Position *position, const Actor *glass)
{
    Hex offset = grid_offset(position->grid, position->keeper->at, glass->at);
    Hex before = hex_step(glass->at, direction_opposite(hex_direction(offset)));
    return is_on_lane(offset) && hex_length(offset) <= GLASS_RANGE ? from_player(position, before)
                                                                   : INT_MAX;
}

static int to_meeting(const Position *position, const Actor *twin)
{
    Hex offset = grid_offset(position->grid, position->keeper->at, twin->at);
    Hex halfway = hex_add(position->keeper->at, (Hex){offset.x / 2, offset.y / 2});
    return int_max(from_player(position, halfway) - 1, 0) +
           int_max(hex_length(offset) - TWIN_RANGE, 0);
}

/* To the nearest hex at that distance from the keeper on one of its lanes, that no foe is on. */
static int to_lane(const Position *position, int distance)
{
    int least = SIGHT_RADIUS;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex hex = grid_add(position->grid, position->keeper->at,
                           hex_scale(hex_unit(direction), distance));
        bool taken = false;
        for (int i = 0; i < position->forecast->foe_count; i++) {
            taken |= hex_equal(position->forecast->foes[i].at, hex);
        }
        least = taken ? least : int_min(least, from_player(position, hex));
    }
    return least;
}

static int to_what_hurts_the_proof(const Position *position)
{
    int steps = int_min(least_over(position, TRAIT_ROLLS, to_behind_stone),
                        least_over(position, TRAIT_REFLECTS, to_before_glass));
    if (steps == INT_MAX && actor_has(position->keeper, TRAIT_BOUND)) {
        steps = least_over(position, TRAIT_BOUND, to_thing);
    }
    if (steps == INT_MAX && actor_is_fixed(position->keeper)) {
        steps = UNPREPARED + to_lane(position, POST_RANGE);
    }
    return steps;
}

static int distance_for(const Position *position)
{
    const Actor *keeper = position->keeper;
    if (actor_has(keeper, TRAIT_SHELTERED) && least_over(position, TRAIT_INERT, from_keeper) == 1) {
        return int_max(FAR_FROM_NEST - least_over(position, TRAIT_INERT, to_thing), 0);
    }
    if (actor_has(keeper, TRAIT_HALVED)) {
        return least_over(position, TRAIT_HALVED, to_meeting);
    }
    if (actor_has(keeper, TRAIT_PROOF)) {
        return to_what_hurts_the_proof(position);
    }
    return least_over(position, TRAIT_BOLTED, from_keeper) == 1 ? to_lane(position, 1) : INT_MAX;
}

int opening_distance(const Grid *grid, const Forecast *forecast)
{
    for (int i = 0; i < forecast->foe_count; i++) {
        const Actor *foe = &forecast->foes[i];
        if (foe->role == ROLE_KEEPER && foe->awareness == AWARENESS_HUNTING) {
            int steps = distance_for(&(Position){grid, forecast, foe});
            return steps == INT_MAX ? NO_OPENING : steps;
        }
    }
    return NO_OPENING;
}
