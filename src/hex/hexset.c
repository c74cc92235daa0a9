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

/* As hexset_row, but taking all that is past the array's edges as outside. */
static uint32_t clipped_row(const HexSet *set, Hex first, int count)
{
    int start = int_max(first.x, 0);
    int length = int_min(first.x + count, set->grid.width) - start;
    if (length <= 0) {
        return 0;
    }
    unsigned index = (unsigned)(first.y * set->grid.width + start);
    const uint64_t *words = &set->words[index / 64];
    uint64_t bits = words[0] >> (index % 64) | words[1] << 1 << (63 - index % 64);
    return ((uint32_t)bits & ((1U << length) - 1)) << (start - first.x);
}

uint32_t hexset_row(const HexSet *set, Hex first, int count)
{
    if (first.y < 0 || first.y >= set->grid.height) {
        return 0;
    }
    first = grid_normalise(&set->grid, first);
    uint32_t row = clipped_row(set, first, count);
    if (set->grid.outline == OUTLINE_RING) {
        row |= clipped_row(set, (Hex){first.x - set->grid.width, first.y}, count);
    }
    return row;
}
