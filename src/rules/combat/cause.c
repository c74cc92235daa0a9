#include "rules/combat/cause.h"

Cause cause_of(const Use *use)
{
    bool is_blow = use->actor ? use->means != MEANS_CONSUMED : use->side == SIDE_MONSTERS;
    const Action *action = use->action;
    return (Cause){use->actor, action->owner->name, is_blow ? action->verb : NULL, use->means, use};
}

Party cause_party(Turn *turn, Cause cause)
{
    const Use *use = cause.use;
    if (cause.actor || !use || use->side == SIDE_NEITHER) {
        return turn_party(turn, cause.actor);
    }
    Party party = turn_party(turn, world_actor(turn->world, use->owner));
    if (party.id == NO_ACTOR && use->side == SIDE_MONSTERS) {
        party.look = *use->action->owner;
    }
    return party;
}

Hex cause_place(Cause cause, const Actor *victim)
{
    return cause.actor && actor_is_player(cause.actor) ? cause.actor->at : victim->at;
}
