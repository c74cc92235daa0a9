#include "base/rng.h"
#include "hex/hexset.h"
#include "support/test.h"

/* From empty to nearly full. */
static HexSet scatter(int seed)
{
    Rng rng = rng_stream((uint64_t)seed, 0);
    HexSet set = hexset_new((Grid){15 + seed / 3, 16, (Outline)(seed % 3)});
    for (int i = 0; i < grid_size(&set.grid); i++) {
        hexset_put(&set, grid_hex(&set.grid, i), rng_percent(&rng, seed * seed));
    }
    return set;
}

TEST_EACH(the_next_member_is_found_from_any_index, 10)
{
    HexSet set = scatter(nth);
    int next = GRID_OUTSIDE;
    for (int i = grid_size(&set.grid); i >= 0; i--) {
        next = hexset_has(&set, grid_hex(&set.grid, i)) ? i : next;
        REQUIRE(hexset_next(&set, i) == next, "from %d", i);
    }
    hexset_free(&set);
}

static void expect_window(const HexSet *set, Hex corner)
{
    uint16_t rows[GRID_MIN_RING_WIDTH];
    hexset_window(set, corner, COUNT_OF(rows), rows);
    for (int y = 0; y < COUNT_OF(rows); y++) {
        int expected = 0;
        for (int x = 0; x < COUNT_OF(rows); x++) {
            expected |= hexset_has(set, hex_add(corner, (Hex){x, y})) << x;
        }
        REQUIRE(rows[y] == expected, "row %d from %d,%d", y, corner.x, corner.y);
    }
}

TEST_EACH(a_window_may_lie_over_an_edge_or_the_seam, 10)
{
    HexSet set = scatter(nth);
    for (int y = -20; y <= 20; y++) {
        for (int x = -20; x <= 20; x++) {
            expect_window(&set, (Hex){x, y});
        }
    }
    hexset_free(&set);
}
