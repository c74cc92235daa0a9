#include "hex/grid.h"

GridRow grid_row(const Grid *grid, int y)
{
    int cut = grid->outline == OUTLINE_HEXAGON ? grid_cut(grid) : 0;
    return (GridRow){int_max(y - (grid->height - 1 - cut), 0),
                     grid->width - 1 - int_max(cut - y, 0)};
}

/* Whether a hex is clear of every edge, and of the seam. */
static bool is_inland(const Grid *grid, Hex hex)
{
    if (hex.x < 1 || hex.x >= grid->width - 1 || hex.y < 1 || hex.y >= grid->height - 1) {
        return false;
    }
    return grid->outline != OUTLINE_HEXAGON || (grid_contains(grid, hex_step(hex, DIRECTION_E)) &&
                                                grid_contains(grid, hex_step(hex, DIRECTION_W)));
}

int grid_neighbours(const Grid *grid, Hex hex, Hex around[DIRECTION_COUNT])
{
    if (is_inland(grid, hex)) {
        for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
            around[direction] = hex_step(hex, direction);
        }
        return DIRECTION_COUNT;
    }
    int count = 0;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        around[count] = grid_step(grid, hex, direction);
        count += grid_contains(grid, around[count]);
    }
    return count;
}

Hex grid_shortest(const Grid *grid, Hex offset)
{
    if (grid->outline != OUTLINE_RING) {
        return offset;
    }
    /* Length is least while x is between 0 and y, and grows on both sides of that. So the best
     * image is the last one up to the top of that range, or else the next. */
    int top = int_max(offset.y, 0);
    Hex below = {top - floor_mod(top - offset.x, grid->width), offset.y};
    Hex above = {below.x + grid->width, offset.y};
    return hex_length(above) <= hex_length(below) ? above : below;
}

bool grid_is_valid(const Grid *grid)
{
    int narrowest = grid->outline == OUTLINE_RING ? GRID_MIN_RING_WIDTH : 1;
    return (unsigned)grid->outline <= OUTLINE_RING && grid->width >= narrowest &&
           grid->width <= GRID_MAX_SIDE && grid->height >= 1 && grid->height <= GRID_MAX_SIDE;
}
