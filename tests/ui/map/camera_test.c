#include "ui/map/camera.h"

#include "base/rng.h"
#include "hex/sight.h"
#include "support/picture.h"
#include "support/test.h"

static const Grid GRIDS[] = {
    {40, 36, OUTLINE_DIAMOND}, {41, 41, OUTLINE_HEXAGON}, {15, 20, OUTLINE_RING},
    {60, 18, OUTLINE_RING},    {17, 15, OUTLINE_TORUS},
};

/* Returns whether it jumped. */
static bool walk_to(Picture *picture, Hex hex, Rect window)
{
    Camera *camera = &picture->display.camera;
    Point before = camera->shift;
    picture_stand(picture, hex);
    camera_follow(camera, picture->display.layout, window, &picture->view, picture->view.player.at);
    return before.column != camera->shift.column || before.row != camera->shift.row;
}

TEST_EACH(all_that_is_in_sight_stays_in_a_window_that_can_hold_it, COUNT_OF(GRIDS) * LAYOUT_COUNT)
{
    Layout layout = (Layout)(nth % LAYOUT_COUNT);
    Picture *picture = picture_new(GRIDS[nth / LAYOUT_COUNT], layout);
    Rect window = layout == LAYOUT_COMPACT ? regions_for(80, 24).map : (Rect){0, 0, 100, 50};
    Rng rng = rng_stream(7, (uint64_t)nth);
    Direction way = DIRECTION_E;
    HexList sight;
    shape_disc(SIGHT_RADIUS, &sight);
    for (int step = 0; step < 200; step++) {
        way = step % 9 == 0 ? (Direction)rng_below(&rng, DIRECTION_COUNT) : way;
        Hex next = picture_hex(picture, hex_unit(way));
        walk_to(picture, grid_contains(&picture->view.grid, next) ? next : picture->view.player.at,
                window);
        for (int i = 0; i < sight.count; i++) {
            Hex hex = picture_hex(picture, sight.hexes[i]);
            REQUIRE(!grid_contains(&picture->view.grid, hex) ||
                        camera_shows(&picture->display.camera, hex),
                    "%d,%d is off the window at step %d", hex.x, hex.y, step);
        }
    }
}

TEST_EACH(a_click_finds_the_hex_drawn_there_and_no_hex_is_drawn_twice,
          COUNT_OF(GRIDS) * LAYOUT_COUNT)
{
    Layout layout = (Layout)(nth % LAYOUT_COUNT);
    Picture *picture = picture_new(GRIDS[nth / LAYOUT_COUNT], layout);
    const Camera *camera = &picture->display.camera;
    Rect window = {0, 0, 200, 50};
    walk_to(picture, (Hex){0, 9}, window);
    int owned = 0;
    for (int i = 0; i < window.width * window.height; i++) {
        Point cell = {i % window.width, i / window.width};
        Hex hex;
        if (camera_hex(camera, cell, &hex)) {
            Point glyph = camera_cell(camera, hex);
            Point within = {cell.column - glyph.column, cell.row - glyph.row};
            REQUIRE(rect_contains(layout_cells(layout, (Hex){0, 0}), within), "cell %d", i);
            owned++;
        }
    }
    ck_assert_int_gt(owned, 500);
}

TEST(walking_round_a_ring_the_camera_jumps_rarely_and_never_for_the_seam)
{
    Picture *picture = picture_new(GRIDS[3], LAYOUT_COMPACT);
    Rect window = regions_for(80, 24).map;
    int last_jump = -100;
    walk_to(picture, picture->view.player.at, window);
    for (int step = 0; step < 200; step++) {
        Point before = camera_cell(&picture->display.camera, picture->view.player.at);
        bool jumped = walk_to(picture, picture_hex(picture, (Hex){1, 0}), window);
        Point after = camera_cell(&picture->display.camera, picture->view.player.at);
        REQUIRE(jumped ? step - last_jump >= 10 : after.column == before.column + 2, "step %d",
                step);
        last_jump = jumped ? step : last_jump;
    }
}

TEST(a_level_that_fits_the_window_never_moves)
{
    Picture *picture = picture_new((Grid){15, 15, OUTLINE_DIAMOND}, LAYOUT_COMPACT);
    Rect window = regions_for(80, 24).map;
    walk_to(picture, (Hex){7, 7}, window);
    ck_assert(!walk_to(picture, (Hex){0, 14}, window));
    ck_assert(!walk_to(picture, (Hex){14, 0}, window));
}

TEST(a_small_window_moves_to_show_a_foe_that_aims_at_you)
{
    Picture *picture = picture_new(GRIDS[0], LAYOUT_HONEYCOMB);
    picture_draw(picture, 80, 24);
    const Foe *foe = picture_foe(picture, (Hex){7, 7});
    picture->view.threats[picture->view.threat_count++] = (Threat){.owner = foe->actor.id,
                                                                   .source = foe->look,
                                                                   .verb = "shoot",
                                                                   .delay = 1,
                                                                   .aims_at_you = true};
    picture_draw(picture, 80, 24);
    ck_assert(camera_shows(&picture->display.camera, foe->actor.at));
    ck_assert(camera_shows(&picture->display.camera, picture->view.player.at));
}

TEST(in_the_close_view_the_fight_is_framed_and_the_six_steps_always_show)
{
    Picture *picture = picture_new(GRIDS[0], LAYOUT_CLOSE);
    const Camera *camera = &picture->display.camera;
    picture_draw(picture, 80, 24);
    const Foe *near = picture_foe(picture, (Hex){-3, -6});
    picture_foe(picture, (Hex){3, 7});
    picture_draw(picture, 80, 24);
    ck_assert(camera_shows(camera, near->actor.at));
    for (Direction way = 0; (int)way < DIRECTION_COUNT; way++) {
        ck_assert(camera_shows(camera, picture_hex(picture, hex_unit(way))));
    }
}
