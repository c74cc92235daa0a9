/* Passages. They are dug through rock and laid over chasms, and are two hexes wide unless they are
 * mere doorways, since one cannot circle a foe in a narrow corridor. */
#ifndef HEXBARROW_GEN_TUNNEL_H
#define HEXBARROW_GEN_TUNNEL_H

#include "gen/draft.h"

/* Digs the cheapest way between two hexes that avoids the vaults and stays at least `keep_off`
 * from the middle, if there is one. */
void tunnel_between(Draft *draft, Hex from, Hex to, int keep_off);

/* Makes sure of a safe way right round a ring. */
void tunnel_round_ring(Draft *draft);

/* Afterwards every safe hex can be reached from every other by safe hexes, and without crossing a
 * vault where that can be. A vault is breached only if it has a part with no safe way in. */
void tunnel_join_all(Draft *draft);

/* Pierces thin walls and narrow chasms wherever the way round is longer than `detour`. */
void tunnel_add_loops(Draft *draft, int detour);

/* Puts a door in `chance` percent of the doorways of rooms. */
void tunnel_hang_doors(Draft *draft, int chance);

/* Walls up whatever could be stood on but not walked to from the start. */
void tunnel_fill_pockets(Draft *draft);

#endif
