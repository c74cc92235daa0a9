/* Stamping authored vaults and arenas into a draft, turned and mirrored. */
#ifndef HEXBARROW_GEN_DRAFT_VAULT_H
#define HEXBARROW_GEN_DRAFT_VAULT_H

#include "gen/draft/room.h"

enum {
    VAULT_ORIENTATIONS = 2 * DIRECTION_COUNT /* the turns, then the turns of the mirror image */
};

/* Builds a vault where a stamp says, which must be within the rim. */
void vault_stamp(Draft *draft, Stamp stamp);

/* Builds one with its way in as near to a room as it can be, and joins the two. False if it does
 * not fit. */
bool vault_stamp_beside(Draft *draft, const VaultDef *vault, const Room *room);

/* Hexes from its middle to its furthest part. */
int vault_radius(const VaultDef *vault);

/* Where a hex of the vault's plan is in the level. */
Hex vault_hex(const Stamp *stamp, Hex in_plan);

/* Whether a hex of a level is part of the vault. */
bool vault_covers(const Stamp *stamp, const Grid *grid, Hex hex);

/* One of the vault's placements as it is in the level. */
Placement vault_placement(const Draft *draft, const Stamp *stamp, int nth);

#endif
