/* A set of the hexes of one grid, a bit each. Nothing outside the grid is ever a member. */
#ifndef HEXBARROW_HEX_HEXSET_H
#define HEXBARROW_HEX_HEXSET_H

#include <stdint.h>

#include "hex/grid.h"

typedef struct {
    Grid grid;
    uint64_t *words;
} HexSet;

HexSet hexset_new(Grid grid);
void hexset_free(HexSet *set);

/* Both sets are of the same grid. */
void hexset_copy(HexSet *to, const HexSet *from);

void hexset_clear(HexSet *set);
void hexset_put(HexSet *set, Hex hex, bool member);

static inline bool hexset_has(const HexSet *set, Hex hex)
{
    int index = grid_index(&set->grid, hex);
    return index != GRID_OUTSIDE && (set->words[index / 64] >> (index % 64) & 1);
}

/* `count` hexes from `first` toward +x, the first in the lowest bit. `count` is at most
 * GRID_MIN_RING_WIDTH. */
uint32_t hexset_row(const HexSet *set, Hex first, int count);

#endif
