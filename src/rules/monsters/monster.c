#include "rules/monsters/monster.h"

#include "rules/combat/status.h"
#include "rules/combat/threat.h"
#include "rules/monsters/attack.h"
#include "rules/monsters/keeper.h"
#include "rules/monsters/mind.h"
#include "rules/monsters/pursuit.h"
#include "rules/monsters/senses.h"
#include "rules/turn/action.h"
#include "rules/turn/resolve.h"

enum {
    SENTRY_PERIOD = 4, /* turns between a sentry's turns of the head */
    POST_RADIUS = 2,
    DISHEARTENED_TURNS = 20,
};

static bool can_move(const Turn *turn, const Actor *monster)
{
    return monster->life > 0 && !actor_is(monster, STATUS_HELD) && !monster->now.mired &&
           turn_def(turn, monster)->mind != MIND_ROOTED;
}

/* A guardian goes back to the shrine, and a keeper to the way on, so that both can be found. */
static void roam(Turn *turn, Actor *monster)
{
    Hex post;
    Hex left = monster->at;
    unsigned kind = monster->role == ROLE_GUARDIAN ? TERRAIN_SHRINE : TERRAIN_EXIT;
    if (monster->role == ROLE_NONE || !level_find(turn->level, kind, &post)) {
        pursuit_wander(turn, monster);
    } else if (turn_distance(turn, left, post) <= POST_RADIUS &&
               !level_is(turn->level, left, TERRAIN_SOLID)) {
        monster->awareness = AWARENESS_WATCHING;
    } else if (pursuit_follow(turn, monster, post)) {
        monster->facing = turn_direction(turn, left, monster->at);
    }
}

static void idle(Turn *turn, Actor *monster)
{
    if (monster->awareness == AWARENESS_WANDERING && can_move(turn, monster)) {
        roam(turn, monster);
    } else if (monster->awareness != AWARENESS_ASLEEP &&
               (turn->world->turn + monster->id) % SENTRY_PERIOD == 0) {
        monster->facing = direction_turn(monster->facing, 1);
    }
}

static void move(Turn *turn, Actor *monster)
{
    int steps = 1 + actor_stat(monster, STAT_SPEED) + actor_is(monster, STATUS_SWIFT);
    for (; steps > 0 && can_move(turn, monster); steps--) {
        Hex left = monster->at;
        if (!mind_step(turn, monster)) {
            return;
        }
        if (!senses_sees_player(turn, monster)) {
            monster->facing = turn_direction(turn, left, monster->at);
        }
        resolve_queue(turn);
    }
}

static void turn_to_player(const Turn *turn, Actor *monster, int sides)
{
    Direction toward = turn_direction(turn, monster->at, turn->player->at);
    int needed = direction_difference(monster->facing, toward);
    monster->facing = direction_turn(monster->facing, int_clamp(needed, -sides, sides));
}

/* A blow takes the place of a move, but one that struck from afar may step to bear again or, with
 * no ally to hide behind, to close in. */
static bool may_move(Turn *turn, Actor *monster)
{
    if (keeper_is_led(turn, monster)) {
        return false;
    }
    if (!monster->now.struck) {
        return true;
    }
    if (monster->now.stepped ||
        turn_distance(turn, monster->at, turn->player->at) <= CLOSEST_SHOT) {
        return false;
    }
    return !mind_is_screened(turn, monster) ||
           (attack_is_ready(turn, monster) && !attack_reaches_from(turn, monster, monster->at));
}

/* In a close fight it turns slowly, which is what lets the player gain its flank. */
static void hunt(Turn *turn, Actor *monster)
{
    bool was_beside = turn_is_beside_player(turn, monster->at);
    bool off_balance = monster->now.roused || monster->now.staggered;
    if (!off_balance && may_move(turn, monster)) {
        move(turn, monster);
    }
    if (monster->life <= 0 || monster->now.staggered || actor_is(monster, STATUS_STUNNED) ||
        !senses_sees_player(turn, monster)) {
        return;
    }
    monster->goal = turn->player->at;
    bool close = was_beside && turn_is_beside_player(turn, monster->at);
    int sides = close ? int_max(1 + actor_stat(monster, STAT_AGILITY), 0) : DIRECTION_COUNT;
    bool able = !off_balance && !monster->now.opened && !actor_is(monster, STATUS_AFRAID);
    bool declared = able && attack_declare(turn, monster, sides);
    if (!declared && !actor_has(monster, TRAIT_BLIND)) {
        turn_to_player(turn, monster, sides);
    }
}

static void act(Turn *turn, Actor *monster)
{
    status_before_act(monster);
    if (keeper_is_led(turn, monster) && can_move(turn, monster)) {
        mind_step(turn, monster);
        resolve_queue(turn);
    }
    if (monster->life > 0 && !actor_is(monster, STATUS_STUNNED) &&
        !actor_has(monster, TRAIT_INERT)) {
        senses_update(turn, monster);
        if (monster->awareness == AWARENESS_HUNTING) {
            hunt(turn, monster);
            action_trigger(turn, monster, TRIGGER_TURN, monster->at);
        } else {
            idle(turn, monster);
        }
        resolve_queue(turn);
    }
    status_after_act(turn, monster);
    for (int i = 0; i < MONSTER_MAX_ATTACKS; i++) {
        if (monster->cooldowns[i] > 0) {
            monster->cooldowns[i]--;
        }
    }
}

/* To finish the last of an encounter decides nothing, so it is made quick. */
static void dishearten_the_last(Turn *turn)
{
    Actor *last = NULL;
    int standing = 0;
    bool bereaved = false;
    for (int i = 1; i < turn->world->actor_count; i++) {
        Actor *monster = &turn->world->actors[i];
        if (monster->awareness != AWARENESS_HUNTING ||
            turn_distance(turn, monster->at, turn->player->at) > SIGHT_RADIUS) {
            continue;
        }
        bereaved |= monster->life <= 0;
        if (monster->life > 0) {
            standing++;
            last = monster;
        }
    }
    if (bereaved && standing == 1 && turn_def(turn, last)->land_count > 0) {
        turn_report(turn, NULL, last, (Event){.kind = EVENT_DISHEARTENED});
        last->statuses[STATUS_EXPOSED] = DISHEARTENED_TURNS;
        last->life = (last->life + 1) / 2;
    }
}

void monsters_act(Turn *turn)
{
    dishearten_the_last(turn);
    threat_survey(turn);
    for (int i = 1; i < turn->world->actor_count && !turn_run_is_over(turn); i++) {
        if (turn->world->actors[i].life > 0) {
            act(turn, &turn->world->actors[i]);
        }
    }
}
