#include "rules/monsters/mind.h"

#include "rules/combat/motion.h"
#include "rules/combat/terrain.h"
#include "rules/monsters/attack.h"
#include "rules/monsters/pursuit.h"
#include "rules/monsters/senses.h"

/* How a monster that sees the player ranks the hexes that it could be on. */
enum {
    WORTH_HEX = 10, /* of being a hex nearer to where it wants to be */
    WORTH_REACH = 35,
    WORTH_HARM = -100,
    WORTH_MARKED = -25,
    WORTH_SWEPT = -15,
    WORTH_WATER = -4,
    WORTH_STAYING = 1,
    WORTH_ROUTE = WORTH_HEX + 2, /* of the first step of a way round */
};

enum {
    NEAR = 3, /* further off than this, one that wants to close simply takes the best route */
    CLOSEST_SHOT = 2,  /* a shooter that lacks a shot comes no nearer than this for one */
    LAST_PATIENCE = 3, /* turns in hand on the way to a goal, for water and doors */
    ALLY_RANGE = 4,    /* it gives no thought to allies further off */
};

typedef struct {
    Turn *turn;
    Actor *monster;
    int keep;
    const Actor *ally; /* see with_ally */
} Thought;

static int to_player(const Thought *thought, Hex hex)
{
    return turn_distance(thought->turn, hex, thought->turn->player->at);
}

static int worth_of_keeping(const Thought *thought, Hex hex)
{
    return -WORTH_HEX * abs(to_player(thought, hex) - thought->keep);
}

/* From -2 straight behind the player to 2 straight ahead of them. */
static int exposure(const Thought *thought, Hex hex)
{
    const Actor *player = thought->turn->player;
    Direction side = turn_direction(thought->turn, player->at, hex);
    return hex_along(hex_unit(side), player->facing);
}

static int to_ally(const Thought *thought, Hex hex)
{
    return thought->ally ? turn_distance(thought->turn, hex, thought->ally->at) : 0;
}

/* What a hex is worth to a mind, given what it is worth for bringing an attack to bear: WORTH_REACH
 * or 0. More reach never makes it worth less. */
typedef int Worth(const Thought *thought, Hex hex, int reach);

static int worth_to_hunter(const Thought *thought, Hex hex, int reach)
{
    return reach - WORTH_HEX * to_player(thought, hex);
}

static int worth_to_flanker(const Thought *thought, Hex hex, int reach)
{
    return worth_to_hunter(thought, hex, reach) - 3 * exposure(thought, hex) +
           2 * int_min(to_ally(thought, hex), 2);
}

static int worth_to_shooter(const Thought *thought, Hex hex, int reach)
{
    int blind = turn_sees(thought->turn, hex) ? 0 : -2 * WORTH_HEX;
    return reach + worth_of_keeping(thought, hex) + blind;
}

static int worth_to_skirmisher(const Thought *thought, Hex hex, int reach)
{
    (void)reach;
    return worth_of_keeping(thought, hex);
}

static int worth_to_orbiter(const Thought *thought, Hex hex, int reach)
{
    (void)reach;
    Hex centre = thought->turn->player->at;
    Hex now = turn_offset(thought->turn, centre, thought->monster->at);
    Hex then = turn_offset(thought->turn, centre, hex);
    bool clockwise = now.x * then.y - now.y * then.x > 0;
    return worth_of_keeping(thought, hex) + (clockwise ? WORTH_HEX - 2 : 0);
}

static int worth_to_escort(const Thought *thought, Hex hex, int reach)
{
    return worth_to_hunter(thought, hex, reach) / 2 - 2 * WORTH_HEX * to_ally(thought, hex);
}

static int worth_to_coward(const Thought *thought, Hex hex, int reach)
{
    (void)reach;
    bool screened =
        thought->ally && to_player(thought, thought->ally->at) < to_player(thought, hex);
    return worth_of_keeping(thought, hex) + (screened ? WORTH_HEX / 2 - to_ally(thought, hex) : 0);
}

static int worth_in_flight(const Thought *thought, Hex hex, int reach)
{
    (void)reach;
    return WORTH_HEX * to_player(thought, hex);
}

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
    int least, most; /* its worth without reach and with it; the same once that is known */
} Foothold;

static Foothold appraise(const Thought *thought, Worth *worth, Hex hex, int bonus)
{
    bonus += worth_of_ground(thought, hex);
    return (Foothold){hex, worth(thought, hex, 0) + bonus,
                      worth(thought, hex, WORTH_REACH) + bonus};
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

/* Steps to the best of the six hexes about it, unless its own is as good. `favoured` is the first
 * step of its route, if it has one. */
static bool step_to_best(const Thought *thought, Worth *worth, const Direction *favoured)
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
            places[count++] = appraise(thought, worth, hex, bonus);
        }
    }
    int best = best_place(thought, places, count);
    return best > 0 &&
           pursuit_step(turn, monster, turn_direction(turn, monster->at, places[best].at));
}

