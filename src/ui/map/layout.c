#include "ui/map/layout.h"

static const struct {
    Point per_x, per_y;                /* how far the glyph moves for a step along each axis */
    Rect cells;                        /* those that a hex owns, from its glyph */
    int east_hour;                     /* where DIRECTION_E points on a clock */
    Heading headings[DIRECTION_COUNT]; /* by Direction */
} LAYOUTS[LAYOUT_COUNT] = {
    [LAYOUT_COMPACT] = {.per_x = {2, 0},
                        .per_y = {-1, 1},
                        .cells = {0, 0, 2, 1},
                        .east_hour = 3,
                        .headings = {HEADING_RIGHT, HEADING_DOWN_RIGHT, HEADING_DOWN_LEFT,
                                     HEADING_LEFT, HEADING_UP_LEFT, HEADING_UP_RIGHT}},
    [LAYOUT_HONEYCOMB] = {.per_x = {3, 1},
                          .per_y = {-3, 1},
                          .cells = {-1, 0, 3, 2},
                          .east_hour = 4,
                          .headings = {HEADING_DOWN_RIGHT, HEADING_DOWN, HEADING_DOWN_LEFT,
                                       HEADING_UP_LEFT, HEADING_UP, HEADING_UP_RIGHT}},
};

static const struct {
    const char *name;
    uint32_t arrow;
} HEADINGS[HEADING_COUNT] = {
    {"north", L'↑'}, {"north-east", L'↗'}, {"east", L'→'}, {"south-east", L'↘'},
    {"south", L'↓'}, {"south-west", L'↙'}, {"west", L'←'}, {"north-west", L'↖'},
};

Layout layout_for_window(int columns, int rows)
{
    return columns >= 100 && rows >= 40 ? LAYOUT_HONEYCOMB : LAYOUT_COMPACT;
}

Point layout_cell(Layout layout, Hex hex)
{
    Point per_x = LAYOUTS[layout].per_x;
    Point per_y = LAYOUTS[layout].per_y;
    return (Point){hex.x * per_x.column + hex.y * per_y.column,
                   hex.x * per_x.row + hex.y * per_y.row};
}

Rect layout_cells(Layout layout, Hex hex)
{
    Point glyph = layout_cell(layout, hex);
    Rect cells = LAYOUTS[layout].cells;
    return (Rect){glyph.column + cells.left, glyph.row + cells.top, cells.width, cells.height};
}

Hex layout_hex(Layout layout, Point cell)
{
    if (layout == LAYOUT_COMPACT) {
        return (Hex){floor_div(cell.column + cell.row, 2), cell.row};
    }
    int x_less_y = floor_div(cell.column + 1, 3);
    int y = floor_div(cell.row - x_less_y, 2);
    return (Hex){y + x_less_y, y};
}

Heading layout_heading(Layout layout, Direction direction)
{
    return LAYOUTS[layout].headings[direction];
}

static bool find_step(Layout layout, int heading, Direction *step)
{
    for (*step = 0; (int)*step < DIRECTION_COUNT; (*step)++) {
        if ((int)layout_heading(layout, *step) == floor_mod(heading, HEADING_COUNT)) {
            return true;
        }
    }
    return false;
}

int layout_steps(Layout layout, Heading heading, Direction steps[2])
{
    if (find_step(layout, (int)heading, &steps[0])) {
        return 1;
    }
    int toward_first = heading == HEADING_UP || heading == HEADING_RIGHT ? -1 : 1;
    find_step(layout, (int)heading + toward_first, &steps[0]);
    find_step(layout, (int)heading - toward_first, &steps[1]);
    return 2;
}

int layout_hour(Layout layout, Hex offset)
{
    return (hex_bearing(offset) + LAYOUTS[layout].east_hour - 1) % 12 + 1;
}

const char *layout_direction_name(Layout layout, Direction direction)
{
    return HEADINGS[layout_heading(layout, direction)].name;
}

uint32_t layout_arrow(Layout layout, Direction direction)
{
    return HEADINGS[layout_heading(layout, direction)].arrow;
}
