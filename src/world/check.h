/* What holds of every world between turns, beyond the ranges in its table. */
#ifndef HEXBARROW_WORLD_CHECK_H
#define HEXBARROW_WORLD_CHECK_H

#include "world/table.h"

/* Checks every range and invariant, and names the first that fails. The rules are safe on a world
 * that passes, wherever it came from. */
bool world_check(const World *world, Error *error);

#endif
