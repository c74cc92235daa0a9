/* Carrying out the actions that have been set off. */
#ifndef HEXBARROW_RULES_TURN_RESOLVE_H
#define HEXBARROW_RULES_TURN_RESOLVE_H

#include "rules/turn/turn.h"

/* Carries out all that is queued, and all that this sets off. */
void resolve_queue(Turn *turn);

/* Finds and shows a part's hexes, and lists the creatures that it can hit now; those that have to
 * wait are hit by resolve_unseen. Returns how many are listed. */
int resolve_aim(Turn *turn, const Use *use, const Part *part, Extent *extent, Actor *victims[]);

/* Begins the second half of the turn, with all that has waited for it. See foresight.h. */
void resolve_unseen(Turn *turn);

/* Puts a use on a fuse. */
void resolve_light(Turn *turn, const Use *use, int fuse);

#endif
