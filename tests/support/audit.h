/* What must be true of a level that has just been made, judged from the world alone. */
#ifndef HEXBARROW_SUPPORT_AUDIT_H
#define HEXBARROW_SUPPORT_AUDIT_H

#include "hex/path.h"
#include "world/world.h"

/* Makes the level of a seed and depth, in a world that is zeroed or was made before. */
void audit_generate(World *world, const Content *content, uint64_t seed, int depth);

/* What holds whatever the data: the world's invariants, a rim of wall, one way on and one shrine,
 * a harmless way to them and to every item, no pocket cut off, a way round a ring, the keeper
 * present, and an unseen arrival. Names the first fault. */
bool audit_level(const World *world, Error *error);

/* All that, and what the built-in data promises too: guardians, supplies, no gear twice, no prize
 * unguarded, room about the player, nothing set alight, and the way on far from the start. */
bool audit_built_in_level(const World *world, Error *error);

/* Steps by hexes that can be entered unharmed, doors included. */
PathCost audit_harmless(const World *world);

/* The first hex with any of these TerrainFlags. */
Hex audit_find(const World *world, unsigned flags);

#endif
