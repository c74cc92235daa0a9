/* Slick ground. Whoever comes on to it goes on down the lane until something stops them. */
#ifndef HEXBARROW_RULES_LANDS_ICE_H
#define HEXBARROW_RULES_LANDS_ICE_H

#include "world/world.h"

/* Whether a creature that has come on to a hex cannot stop there. An item gives a foothold. */
bool ice_slides(const World *world, const Actor *actor, Hex hex);

/* Whether its own step then carries it on to `next`: it pulls up short of all that would harm. */
bool ice_glides(const World *world, const Actor *actor, Hex hex, Hex next);

/* Where a step that it can take would end. */
Hex ice_landing(const World *world, const Actor *actor, Direction direction);

#endif
