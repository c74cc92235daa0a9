/* What must be true of a level that has just been made, judged from the world alone. */
#ifndef HEXBARROW_SUPPORT_AUDIT_H
#define HEXBARROW_SUPPORT_AUDIT_H

#include "hex/path.h"
#include "world/world.h"

/* Makes the level of a seed and depth, in a world that is zeroed or was made before. */
void audit_generate(World *world, const Content *content, uint64_t seed, int depth);

/* The same in a land of one's choosing. */
void audit_generate_in(World *world, const Content *content, uint64_t seed, DefId land, int depth);

/* What holds whatever the data: the world's invariants, a rim of wall, the ways on and one shrine,
 * the keeper present, and nothing looking at the start. By the rules' own steps and slides,
 * with no harm, every landmark and item can be reached, and the start from wherever the player
 * might be left. Names the first fault. */
bool audit_level(const World *world, Error *error);

/* All that, also as the level's wheels turn, and what the built-in data promises too: a way
 * round a ring, guardians, supplies, no gear twice, no prize unguarded, and nothing set alight. */
bool audit_built_in_level(const World *world, Error *error);

/* The routes alone, on the level that a run would be given: with an omen, a rite and grave goods,
 * which the seed picks. */
bool audit_adorned_level(const Content *content, uint64_t seed, DefId land, int depth,
                         Error *error);

/* Steps by hexes that can be entered unharmed, doors and slides included. */
PathCost audit_harmless(const World *world);

/* The first hex with any of these TerrainFlags. */
Hex audit_find(const World *world, unsigned flags);

#endif
