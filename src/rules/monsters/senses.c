#include "rules/monsters/senses.h"

#include "rules/turn/action.h"
#include "rules/turn/foresight.h"

enum {
    SLEEPER_RANGE = 3,
    LEAST_WAKING_RANGE = 3, /* no stealth fools open eyes that are nearer than this */
    FIGHT_NOISE = 4,
    LEAST_FIGHT_NOISE = 2,
    SHOUT_RADIUS = 6,    /* the breadth of a room, so that an encounter fights as one */
    ENCHANTED_SLEEP = 8, /* turns in which only a blow wakes it */
};

/* A distance at which the player is noticed or heard, less their stealth. */
static int range_of(const Turn *turn, int usual, int least)
{
    return int_max(usual - STEALTH_HEXES * actor_stat(turn->player, STAT_STEALTH), least);
}

bool senses_sees_player(Turn *turn, const Actor *monster)
{
    return turn_sees(turn, monster->at) &&
           (!actor_is(turn->player, STATUS_HIDDEN) || turn_is_beside_player(turn, monster->at));
}

/* One that is not hunting sees only what is ahead of it. */
static bool notices_player(Turn *turn, const Actor *monster)
{
    Hex offset = turn_offset(turn, monster->at, turn->player->at);
    int range = monster->awareness == AWARENESS_ASLEEP
                    ? range_of(turn, SLEEPER_RANGE, 0)
                    : range_of(turn, SIGHT_RADIUS, LEAST_WAKING_RANGE);
    return hex_length(offset) <= range && hex_is_ahead(offset, monster->facing) &&
           senses_sees_player(turn, monster);
}

static bool sleeps_deeply(const Actor *monster)
{
    return monster->awareness == AWARENESS_ASLEEP && monster->patience > 0;
}

/* No act of the player's wakes what it has itself put to sleep, whatever else it sets off. */
void senses_alert(Turn *turn, Actor *monster, Hex toward)
{
    if (actor_has(monster, TRAIT_INERT) || actor_has(monster, TRAIT_MEEK) ||
        (monster->now.lulled && turn->phase == PHASE_PLAYER)) {
        return;
    }
    monster->goal = toward;
    monster->patience = SENSES_PATIENCE;
    if (monster->awareness != AWARENESS_HUNTING) {
        monster->now.alerted = true;
        monster->now.roused = monster->awareness == AWARENESS_ASLEEP;
        monster->awareness = AWARENESS_HUNTING;
        turn_report(turn, monster, NULL, (Event){.kind = EVENT_NOTICED});
        action_trigger_at(turn, monster, TRIGGER_WAKE, turn->player);
    }
}

void senses_set_on_player(const Turn *turn, Actor *monster)
{
    monster->awareness = actor_has(monster, TRAIT_INERT) ? AWARENESS_WATCHING : AWARENESS_HUNTING;
    monster->facing = turn_direction(turn, monster->at, turn->player->at);
    monster->goal = turn->player->at;
    monster->patience = SENSES_PATIENCE;
}

/* Whether one in sight hears cannot depend on what is not. */
static bool is_in_earshot(const Turn *turn, Hex at, const Actor *monster)
{
    if (!turn->level->veil || !foresight_reaches(turn, monster)) {
        return sight_between(&turn->level->clear, at, monster->at);
    }
    return foresight_seems_clear(turn, at, monster->at, LINE_LEFT) ||
           foresight_seems_clear(turn, at, monster->at, LINE_RIGHT);
}

static void carry(Turn *turn, Hex at, int radius, int radius_through_walls)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        Actor *monster = &turn->world->actors[i];
        int distance = turn_distance(turn, at, monster->at);
        if (distance <= radius && monster->life > 0 && !sleeps_deeply(monster) &&
            (distance <= radius_through_walls || is_in_earshot(turn, at, monster))) {
            senses_alert(turn, monster, at);
        }
    }
}

static void keep_track(Turn *turn, Actor *monster)
{
    bool scents = actor_has(monster, TRAIT_SCENT);
    if (scents || senses_sees_player(turn, monster)) {
        senses_alert(turn, monster, turn->player->at);
    } else if (monster->patience > 0) {
        monster->patience--;
    } else {
        monster->awareness = AWARENESS_WANDERING;
    }
}

void senses_update(Turn *turn, Actor *monster)
{
    if (monster->awareness == AWARENESS_HUNTING) {
        keep_track(turn, monster);
    } else if (sleeps_deeply(monster)) {
        monster->patience--;
    } else if (notices_player(turn, monster)) {
        senses_alert(turn, monster, turn->player->at);
    }
    if (monster->now.alerted && senses_sees_player(turn, monster)) {
        carry(turn, monster->at, SHOUT_RADIUS, SHOUT_RADIUS / 2);
    }
}

void senses_sleep(Turn *turn, Actor *monster)
{
    monster->awareness = AWARENESS_ASLEEP;
    monster->patience = ENCHANTED_SLEEP;
    monster->now.lulled = true;
    actor_drop_intent(monster);
    turn_report(turn, NULL, monster, (Event){.kind = EVENT_SLEPT});
}

void senses_hear_fight(Turn *turn, Hex at)
{
    int radius = range_of(turn, FIGHT_NOISE, LEAST_FIGHT_NOISE);
    carry(turn, at, radius, radius / 2);
}

void senses_din(Turn *turn, Hex at, int radius)
{
    carry(turn, at, radius, radius);
}

bool senses_player_is_hunted(Turn *turn)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        const Actor *monster = &turn->world->actors[i];
        if (monster->awareness == AWARENESS_HUNTING && monster->life > 0 &&
            turn_sees(turn, monster->at)) {
            return true;
        }
    }
    return false;
}
