/* Stamping authored vaults and arenas into a draft, turned and mirrored. */
#ifndef HEXBARROW_GEN_VAULT_H
#define HEXBARROW_GEN_VAULT_H

#include "gen/draft.h"

enum {
    VAULT_ORIENTATIONS = 2 * DIRECTION_COUNT /* the turns, then the turns of the mirror image */
};

/* Stamps the arena on a stratum's last depth, then vaults up to the stratum's number. One that
 * fits nowhere is left out. A symmetric level has the arena in its middle, and builds each vault
 * six times, though only the one in Draft.stamps is to be filled. */
void vault_stamp_all(Draft *draft);

/* Clears the ground outside each way into a vault. */
void vault_open_porches(Draft *draft);

/* Where a hex of the vault's plan is in the level. */
Hex vault_hex(const Stamp *stamp, Hex in_plan);

/* One of the vault's placements as it is in the level. */
Placement vault_placement(const Draft *draft, const Stamp *stamp, int nth);

/* Whether the stratum's keeper waits at this depth. */
bool vault_has_keeper(const Draft *draft);

#endif
