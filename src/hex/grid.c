#include "hex/grid.h"

int grid_index_beyond(const Grid *grid, Hex hex)
{
    hex = grid_normalise(grid, hex);
    return hex.y < 0 || hex.y >= grid->height ? GRID_OUTSIDE : hex.y * grid->width + hex.x;
}

GridRow grid_row(const Grid *grid, int y)
{
    int cut = grid->outline == OUTLINE_HEXAGON ? grid_cut(grid) : 0;
    return (GridRow){int_max(y - (grid->height - 1 - cut), 0),
                     grid->width - 1 - int_max(cut - y, 0)};
}

bool grid_is_inland(const Grid *grid, Hex hex)
{
    if (hex.x < 1 || hex.x >= grid->width - 1 || hex.y < 1 || hex.y >= grid->height - 1) {
        return false;
    }
    return grid->outline != OUTLINE_HEXAGON || (grid_contains(grid, hex_step(hex, DIRECTION_E)) &&
                                                grid_contains(grid, hex_step(hex, DIRECTION_W)));
}

int grid_neighbours(const Grid *grid, Hex hex, Hex around[DIRECTION_COUNT])
{
    if (grid_is_inland(grid, hex)) {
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

static Hex shortest_in_row(const Grid *grid, Hex offset)
{
    /* Length is least while x is between 0 and y, and grows on both sides of that. So the best
     * image is the last one up to the top of that range, or else the next. */
    int top = int_max(offset.y, 0);
    Hex below = {top - floor_mod(top - offset.x, grid->width), offset.y};
    Hex above = {below.x + grid->width, offset.y};
    return hex_length(above) <= hex_length(below) ? above : below;
}

Hex grid_shortest(const Grid *grid, Hex offset)
{
    if (!grid_wraps_y(grid)) {
        return grid_wraps_x(grid) ? shortest_in_row(grid, offset) : offset;
    }
    Hex best = shortest_in_row(grid, (Hex){offset.x, floor_mod(offset.y, grid->height)});
    int reach = hex_length(best);
    for (int y = floor_mod(offset.y + reach, grid->height) - reach; y <= reach; y += grid->height) {
        Hex image = shortest_in_row(grid, (Hex){offset.x, y});
        int longer = hex_length(image) - hex_length(best);
        if (longer < 0 || (longer == 0 && (image.x != best.x ? image.x > best.x : y > best.y))) {
            best = image;
        }
    }
    return best;
}

bool grid_is_valid(const Grid *grid)
{
    return (unsigned)grid->outline <= OUTLINE_TORUS &&
           grid->width >= (grid_wraps_x(grid) ? GRID_MIN_RING_WIDTH : 1) &&
           grid->height >= (grid_wraps_y(grid) ? GRID_MIN_RING_WIDTH : 1) &&
           grid->width <= GRID_MAX_SIDE && grid->height <= GRID_MAX_SIDE;
}
