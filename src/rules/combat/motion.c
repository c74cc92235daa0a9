#include "rules/combat/motion.h"

#include "rules/combat/status.h"
#include "rules/combat/terrain.h"
#include "rules/lands/ice.h"
#include "rules/lands/lane.h"
#include "rules/monsters/keeper.h"
#include "rules/monsters/senses.h"
#include "rules/turn/action.h"
#include "rules/turn/foresight.h"

enum {
    ROLL_LENGTH = 2 * SIGHT_RADIUS,
    SINGED_TURNS = 3, /* burning, after a crash into something hot */
};

bool motion_fits(const Level *level, const Actor *actor, Hex hex)
{
    return footing_fits(actor, level_tile(level, hex).flags) && level_contains(level, hex);
}

bool motion_can_stand(const Level *level, const Actor *actor, Hex hex)
{
    return motion_fits(level, actor, hex) && !footing_falls(actor, level_tile(level, hex).flags);
}

bool motion_can_step(const Turn *turn, const Actor *actor, Hex hex)
{
    Tile tile = level_tile(turn->level, hex);
    return footing_admits(actor, tile.flags) && !tile.occupant && level_contains(turn->level, hex);
}

bool motion_has_room(const Turn *turn, const Actor *actor, Hex hex)
{
    return motion_fits(turn->level, actor, hex) && !world_is_occupied(turn->world, hex);
}

/* Whatever is sliding or rushing stops on the first hex that does something to it. Neither a keeper
 * nor a thing is stopped by what only lies over the ground. */
static bool is_caught(const Turn *turn, const Actor *actor)
{
    bool heedless =
        !actor_is_player(actor) && (turn_def(turn, actor)->unique || actor_has(actor, TRAIT_INERT));
    bool harmed = heedless ? footing_harms(actor, level_ground(turn->level, actor->at))
                           : terrain_harms(turn->level, actor, actor->at);
    return harmed || terrain_slows(turn->level, actor, actor->at);
}

static Cause own_doing(const Turn *turn, const Actor *actor)
{
    return (Cause){.actor = actor, .name = level_ground(turn->level, actor->at)->def.look.name};
}

void motion_show(Turn *turn, EventKind kind, const Actor *actor, const Actor *mover, Hex left)
{
    if (!turn->events || hex_equal(left, actor->at)) {
        return;
    }
    HexList path = {1, {left}};
    Line line = line_start(turn_offset(turn, left, actor->at), LINE_LEFT);
    while (kind != EVENT_LEAPT && line_next(&line) && !hex_equal(line.at, line.end)) {
        hexlist_add(&path, hex_add(left, line.at));
    }
    hexlist_add(&path, actor->at);
    Actor before = *actor;
    before.at = turn_sees(turn, actor->at) ? actor->at : left;
    Party moved = turn_party(turn, &before);
    Party other = turn_party(turn, mover);
    bool forced = kind == EVENT_SLID;
    if (moved.id != NO_ACTOR) {
        Event event = {.kind = kind, .who = forced ? other : moved, .whom = forced ? moved : other};
        turn_show(turn, event, path.hexes, path.count);
    }
}

static void finish_own_move(Turn *turn, EventKind kind, Actor *actor, Direction direction, Hex left)
{
    if (hex_equal(actor->at, left)) {
        return;
    }
    motion_show(turn, kind, actor, NULL, left);
    actor->now.left = actor->now.stepped ? actor->now.left : left;
    actor->now.stepped = true;
    actor->now.mired |= actor_has(actor, TRAIT_SLOW);
    terrain_enter(turn, actor, direction, own_doing(turn, actor));
    action_trigger(turn, actor, TRIGGER_STEP, left);
}

typedef bool Passable(const Turn *turn, const Actor *actor, Hex hex);

typedef enum {
    SLIDE_ARRIVED,
    SLIDE_CAUGHT,
    SLIDE_HALTED, /* at the edge of sight */
    SLIDE_BLOCKED,
} SlideEnd;

