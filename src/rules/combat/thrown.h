/* What the player has thrown, and how it comes back. Only what is in sight does. */
#ifndef HEXBARROW_RULES_COMBAT_THROWN_H
#define HEXBARROW_RULES_COMBAT_THROWN_H

#include "rules/turn/turn.h"

/* Each flies back to the hand, and does `damage` to the foes on its way. */
void thrown_reel(Turn *turn, const Use *use, int damage);

/* Once a fight is over, nobody should have to walk round for them. */
void thrown_gather(Turn *turn);

#endif
