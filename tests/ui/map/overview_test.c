#include "base/text.h"
#include "support/desk.h"
#include "support/picture.h"
#include "support/test.h"
#include "ui/map/overview.h"

static const Grid GRIDS[] = {
    {12, 9, OUTLINE_DIAMOND},
    {40, 36, OUTLINE_DIAMOND},
    {70, 18, OUTLINE_RING},
    {GRID_MAX_SIDE, 100, OUTLINE_DIAMOND},
};

TEST_EACH(the_whole_level_fits_and_a_click_finds_what_is_shown, COUNT_OF(GRIDS) * LAYOUT_COUNT)
{
    Grid grid = GRIDS[nth / LAYOUT_COUNT];
    Picture *picture = picture_new(grid, (Layout)(nth % LAYOUT_COUNT));
    Canvas *canvas = &picture->canvas;
    const Hex corners[] = {
        {0, 0}, {grid.width - 1, 0}, {0, grid.height - 1}, {grid.width - 1, grid.height - 1}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Spot *spot = &picture->view.spots[grid_index(&grid, corners[i])];
        spot->terrain = PICTURE_EXIT;
        picture->hud.overlay = (Overlay){.has_cursor = true, .cursor = corners[i]};
        canvas_reset(canvas, 80, 24, CHARSET_UNICODE);
        picture->hud.whole_level = true;
        main_screen_draw(&picture->display, &picture->hud, canvas);

        Hex clicked;
        ck_assert_uint_eq(canvas_get(canvas, canvas->cursor).character, '>');
        ck_assert(overview_hex(&picture->display, &picture->view,
                               regions_for(canvas->columns, canvas->rows).overview, canvas->cursor,
                               &clicked));
        ck_assert(hex_equal(clicked, corners[i]));
        ck_assert_int_eq(picture_count(picture, canvas_bounds(canvas), '@'), 1);
        spot->terrain = PICTURE_FLOOR;
    }
}

TEST_EACH(a_shrunken_level_shows_each_trap_and_pillar_once, 4)
{
    char level[256];
    text_format(level, sizeof level,
                "...............\n...............\n...............\n"
                "%.*s<%.*s\n...............\n.......@.......\n...............\n%.*s|%.*s\n"
                "...............\n...............\n...............\n",
                4 + nth, "........", 10 - nth, "..........", 7 + nth, "..........", 7 - nth,
                ".......");
    Desk *desk = desk_configured("[display]\nview = honeycomb\n", level);
    desk_type(desk, "m");
    int plates = 0;
    int pillars = 0;
    for (int cell = 0; cell < desk->canvas.columns * desk->canvas.rows; cell++) {
        plates += desk->canvas.cells[cell].character == L'♪';
        pillars += desk->canvas.cells[cell].character == L'○';
    }
    ck_assert_int_eq(plates, 1);
    ck_assert_int_eq(pillars, 1);
}
