#include "gen/tunnel.h"

enum {
    COST_WALK = 2,
    COST_DIG = 7,
    COST_FURNITURE = 30,
    COST_BREACH = 1000,
    LONGEST_DOORWAY = 2, /* a longer passage is widened */
    LONGEST_SHORTCUT = 6,
    SMALLEST_CAVE = 7, /* hexes */
    CRANNY_DEPTH = 3,
    RING_MARGIN = 8, /* columns that a lap may stray behind its start or past its end */
};

/* A search for a way to dig. */
typedef struct {
    const Draft *draft;
    unsigned shun;     /* marks that it may not cross */
    int keep_off;      /* it stays at least this far from the middle */
    int shift;         /* added to x */
    const int *region; /* for each site; 0 until it is known */
    int own_region;
} Digging;

static int digging_cost(const void *context, Hex hex)
{
    const Digging *survey = context;
    const Draft *draft = survey->draft;
    Site site = draft_site(draft, (Hex){hex.x + survey->shift, hex.y});
    if (draft_is(draft, site, survey->shun) ||
        hex_distance(hex, draft_middle(draft)) < survey->keep_off) {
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
static void dig_route(Draft *draft, Hex end, int shift)
{
    size_t longest = (size_t)paths_distance(draft->paths, end) + 1;
    Site *stretch = memory_new(longest, sizeof(Site));
    int count = 0;
    for (Hex at = end;; at = paths_previous(draft->paths, at)) {
        Site site = draft_site(draft, (Hex){at.x + shift, at.y});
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

void tunnel_between(Draft *draft, Hex from, Hex to, int keep_off)
{
    Digging survey = {.draft = draft, .shun = MARK_FIXED, .keep_off = keep_off};
    if (paths_find(draft->paths, &draft->grid, from, to, (PathCost){digging_cost, &survey, NULL},
                   PATH_UNREACHED)) {
        dig_route(draft, to, 0);
    }
}

/* The ring is unrolled into a strip, in which a hex and its next image are a whole lap apart. */
void tunnel_round_ring(Draft *draft)
{
    const Grid *ring = &draft->grid;
    Site *order = draft_shuffled(draft);
    Site site = order[0];
    for (int i = 1; i < draft->size; i++) {
        if (draft_is(draft, site, MARK_FIXED) || !draft_is(draft, site, MARK_FLOOR)) {
            site = order[i];
        }
    }
    free(order);

    Hex post = draft_hex(draft, site);
    Grid strip = {ring->width + 2 * RING_MARGIN, ring->height, OUTLINE_DIAMOND};
    Hex from = {RING_MARGIN, post.y};
    Hex to = {RING_MARGIN + ring->width, post.y};
    Digging survey = {.draft = draft, .shun = MARK_RIM, .shift = post.x - RING_MARGIN};
    if (paths_find(draft->paths, &strip, from, to, (PathCost){digging_cost, &survey, NULL},
                   PATH_UNREACHED)) {
        dig_route(draft, to, survey.shift);
    }
}

static bool is_earlier_region(const void *context, Hex hex)
{
    const Digging *survey = context;
    int region = survey->region[draft_site(survey->draft, hex)];
    return region != 0 && region != survey->own_region;
}

/* Whether the region just found is too small to deserve a tunnel. */
static bool is_cranny(const Draft *draft)
{
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        if (i + 1 >= SMALLEST_CAVE || draft_is(draft, site, MARK_VAULT | MARK_ROOM) ||
            draft_count_around(draft, site, MARK_VAULT) > 0) {
            return false;
        }
    }
    return true;
}

/* Fills the region just found with what lies beside it. */
static void fill_cranny(Draft *draft)
{
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        bool over_chasm = false;
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            over_chasm |= draft->plots[draft->plots[site].next[side]].terrain == TERRAIN_ID_CHASM;
        }
        draft_paint(draft, site, over_chasm ? TERRAIN_ID_CHASM : TERRAIN_ID_WALL);
    }
}

/* Every region that small has a tip: a hex with two safe neighbours or fewer. */
static void fill_crannies(Draft *draft)
{
    for (Site site = 0; site < draft->size; site++) {
        if (!draft_is(draft, site, MARK_SAFE) || draft_count_around(draft, site, MARK_SAFE) > 2) {
            continue;
        }
        draft_spread(draft, site, (Way){.need = MARK_SAFE}, CRANNY_DEPTH + 1);
        bool found_all = draft->plots[draft->found[draft->found_count - 1]].steps <= CRANNY_DEPTH;
        if (found_all && is_cranny(draft)) {
            fill_cranny(draft);
        }
    }
}

/* Numbers the region about a site. Returns false if it has turned out to have a number already. */
static bool claim_region(Draft *draft, Site site, unsigned shun, int region[], int number)
{
    int count = 0;
    bool is_new = true;
    Site *queue = memory_resize(NULL, (size_t)draft->size, sizeof(Site));
    queue[count++] = site;
    region[site] = number;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Site next = draft->plots[queue[i]].next[side];
            if (region[next] == 0 && draft_is(draft, next, MARK_SAFE) &&
                !draft_is(draft, next, shun)) {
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
static void join_regions(Draft *draft, const Site order[], unsigned shun)
{
    int *region = memory_new((size_t)draft->size + 1, sizeof(int));
    Digging survey = {.draft = draft, .shun = shun, .region = region};
    for (int i = 0; i < draft->size; i++) {
        Site site = order[i];
        if (region[site] != 0 || !draft_is(draft, site, MARK_SAFE) || draft_is(draft, site, shun)) {
            continue;
        }
        Hex end;
        if (claim_region(draft, site, shun, region, ++survey.own_region) && survey.own_region > 1 &&
            paths_find_nearest(draft->paths, &draft->grid, draft_hex(draft, site),
                               (PathCost){digging_cost, &survey, NULL}, is_earlier_region, &end)) {
            dig_route(draft, end, 0);
        }
    }
    free(region);
}

void tunnel_join_all(Draft *draft)
{
    fill_crannies(draft);
    Site *order = draft_shuffled(draft);
    join_regions(draft, order, MARK_FIXED);
    join_regions(draft, order, MARK_RIM);
    free(order);
}

static bool is_mouth(const Draft *draft, Site site)
{
    return draft_is(draft, site, MARK_OPEN) && !draft_is(draft, site, MARK_FIXED);
}

/* A straight line through waste from one open site to another. */
typedef struct {
    int length; /* of the waste */
    Site route[LONGEST_SHORTCUT + 2];
} Shortcut;

/* Whether there is one from `from` toward `side`. */
static bool find_shortcut(const Draft *draft, Site from, int side, Shortcut *cut)
{
    cut->length = 0;
    cut->route[0] = from;
    Site at = draft->plots[from].next[side];
    while (cut->length < LONGEST_SHORTCUT && is_waste(draft, at)) {
        cut->route[++cut->length] = at;
        at = draft->plots[at].next[side];
    }
    cut->route[cut->length + 1] = at;
    return cut->length > 0 && is_mouth(draft, at);
}

/* The longer it is, the more walking it must save. */
static void dig_if_worthwhile(Draft *draft, const Shortcut *cut, int detour)
{
    Site end = cut->route[cut->length + 1];
    if (!draft_reaches(draft, cut->route[0], end, (Way){.need = MARK_SAFE}, detour + cut->length)) {
        dig_stretch(draft, cut->route, cut->length + 2);
    }
}

void tunnel_add_loops(Draft *draft, int detour)
{
    Site *order = draft_shuffled(draft);
    for (int length = 1; length <= LONGEST_SHORTCUT; length++) {
        for (int i = 0; i < draft->size; i++) {
            Shortcut cut;
            if (is_mouth(draft, order[i]) &&
                find_shortcut(draft, order[i], i % DIRECTION_COUNT, &cut) && cut.length == length) {
                dig_if_worthwhile(draft, &cut, detour);
            }
        }
    }
    free(order);
}

/* A gap beside a room, with wall on two opposite sides and no door next to it. */
static bool is_doorway(const Draft *draft, Site site)
{
    if (!draft_is(draft, site, MARK_FLOOR) || draft_is(draft, site, MARK_ROOM | MARK_FIXED) ||
        draft_count_around(draft, site, MARK_ROOM) == 0 ||
        draft_count_arcs(draft, site, MARK_SAFE) != 2 ||
        draft_count_around(draft, site, MARK_WALKABLE) !=
            draft_count_around(draft, site, MARK_OPEN)) {
        return false;
    }
    const Site *next = draft->plots[site].next;
    for (int side = 0; side < DIRECTION_COUNT / 2; side++) {
        if (draft->plots[next[side]].terrain == TERRAIN_ID_WALL &&
            draft->plots[next[side + DIRECTION_COUNT / 2]].terrain == TERRAIN_ID_WALL) {
            return true;
        }
    }
    return false;
}

/* Of a site and its twins, whether this is the one that comes first. */
static bool is_first_twin(const Draft *draft, Site site)
{
    Site twin = draft->plots[site].twin;
    while (twin > site) {
        twin = draft->plots[twin].twin;
    }
    return twin == site;
}

void tunnel_hang_doors(Draft *draft, int chance)
{
    if (!(draft->terrain_marks[TERRAIN_ID_DOOR] & MARK_SAFE)) {
        return;
    }
    for (Site site = 0; site < draft->size; site++) {
        if (is_doorway(draft, site) && is_first_twin(draft, site) &&
            !draft_would_ignite(draft, site, TERRAIN_ID_DOOR) && rng_percent(&draft->rng, chance)) {
            draft_paint(draft, site, TERRAIN_ID_DOOR);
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
