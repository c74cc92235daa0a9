#include "base/rng.h"
#include "hex/path.h"
#include "support/test.h"

enum {
    WIDTH = 16,
    HEIGHT = 13
};

typedef struct {
    Grid grid;
    int costs[WIDTH * HEIGHT];
} Field;

static int cost_of(const void *context, Hex hex)
{
    const Field *field = context;
    return field->costs[grid_index(&field->grid, hex)];
}

/* The slow way: improve every hex from its neighbours until nothing changes. */
static void relax(const Field *field, Hex source, int distances[])
{
    const Grid *grid = &field->grid;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        distances[i] = i == grid_index(grid, source) ? 0 : PATH_UNREACHED;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < WIDTH * HEIGHT * DIRECTION_COUNT; i++) {
            int from = i / DIRECTION_COUNT;
            int to =
                grid_index(grid, hex_step(grid_hex(grid, from), (Direction)(i % DIRECTION_COUNT)));
            if (to != GRID_OUTSIDE && field->costs[to] != PATH_BLOCKED &&
                distances[from] + field->costs[to] < distances[to]) {
                distances[to] = distances[from] + field->costs[to];
                changed = true;
            }
        }
    }
}

TEST_EACH(searches_find_the_cheapest_route_in_every_outline, 12)
{
    Rng rng = rng_stream((uint64_t)nth, 0);
    Field field = {.grid = {WIDTH, HEIGHT, (Outline)(nth % 3)}};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        field.costs[i] = rng_below(&rng, 4);
    }
    Hex source = {1, 2};
    int expected[WIDTH * HEIGHT] = {0};
    relax(&field, source, expected);
    PathCost cost = {cost_of, &field};
    Paths *paths = paths_new();
    paths_flood(paths, &field.grid, &source, 1, cost, 14);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int distance = paths_distance(paths, grid_hex(&field.grid, i));
        REQUIRE(distance == (expected[i] <= 14 ? expected[i] : PATH_UNREACHED), "flood %d", i);
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        Hex goal = grid_hex(&field.grid, i);
        if (field.costs[i] == 1) {
            bool found = paths_find(paths, &field.grid, source, goal, cost, 1000);
            REQUIRE(found == (expected[i] != PATH_UNREACHED), "found %d", i);
            REQUIRE(!found || paths_distance(paths, goal) == expected[i], "route %d", i);
        }
    }
    paths_free(paths);
}

TEST(the_first_step_on_a_ring_may_be_across_the_seam)
{
    Field field = {.grid = {WIDTH, HEIGHT, OUTLINE_RING}};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        field.costs[i] = 1;
    }
    Paths *paths = paths_new();
    Hex goal = {WIDTH - 2, 5};
    ck_assert(paths_find(paths, &field.grid, (Hex){0, 5}, goal, (PathCost){cost_of, &field}, 2));
    ck_assert_int_eq(paths_first_step(paths, goal), DIRECTION_W);
    paths_free(paths);
}
