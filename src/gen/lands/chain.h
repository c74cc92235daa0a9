/* The layout that most lands share: rooms wall to wall, from the start by way of each fight to the
 * apse, with the vaults to the side and the arena beyond. There are no corridors. */
#ifndef HEXBARROW_GEN_LANDS_CHAIN_H
#define HEXBARROW_GEN_LANDS_CHAIN_H

#include "gen/scheme.h"

typedef struct {
    Room (*shape)(Draft *draft, const Fight *fight); /* at the origin */
    void (*furnish)(Draft *draft, const Fight *fight);
    int door_chance; /* percent of party walls that have two doors rather than an arch */
} ChainStyle;

void chain_carve(Draft *draft, Scheme *scheme, const ChainStyle *style);

/* A `shape` for natural caverns: round, or a little drawn out. */
Room chain_cavern(Draft *draft, const Fight *fight);

/* Builds the vaults beside the fights, and the arena beside the apse. */
void chain_add_vaults(Draft *draft, const Scheme *scheme);

#endif
