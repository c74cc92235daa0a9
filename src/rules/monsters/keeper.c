#include "rules/monsters/keeper.h"

#include "rules/turn/action.h"

/* Only what the player saw counts, or a preview could not tell what a blow would do. */
static bool is_near_one_with(const Turn *turn, const Actor *creature, Trait trait, int range)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        const Actor *other = &turn->world->actors[i];
        if (other != creature && other->life > 0 && actor_has(other, trait) &&
            turn_distance(turn, creature->at, other->at) <= range &&
            vision_sees(&turn->at_start, other->at)) {
            return true;
        }
    }
    return false;
}

bool keeper_is_proof(const Turn *turn, const Actor *creature)
{
    if (actor_is_player(creature) || actor_is(creature, STATUS_EXPOSED)) {
        return false;
    }
    return actor_has(creature, TRAIT_PROOF) ||
           (actor_has(creature, TRAIT_SHELTERED) &&
            is_near_one_with(turn, creature, TRAIT_INERT, 1)) ||
           (actor_has(creature, TRAIT_HALVED) &&
            !is_near_one_with(turn, creature, TRAIT_HALVED, TWIN_RANGE));
}

bool keeper_yields(Turn *turn, Actor *creature)
{
    if (actor_is_player(creature) || !turn_def(turn, creature)->unique) {
        return actor_is_player(creature) || !actor_is(creature, STATUS_STEADFAST);
    }
    if (!actor_is(creature, STATUS_STEADFAST)) {
        creature->statuses[STATUS_STEADFAST] = STEADFAST_TURNS;
        creature->now.fresh[STATUS_STEADFAST] = true;
    }
    return creature->now.fresh[STATUS_STEADFAST];
}

void keeper_note_loss(Turn *turn, Actor *monster, int lost)
{
    int phase_count = turn_def(turn, monster)->phase_count;
    Actor before = {.life = monster->life + lost, .stats = monster->stats};
    int phase = actor_phase(monster, phase_count);
    if (phase > actor_phase(&before, phase_count)) {
        monster->next_attack = 0;
        if (!keeper_is_led(turn, monster)) {
            turn_report(turn, NULL, monster, (Event){.kind = EVENT_NEW_PHASE, .amount = phase});
        }
        action_trigger_at(turn, monster, TRIGGER_PHASE, turn->player);
    }
}
