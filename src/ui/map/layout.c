#include "ui/map/layout.h"

#include "base/util.h"

typedef struct {
    int east_hour;                     /* where DIRECTION_E points on a clock */
    Heading headings[DIRECTION_COUNT]; /* by Direction */
} Orientation;

static const Orientation POINTY_TOP = {3,
                                       {HEADING_RIGHT, HEADING_DOWN_RIGHT, HEADING_DOWN_LEFT,
                                        HEADING_LEFT, HEADING_UP_LEFT, HEADING_UP_RIGHT}};
static const Orientation FLAT_TOP = {4,
                                     {HEADING_DOWN_RIGHT, HEADING_DOWN, HEADING_DOWN_LEFT,
                                      HEADING_UP_LEFT, HEADING_UP, HEADING_UP_RIGHT}};

static const struct {
    ViewChoice choice;
    Point per_x, per_y; /* how far the glyph moves for a step along each axis */
    const Orientation *orientation;
    Point least_window; /* from which it is picked; none for never */
    HexShape shape;
} LAYOUTS[LAYOUT_COUNT] = {
    [LAYOUT_COMPACT] = {VIEW_COMPACT,
                        {2, 0},
                        {-1, 1},
                        &POINTY_TOP,
                        .shape = {{0, 0, 2, 1}, {L"  "}, {L"  "}, {".."}, .after = 1}},
    [LAYOUT_CLOSE] = {VIEW_CLOSE,
                      {4, 0},
                      {-2, 2},
                      &POINTY_TOP,
                      {80, 24},
                      .shape = {{-1, -1, 4, 3},
                                {L"▃▆▆▃", L"    ", L"▆▃▃▆"},
                                {L"▗▟▙▖", L"    ", L"▙▖▗▟"},
                                {"yyuu", "h..l", "BBNN"},
                                .before = 1,
                                .after = 2,
                                .note = {0, -1, 2, 1}}},
    [LAYOUT_WIDE] = {VIEW_WIDE,
                     {6, 0},
                     {-3, 2},
                     &POINTY_TOP,
                     {120, 36},
                     .shape = {{-2, -1, 6, 3},
                               {L"▂▄▆▆▄▂", L"      ", L"▆▄▂▂▄▆"},
                               {L" ▗▟▙▖ ", L"      ", L"▙▖  ▗▟"},
                               {"yyyuuu", "h....l", "BBBNNN"},
                               .before = 2,
                               .after = 3,
                               .note = {0, -1, 2, 1}}},
    [LAYOUT_GRAND] = {VIEW_GRAND,
                      {6, 0},
                      {-3, 3},
                      &POINTY_TOP,
                      {150, 50},
                      .shape = {{-2, -1, 6, 4},
                                {L"▂▄▆▆▄▂", L"      ", L"      ", L"▆▄▂▂▄▆"},
                                {L" ▗▟▙▖ ", L"      ", L"      ", L"▙▖  ▗▟"},
                                {"yyyuuu", "h....l", "h....l", "BBBNNN"},
                                .before = 2,
                                .after = 3,
                                .note = {-2, 1, 6, 1}}},
    [LAYOUT_HONEYCOMB] = {VIEW_HONEYCOMB,
                          {3, 1},
                          {-3, 1},
                          &FLAT_TOP,
                          .shape = {{-1, 0, 4, 2},
                                    {L"▟  ▜", L"▜  ▟"},
                                    {L"▟  ▜", L"▜  ▟"},
                                    {"h..U", "bnnL"},
                                    .after = 1,
                                    .note = {0, 1, 2, 1}}},
};

static const struct {
    const char *name;
    uint32_t arrow;
} HEADINGS[HEADING_COUNT] = {
    {"north", L'↑'}, {"north-east", L'↗'}, {"east", L'→'}, {"south-east", L'↘'},
    {"south", L'↓'}, {"south-west", L'↙'}, {"west", L'←'}, {"north-west", L'↖'},
};

const HexShape *layout_shape(Layout layout)
{
    return &LAYOUTS[layout].shape;
}

Layout layout_choose(ViewChoice choice, bool can_fill, Rect window)
{
    Layout layout = LAYOUT_COMPACT;
    for (Layout next = 0; next < LAYOUT_COUNT; next++) {
        Point least = LAYOUTS[next].least_window;
        bool suits = can_fill && least.column > 0 && window.width >= least.column &&
                     window.height >= least.row;
        if (choice == VIEW_AUTO ? suits : choice == LAYOUTS[next].choice) {
            layout = next;
        }
    }
    return layout;
}

ViewChoice layout_choice(Layout layout)
{
    return LAYOUTS[layout].choice;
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
    Rect cells = LAYOUTS[layout].shape.cells;
    return (Rect){glyph.column + cells.left, glyph.row + cells.top, cells.width, cells.height};
}

/* Undoing layout_cell() gives a corner of the diamond of four glyphs that the cell lies among. */
Hex layout_hex(Layout layout, Point cell)
{
    Point per_x = LAYOUTS[layout].per_x;
    Point per_y = LAYOUTS[layout].per_y;
    int area = per_x.column * per_y.row - per_y.column * per_x.row;
    Hex corner = {floor_div(cell.column * per_y.row - cell.row * per_y.column, area),
                  floor_div(cell.row * per_x.column - cell.column * per_x.row, area)};
    for (int i = 0; i < 4; i++) {
        Hex hex = {corner.x + i % 2, corner.y + i / 2};
        Rect cells = layout_cells(layout, hex);
        if (rect_contains(cells, cell) &&
            layout_owns(layout_shape(layout), cell.column - cells.left, cell.row - cells.top)) {
            return hex;
        }
    }
    return corner;
}

HexSpan layout_span(Layout layout, Rect cells)
{
    Hex first = layout_hex(layout, (Point){cells.left, cells.top});
    HexSpan span = {first, first};
    for (int i = 0; i < 4; i++) {
        Hex hex = layout_hex(
            layout, (Point){cells.left + i % 2 * cells.width, cells.top + i / 2 * cells.height});
        span.least = (Hex){int_min(span.least.x, hex.x - 1), int_min(span.least.y, hex.y - 1)};
        span.most = (Hex){int_max(span.most.x, hex.x + 1), int_max(span.most.y, hex.y + 1)};
    }
    return span;
}

Heading layout_heading(Layout layout, Direction direction)
{
    return LAYOUTS[layout].orientation->headings[direction];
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
    return (hex_bearing(offset) + LAYOUTS[layout].orientation->east_hour - 1) % 12 + 1;
}

const char *layout_direction_name(Layout layout, Direction direction)
{
    return HEADINGS[layout_heading(layout, direction)].name;
}

Look layout_turn_look(Layout layout, Look look)
{
    bool is_turned = LAYOUTS[layout].orientation == &FLAT_TOP;
    if (is_turned && look.glyph == '-') {
        look.glyph = '\\';
        look.symbol = L'╲';
    } else if (is_turned && look.symbol == L'►') {
        look.symbol = L'◢';
    }
    return look;
}

uint32_t layout_arrow(Layout layout, Direction direction)
{
    return HEADINGS[layout_heading(layout, direction)].arrow;
}
