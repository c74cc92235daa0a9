/* Passages. They are dug through rock and laid over chasms, and are two hexes wide unless they are
 * mere doorways, since one cannot circle a foe in a narrow corridor. */
#ifndef HEXBARROW_GEN_DRAFT_TUNNEL_H
#define HEXBARROW_GEN_DRAFT_TUNNEL_H

#include "gen/draft/draft.h"

/* Digs the cheapest way between two hexes. It goes round a vault's walls if it can. */
void tunnel_between(Draft *draft, Hex from, Hex to);

/* Afterwards every safe hex can be reached from every other by safe hexes. A vault is breached only
 * if it has a part with no safe way in. */
void tunnel_join_all(Draft *draft);

/* Walls up the doors that lead nowhere, as a vault's spare ones do. */
void tunnel_wall_up_dead_ends(Draft *draft);

/* Walls up whatever could be stood on but not walked to from the start. */
void tunnel_fill_pockets(Draft *draft);

#endif
