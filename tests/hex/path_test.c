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
    PathCost cost = {cost_of, &field, NULL};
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
    ck_assert(
        paths_find(paths, &field.grid, (Hex){0, 5}, goal, (PathCost){cost_of, &field, NULL}, 2));
    ck_assert_int_eq(paths_first_step(paths, goal), DIRECTION_W);
    paths_free(paths);
}

enum {
    SIZE = WIDTH * HEIGHT
};

/* From open ground to a maze, with a few hexes so dear that a flood goes round its buckets. */
static Field rough_field(int seed)
{
    static const int ROUGH[] = {PATH_BLOCKED, 2, 3, PATH_MAX_COST};
    Rng rng = rng_stream((uint64_t)seed, 0);
    Field field = {.grid = {WIDTH, HEIGHT, (Outline)(seed % 3)}};
    for (int i = 0; i < SIZE; i++) {
        field.costs[i] = rng_percent(&rng, 7 * seed) ? ROUGH[rng_below(&rng, COUNT_OF(ROUGH))] : 1;
    }
    return field;
}

/* The slow way to settle ties. Of the hexes reached, it next goes on from the one with the least
 * estimate, then the least way to go, then the least index. */
typedef struct {
    const Field *field;
    const Hex *goal; /* NULL for a flood */
    int distances[SIZE], previous[SIZE];
    bool done[SIZE];
} Model;

static int model_next(const Model *model)
{
    const Grid *grid = &model->field->grid;
    int best = GRID_OUTSIDE;
    long long least = 0;
    for (int i = 0; i < SIZE; i++) {
        int to_go = model->goal ? grid_distance(grid, grid_hex(grid, i), *model->goal) : 0;
        long long rank = ((long long)model->distances[i] + to_go) * SIZE + to_go;
        if (!model->done[i] && model->distances[i] != PATH_UNREACHED &&
            (best == GRID_OUTSIDE || rank < least)) {
            best = i;
            least = rank;
        }
    }
    return best;
}

static void model_run(Model *model, Hex source)
{
    const Grid *grid = &model->field->grid;
    int goal = model->goal ? grid_index(grid, *model->goal) : GRID_OUTSIDE;
    for (int i = 0; i < SIZE; i++) {
        model->distances[i] = i == grid_index(grid, source) ? 0 : PATH_UNREACHED;
        model->previous[i] = i;
    }
    for (int from = model_next(model); from != GRID_OUTSIDE; from = model_next(model)) {
        model->done[from] = true;
        for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
            int to = grid_index(grid, hex_step(grid_hex(grid, from), side));
            if (to == GRID_OUTSIDE) {
                continue;
            }
            int cost = to == goal ? 1 : model->field->costs[to];
            if (cost != PATH_BLOCKED && model->distances[from] + cost < model->distances[to]) {
                model->distances[to] = model->distances[from] + cost;
                model->previous[to] = from;
            }
        }
    }
}

static void expect_route(const Paths *paths, const Model *model, int end)
{
    const Grid *grid = &model->field->grid;
    REQUIRE(paths_distance(paths, grid_hex(grid, end)) == model->distances[end], "cost of %d", end);
    for (int at = end; at != model->previous[at]; at = model->previous[at]) {
        Hex previous = paths_previous(paths, grid_hex(grid, at));
        REQUIRE(grid_index(grid, previous) == model->previous[at], "%d on the way to %d", at, end);
    }
}

static bool is_far_from_the_middle(const void *context, Hex hex)
{
    const Field *field = context;
    return grid_distance(&field->grid, hex, (Hex){WIDTH / 2, HEIGHT / 2}) >= 4;
}

TEST_EACH(a_flood_gives_every_tie_to_the_first_hex_of_the_array, 15)
{
    Field field = rough_field(nth);
    Model model = {.field = &field};
    Hex sources[] = {{WIDTH / 2, HEIGHT / 2}, {WIDTH / 2, HEIGHT / 2}, {0, -1}};
    model_run(&model, sources[0]);
    PathCost cost = {cost_of, &field, NULL};
    Paths *paths = paths_new();
    paths_flood(paths, &field.grid, sources, COUNT_OF(sources), cost, PATH_UNREACHED);
    int nearest = GRID_OUTSIDE;
    int least = PATH_UNREACHED;
    for (int i = 0; i < SIZE; i++) {
        expect_route(paths, &model, i);
        if (model.distances[i] < least &&
            is_far_from_the_middle(&field, grid_hex(&field.grid, i))) {
            nearest = i;
            least = model.distances[i];
        }
    }
    Hex found;
    ck_assert(
        paths_find_nearest(paths, &field.grid, sources[0], cost, is_far_from_the_middle, &found));
    ck_assert_int_eq(grid_index(&field.grid, found), nearest);
    expect_route(paths, &model, nearest);
    paths_free(paths);
}

TEST_EACH(a_search_breaks_ties_alike_on_open_ground_and_rough, 15)
{
    Field field = rough_field(nth);
    Hex source = {1, 2};
    PathCost cost = {cost_of, &field, NULL};
    Paths *paths = paths_new();
    for (int i = 0; i < SIZE; i += 3) {
        Hex goal = grid_hex(&field.grid, i);
        Model model = {.field = &field, .goal = &goal};
        model_run(&model, source);
        int length = model.distances[i];
        REQUIRE(!paths_find(paths, &field.grid, source, goal, cost, length - 1), "limit of %d", i);
        if (length != PATH_UNREACHED) {
            REQUIRE(paths_find(paths, &field.grid, source, goal, cost, length), "found %d", i);
            expect_route(paths, &model, i);
        }
    }
    paths_free(paths);
}
