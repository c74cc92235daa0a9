/* What its place adds to a finished level: its reward, its rite, its grave goods, and whatever the
 * omens and ranks in force put on it. Nothing that is added bars a way. */
#ifndef HEXBARROW_GEN_ADORN_H
#define HEXBARROW_GEN_ADORN_H

#include "hex/path.h"
#include "world/world.h"

void adorn_level(World *world, Paths *paths);

/* Grave goods of the world's depth, or NO_DEF. */
DefId adorn_draw_goods(const World *world, Rng *rng);

/* Lays a reward's items on and about a hex, or all on it if `heaped`. */
void adorn_with_reward(World *world, const RewardDef *reward, Hex at, bool heaped);

#endif
