/* Setting off actions. They are queued, and come up one at a time, so no rule runs in the middle
 * of another. */
#ifndef HEXBARROW_RULES_TURN_ACTION_H
#define HEXBARROW_RULES_TURN_ACTION_H

#include "rules/turn/turn.h"

void action_queue(Turn *turn, Use use);

/* Queues what a creature's kind, gear and boons do on a trigger, at a hex or at a creature. */
void action_trigger(Turn *turn, Actor *actor, Trigger trigger, Hex target);
void action_trigger_at(Turn *turn, Actor *actor, Trigger trigger, const Actor *quarry);

/* The same for a kind of terrain on a hex. Returns whether it does anything. */
bool action_trigger_terrain(Turn *turn, DefId terrain, Trigger trigger, Hex hex,
                            Direction direction);

#endif
