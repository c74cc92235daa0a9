/* Choosing the items of a level. Gear and wands that already lie on it are never chosen again. */
#ifndef HEXBARROW_GEN_LOOT_H
#define HEXBARROW_GEN_LOOT_H

#include "world/world.h"

/* An item of the world's depth that is no prize; NO_DEF if there is none. */
DefId loot_pick(const World *world, Rng *rng);

/* A prize of the depth, or failing that any item. */
DefId loot_pick_prize(const World *world, Rng *rng);

/* Lays down `count` of an item, or with 0 as many as are usually found. NO_DEF lays nothing. */
void loot_put(World *world, DefId item, int count, Hex at);

#endif
