#include "hex/path.h"

#include <stdint.h>

#include "base/memory.h"

enum {
    NO_STEP = DIRECTION_COUNT
};

/* A node belongs to the latest search only if it bears that search's number, so nothing needs
 * clearing in between. */
typedef struct {
    uint64_t search;
    int distance;
    uint8_t step; /* the Direction by which it was entered, or NO_STEP */
    bool settled;
} Node;

/* Ordered by estimated total, then by what is left to go, then by hex: the same on any machine. */
typedef uint64_t Entry;

struct Paths {
    Grid grid;
    uint64_t search;
    int node_capacity;
    Node *nodes;
    int heap_count, heap_capacity;
    Entry *heap;
};

typedef struct {
    PathCost cost;
    int limit;
    const Hex *goal;
    bool (*wanted)(const void *context, Hex hex);
} Query;

Paths *paths_new(void)
{
    return memory_new(1, sizeof(Paths));
}

void paths_free(Paths *paths)
{
    if (paths) {
        free(paths->nodes);
        free(paths->heap);
        free(paths);
    }
}

static void heap_push(Paths *paths, Entry entry)
{
    if (paths->heap_count == paths->heap_capacity) {
        paths->heap_capacity = 2 * paths->heap_capacity + 64;
        paths->heap = memory_resize(paths->heap, (size_t)paths->heap_capacity, sizeof entry);
    }
    int at = paths->heap_count++;
    for (; at > 0 && paths->heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        paths->heap[at] = paths->heap[(at - 1) / 2];
    }
    paths->heap[at] = entry;
}

static Entry heap_pop(Paths *paths)
{
    Entry *heap = paths->heap;
    Entry least = heap[0];
    Entry last = heap[--paths->heap_count];
    int at = 0;
    for (int child = 1; child < paths->heap_count; child = 2 * at + 1) {
        child += child + 1 < paths->heap_count && heap[child + 1] < heap[child];
        if (last <= heap[child]) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

static void begin(Paths *paths, const Grid *grid)
{
    if (grid_size(grid) > paths->node_capacity) {
        free(paths->nodes);
        paths->node_capacity = grid_size(grid);
        paths->nodes = memory_new((size_t)paths->node_capacity, sizeof(Node));
    }
    paths->grid = *grid;
    paths->search++;
    paths->heap_count = 0;
}

/* Notes a way to reach a normalised hex, if it is the best so far and within the limit. */
static void reach(Paths *paths, const Query *query, Hex hex, int distance, int step)
{
    int index = grid_index(&paths->grid, hex);
    int to_go = query->goal ? grid_distance(&paths->grid, hex, *query->goal) : 0;
    if (index == GRID_OUTSIDE || distance + to_go > query->limit) {
        return;
    }
    Node *node = &paths->nodes[index];
    if (node->search != paths->search || distance < node->distance) {
        *node = (Node){.search = paths->search, .distance = distance, .step = (uint8_t)step};
        heap_push(paths, (Entry)(distance + to_go) << 32 | (Entry)to_go << 16 | (Entry)hex.y << 8 |
                             (Entry)hex.x);
    }
}

static void expand(Paths *paths, const Query *query, Hex from, int distance)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex next = grid_step(&paths->grid, from, direction);
        if (!grid_contains(&paths->grid, next) || paths_distance(paths, next) <= distance + 1) {
            continue;
        }
        bool is_goal = query->goal && hex_equal(next, *query->goal);
        int cost = is_goal ? 1 : query->cost.of(query->cost.context, next);
        if (cost != PATH_BLOCKED) {
            reach(paths, query, next, distance + cost, (int)direction);
        }
    }
}

/* Dijkstra's search, or A* when there is a goal. */
static bool search(Paths *paths, const Query *query, Hex *found)
{
    _Static_assert(GRID_MAX_SIDE <= 256, "an Entry has a byte for each coordinate");
    while (paths->heap_count > 0) {
        Entry entry = heap_pop(paths);
        Hex hex = {(int)(entry & 0xFF), (int)(entry >> 8 & 0xFF)};
        Node *node = &paths->nodes[hex.y * paths->grid.width + hex.x];
        if (node->settled) {
            continue;
        }
        node->settled = true;
        if ((query->goal && hex_equal(hex, *query->goal)) ||
            (query->wanted && query->wanted(query->cost.context, hex))) {
            *found = hex;
            return true;
        }
        expand(paths, query, hex, node->distance);
    }
    return false;
}

static bool search_from(Paths *paths, const Grid *grid, const Hex sources[], int count,
                        const Query *query, Hex *found)
{
    begin(paths, grid);
    for (int i = 0; i < count; i++) {
        reach(paths, query, grid_normalise(grid, sources[i]), 0, NO_STEP);
    }
    return search(paths, query, found);
}

void paths_flood(Paths *paths, const Grid *grid, const Hex sources[], int count, PathCost cost,
                 int limit)
{
    Hex found;
    search_from(paths, grid, sources, count, &(Query){.cost = cost, .limit = limit}, &found);
}

bool paths_find(Paths *paths, const Grid *grid, Hex from, Hex goal, PathCost cost, int limit)
{
    Hex found;
    goal = grid_normalise(grid, goal);
    Query query = {.cost = cost, .limit = limit, .goal = &goal};
    return search_from(paths, grid, &from, 1, &query, &found);
}

bool paths_find_nearest(Paths *paths, const Grid *grid, Hex from, PathCost cost,
                        bool (*wanted)(const void *context, Hex hex), Hex *found)
{
    Query query = {.cost = cost, .limit = PATH_UNREACHED, .wanted = wanted};
    return search_from(paths, grid, &from, 1, &query, found);
}

int paths_distance(const Paths *paths, Hex hex)
{
    int index = grid_index(&paths->grid, hex);
    if (index == GRID_OUTSIDE || paths->nodes[index].search != paths->search) {
        return PATH_UNREACHED;
    }
    return paths->nodes[index].distance;
}

Hex paths_previous(const Paths *paths, Hex hex)
{
    int step = paths->nodes[grid_index(&paths->grid, hex)].step;
    return step == NO_STEP ? grid_normalise(&paths->grid, hex)
                           : grid_step(&paths->grid, hex, direction_opposite((Direction)step));
}

Direction paths_first_step(const Paths *paths, Hex hex)
{
    Direction first = DIRECTION_E;
    for (; paths_distance(paths, hex) > 0; hex = paths_previous(paths, hex)) {
        first = (Direction)paths->nodes[grid_index(&paths->grid, hex)].step;
    }
    return first;
}
