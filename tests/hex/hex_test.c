#include "hex/grid.h"
#include "hex/shape.h"
#include "support/test.h"

TEST_EACH(rotating_a_step_gives_the_next_one_clockwise, DIRECTION_COUNT)
{
    static const Hex STEPS[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}};
    Direction direction = (Direction)nth;
    ck_assert(hex_equal(hex_unit(direction), STEPS[nth]));
    ck_assert(hex_equal(hex_rotate(STEPS[nth], 1), STEPS[(nth + 1) % 6]));
    ck_assert(hex_equal(hex_rotate(STEPS[nth], -1), STEPS[(nth + 5) % 6]));
    ck_assert(hex_equal(hex_mirror(STEPS[nth]), STEPS[(6 - nth) % 6]));
    ck_assert_int_eq(direction_difference(DIRECTION_SW, direction_fan(DIRECTION_SW, nth)),
                     ((int[]){0, 1, -1, 2, -2, 3})[nth]);
    ck_assert(hex_equal(hex_unit(direction_opposite(direction)), hex_scale(STEPS[nth], -1)));
}

TEST_EACH(bearings_are_even_through_hexsides_and_odd_through_corners, DIRECTION_COUNT)
{
    ck_assert_int_eq(hex_bearing(hex_rotate((Hex){5, 0}, nth)), 2 * nth);
    ck_assert_int_eq(hex_bearing(hex_rotate((Hex){7, 1}, nth)), 2 * nth);
    ck_assert_int_eq(hex_bearing(hex_rotate((Hex){2, 1}, nth)), 2 * nth + 1);
    ck_assert_int_eq(hex_bearing(hex_rotate((Hex){7, 3}, nth)), 2 * nth + 1);
    ck_assert_int_eq(hex_bearing(hex_rotate((Hex){7, 4}, nth)), 2 * nth + 1);
    ck_assert_int_eq(hex_direction(hex_rotate((Hex){2, 1}, nth)), (nth + 1) % 6);
    ck_assert_int_eq(hex_direction(hex_rotate((Hex){7, 3}, nth)), nth);
}

TEST(a_name_is_two_digits_of_each_coordinate)
{
    char name[HEX_NAME_SIZE];
    Hex hex;
    hex_name((Hex){4, 12}, name);
    ck_assert_str_eq(name, "0412");
    ck_assert(hex_from_name(name, &hex) && hex_equal(hex, (Hex){4, 12}));
    hex_name((Hex){4, 120}, name);
    ck_assert(hex_from_name(name, &hex) && hex_equal(hex, (Hex){4, 120}));
    ck_assert(!hex_from_name("412", &hex) && !hex_from_name("04-2", &hex));
}

TEST(a_hexagon_is_the_hexes_within_its_radius_of_the_middle)
{
    Grid grid = {11, 11, OUTLINE_HEXAGON};
    for (int i = 0; i < grid_size(&grid); i++) {
        Hex hex = grid_hex(&grid, i);
        ck_assert(grid_contains(&grid, hex) == (hex_distance(hex, (Hex){5, 5}) <= 5));
    }
}

TEST_EACH(the_nearest_image_on_a_ring_breaks_ties_toward_plus_x, 4)
{
    Grid grid = {15 + nth, 60, OUTLINE_RING};
    for (int y = -59; y < 60; y++) {
        for (int x = -40; x <= 40; x++) {
            Hex best = {x - 10 * grid.width, y};
            for (int lap = -9; lap <= 10; lap++) {
                Hex image = {x + lap * grid.width, y};
                best = hex_length(image) <= hex_length(best) ? image : best;
            }
            REQUIRE(hex_equal(grid_shortest(&grid, (Hex){x, y}), best), "%d,%d", x, y);
            REQUIRE(hex_equal(grid_offset(&grid, (Hex){0, 0}, (Hex){x, y}), best), "%d,%d", x, y);
        }
    }
}

static Hex nearest_by_trying(const Grid *torus, Hex offset)
{
    Hex best = {999, 0};
    for (int across = -6; across <= 6; across++) {
        for (int down = -6; down <= 6; down++) {
            Hex image = {offset.x + across * torus->width, offset.y + down * torus->height};
            best = hex_length(image) <= hex_length(best) ? image : best;
        }
    }
    return best;
}

TEST_EACH(the_nearest_image_on_a_torus_breaks_ties_toward_plus_x_then_plus_y, 5)
{
    static const Hex SIZES[] = {{15, 15}, {16, 16}, {18, 15}, {60, 15}, {15, 44}};
    Grid grid = {SIZES[nth].x, SIZES[nth].y, OUTLINE_TORUS};
    for (int y = -grid.height; y <= grid.height; y++) {
        for (int x = -grid.width; x <= grid.width; x++) {
            Hex best = nearest_by_trying(&grid, (Hex){x, y});
            REQUIRE(hex_equal(grid_offset(&grid, (Hex){0, 0}, (Hex){x, y}), best), "%d,%d", x, y);
        }
    }
}

TEST_EACH(rows_and_neighbours_keep_to_the_outline, 12)
{
    Grid grid = {16, 11 + nth, (Outline)(nth % 4)};
    for (int i = 0; i < grid_size(&grid); i++) {
        Hex hex = grid_hex(&grid, i);
        GridRow row = grid_row(&grid, hex.y);
        REQUIRE(grid_contains(&grid, hex) == (hex.x >= row.first && hex.x <= row.last), "%d", i);
        if (!grid_contains(&grid, hex)) {
            continue;
        }
        Hex around[DIRECTION_COUNT];
        int count = grid_neighbours(&grid, hex, around);
        int listed = 0;
        for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
            Hex next = grid_step(&grid, hex, side);
            if (grid_contains(&grid, next)) {
                REQUIRE(listed < count && hex_equal(around[listed++], next), "beside %d", i);
            }
        }
        REQUIRE(listed == count, "about %d", i);
    }
}

static void expect_distinct(const HexList *list, int count, int nearest, int furthest)
{
    HexList seen = {0};
    ck_assert_int_eq(list->count, count);
    for (int i = 0; i < list->count; i++) {
        int length = hex_length(list->hexes[i]);
        REQUIRE(length >= nearest && length <= furthest && !hexlist_has(&seen, list->hexes[i]),
                "%d", i);
        hexlist_add(&seen, list->hexes[i]);
    }
}

TEST_EACH(shapes_have_their_sizes_and_turn_with_their_direction, SHAPE_MAX_SIZE)
{
    static const int WEDGES[] = {1, 4, 7, 12, 17, 24, 31};
    int size = nth + 1;
    HexList list;
    HexList turned;
    shape_ring(size, &list);
    expect_distinct(&list, 6 * size, size, size);
    shape_disc(size, &list);
    expect_distinct(&list, 1 + 3 * size * (size + 1), 0, size);
    shape_lane(DIRECTION_NW, size, &list);
    expect_distinct(&list, size, 1, size);
    shape_arc(DIRECTION_E, size, &list);
    expect_distinct(&list, 2 * size + 1, size, size);
    shape_wedge(DIRECTION_E, size, &list);
    expect_distinct(&list, WEDGES[nth], 1, size);
    shape_wedge(DIRECTION_SW, size, &turned);
    for (int i = 0; i < list.count; i++) {
        ck_assert(hexlist_has(&list, hex_mirror(list.hexes[i])));
        ck_assert(hexlist_has(&turned, hex_rotate(list.hexes[i], 2)));
    }
}
