/* A level's outline, and the one place that knows about the seams of a ring or a torus.
 * Whatever is kept for each hex is a plain array of grid_size() elements. */
#ifndef HEXBARROW_HEX_GRID_H
#define HEXBARROW_HEX_GRID_H

#include "hex/hex.h"

typedef enum {
    OUTLINE_DIAMOND,
    OUTLINE_HEXAGON, /* the diamond with its two sharp corners cut off */
    OUTLINE_RING,    /* x wraps */
    OUTLINE_TORUS,   /* y wraps too */
} Outline;

enum {
    GRID_MAX_SIDE = 250,
    GRID_MIN_RING_WIDTH = 15, /* of whatever wraps */
    GRID_OUTSIDE = -1,
};

typedef struct {
    int width, height;
    Outline outline;
} Grid;

static inline int grid_size(const Grid *grid)
{
    return grid->width * grid->height;
}

/* How many hexes deep the corners of a hexagon are cut. */
static inline int grid_cut(const Grid *grid)
{
    return (int_min(grid->width, grid->height) - 1) / 2;
}

static inline bool grid_wraps_x(const Grid *grid)
{
    return grid->outline == OUTLINE_RING || grid->outline == OUTLINE_TORUS;
}

static inline bool grid_wraps_y(const Grid *grid)
{
    return grid->outline == OUTLINE_TORUS;
}

/* The one name that a hex has in the grid. Stored hexes are always normalised. */
static inline Hex grid_normalise(const Grid *grid, Hex hex)
{
    if ((hex.x < 0 || hex.x >= grid->width) && grid_wraps_x(grid)) {
        hex.x = floor_mod(hex.x, grid->width);
    }
    if ((hex.y < 0 || hex.y >= grid->height) && grid_wraps_y(grid)) {
        hex.y = floor_mod(hex.y, grid->height);
    }
    return hex;
}

/* grid_index() of a hex past the edge of a grid that wraps. It is rare, so it is not inlined. */
int grid_index_beyond(const Grid *grid, Hex hex);

/* Where any image of a hex is in an array, or GRID_OUTSIDE. */
static inline int grid_index(const Grid *grid, Hex hex)
{
    if ((unsigned)hex.x >= (unsigned)grid->width || (unsigned)hex.y >= (unsigned)grid->height) {
        return grid_wraps_x(grid) ? grid_index_beyond(grid, hex) : GRID_OUTSIDE;
    }
    if (grid->outline == OUTLINE_HEXAGON) {
        int cut = grid_cut(grid);
        if (hex.x - hex.y >= grid->width - cut || hex.y - hex.x >= grid->height - cut) {
            return GRID_OUTSIDE;
        }
    }
    return hex.y * grid->width + hex.x;
}

static inline bool grid_contains(const Grid *grid, Hex hex)
{
    return grid_index(grid, hex) != GRID_OUTSIDE;
}

/* The hex of an array element. In a hexagon it may be in a corner that is cut off. */
static inline Hex grid_hex(const Grid *grid, int index)
{
    return (Hex){index % grid->width, index / grid->width};
}

/* The least and greatest x that a row of the array has in the grid. */
typedef struct {
    int first, last;
} GridRow;

GridRow grid_row(const Grid *grid, int y);

/* These two normalise their result, which may be outside. */
static inline Hex grid_add(const Grid *grid, Hex from, Hex offset)
{
    return grid_normalise(grid, hex_add(from, offset));
}

static inline Hex grid_step(const Grid *grid, Hex from, Direction direction)
{
    return grid_add(grid, from, hex_unit(direction));
}

/* Whether a hex is clear of every edge, and of the seam. */
bool grid_is_inland(const Grid *grid, Hex hex);

/* Lists those neighbours of a normalised hex that are in the grid, and returns how many they are.
 */
int grid_neighbours(const Grid *grid, Hex hex, Hex around[DIRECTION_COUNT]);

/* The shortest of the offsets that differ by whole laps; a tie goes toward +x, then +y. */
Hex grid_shortest(const Grid *grid, Hex offset);

/* From `from` to the nearest image of `to`. */
static inline Hex grid_offset(const Grid *grid, Hex from, Hex to)
{
    Hex offset = hex_subtract(to, from);
    int lap = grid_wraps_y(grid) ? int_min(grid->width, grid->height) : grid->width;
    bool may_wrap = grid_wraps_x(grid) && 2 * hex_length(offset) >= lap;
    return may_wrap ? grid_shortest(grid, offset) : offset;
}

static inline int grid_distance(const Grid *grid, Hex a, Hex b)
{
    return hex_length(grid_offset(grid, a, b));
}

static inline Direction grid_direction(const Grid *grid, Hex from, Hex to)
{
    return hex_direction(grid_offset(grid, from, to));
}

static inline bool grid_equal(const Grid *a, const Grid *b)
{
    return a->width == b->width && a->height == b->height && a->outline == b->outline;
}

/* Whether the sides are within the limits above. */
bool grid_is_valid(const Grid *grid);

#endif
