/* What holds of every world between turns. */
#ifndef HEXBARROW_WORLD_CHECK_H
#define HEXBARROW_WORLD_CHECK_H

#include "world/world.h"

/* Checks every invariant, and names the first that fails. The rules are safe on a world that
 * passes, wherever it came from. */
bool world_check(const World *world, Error *error);

/* A digest of the state, the same on every machine for the same data. */
uint64_t world_hash(const World *world);

#endif
