/* Setting off actions. They are queued, and come up one at a time, so no rule runs in the middle
 * of another. */
#ifndef HEXBARROW_RULES_TURN_ACTION_H
#define HEXBARROW_RULES_TURN_ACTION_H

#include "rules/turn/turn.h"

/* A use by nobody, such as a trap's. */
static inline Use action_unowned(const Action *action, Hex from, Hex target, Direction direction)
{
    return (Use){.action = action,
                 .means = MEANS_TERRAIN,
                 .from = from,
                 .target = target,
                 .direction = direction};
}

void action_queue(Turn *turn, Use use);

/* Whether the player has the breath for an action of the nth of hero_perks(), and it has cooled
 * down; and paying for it with both. */
bool action_is_ready(const Turn *turn, int perk, const Action *action);
void action_pay(Turn *turn, int perk, const Action *action);

/* Whether a use would plainly do nothing, and so is not worth its price: a blow for foes at
 * an area that has none, rage with no foe in sight, or calling back nothing. */
bool action_is_idle(const Turn *turn, const Use *use);

/* Whether it wounds others at once. */
bool action_is_blow(const Action *action);

/* Queues what a creature's kind, gear and boons do on a trigger, at a hex or at a creature. */
void action_trigger(Turn *turn, Actor *actor, Trigger trigger, Hex target);
void action_trigger_at(Turn *turn, Actor *actor, Trigger trigger, const Actor *quarry);

/* The same for a kind of terrain on a hex. Returns whether it does anything. */
bool action_trigger_terrain(Turn *turn, DefId terrain, Trigger trigger, Hex hex,
                            Direction direction);

#endif
