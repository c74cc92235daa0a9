/* The reference here shares nothing with hex/line.c: it really shifts the segment, by a small
 * whole number on a much finer scale, and clips it against each opaque hex. */
#include "base/rng.h"
#include "hex/shape.h"
#include "hex/sight.h"
#include "support/test.h"

enum {
    SCALE = 4096,
    LEVELS = 24,
    EYES = 6
};

typedef struct {
    long long x, y;
} Fine;

static Fine centre(Hex hex)
{
    return (Fine){3LL * (hex.x - hex.y) * SCALE, (long long)(hex.x + hex.y) * SCALE};
}

static long long cross(Fine a, Fine b, Fine c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool segment_crosses(Fine a, Fine b, Hex hex)
{
    static const Fine CORNERS[] = {{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}, {2, 0}};
    Fine middle = centre(hex);
    for (int i = 0; i < 6; i++) {
        Fine c = {middle.x + CORNERS[i].x * SCALE, middle.y + CORNERS[i].y * SCALE};
        Fine d = {middle.x + CORNERS[i + 1].x * SCALE, middle.y + CORNERS[i + 1].y * SCALE};
        if ((cross(a, b, c) > 0) != (cross(a, b, d) > 0) &&
            (cross(c, d, a) > 0) != (cross(c, d, b) > 0)) {
            return true;
        }
    }
    return false;
}

static bool reference_side(const HexSet *clear, Hex eye, Hex offset, LineSide side)
{
    Fine end = centre(offset);
    int sign = side == LINE_LEFT ? 1 : -1;
    Fine shift = {sign * ((end.y > 0) - (end.y < 0)), -sign * ((end.x > 0) - (end.x < 0))};
    end = (Fine){end.x + shift.x, end.y + shift.y};
    HexList disc;
    shape_disc(SIGHT_RADIUS, &disc);
    for (int i = 1; i < disc.count; i++) {
        Hex between = disc.hexes[i];
        if (!hex_equal(between, offset) && !hexset_has(clear, hex_add(eye, between)) &&
            segment_crosses(shift, end, between)) {
            return false;
        }
    }
    return true;
}

static HexSet scatter(int seed, Rng *rng)
{
    *rng = rng_stream((uint64_t)seed, 0);
    Grid grid = {rng_between(rng, 15, 22), 17, (Outline)(seed % 4)};
    HexSet clear = hexset_new(grid);
    for (int i = 0; i < grid_size(&grid); i++) {
        hexset_put(&clear, grid_hex(&grid, i), !rng_percent(rng, 5 + seed * 3 / 2));
    }
    return clear;
}

static void compare_with_reference(const HexSet *clear, const Vision *vision)
{
    HexList disc;
    shape_disc(SIGHT_RADIUS, &disc);
    for (int i = 0; i < disc.count; i++) {
        Hex offset = disc.hexes[i];
        Hex hex = hex_add(vision->eye, offset);
        bool left = reference_side(clear, vision->eye, offset, LINE_LEFT);
        bool right = reference_side(clear, vision->eye, offset, LINE_RIGHT);
        REQUIRE(sight_line_is_clear(clear, vision->eye, hex, LINE_LEFT) == left, "left of %d", i);
        REQUIRE(sight_line_is_clear(clear, vision->eye, hex, LINE_RIGHT) == right, "right of %d",
                i);
        REQUIRE(vision_sees(vision, hex) == (left || right), "seen %d", i);
        REQUIRE(vision_shows(vision, hex) == sight_shows(clear, vision->eye, hex, SIGHT_RADIUS),
                "shown %d", i);
    }
}

TEST_EACH(sight_equals_a_brute_force_reference, LEVELS)
{
    Rng rng;
    HexSet clear = scatter(nth, &rng);
    for (int i = 0; i < EYES; i++) {
        Vision vision;
        sight_compute(&SIGHT_TABLE, &clear,
                      grid_hex(&clear.grid, rng_below(&rng, grid_size(&clear.grid))), &vision);
        compare_with_reference(&clear, &vision);
    }
    hexset_free(&clear);
}

TEST_EACH(sight_is_symmetric, LEVELS)
{
    static Vision visions[22 * 17];
    Rng rng;
    HexSet clear = scatter(nth, &rng);
    for (int a = 0; a < grid_size(&clear.grid); a++) {
        sight_compute(&SIGHT_TABLE, &clear, grid_hex(&clear.grid, a), &visions[a]);
        for (int b = 0; b < a; b++) {
            REQUIRE(vision_sees(&visions[a], visions[b].eye) ==
                        vision_sees(&visions[b], visions[a].eye),
                    "%d and %d", a, b);
        }
    }
    hexset_free(&clear);
}
