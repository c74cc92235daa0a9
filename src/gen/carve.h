/* The four generators. Each is given solid rock with the vaults already in it, and may leave parts
 * of its work unconnected. */
#ifndef HEXBARROW_GEN_CARVE_H
#define HEXBARROW_GEN_CARVE_H

#include "gen/draft.h"

/* Rooms and corridors. */
void carve_tombs(Draft *draft);

/* Caverns from a cellular automaton, with lakes and chasms. */
void carve_caves(Draft *draft);

/* Land between a shaft and the rock, with a safe way right round the ring. */
void carve_gallery(Draft *draft);

/* Halls about a middle. The first call makes the draft symmetric and keeps vaults off the middle.
 */
void prepare_sanctum(Draft *draft);
void carve_sanctum(Draft *draft);

#endif
