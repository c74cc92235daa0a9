/* Diamond-axial coordinates on an endless plane. hex/grid.h gives them an outline. */
#ifndef HEXBARROW_HEX_HEX_H
#define HEXBARROW_HEX_HEX_H

#include <stdbool.h>
#include <stdlib.h>

#include "base/util.h"

typedef struct {
    int x, y;
} Hex;

/* The six steps in clockwise order, named as the compact view shows them. */
typedef enum {
    DIRECTION_E,  /* (+1,  0) */
    DIRECTION_SE, /* (+1, +1) */
    DIRECTION_SW, /* ( 0, +1) */
    DIRECTION_W,  /* (-1,  0) */
    DIRECTION_NW, /* (-1, -1) */
    DIRECTION_NE, /* ( 0, -1) */
} Direction;

enum {
    DIRECTION_COUNT = 6,
    HEX_NAME_SIZE = 8,
};

/* Turned clockwise by `sides` hexsides, or anticlockwise if that is negative. */
static inline Direction direction_turn(Direction direction, int sides)
{
    return (Direction)floor_mod((int)direction + sides, DIRECTION_COUNT);
}

/* The nth of the six, nearest to a direction first, and clockwise before anticlockwise. */
static inline Direction direction_fan(Direction direction, int nth)
{
    return direction_turn(direction, nth % 2 ? (nth + 1) / 2 : -nth / 2);
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_turn(direction, 3);
}

/* The shortest turn from one to the other, from -2 to 3. */
static inline int direction_difference(Direction from, Direction to)
{
    return floor_mod((int)to - (int)from + 2, DIRECTION_COUNT) - 2;
}

static inline bool hex_equal(Hex a, Hex b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Hex hex_add(Hex a, Hex b)
{
    return (Hex){a.x + b.x, a.y + b.y};
}

static inline Hex hex_subtract(Hex a, Hex b)
{
    return (Hex){a.x - b.x, a.y - b.y};
}

static inline Hex hex_scale(Hex offset, int factor)
{
    return (Hex){offset.x * factor, offset.y * factor};
}

static inline Hex hex_unit(Direction direction)
{
    static const Hex UNITS[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}};
    return UNITS[direction];
}

static inline Hex hex_step(Hex from, Direction direction)
{
    return hex_add(from, hex_unit(direction));
}

static inline int hex_length(Hex offset)
{
    return int_max(int_max(abs(offset.x), abs(offset.y)), abs(offset.x - offset.y));
}

static inline int hex_distance(Hex a, Hex b)
{
    return hex_length(hex_subtract(a, b));
}

/* Turned clockwise about the origin. */
Hex hex_rotate(Hex offset, int sides);

/* Reflected in the line of DIRECTION_E. With the six rotations it gives all twelve symmetries. */
Hex hex_mirror(Hex offset);

/* Proportional to the cosine of the angle between an offset and a direction. */
int hex_along(Hex offset, Direction direction);

/* The direction nearest to an offset; through a corner, the clockwise one of the two. */
Direction hex_direction(Hex offset);

/* Whether an offset lies through one of the three hexsides around `facing`. */
bool hex_is_ahead(Hex offset, Direction facing);

/* Twelfths of a turn clockwise from DIRECTION_E, to the nearest: even through a hexside, odd
 * through a corner. A view adds its own constant to get a clock hour. */
int hex_bearing(Hex offset);

/* "XXYY", as on a wargame map; "XXXYYY" if either needs three digits. */
void hex_name(Hex hex, char name[HEX_NAME_SIZE]);
bool hex_from_name(const char *name, Hex *hex);

#endif
