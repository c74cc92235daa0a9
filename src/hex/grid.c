#include "hex/grid.h"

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
