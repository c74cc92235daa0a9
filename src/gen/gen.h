/* Making levels. Each call replaces the world's level, monsters, items and hazards, and places
 * the player. */
#ifndef HEXBARROW_GEN_GEN_H
#define HEXBARROW_GEN_GEN_H

#include "world/world.h"

/* The level at `world->depth`. It depends only on the seed, the depth and the data. */
void gen_level(World *world);

/* Exactly the level that a plan with a start describes, as for practice. */
void gen_from_plan(World *world, const Plan *plan);

#endif
