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

/* The least array index of a member that is `index` or more, or GRID_OUTSIDE. `index` is at most
 * the grid's size. */
int hexset_next(const HexSet *set, int index);

/* The diamond of `side` by `side` hexes whose least x and y are `corner`'s: a row for each y, with
 * the least x in the lowest bit. `side` is at most GRID_MIN_RING_WIDTH. */
void hexset_window(const HexSet *set, Hex corner, int side, uint16_t rows[]);

#endif
