#include "ui/map/layout.h"

#include "support/test.h"

TEST(glyphs_are_where_the_geometry_puts_them)
{
    Point compact = layout_cell(LAYOUT_COMPACT, (Hex){4, 12});
    Point honeycomb = layout_cell(LAYOUT_HONEYCOMB, (Hex){4, 12});
    ck_assert(compact.column == 2 * 4 - 12 && compact.row == 12);
    static const Point ZOOMS[] = {{2, 2}, {3, 2}, {3, 3}};
    for (int i = 0; i < COUNT_OF(ZOOMS); i++) {
        Point cell = layout_cell((Layout)(LAYOUT_CLOSE + i), (Hex){4, 12});
        ck_assert(cell.column == ZOOMS[i].column * compact.column && cell.row == ZOOMS[i].row * 12);
    }
    ck_assert(honeycomb.column == 3 * (4 - 12) && honeycomb.row == 4 + 12);
}

TEST_EACH(every_cell_belongs_to_exactly_one_hex, LAYOUT_COUNT)
{
    Layout layout = (Layout)nth;
    for (int a = -30; a <= 30; a++) {
        for (int b = -30; b <= 30; b++) {
            Point cell = {a, b};
            REQUIRE(rect_contains(layout_cells(layout, layout_hex(layout, cell)), cell),
                    "cell %d,%d is not its hex's", a, b);
            Rect cells = layout_cells(layout, (Hex){a, b});
            for (int i = 0; i < cells.width * cells.height; i++) {
                Point own = {cells.left + i % cells.width, cells.top + i / cells.width};
                bool owns = layout_owns(layout_shape(layout), i % cells.width, i / cells.width);
                REQUIRE(hex_equal(layout_hex(layout, own), (Hex){a, b}) == owns, "hex %d,%d", a, b);
            }
        }
    }
}

TEST_EACH(a_heading_steps_the_way_that_it_points_on_the_screen, LAYOUT_COUNT)
{
    static const Point WAYS[HEADING_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                              {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    Layout layout = (Layout)nth;
    int corners = 0;
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        Direction steps[2];
        int count = layout_steps(layout, heading, steps);
        Point first = layout_cell(layout, hex_unit(steps[0]));
        Point last = layout_cell(layout, hex_unit(steps[count - 1]));
        ck_assert_int_eq(int_clamp(first.column + last.column, -1, 1), WAYS[heading].column);
        ck_assert_int_eq(int_clamp(first.row + last.row, -1, 1), WAYS[heading].row);
        ck_assert(first.column <= last.column && first.row <= last.row);
        corners += count - 1;
    }
    ck_assert_int_eq(corners, 2);
}

TEST(bearings_are_clock_hours_on_the_view_in_use)
{
    ck_assert_int_eq(layout_hour(LAYOUT_COMPACT, (Hex){3, 0}), 3);
    ck_assert_int_eq(layout_hour(LAYOUT_COMPACT, (Hex){-1, -2}), 12);
    ck_assert_int_eq(layout_hour(LAYOUT_HONEYCOMB, (Hex){-2, -2}), 12);
    ck_assert_int_eq(layout_hour(LAYOUT_HONEYCOMB, (Hex){1, -1}), 3);
    ck_assert_str_eq(layout_direction_name(LAYOUT_HONEYCOMB, DIRECTION_SE), "south");
}

TEST(auto_picks_the_largest_zoom_that_suits_and_never_the_honeycomb)
{
    static const struct {
        int columns, rows;
        Layout layout;
    } WINDOWS[] = {
        {79, 24, LAYOUT_COMPACT}, {80, 23, LAYOUT_COMPACT}, {80, 24, LAYOUT_CLOSE},
        {119, 60, LAYOUT_CLOSE},  {120, 36, LAYOUT_WIDE},   {200, 49, LAYOUT_WIDE},
        {150, 50, LAYOUT_GRAND},
    };
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        Rect window = {0, 0, WINDOWS[i].columns, WINDOWS[i].rows};
        ck_assert_int_eq(layout_choose(VIEW_AUTO, true, window), WINDOWS[i].layout);
        ck_assert_int_eq(layout_choose(VIEW_AUTO, false, window), LAYOUT_COMPACT);
        ck_assert_int_eq(layout_choose(VIEW_WIDE, false, window), LAYOUT_WIDE);
    }
}
