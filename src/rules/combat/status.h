/* Gaining statuses, and what they do as they run out. */
#ifndef HEXBARROW_RULES_COMBAT_STATUS_H
#define HEXBARROW_RULES_COMBAT_STATUS_H

#include "rules/turn/turn.h"

/* The longer of the old and new durations stands. */
void status_inflict(Turn *turn, Actor *actor, Status status, int turns);

/* Once marks have landed: a monster that is shoved, held or stunned enough turns steadfast. */
void status_bear_grudge(Turn *turn, Actor *monster);

/* Call these on each side of a creature's act: a status that it had before loses a turn. The
 * player acts first, and so needs only the second. */
void status_before_act(Actor *actor);
void status_after_act(Turn *turn, Actor *actor);

/* At the end of a turn: burning, poison and bleeding bite. */
void status_bite(Turn *turn, Actor *actor);

#endif
