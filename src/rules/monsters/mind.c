#include "rules/monsters/mind.h"

#include "rules/combat/motion.h"
#include "rules/combat/terrain.h"
#include "rules/monsters/attack.h"
#include "rules/monsters/foothold.h"
#include "rules/monsters/pursuit.h"
#include "rules/monsters/senses.h"

enum {
    LAST_PATIENCE = 3, /* turns in hand on the way to a goal, for water and doors */
    ALLY_RANGE = 4,    /* it gives no thought to allies further off */
};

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

static bool is_no_escort(Mind mind)
{
    return mind != MIND_ESCORT;
}

static bool comes_close(Mind mind)
{
    return MIND_HABITS[mind] != HABIT_HANGS_BACK;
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

bool mind_is_screened(Turn *turn, Actor *monster)
{
    return with_ally(&(Thought){.turn = turn, .monster = monster}, comes_close).ally != NULL;
}

static bool hunt(const Thought *thought)
{
    return foothold_close_in(thought, worth_to_hunter);
}

static bool flank(const Thought *thought)
{
    Thought paired = with_ally(thought, NULL);
    return foothold_close_in(&paired, worth_to_flanker);
}

static bool is_too_far(const Thought *thought)
{
    return to_player(thought, thought->monster->at) > thought->keep + 1;
}

/* With no ally left to hide behind, it holds any hex that it can fight from. To chase the last of a
 * group round the room would decide nothing. */
static bool is_at_bay(const Thought *thought)
{
    return !mind_is_screened(thought->turn, thought->monster) &&
           !terrain_keeps_harming(thought->turn->level, thought->monster) &&
           foothold_has_reach(thought);
}

/* Nor does it leave the player to walk up to it under fire. */
static bool is_driven_in(const Thought *thought)
{
    return to_player(thought, thought->monster->at) > CLOSEST_SHOT &&
           !mind_is_screened(thought->turn, thought->monster);
}

/* For want of a shot it closes, as the lanes lie nearer together there. */
static bool shoot(const Thought *thought)
{
    if (is_driven_in(thought)) {
        return hunt(thought);
    }
    if (is_at_bay(thought)) {
        return false;
    }
    if (to_player(thought, thought->monster->at) > CLOSEST_SHOT && !foothold_has_reach(thought) &&
        !foothold_is_near_reach(thought)) {
        return hunt(thought);
    }
    return is_too_far(thought) ? foothold_close_in(thought, worth_to_shooter)
                               : foothold_take_best(thought, worth_to_shooter, NULL);
}

static bool skirmish(const Thought *thought)
{
    return attack_is_ready(thought->turn, thought->monster)
               ? hunt(thought)
               : foothold_take_best(thought, worth_to_skirmisher, NULL);
}

static bool orbit(const Thought *thought)
{
    return is_too_far(thought) ? hunt(thought)
                               : foothold_take_best(thought, worth_to_orbiter, NULL);
}

static bool escort(const Thought *thought)
{
    Thought paired = with_ally(thought, is_no_escort);
    bool busy = !paired.ally || to_player(thought, thought->monster->at) == 1;
    return busy ? hunt(thought) : foothold_take_best(&paired, worth_to_escort, NULL);
}

/* It comes as near as it must to be of use. */
static bool cower(const Thought *thought)
{
    if (is_driven_in(thought)) {
        return hunt(thought);
    }
    if (is_at_bay(thought)) {
        return false;
    }
    bool idle =
        to_player(thought, thought->monster->at) > thought->keep && !foothold_has_reach(thought);
    Thought paired = with_ally(thought, comes_close);
    return idle ? hunt(thought) : foothold_take_best(&paired, worth_to_coward, NULL);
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

/* It leaps after a leader that has leapt. */
static bool trail(const Thought *thought)
{
    const Actor *leader = leader_of(thought);
    Actor *monster = thought->monster;
    int gap = leader ? turn_distance(thought->turn, monster->at, leader->at) : 1;
    if (gap > 2) {
        motion_leap(thought->turn, monster, leader->at);
    } else if (gap == 2) {
        pursuit_follow(thought->turn, monster, leader->now.stepped ? leader->now.left : leader->at);
    }
    return monster->now.stepped;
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
#define ROW(id, name, function, ...) function,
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
    Habit habit = MIND_HABITS[def->mind];
    if (habit == HABIT_LED) {
        return MINDS[def->mind](&thought);
    }
    if (actor_is(monster, STATUS_AFRAID)) {
        return foothold_take_best(&thought, worth_in_flight, NULL);
    }
    if (habit != HABIT_HEEDLESS && !senses_sees_player(turn, monster)) {
        return habit != HABIT_LIES_LOW && search(turn, monster);
    }
    return MINDS[def->mind](&thought);
}
