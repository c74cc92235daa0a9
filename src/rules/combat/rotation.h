/* Turning a piece of the floor. */
#ifndef HEXBARROW_RULES_COMBAT_ROTATION_H
#define HEXBARROW_RULES_COMBAT_ROTATION_H

#include "rules/combat/wound.h"

/* Carries the creatures and items on the foreseen hexes clockwise round `middle`, all at once. What
 * is heavy stays, as does whatever would be carried into a wall or onto something that stays. */
void rotation_turn(Turn *turn, const Extent *extent, Hex middle, int sides, Cause cause);

#endif