/* Moves a creature straight on, and over ice further. Nothing else happens to it yet. */
static SlideEnd slide(Turn *turn, Actor *actor, Direction direction, int distance,
                      Passable *passable)
{
    Hex left = actor->at;
    for (int moved = 0; moved < distance ||
                        (!hex_equal(actor->at, left) && ice_slides(turn->world, actor, actor->at));
         moved++) {
        Hex next = level_step(turn->level, actor->at, direction);
        if (foresight_halts(turn, actor, next)) {
            return SLIDE_HALTED;
        }
        if (!passable(turn, actor, next)) {
            return SLIDE_BLOCKED;
        }
        world_move_actor(turn->world, actor, next);
        if (is_caught(turn, actor)) {
            return SLIDE_CAUGHT;
        }
    }
    return SLIDE_ARRIVED;
}

static bool can_glide(const Turn *turn, const Actor *actor, Hex hex)
{
    return ice_glides(turn->world, actor, actor->at, hex);
}

/* The player's own slide, if a foe cuts it short, hurts the foe and knocks it on. */
static void ram(Turn *turn, Direction direction)
{
    Actor *player = turn->player;
    Actor *foe = world_actor_at(turn->world, hex_step(player->at, direction));
    if (!foe || !ice_slides(turn->world, player, player->at)) {
        return;
    }
    Cause cause = {
        .actor = player, .name = "your own slide", .verb = "ram", .means = MEANS_COLLISION};
    int damage = int_max(COLLISION_DAMAGE + actor_stat(player, STAT_COLLISION), 1);
    turn->result.verb = cause.verb;
    turn_report(
        turn, player, foe,
        (Event){.kind = EVENT_BLOW, .verb = cause.verb, .amount = damage, .means = cause.means});
    wound_lose(turn, foe, damage, cause);
    motion_shove(turn, foe, direction, 1, cause);
}

void motion_step(Turn *turn, Actor *actor, Direction direction)
{
    Hex left = actor->at, first = level_step(turn->level, left, direction);
    world_move_actor(turn->world, actor, first);
    SlideEnd end = ice_slides(turn->world, actor, first) && !is_caught(turn, actor)
                       ? slide(turn, actor, direction, 1, can_glide)
                       : SLIDE_ARRIVED;
    finish_own_move(turn, EVENT_STEPPED, actor, direction, left);
    if (actor_is_player(actor) && !hex_equal(actor->at, first)) {
        turn->result.slide = 1 + turn_distance(turn, first, actor->at);
        if (end == SLIDE_BLOCKED) {
            ram(turn, direction);
        }
    }
}

void motion_advance(Turn *turn, Actor *actor, Direction direction, int distance)
{
    Hex left = actor->at;
    slide(turn, actor, direction, actor_is(actor, STATUS_HELD) ? 0 : distance, motion_can_step);
    finish_own_move(turn, EVENT_STEPPED, actor, direction, left);
}

/* How many hexes a charge covers, with those that carry it: at most once round. */
static int charge_length(const Level *level, Hex from, Direction direction, int distance)
{
    int length = 0;
    Hex at = level_step(level, from, direction);
    for (int left = distance; left > 0 && !hex_equal(at, from) && length < HEX_LIST_MAX; length++) {
        left -= !lane_is_carried(level, at, distance);
        at = level_step(level, at, direction);
    }
    return length;
}

/* One that runs out of sight goes the rest of the way once marks have landed. */
void motion_charge(Turn *turn, Actor *actor, Direction direction, int distance)
{
    Hex left = actor->at;
    int length =
        actor_is(actor, STATUS_HELD) ? 0 : charge_length(turn->level, left, direction, distance);
    SlideEnd end = slide(turn, actor, direction, length, motion_has_room);
    if (end == SLIDE_HALTED && length > distance && !actor_is_player(actor)) {
        int rest = length - turn_distance(turn, left, actor->at);
        foresight_overrun(turn, (Overrun){actor, actor, direction, rest});
    } else if (end == SLIDE_BLOCKED &&
               !motion_fits(turn->level, actor, hex_step(actor->at, direction))) {
        status_inflict(turn, actor, STATUS_STUNNED, CRASH_TURNS);
        action_trigger(turn, actor, TRIGGER_CRASH, level_step(turn->level, actor->at, direction));
    }
    finish_own_move(turn, EVENT_STEPPED, actor, direction, left);
}