static bool has_reach(const Thought *thought)
{
    return attack_reaches_from(thought->turn, thought->monster, thought->monster->at);
}

/* Whether one safe step would bring an attack to bear. */
static bool is_a_step_from_reach(const Thought *thought)
{
    Turn *turn = thought->turn;
    Actor *monster = thought->monster;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex hex = level_step(turn->level, monster->at, direction);
        if (motion_can_step(turn, monster, hex) && !terrain_harms(turn->level, monster, hex) &&
            attack_reaches_from(turn, monster, hex)) {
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
        terrain_will_soon_clear(turn->level, monster, next) || has_reach(thought)) {
        return false;
    }
    return to_player(thought, monster->at) > NEAR ||
           (!hexset_has(&turn->tools->marked, next) && !is_a_step_from_reach(thought));
}

/* Beside the player it stands and turns, unless the ground is worse than the fight. */
static bool close_in(const Thought *thought, Worth *worth)
{
    Turn *turn = thought->turn;
    Actor *monster = thought->monster;
    int distance = to_player(thought, monster->at);
    if (distance == 1) {
        bool settled = !terrain_keeps_harming(turn->level, monster) &&
                       (has_reach(thought) || !attack_is_ready(turn, monster));
        return !settled && step_to_best(thought, worth, NULL);
    }
    Direction first;
    if (!pursuit_find(turn, monster, turn->player->at, &first)) {
        return step_to_best(thought, worth, NULL);
    }
    Hex next = level_step(turn->level, monster->at, first);
    bool straight = paths_distance(turn->tools->paths, turn->player->at) == distance;
    if (pursuit_can_open(turn, monster, next) || (!straight && keeps_to_route(thought, next))) {
        return pursuit_step(turn, monster, first);
    }
    return step_to_best(thought, worth, straight ? NULL : &first);
}

static bool is_no_escort(Mind mind)
{
    return mind != MIND_ESCORT;
}

static bool comes_close(Mind mind)
{
    return mind != MIND_SHOOTER && mind != MIND_COWARD;
}

/* The same thought, with the nearest hunting ally whose mind is of use: any, for NULL. */
static Thought with_ally(const Thought *thought, bool (*is_of_use)(Mind mind))
{
    Thought with = *thought;
    for (int radius = 1; radius <= ALLY_RANGE; radius++) {
        for (int i = 0; i < DIRECTION_COUNT * radius; i++) {
            Hex hex = hex_add(with.monster->at, shape_ring_hex(radius, i));
            const Actor *other = world_actor_at(with.turn->world, hex);
            if (other && !actor_is_player(other) && other->awareness == AWARENESS_HUNTING &&
                (!is_of_use || is_of_use(turn_def(with.turn, other)->mind))) {
                with.ally = other;
                return with;
            }
        }
    }
    return with;
}

static bool hunt(const Thought *thought)
{
    return close_in(thought, worth_to_hunter);
}

static bool flank(const Thought *thought)
{
    Thought paired = with_ally(thought, NULL);
    return close_in(&paired, worth_to_flanker);
}

static bool is_too_far(const Thought *thought)
{
    return to_player(thought, thought->monster->at) > thought->keep + 1;
}

/* With no ally left to hide behind, it holds any hex that it can fight from. To chase the last of a
 * group round the room would decide nothing. */
static bool is_at_bay(const Thought *thought)
{
    return !with_ally(thought, comes_close).ally &&
           !terrain_keeps_harming(thought->turn->level, thought->monster) && has_reach(thought);
}

/* For want of a shot it closes, as the lanes lie nearer together there. */
static bool shoot(const Thought *thought)
{
    if (is_at_bay(thought)) {
        return false;
    }
    if (to_player(thought, thought->monster->at) > CLOSEST_SHOT && !has_reach(thought) &&
        !is_a_step_from_reach(thought)) {
        return hunt(thought);
    }
    return is_too_far(thought) ? close_in(thought, worth_to_shooter)
                               : step_to_best(thought, worth_to_shooter, NULL);
}

static bool skirmish(const Thought *thought)
{
    return attack_is_ready(thought->turn, thought->monster)
               ? hunt(thought)
               : step_to_best(thought, worth_to_skirmisher, NULL);
}

static bool orbit(const Thought *thought)
{
    return is_too_far(thought) ? hunt(thought) : step_to_best(thought, worth_to_orbiter, NULL);
}

