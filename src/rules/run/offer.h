/* Which boons a shrine offers. */
#ifndef HEXBARROW_RULES_RUN_OFFER_H
#define HEXBARROW_RULES_RUN_OFFER_H

#include "world/world.h"

/* Whether a shrine might offer a boon: it is not held, it has been earned, and it is of use. */
bool offer_is_open(const World *world, DefId id);

/* Fills `offer` with up to `most` boons, of the school of this place's shrine while it has any that
 * are of use to the player. A capstone that their latest boon has earned comes first, whatever its
 * school, unless they have one. Returns how many. */
int offer_boons(const World *world, DefId offer[], int most);

#endif
