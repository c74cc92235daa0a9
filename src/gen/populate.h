/* Monsters and items, put into a world that already has the draft's terrain and the player. */
#ifndef HEXBARROW_GEN_POPULATE_H
#define HEXBARROW_GEN_POPULATE_H

#include "gen/scheme.h"

/* The keeper, the fights, what the vaults hold, supplies and loot. Whatever could see the player
 * is asleep, or has its back to them. */
void populate_level(World *world, Draft *draft, Scheme *scheme);

/* What the plan's legend places, and nothing else. Named monsters get ids in the plan's order. */
void populate_plan(World *world, Draft *draft, const Plan *plan);

#endif