static bool escort(const Thought *thought)
{
    Thought paired = with_ally(thought, is_no_escort);
    bool busy = !paired.ally || to_player(thought, thought->monster->at) == 1;
    return busy ? hunt(thought) : step_to_best(&paired, worth_to_escort, NULL);
}

/* It comes as near as it must to be of use. */
static bool cower(const Thought *thought)
{
    if (is_at_bay(thought)) {
        return false;
    }
    bool idle = to_player(thought, thought->monster->at) > thought->keep && !has_reach(thought);
    Thought paired = with_ally(thought, comes_close);
    return idle ? hunt(thought) : step_to_best(&paired, worth_to_coward, NULL);
}

static bool stalk(const Thought *thought)
{
    return exposure(thought, thought->monster->at) < 0 && hunt(thought);
}

static bool mirror(const Thought *thought)
{
    Turn *turn = thought->turn;
    Hex step = turn_offset(turn, turn->player->at, turn->player_start);
    return hex_length(step) == 1 && !thought->monster->now.stepped &&
           pursuit_step(turn, thought->monster, hex_direction(step));
}

static bool lurk(const Thought *thought)
{
    const Actor *monster = thought->monster;
    bool sprung = to_player(thought, monster->at) <= thought->keep ||
                  monster->life < actor_stat(monster, STAT_LIFE);
    return sprung && hunt(thought);
}

/* With nothing to go back to, it hunts. */
static bool nest(const Thought *thought)
{
    Turn *turn = thought->turn;
    Hex at = thought->monster->at;
    const Actor *home = NULL;
    for (int i = 1; i < turn->world->actor_count; i++) {
        const Actor *thing = &turn->world->actors[i];
        if (actor_has(thing, TRAIT_INERT) && thing->life > 0 &&
            (!home || turn_distance(turn, at, thing->at) < turn_distance(turn, at, home->at))) {
            home = thing;
        }
    }
    if (!home) {
        return hunt(thought);
    }
    return turn_distance(turn, at, home->at) > 1 &&
           pursuit_follow(turn, thought->monster, home->at);
}

static const Actor *leader_of(const Thought *thought)
{
    const Actor *leader = world_actor(thought->turn->world, thought->monster->id - 1);
    return leader && !actor_is_player(leader) ? leader : NULL;
}

static bool trail(const Thought *thought)
{
    const Actor *leader = leader_of(thought);
    Actor *monster = thought->monster;
    if (!leader || turn_distance(thought->turn, monster->at, leader->at) == 1) {
        return false;
    }
    return pursuit_follow(thought->turn, monster,
                          leader->now.stepped ? leader->now.left : leader->at);
}

static bool oppose(const Thought *thought)
{
    const Actor *leader = leader_of(thought);
    if (!leader || !leader->now.stepped) {
        return false;
    }
    Hex back = turn_offset(thought->turn, leader->at, leader->now.left);
    motion_advance(thought->turn, thought->monster, hex_direction(back), hex_length(back));
    return thought->monster->now.stepped;
}

static bool bolt(const Thought *thought)
{
    Hex exit;
    return level_find(thought->turn->level, TERRAIN_EXIT, &exit) &&
           pursuit_follow(thought->turn, thought->monster, exit);
}

static bool stay(const Thought *thought)
{
    (void)thought;
    return false;
}

static bool (*const MINDS[MIND_COUNT])(const Thought *thought) = {
#define ROW(id, name, function, description) function,
#include "content/words/minds.def"
};

/* It goes to where it last knew the player to be, however long that takes, and then casts about
 * until its patience runs out. */
static bool search(Turn *turn, Actor *monster)
{
    if (hex_equal(monster->at, monster->goal)) {
        bool stepped = pursuit_wander(turn, monster);
        monster->goal = monster->at;
        return stepped;
    }
    bool stepped = pursuit_follow(turn, monster, monster->goal);
    if (stepped) {
        monster->patience = int_max(monster->patience, LAST_PATIENCE);
    }
    return stepped;
}

bool mind_step(Turn *turn, Actor *monster)
{
    const MonsterDef *def = turn_def(turn, monster);
    Thought thought = {turn, monster, def->keep, NULL};
    if (mind_is_led(def->mind)) {
        return MINDS[def->mind](&thought);
    }
    if (actor_is(monster, STATUS_AFRAID)) {
        return step_to_best(&thought, worth_in_flight, NULL);
    }
    if (def->mind != MIND_BOLTER && !senses_sees_player(turn, monster)) {
        return def->mind != MIND_LURKER && search(turn, monster);
    }
    return MINDS[def->mind](&thought);
}
