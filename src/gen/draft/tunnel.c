#include "gen/draft/tunnel.h"

enum {
    COST_WALK = 2,
    COST_DIG = 7,
    COST_FURNITURE = 30,
    COST_BREACH = 1000,
    LONGEST_DOORWAY = 2, /* a longer passage is widened */
};

/* A search for a way to dig. */
typedef struct {
    const Draft *draft;
    const int *region; /* for each site; 0 until it is known */
    int own_region;
} Digging;

static int digging_cost(const void *context, Hex hex)
{
    const Digging *digging = context;
    const Draft *draft = digging->draft;
    Site site = draft_site(draft, hex);
    if (draft_is(draft, site, MARK_RIM)) {
        return PATH_BLOCKED;
    }
    if (draft_is(draft, site, MARK_SAFE)) {
        return COST_WALK;
    }
    if (draft_is(draft, site, MARK_FIXED)) {
        return COST_BREACH;
    }
    return draft_is(draft, site, MARK_ROOM) ? COST_FURNITURE : COST_DIG;
}

/* Rock or chasm that is no part of a room or a vault. */
static bool is_waste(const Draft *draft, Site site)
{
    return !draft_is(draft, site, MARK_WALKABLE | MARK_FIXED | MARK_ROOM);
}

/* Opens one of the two hexes that touch both `site` and its neighbour on `side`. */
static void widen(Draft *draft, Site site, Direction side)
{
    Site left = draft->plots[site].next[direction_turn(side, -1)];
    Site right = draft->plots[site].next[direction_turn(side, 1)];
    if (draft_is(draft, left, MARK_SAFE) || draft_is(draft, right, MARK_SAFE)) {
        return;
    }
    Site beside = is_waste(draft, left) ? left : right;
    if (is_waste(draft, beside)) {
        draft_paint(draft, beside, TERRAIN_ID_FLOOR);
    }
}

/* Digs a stretch of a route, given with the site before it and the site after. */
static void dig_stretch(Draft *draft, const Site route[], int count)
{
    for (int i = 1; i < count - 1; i++) {
        draft_overrule(draft, route[i], TERRAIN_ID_FLOOR);
    }
    for (int i = 0; i < count - 1 && count - 2 > LONGEST_DOORWAY; i++) {
        Hex from = draft_hex(draft, route[i]);
        widen(draft, route[i], grid_direction(&draft->grid, from, draft_hex(draft, route[i + 1])));
    }
}

/* Digs whatever is unsafe between the ends of the route that the latest search found. */
static void dig_route(Draft *draft, Hex end)
{
    size_t longest = (size_t)paths_distance(draft->paths, end) + 1;
    Site *stretch = memory_new(longest, sizeof(Site));
    int count = 0;
    for (Hex at = end;; at = paths_previous(draft->paths, at)) {
        Site site = draft_site(draft, at);
        bool is_last = paths_distance(draft->paths, at) == 0;
        stretch[count++] = site;
        if (is_last || draft_is(draft, site, MARK_SAFE)) {
            dig_stretch(draft, stretch, count);
            stretch[0] = site;
            count = 1;
        }
        if (is_last) {
            break;
        }
    }
    free(stretch);
}

void tunnel_between(Draft *draft, Hex from, Hex to)
{
    Digging digging = {.draft = draft};
    if (paths_find(draft->paths, &draft->grid, from, to, (PathCost){digging_cost, &digging, NULL},
                   PATH_UNREACHED)) {
        dig_route(draft, to);
    }
}

static bool is_earlier_region(const void *context, Hex hex)
{
    const Digging *digging = context;
    int region = digging->region[draft_site(digging->draft, hex)];
    return region != 0 && region != digging->own_region;
}

/* Numbers the region about a site. Returns false if it has turned out to have a number already. */
static bool claim_region(Draft *draft, Site site, int region[], int number)
{
    int count = 0;
    bool is_new = true;
    Site *queue = memory_resize(NULL, (size_t)draft->size, sizeof(Site));
    queue[count++] = site;
    region[site] = number;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Site next = draft->plots[queue[i]].next[side];
            if (region[next] == 0 && draft_is(draft, next, MARK_SAFE)) {
                region[next] = number;
                queue[count++] = next;
            }
            is_new &= region[next] == 0 || region[next] == number;
        }
    }
    free(queue);
    return is_new;
}

/* Joins each region, as it is come upon, to the nearest of those before it. */
void tunnel_join_all(Draft *draft)
{
    int *region = memory_new((size_t)draft->size + 1, sizeof(int));
    Digging digging = {.draft = draft, .region = region};
    for (Site site = 0; site < draft->size; site++) {
        if (region[site] != 0 || !draft_is(draft, site, MARK_SAFE)) {
            continue;
        }
        Hex end;
        if (claim_region(draft, site, region, ++digging.own_region) && digging.own_region > 1 &&
            paths_find_nearest(draft->paths, &draft->grid, draft_hex(draft, site),
                               (PathCost){digging_cost, &digging, NULL}, is_earlier_region, &end)) {
            dig_route(draft, end);
        }
    }
    free(region);
}

void tunnel_wall_up_dead_ends(Draft *draft)
{
    for (Site site = 0; site < draft->size; site++) {
        if (draft_ground(draft, site)->opens != NO_DEF &&
            draft_count_arcs(draft, site, MARK_WALKABLE) < 2) {
            draft_put(draft, site, TERRAIN_ID_WALL);
        }
    }
}

void tunnel_fill_pockets(Draft *draft)
{
    draft_spread(draft, draft->start, (Way){.need = MARK_WALKABLE}, draft->size);
    for (Site site = 0; site < draft->size; site++) {
        if (draft_is(draft, site, MARK_WALKABLE) && draft->plots[site].steps == UNREACHED) {
            draft_put(draft, site, TERRAIN_ID_WALL);
        }
    }
}
