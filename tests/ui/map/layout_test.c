#include "ui/map/layout.h"

#include "support/test.h"

TEST(glyphs_are_where_the_geometry_puts_them)
{
    Point compact = layout_cell(LAYOUT_COMPACT, (Hex){4, 12});
    Point honeycomb = layout_cell(LAYOUT_HONEYCOMB, (Hex){4, 12});
    ck_assert(compact.column == 2 * 4 - 12 && compact.row == 12);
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
                REQUIRE(hex_equal(layout_hex(layout, own), (Hex){a, b}), "hex %d,%d", a, b);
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

TEST(the_honeycomb_is_chosen_from_100_by_40)
{
    ck_assert_int_eq(layout_for_window(100, 40), LAYOUT_HONEYCOMB);
    ck_assert_int_eq(layout_for_window(99, 40), LAYOUT_COMPACT);
    ck_assert_int_eq(layout_for_window(100, 39), LAYOUT_COMPACT);
}
