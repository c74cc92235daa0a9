#include "hex/hexset.h"

#include <string.h>

#include "base/memory.h"

/* One more than is needed, so that a run of bits can always be read from two words. */
static size_t word_count(const Grid *grid)
{
    return (size_t)grid_size(grid) / 64 + 2;
}

HexSet hexset_new(Grid grid)
{
    return (HexSet){grid, memory_new(word_count(&grid), sizeof(uint64_t))};
}

void hexset_free(HexSet *set)
{
    free(set->words);
    *set = (HexSet){0};
}

void hexset_copy(HexSet *to, const HexSet *from)
{
    memcpy(to->words, from->words, word_count(&from->grid) * sizeof(uint64_t));
}

void hexset_clear(HexSet *set)
{
    memset(set->words, 0, word_count(&set->grid) * sizeof(uint64_t));
}

void hexset_put(HexSet *set, Hex hex, bool member)
{
    int index = grid_index(&set->grid, hex);
    if (index == GRID_OUTSIDE) {
        return;
    }
    uint64_t bit = UINT64_C(1) << (index % 64);
    uint64_t *word = &set->words[index / 64];
    *word = member ? *word | bit : *word & ~bit;
}

int hexset_next(const HexSet *set, int index)
{
    size_t word = (size_t)index / 64;
    uint64_t bits = set->words[word] & UINT64_MAX << (index % 64);
    while (bits == 0 && ++word < word_count(&set->grid)) {
        bits = set->words[word];
    }
    return bits == 0 ? GRID_OUTSIDE : (int)word * 64 + __builtin_ctzll(bits);
}

/* Adds to a window the part of it that lies within the array's edges. */
static void add_clipped(const HexSet *set, Hex corner, int side, uint16_t rows[])
{
    int start = int_max(corner.x, 0);
    int length = int_min(corner.x + side, set->grid.width) - start;
    if (length <= 0) {
        return;
    }
    int end = int_min(corner.y + side, set->grid.height);
    for (int y = int_max(corner.y, 0); y < end; y++) {
        unsigned index = (unsigned)(y * set->grid.width + start);
        const uint64_t *words = &set->words[index / 64];
        uint64_t bits = words[0] >> (index % 64) | words[1] << 1 << (63 - index % 64);
        rows[y - corner.y] |= (uint16_t)((bits & ((1U << length) - 1)) << (start - corner.x));
    }
}

void hexset_window(const HexSet *set, Hex corner, int side, uint16_t rows[])
{
    _Static_assert(GRID_MIN_RING_WIDTH <= 16, "a row has a bit for each hex");
    memset(rows, 0, (size_t)side * sizeof *rows);
    const Grid *grid = &set->grid;
    corner = grid_normalise(grid, corner);
    for (int down = 0; down <= grid_wraps_y(grid); down++) {
        for (int across = 0; across <= grid_wraps_x(grid); across++) {
            Hex lap = {across * grid->width, down * grid->height};
            add_clipped(set, hex_subtract(corner, lap), side, rows);
        }
    }
}
