#include "rules/turn/condition.h"

#include "rules/turn/foresight.h"

typedef struct {
    int walls, foes, allies;
} Neighbours;

/* The wall that a veil puts in place of the unknown does not count. */
static bool is_terrain(const Turn *turn, Hex hex, unsigned flags)
{
    return level_is(turn->level, hex, flags) && (!turn->level->veil || foresight_knew(turn, hex));
}

static Neighbours neighbours_of(const Turn *turn, const Use *use)
{
    Neighbours neighbours = {0};
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex hex = hex_step(use->from, direction);
        const Actor *other = world_actor_at(turn->world, hex);
        neighbours.walls += is_terrain(turn, hex, TERRAIN_SOLID);
        if (other && other != use->actor) {
            neighbours.allies += actor_side(other) == use->side;
            neighbours.foes += actor_side(other) != use->side;
        }
    }
    return neighbours;
}

static bool is_wounded(const Actor *actor)
{
    return 2 * actor->life <= actor_stat(actor, STAT_LIFE);
}

static bool is_embattled(const Turn *turn, const Use *use)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        const Actor *monster = &turn->world->actors[i];
        if (monster->life > 0 && monster->awareness == AWARENESS_HUNTING &&
            turn_distance(turn, use->from, monster->at) <= SIGHT_RADIUS &&
            (turn->level->veil ? foresight_reaches(turn, monster)
                               : sight_between(&turn->level->clear, use->from, monster->at))) {
            return true;
        }
    }
    return false;
}

static bool is_in_phase(const Turn *turn, const Use *use)
{
    const Actor *actor = use->actor;
    int phase = actor && !actor_is_player(actor)
                    ? actor_phase(actor, turn_def(turn, actor)->phase_count)
                    : 1;
    return phase >= use->action->first_phase && phase <= use->action->last_phase;
}

bool condition_holds(const Turn *turn, const Use *use)
{
    if (use->action->first_phase > 0 && !is_in_phase(turn, use)) {
        return false;
    }
    if (use->action->condition == CONDITION_NONE) {
        return true;
    }
    const Actor *actor = use->actor;
    const Actor *other = use->quarry ? use->quarry : world_actor_at(turn->world, use->target);
    switch (use->action->condition) {
    case CONDITION_WOUNDED:
        return actor && is_wounded(actor);
    case CONDITION_HALE:
        return actor && !is_wounded(actor);
    case CONDITION_WINDED:
        return actor && actor->breath == 0;
    case CONDITION_CORNERED:
        return neighbours_of(turn, use).walls > 0;
    case CONDITION_CROWDED:
        return neighbours_of(turn, use).foes >= 2;
    case CONDITION_DUELLING:
        return neighbours_of(turn, use).foes == 1;
    case CONDITION_ESCORTED:
        return neighbours_of(turn, use).allies > 0;
    case CONDITION_BEHIND:
        return other && turn_is_behind(turn, use->from, other);
    case CONDITION_UNAWARE:
        return other && other->awareness != AWARENESS_HUNTING;
    case CONDITION_HELPLESS:
        return other && (actor_is(other, STATUS_STUNNED) || actor_is(other, STATUS_HELD));
    case CONDITION_ALIGHT:
        return other && actor_is(other, STATUS_BURNING);
    case CONDITION_WET:
        return is_terrain(turn, use->target, TERRAIN_WET);
    case CONDITION_EMBATTLED:
        return is_embattled(turn, use);
    case CONDITION_RUNNING:
        return actor == turn->player && actor->now.stepped && turn->world->hero.running &&
               turn->world->hero.heading == actor->facing;
    case CONDITION_PLANTED:
        return actor && !actor->now.stepped &&
               !(actor == turn->player && turn->world->hero.running);
    case CONDITION_POISED:
        return other && actor_has_intent(other);
    case CONDITION_NONE:
    case CONDITION_COUNT:
        break;
    }
    return true;
}
