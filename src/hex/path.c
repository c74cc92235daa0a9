#include "hex/path.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

enum {
    NOWHERE = UINT16_MAX
};

_Static_assert(GRID_MAX_SIDE <= 255,
               "a HexCode has a byte for each coordinate, and is not NOWHERE");

/* A hex of the grid. HexCodes are in the order of the array, which settles every tie. */
typedef uint16_t HexCode;

/* A node belongs to the latest search only if it bears that search's number, so nothing needs
 * clearing in between. */
typedef struct {
    int distance;     /* PATH_UNREACHED if it is blocked or beyond the limit */
    int departure;    /* the distance of `previous`; -1 for a source, or what is blocked */
    HexCode previous; /* on its route */
    uint16_t search;
} Node;

/* Ordered by estimated total, then by what is left to go, then by HexCode. */
typedef uint64_t HeapEntry;

struct Paths {
    Grid grid;
    uint16_t search;
    int node_capacity;
    Node *nodes;
    int heap_count, heap_capacity;
    HeapEntry *heap;
};

typedef struct {
    PathCost cost;
    int limit;
    const Hex *goal;                              /* NULL for a flood */
    bool (*wanted)(const void *context, Hex hex); /* ends a flood; may be NULL */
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

static void heap_push(Paths *paths, HeapEntry entry)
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

static HeapEntry heap_pop(Paths *paths)
{
    HeapEntry *heap = paths->heap;
    HeapEntry least = heap[0];
    HeapEntry last = heap[--paths->heap_count];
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

static HexCode code_of(Hex hex)
{
    return (HexCode)(hex.y << 8 | hex.x);
}

static Hex hex_of(HexCode code)
{
    return (Hex){code & 0xFF, code >> 8};
}

/* The hex is normalised, and in the grid. */
static Node *node_of(const Paths *paths, Hex hex)
{
    return &paths->nodes[hex.y * paths->grid.width + hex.x];
}

static void begin(Paths *paths, const Grid *grid)
{
    if (grid_size(grid) > paths->node_capacity || paths->search == UINT16_MAX) {
        free(paths->nodes);
        paths->node_capacity = grid_size(grid);
        paths->nodes = memory_new((size_t)paths->node_capacity, sizeof(Node));
        paths->search = 0;
    }
    paths->grid = *grid;
    paths->search++;
}

/* Notes that a hex is entered, at a cost, from one at the distance `departure`. */
static void note_step(Paths *paths, Hex from, int departure, Hex to, int cost)
{
    *node_of(paths, to) = (Node){departure + cost, departure, code_of(from), paths->search};
}

/* Notes a source, or with PATH_UNREACHED a hex that is not to be asked about again. */
static void note_end(Paths *paths, Hex hex, int distance)
{
    *node_of(paths, hex) = (Node){distance, -1, code_of(hex), paths->search};
}

static int cost_to_enter(const Query *query, Hex hex)
{
    return query->goal && hex_equal(hex, *query->goal) ? 1
                                                       : query->cost.of(query->cost.context, hex);
}

/* Finds the first HexCode beside a hex that is nearer to the goal and costs the least possible. */
static bool find_free_step(const Paths *paths, const Query *query, Hex from, int to_go, Hex *step)
{
    Hex around[DIRECTION_COUNT];
    int count = grid_neighbours(&paths->grid, from, around);
    HexCode first = NOWHERE;
    for (int i = 0; i < count; i++) {
        if (code_of(around[i]) < first &&
            grid_distance(&paths->grid, around[i], *query->goal) < to_go &&
            cost_to_enter(query, around[i]) == 1) {
            first = code_of(around[i]);
        }
    }
    *step = hex_of(first);
    return first != NOWHERE;
}

/* Over open ground A* never looks back, so its route can be had without the heap. */
static bool go_straight(Paths *paths, const Query *query, Hex from)
{
    int length = grid_distance(&paths->grid, from, *query->goal);
    note_end(paths, from, 0);
    for (int gone = 0; gone < length; gone++) {
        Hex step;
        if (!find_free_step(paths, query, from, length - gone, &step)) {
            return false;
        }
        note_step(paths, from, gone, step, 1);
        from = step;
    }
    return true;
}

/* Queues a hex that has just been noted, if it could lead to the goal within the limit. */
static void search_later(Paths *paths, const Query *query, Hex hex)
{
    Node *node = node_of(paths, hex);
    int to_go =
        query->goal && !query->cost.glides ? grid_distance(&paths->grid, hex, *query->goal) : 0;
    int estimate = node->distance + to_go;
    if (estimate <= query->limit) {
        heap_push(paths, (HeapEntry)estimate << 32 | (HeapEntry)to_go << 16 | code_of(hex));
    } else if (!query->goal) {
        note_end(paths, hex, PATH_UNREACHED);
    }
}

/* Where a step to a neighbour ends. On a level that wraps, a slide goes at most once round. */
static Hex end_of_step(const Paths *paths, const PathCost *cost, Hex from, Hex at)
{
    Direction direction = grid_direction(&paths->grid, from, at);
    Hex next = grid_step(&paths->grid, at, direction);
    while (!hex_equal(next, from) && grid_contains(&paths->grid, next) &&
           cost->glides(cost->context, at, next)) {
        at = next;
        next = grid_step(&paths->grid, at, direction);
    }
    return at;
}

static void search_from(Paths *paths, const Query *query, Hex from, int distance)
{
    Hex around[DIRECTION_COUNT];
    int count = grid_neighbours(&paths->grid, from, around);
    for (int i = 0; i < count; i++) {
        if (query->cost.glides && !(query->goal && hex_equal(around[i], *query->goal))) {
            around[i] = end_of_step(paths, &query->cost, from, around[i]);
        }
        const Node *node = node_of(paths, around[i]);
        bool is_new = node->search != paths->search;
        if (!is_new && node->departure <= distance) {
            continue;
        }
        int cost = is_new ? cost_to_enter(query, around[i]) : node->distance - node->departure;
        if (cost == PATH_BLOCKED) {
            note_end(paths, around[i], PATH_UNREACHED);
        } else {
            note_step(paths, from, distance, around[i], cost);
            search_later(paths, query, around[i]);
        }
    }
}

/* A*, which with no goal is Dijkstra's search. A hex that is reached again more cheaply leaves its
 * old entry behind, to be passed over. */
static bool search(Paths *paths, const Grid *grid, const Hex sources[], int count,
                   const Query *query, Hex *found)
{
    begin(paths, grid);
    paths->heap_count = 0;
    for (int i = 0; i < count; i++) {
        Hex source = grid_normalise(grid, sources[i]);
        if (grid_contains(grid, source)) {
            note_end(paths, source, 0);
            search_later(paths, query, source);
        }
    }
    while (paths->heap_count > 0) {
        HeapEntry entry = heap_pop(paths);
        Hex hex = hex_of((HexCode)entry);
        int distance = (int)(entry >> 32) - (int)(entry >> 16 & 0xFFFF);
        if (query->goal ? hex_equal(hex, *query->goal)
                        : query->wanted && query->wanted(query->cost.context, hex)) {
            *found = hex;
            return true;
        }
        if (distance == node_of(paths, hex)->distance) {
            search_from(paths, query, hex, distance);
        }
    }
    return false;
}

void paths_flood(Paths *paths, const Grid *grid, const Hex sources[], int count, PathCost cost,
                 int limit)
{
    search(paths, grid, sources, count, &(Query){.cost = cost, .limit = limit}, &(Hex){0});
}

bool paths_find_nearest(Paths *paths, const Grid *grid, Hex from, PathCost cost,
                        bool (*wanted)(const void *context, Hex hex), Hex *found)
{
    Query query = {.cost = cost, .limit = PATH_UNREACHED, .wanted = wanted};
    return search(paths, grid, &from, 1, &query, found);
}

bool paths_find(Paths *paths, const Grid *grid, Hex from, Hex goal, PathCost cost, int limit)
{
    goal = grid_normalise(grid, goal);
    from = grid_normalise(grid, from);
    Query query = {.cost = cost, .limit = limit, .goal = &goal};
    begin(paths, grid);
    if (!grid_contains(grid, from) || (!cost.glides && grid_distance(grid, from, goal) > limit)) {
        return false;
    }
    return (!cost.glides && go_straight(paths, &query, from)) ||
           search(paths, grid, &from, 1, &query, &from);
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
    return hex_of(node_of(paths, grid_normalise(&paths->grid, hex))->previous);
}

Direction paths_first_step(const Paths *paths, Hex hex)
{
    Hex before = paths_previous(paths, hex);
    while (node_of(paths, before)->distance > 0) {
        hex = before;
        before = paths_previous(paths, hex);
    }
    return grid_direction(&paths->grid, before, hex);
}
