#include "rules/monsters/foothold.h"

#include "rules/combat/motion.h"
#include "rules/combat/terrain.h"
#include "rules/lands/ice.h"
#include "rules/monsters/attack.h"
#include "rules/monsters/pursuit.h"

enum {
    WORTH_HARM = -100,
    WORTH_MARKED = -25,
    WORTH_SWEPT = -15,
    WORTH_WATER = -4,
    WORTH_STAYING = 1,
    WORTH_ROUTE = WORTH_HEX + 2, /* of the first step of a way round */
    NEAR = 3, /* further off than this, one that wants to close simply takes the best route */
};

static int worth_of_ground(const Thought *thought, Hex hex)
{
    const Turn *turn = thought->turn;
    bool moves = !hex_equal(hex, thought->monster->at);
    bool harms = moves ? terrain_harms(turn->level, thought->monster, hex)
                       : terrain_keeps_harming(turn->level, thought->monster);
    return (harms ? WORTH_HARM : 0) + (hexset_has(&turn->tools->marked, hex) ? WORTH_MARKED : 0) +
           (terrain_sweeps(turn->level, thought->monster, hex) ? WORTH_SWEPT : 0) +
           (moves && terrain_slows(turn->level, thought->monster, hex) ? WORTH_WATER : 0);
}

/* A hex that a monster could end its step on. */
typedef struct {
    Hex at;
    Direction direction; /* of the step, which ice may carry further */
    int least, most;     /* its worth without reach and with it; the same once that is known */
} Foothold;

static Foothold appraise(const Thought *thought, Worth *worth, Hex hex, int bonus)
{
    bonus += worth_of_ground(thought, hex);
    return (Foothold){hex, .least = worth(thought, hex, 0) + bonus,
                      .most = worth(thought, hex, WORTH_REACH) + bonus};
}

/* The first of those that are worth the most. Reach is costly to find, so it is found only for a
 * place that would be the best if it had it. */
static int best_place(const Thought *thought, Foothold places[], int count)
{
    for (;;) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = places[i].most > places[best].most ? i : best;
        }
        Foothold *place = &places[best];
        if (place->least == place->most ||
            attack_reaches_from(thought->turn, thought->monster, place->at)) {
            return best;
        }
        place->most = place->least;
    }
}

bool foothold_take_best(const Thought *thought, Worth *worth, const Direction *favoured)
{
    Turn *turn = thought->turn;
    Actor *monster = thought->monster;
    Direction toward = turn_direction(turn, monster->at, turn->player->at);
    Foothold places[1 + DIRECTION_COUNT];
    int count = 0;
    places[count++] = appraise(thought, worth, monster->at, WORTH_STAYING);
    for (int sides = 0; sides < DIRECTION_COUNT; sides++) {
        Direction direction = direction_turn(toward, sides);
        Hex hex = level_step(turn->level, monster->at, direction);
        if (motion_can_step(turn, monster, hex)) {
            int bonus = favoured && *favoured == direction ? WORTH_ROUTE : 0;
            places[count] =
                appraise(thought, worth, ice_landing(turn->world, monster, direction), bonus);
            places[count++].direction = direction;
        }
    }
    int best = best_place(thought, places, count);
    return best > 0 && pursuit_step(turn, monster, places[best].direction);
}

bool foothold_has_reach(const Thought *thought)
{
    return attack_reaches_from(thought->turn, thought->monster, thought->monster->at);
}

bool foothold_is_near_reach(const Thought *thought)
{
    Turn *turn = thought->turn;
    Actor *monster = thought->monster;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex hex = level_step(turn->level, monster->at, direction);
        if (motion_can_step(turn, monster, hex) && !terrain_harms(turn->level, monster, hex) &&
            attack_reaches_from(turn, monster, ice_landing(turn->world, monster, direction))) {
            return true;
        }
    }
    return false;
}

/* On a way round, the hex that looks best may be a dead end, and the way may be over a trap. So it
 * keeps to the route until it has something better to do. */
static bool keeps_to_route(const Thought *thought, Hex next)
{
    Turn *turn = thought->turn;
    Actor *monster = thought->monster;
    if (!motion_can_step(turn, monster, next) ||
        terrain_will_soon_clear(turn->level, monster, next) || foothold_has_reach(thought)) {
        return false;
    }
    return to_player(thought, monster->at) > NEAR ||
           (!hexset_has(&turn->tools->marked, next) && !foothold_is_near_reach(thought));
}

bool foothold_close_in(const Thought *thought, Worth *worth)
{
    Turn *turn = thought->turn;
    Actor *monster = thought->monster;
    int distance = to_player(thought, monster->at);
    if (distance == 1) {
        bool settled = !terrain_keeps_harming(turn->level, monster) &&
                       (foothold_has_reach(thought) || !attack_is_ready(turn, monster));
        return !settled && foothold_take_best(thought, worth, NULL);
    }
    Direction first;
    if (!pursuit_find(turn, monster, turn->player->at, &first)) {
        return foothold_take_best(thought, worth, NULL);
    }
    Hex next = level_step(turn->level, monster->at, first);
    bool straight =
        turn->level->slick == 0 && paths_distance(turn->tools->paths, turn->player->at) == distance;
    if (pursuit_can_open(turn, monster, next) || (!straight && keeps_to_route(thought, next))) {
        return pursuit_step(turn, monster, first);
    }
    return foothold_take_best(thought, worth, straight ? NULL : &first);
}