void motion_leap(Turn *turn, Actor *actor, Hex to)
{
    Hex left = actor->at, end = to;
    int sides = turn_distance(turn, left, to) > 1 ? DIRECTION_COUNT : 0;
    for (int nth = 0; nth < sides && !motion_can_step(turn, actor, end); nth++) {
        end = level_step(turn->level, to, direction_fan(turn_direction(turn, to, left), nth));
    }
    if (motion_can_step(turn, actor, end)) {
        world_move_actor(turn->world, actor, end);
        finish_own_move(turn, EVENT_LEAPT, actor, turn_direction(turn, left, end), left);
    }
}

static int any_way(const void *turn, Hex hex)
{
    (void)turn;
    (void)hex;
    return 1;
}

static bool is_hidden_refuge(const void *context, Hex hex)
{
    const Turn *turn = context;
    return !vision_sees(&turn->at_start, hex) && motion_can_step(turn, turn->player, hex);
}

/* Whatever is there unseen, the player gets away. */
void motion_recall(Turn *turn, Actor *actor)
{
    Hex to = turn->world->arrival;
    if (actor_is_player(actor) && !vision_sees(&turn->at_start, to)) {
        foresight_flee(turn);
        paths_find_nearest(turn->tools->paths, &turn->level->grid, to,
                           (PathCost){.of = any_way, .context = turn}, is_hidden_refuge, &to);
    }
    motion_leap(turn, actor, to);
}

bool motion_gives_way(const Turn *turn, const Actor *actor)
{
    bool digs_in = actor_is(actor, STATUS_STEADFAST) && !actor_is_player(actor) &&
                   !turn_def(turn, actor)->unique;
    return !actor_is_fixed(actor) && !digs_in;
}

/* Returns false if the creature cannot be moved. */
static bool stagger(Turn *turn, Actor *victim, Cause cause)
{
    if (!motion_gives_way(turn, victim) || victim->life <= 0) {
        return false;
    }
    victim->now.staggered |= keeper_yields(turn, victim);
    victim->now.handled |= cause.actor == turn->player;
    if (!actor_is_player(victim)) {
        senses_alert(turn, victim, cause_place(cause, victim));
    }
    return true;
}

static void tell_moved(Turn *turn, const Actor *victim, Cause cause, const char *how)
{
    if (actor_is_player(victim) && cause.actor != victim) {
        turn_warn(turn, (Warning){.kind = WARNING_MOVED, .name = how});
        turn_report(turn, NULL, victim, (Event){.kind = EVENT_MOVED, .text = how});
    }
}

static int collision_damage(const Actor *creature, int force)
{
    if (keeper_is_unbreakable(creature)) {
        return 0;
    }
    return actor_has(creature, TRAIT_BRITTLE) ? BRITTLE_FACTOR * force : force;
}

/* Both sides of a collision are hurt, and a hot obstacle sets the victim alight. */
static void collide(Turn *turn, Actor *victim, Hex next, Cause cause)
{
    Actor *other = world_actor_at(turn->world, next);
    if (other == turn->player && !foresight_reaches(turn, other)) {
        return;
    }
    int bonus = cause.actor && cause.actor != victim ? actor_stat(cause.actor, STAT_COLLISION) : 0;
    int damage = int_max(COLLISION_DAMAGE + bonus, 1);
    const char *obstacle = level_ground(turn->level, next)->def.look.name;
    Event event = {.kind = other ? EVENT_COLLIDED : EVENT_CRASHED,
                   .text = obstacle,
                   .amount = int_max(collision_damage(victim, damage), damage),
                   .means = MEANS_COLLISION,
                   .at = next};
    turn_report(turn, other, victim, event);
    cause.means = MEANS_COLLISION;
    cause.verb = cause.verb ? "batter" : NULL;
    wound_lose(turn, victim, collision_damage(victim, damage), cause);
    action_trigger(turn, victim, TRIGGER_CRASH, next);
    if (other) {
        wound_lose(turn, other, collision_damage(other, damage), cause);
    } else if (victim->life > 0 && level_is(turn->level, next, TERRAIN_HOT)) {
        status_inflict(turn, victim, STATUS_BURNING, SINGED_TURNS);
    }
    Actor *shover = cause.actor ? world_actor(turn->world, cause.actor->id) : NULL;
    if (shover && shover != victim) {
        action_trigger_at(turn, shover, TRIGGER_COLLIDE, victim);
    }
}

/* A shove stops at the first obstacle. A monster that it takes out of sight loses its aim, and goes
 * the rest of the way once marks have landed. */
