/* A level while it is being made: terrain, marks that the stages leave for each other, and the
 * level's one random stream.
 *
 * Hexes are numbered, and each knows its neighbours, so no stage sees an edge or a seam. Each also
 * knows its twin under the level's symmetry, and what is painted or marked on one hex is done to
 * all of its twins, so no stage can spoil the symmetry either. */
#ifndef HEXBARROW_GEN_DRAFT_DRAFT_H
#define HEXBARROW_GEN_DRAFT_DRAFT_H

#include "hex/path.h"
#include "world/world.h"

/* An index into Draft.plots. All that is outside the grid is the one site Draft.size. */
typedef int Site;
typedef uint16_t PackedSite;

_Static_assert(GRID_MAX_SIDE <= UINT8_MAX, "every Site must fit a PackedSite");

enum {
    NO_SITE = -1,
    DRAFT_MAX_STAMPS = VAULT_SITE_MAX,
    UNREACHED = -1,
};

typedef enum {
    /* These follow from the terrain. */
    MARK_WALKABLE = 1 << 0, /* can be entered, perhaps by opening it, perhaps at a cost */
    MARK_SAFE = 1 << 1,     /* and it neither harms nor moves whoever does */
    MARK_OPEN = 1 << 2,     /* and it is no door */
    MARK_FLOOR = 1 << 3,    /* and it is plain floor, or the land's own if that is firm */
    /* These are left by the stages. */
    MARK_FIXED = 1 << 4, /* its terrain is final */
    MARK_RIM = 1 << 5,   /* the outermost wall, and all beyond */
    MARK_VAULT = 1 << 6, /* authored */
    MARK_ROOM = 1 << 7,
    MARK_TAKEN = 1 << 8,  /* a room, a vault, or the wall of one: no further room may cover it */
    MARK_UNEASY = 1 << 9, /* within the reach of terrain that acts each turn */
    MARK_KEPT = 1 << 10,  /* not to be dressed */
    MARK_GOAL = 1 << 11,  /* a landmark, or an item of a vault */
    MARK_CALM = 1 << 12,  /* too near the start for a monster */
} SiteMark;

typedef struct {
    uint8_t terrain;
    uint16_t marks;
    int steps;       /* from the source of the latest draft_spread, or UNREACHED */
    PackedSite twin; /* a sixth of a turn round a symmetric level; in any other, itself */
    PackedSite next[DIRECTION_COUNT];
} Plot;

/* Where a vault lies. */
typedef struct {
    const VaultDef *vault;
    Hex centre;
    int orientation;
} Stamp;

typedef struct {
    const Content *content;
    const StratumDef *stratum;
    DefId keeper;                /* the stratum's, in this run */
    DefId floor, machine, cover; /* the stratum's, or else its generator's; plain floor for none */
    int depth;
    Rng rng;

    Grid grid;
    int size;
    Plot *plots;
    bool symmetric;
    Site start, shrine; /* NO_SITE until chosen */
    int exit_count;
    Site exits[WAY_COUNT];
    int stamp_count;
    Stamp stamps[DRAFT_MAX_STAMPS];

    int found_count;
    Site *found; /* by the latest draft_spread, nearest first */
    Paths *paths;
    uint16_t terrain_marks[TERRAIN_MAX];
} Draft;

/* A draft of the world's depth, with no hexes until draft_shape makes them, all wall. */
Draft draft_begin(const World *world);
void draft_shape(Draft *draft, Grid grid);
void draft_release(Draft *draft);

/* Cuts away the solid rock about what has been dug. Returns what that adds to every hex. */
Hex draft_crop(Draft *draft);

/* Gives a regular hexagon sixfold symmetry about its middle. */
void draft_make_symmetric(Draft *draft);

static inline Site draft_site(const Draft *draft, Hex hex)
{
    int index = grid_index(&draft->grid, hex);
    return index == GRID_OUTSIDE ? draft->size : index;
}

static inline Hex draft_hex(const Draft *draft, Site site)
{
    return grid_hex(&draft->grid, site);
}

static inline Hex draft_middle(const Draft *draft)
{
    return (Hex){draft->grid.width / 2, draft->grid.height / 2};
}

/* Whether a site has any of these marks. */
static inline bool draft_is(const Draft *draft, Site site, unsigned marks)
{
    return (draft->plots[site].marks & marks) != 0;
}

static inline const TerrainDef *draft_ground(const Draft *draft, Site site)
{
    return &draft->content->terrain[draft->plots[site].terrain];
}

/* How many of its neighbours have any of these marks. */
int draft_count_around(const Draft *draft, Site site, unsigned marks);

/* How many separate runs those neighbours form. With two or more, the site is a passage. */
int draft_count_arcs(const Draft *draft, Site site, unsigned marks);

/* Whether the safe hexes beside a site stay joined without it. So do all others, then. */
static inline bool draft_can_spare(const Draft *draft, Site site)
{
    return draft_count_arcs(draft, site, MARK_SAFE) == 1;
}

/* Terrain that a generator names; wall if the data lacks it. */
DefId draft_terrain(const Draft *draft, const char *id);

/* Whether this terrain there would start a fire, or be caught by one, unprovoked. */
bool draft_would_ignite(const Draft *draft, Site site, DefId terrain);

/* Sets the terrain of a site and its twins, except where it is fixed. */
void draft_paint(Draft *draft, Site site, DefId terrain);

/* Sets the terrain of a site, fixed or not, and of those twins that are like it. */
void draft_overrule(Draft *draft, Site site, DefId terrain);

/* Sets the terrain of this site alone, fixed or not. */
void draft_put(Draft *draft, Site site, DefId terrain);

/* Marks a site and its twins, or all within `radius` of it. */
void draft_mark(Draft *draft, Site site, unsigned marks);
void draft_mark_disc(Draft *draft, Site centre, int radius, unsigned marks);

/* Where draft_spread may step: onto sites with all of `need` and none of `shun`. */
typedef struct {
    unsigned need, shun;
} Way;

/* Fills `found` and `steps` with all that is up to `limit` steps from `source`, itself first. */
void draft_spread(Draft *draft, Site source, Way way, int limit);

/* Every site of the array in a random order. The caller frees it. */
Site *draft_shuffled(Draft *draft);

#endif
