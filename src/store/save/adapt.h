/* Fitting a saved world to rules or data other than those that it was played with. */
#ifndef HEXBARROW_STORE_SAVE_ADAPT_H
#define HEXBARROW_STORE_SAVE_ADAPT_H

#include "world/world.h"

/* What saved terrain is now, as ground and as a cloud. `def` is NO_DEF if the data lacks it.
 * Ground is then replaced by what its saved `flags` suggest, in a way that blocks no path. */
DefId adapt_ground(const Content *content, DefId def, unsigned flags);
DefId adapt_cloud(const Content *content, DefId def);

/* Changes the least that makes the world sound: life above a new total, gear that can no longer
 * be worn, ground that can no longer be stood on. Every DefId and count must be in range. */
void adapt_world(World *world);

/* After adapt_world(), raises the player's total by as much as it takes to have that life again. */
void adapt_give_back_life(World *world, int life);

#endif