void motion_shove(Turn *turn, Actor *victim, Direction direction, int distance, Cause cause)
{
    if (!stagger(turn, victim, cause)) {
        return;
    }
    Hex left = victim->at;
    distance = actor_has(victim, TRAIT_ROLLS) ? ROLL_LENGTH : distance;
    SlideEnd end = slide(turn, victim, direction, distance, motion_has_room);
    bool moved = !hex_equal(victim->at, left);
    motion_show(turn, EVENT_SLID, victim, cause.actor, left);
    if (moved) {
        tell_moved(turn, victim, cause, "knocked back");
    }
    if (end == SLIDE_HALTED && !actor_is_player(victim)) {
        actor_drop_intent(victim);
        int rest = distance - turn_distance(turn, left, victim->at);
        foresight_overrun(turn, (Overrun){victim, cause.actor, direction, rest});
    } else if (end == SLIDE_BLOCKED) {
        collide(turn, victim, level_step(turn->level, victim->at, direction), cause);
    }
    if (moved) {
        terrain_enter(turn, victim, direction, cause);
    }
}

void motion_finish_shoves(Turn *turn)
{
    for (int i = 0; i < turn->overrun_count; i++) {
        const Overrun *rest = &turn->tools->overruns[i];
        if (rest->shover != rest->victim) {
            motion_shove(turn, rest->victim, rest->direction, int_max(rest->distance, 1),
                         (Cause){.actor = rest->shover, .name = "collision"});
        } else if (rest->victim->life > 0) {
            motion_advance(turn, rest->victim, rest->direction, rest->distance);
        }
    }
}

/* A pull stops at an obstacle too, but gently. */
void motion_pull(Turn *turn, Actor *victim, Hex toward, int distance, Cause cause)
{
    if (!stagger(turn, victim, cause)) {
        return;
    }
    Hex left = victim->at;
    Direction direction = victim->facing;
    for (int moved = 0; moved < distance && !hex_equal(victim->at, toward); moved++) {
        direction = turn_direction(turn, victim->at, toward);
        if (slide(turn, victim, direction, 1, motion_has_room) != SLIDE_ARRIVED) {
            break;
        }
    }
    if (!hex_equal(victim->at, left)) {
        motion_show(turn, EVENT_SLID, victim, cause.actor, left);
        tell_moved(turn, victim, cause, "dragged in");
        terrain_enter(turn, victim, direction, cause);
    }
}

void motion_fling(Turn *turn, Actor *victim, Hex to, Cause cause)
{
    Hex left = victim->at;
    if (turn_distance(turn, left, to) == 0 || foresight_halts(turn, victim, to) ||
        !stagger(turn, victim, cause)) {
        return;
    }
    if (!motion_has_room(turn, victim, to)) {
        collide(turn, victim, grid_normalise(&turn->level->grid, to), cause);
        return;
    }
    world_move_actor(turn->world, victim, to);
    motion_show(turn, EVENT_SLID, victim, cause.actor, left);
    tell_moved(turn, victim, cause, "flung aside");
    terrain_enter(turn, victim, turn_direction(turn, left, to), cause);
}

void motion_swap(Turn *turn, Actor *actor, Actor *victim, Cause cause)
{
    Hex here = actor->at;
    Hex there = victim->at;
    if (actor == victim || actor->life <= 0 || !foresight_reaches(turn, actor) ||
        !motion_can_stand(turn->level, actor, there) || !motion_fits(turn->level, victim, here) ||
        !stagger(turn, victim, cause)) {
        return;
    }
    tell_moved(turn, victim, cause, "swapped");
    world_lift_actor(turn->world, victim);
    world_move_actor(turn->world, actor, there);
    world_move_actor(turn->world, victim, here);
    motion_show(turn, EVENT_LEAPT, actor, NULL, here);
    motion_show(turn, EVENT_SLID, victim, actor, there);
    terrain_enter(turn, actor, turn_direction(turn, here, there), own_doing(turn, actor));
    terrain_enter(turn, victim, turn_direction(turn, there, here), cause);
}

void motion_spin(Actor *actor, int sides)
{
    actor->facing = direction_turn(actor->facing, sides);
    actor->intent.target = hex_rotate(actor->intent.target, sides);
}
