/* Cheapest routes over a grid: distance maps, and searches from one hex to another. */
#ifndef HEXBARROW_HEX_PATH_H
#define HEXBARROW_HEX_PATH_H

#include "hex/grid.h"

enum {
    PATH_BLOCKED = 0,
    PATH_MAX_COST = 1000,
    PATH_UNREACHED = 1 << 30,
};

/* What it costs to enter a hex of the grid: from 1 to PATH_MAX_COST, or PATH_BLOCKED. It must not
 * change during a search. */
typedef struct {
    int (*of)(const void *context, Hex hex);
    const void *context;
    /* Whether a step that has come to `hex` slides on to `next`; NULL if none does. It then costs
     * what it would to enter the hex where it ends. */
    bool (*glides)(const void *context, Hex hex, Hex next);
} PathCost;

/* Working memory, and the result of the latest search. It adapts to any grid, and a search costs
 * only as much as the hexes that it reaches. */
typedef struct Paths Paths;

Paths *paths_new(void);
void paths_free(Paths *paths);

/* Makes a distance map: the cost from the nearest source to every hex, up to `limit`. */
void paths_flood(Paths *paths, const Grid *grid, const Hex sources[], int count, PathCost cost,
                 int limit);

/* Searches for a route of cost up to `limit`. The goal itself is never blocked. */
bool paths_find(Paths *paths, const Grid *grid, Hex from, Hex goal, PathCost cost, int limit);

/* Searches outward for the cheapest hex to reach that `wanted` accepts, given `cost.context`. */
bool paths_find_nearest(Paths *paths, const Grid *grid, Hex from, PathCost cost,
                        bool (*wanted)(const void *context, Hex hex), Hex *found);

/* The cost of reaching a hex in the latest search, or PATH_UNREACHED. After a search for one hex,
 * it holds only for those on the route. */
int paths_distance(const Paths *paths, Hex hex);

/* The hex before a reached one on its route; a source is its own. */
Hex paths_previous(const Paths *paths, Hex hex);

/* The first step from the source on the route to a reached hex, which is not the source. */
Direction paths_first_step(const Paths *paths, Hex hex);

#endif
