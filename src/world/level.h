/* The terrain of one level. */
#ifndef HEXBARROW_WORLD_LEVEL_H
#define HEXBARROW_WORLD_LEVEL_H

#include "content/content.h"
#include "hex/sight.h"

typedef struct {
    uint8_t terrain;
    uint8_t cloud; /* or NO_CLOUD */
    uint8_t cloud_turns;
    /* Derived. */
    bool restless : 1; /* it changes by itself: a cloud, or terrain with "on turn" */
    bool swept : 1;    /* it is beside something solid and restless, such as a turntable's hub */
    uint16_t occupant; /* 1 + an index into World.actors, or 0 */
    uint16_t flags;    /* the TerrainFlags of ground and cloud together */
} Tile;

_Static_assert(TERRAIN_CARRIES <= UINT16_MAX, "the last of the TerrainFlags must fit a Tile");

/* Hides from whoever reads a level all that one eye does not see. Only what is seen has creatures
 * on it, or can be entered or changed. What is merely shown has its terrain, and the rest is wall.
 */
typedef struct {
    const Vision *sight;
    HexSet charted; /* but these are floor, unless their ground shapes areas */
    bool touched;   /* set whenever it hides something */
} Veil;

typedef struct {
    const TerrainDef *defs;
    Grid grid;
    Tile *tiles; /* change them only through the functions below */
    Veil *veil;  /* or NULL; not owned, and never copied */
    /* Derived. */
    HexSet clear;  /* what can be seen through */
    HexSet hollow; /* what is not solid */
    HexSet astir;  /* the tiles that are restless */
    int restless;  /* how many they are */
    int slick;     /* how many tiles are */
} Level;

/* Makes it all wall. A zeroed Level may be given. */
void level_reset(Level *level, const Content *content, Grid grid);
void level_release(Level *level);

/* `to` is a level, or zeroed. */
void level_copy(Level *to, const Level *from);

/* Both ignore a hex that the level does not contain. */
void level_set_terrain(Level *level, Hex hex, DefId terrain);
void level_set_cloud(Level *level, Hex hex, DefId cloud, int turns);

/* Finds the first hex that has any of these TerrainFlags. */
bool level_find(const Level *level, unsigned flags, Hex *found);

/* Whether a ground stops, bends or lengthens what is aimed across it. */
static inline bool level_shapes_areas(const Level *level, DefId ground)
{
    return (level->defs[ground].flags & (TERRAIN_SOLID | TERRAIN_CARRIES)) != 0;
}

/* Whether a hex is in the grid, and in sight if there is a veil. */
static inline bool level_contains(const Level *level, Hex hex)
{
    return grid_contains(&level->grid, hex) &&
           (!level->veil || vision_sees(level->veil->sight, hex));
}

/* Takes off the veil, and returns it to be put back. */
static inline Veil *level_unveil(Level *level)
{
    Veil *veil = level->veil;
    level->veil = NULL;
    return veil;
}

/* What the veil lets be known of the tile at an index. Call level_tile. */
Tile level_veiled_tile(const Level *level, Hex hex, int index);

/* Outside the grid is wall. */
static inline Tile level_tile(const Level *level, Hex hex)
{
    int index = grid_index(&level->grid, hex);
    if (index == GRID_OUTSIDE) {
        return (Tile){.flags = TERRAIN_SOLID | TERRAIN_OPAQUE};
    }
    return level->veil ? level_veiled_tile(level, hex, index) : level->tiles[index];
}

static inline const TerrainDef *level_ground(const Level *level, Hex hex)
{
    return &level->defs[level_tile(level, hex).terrain];
}

/* Whether a hex has any of these TerrainFlags. */
static inline bool level_is(const Level *level, Hex hex, unsigned flags)
{
    return (level_tile(level, hex).flags & flags) != 0;
}

/* Whether a hex is a closed door. */
static inline bool level_can_open(const Level *level, Hex hex)
{
    return level_ground(level, hex)->opens != NO_DEF;
}

static inline Hex level_step(const Level *level, Hex from, Direction direction)
{
    return grid_step(&level->grid, from, direction);
}

#endif
