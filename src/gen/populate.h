/* Monsters and items, put into a world that already has the draft's terrain and the player. */
#ifndef HEXBARROW_GEN_POPULATE_H
#define HEXBARROW_GEN_POPULATE_H

#include "gen/draft.h"

/* The keeper, the shrine's guardians, what the vaults hold, groups, supplies and loot. */
void populate_level(World *world, Draft *draft);

/* What the plan's legend places, and nothing else. Named monsters get ids in the plan's order. */
void populate_plan(World *world, Draft *draft, const Plan *plan);

#endif
