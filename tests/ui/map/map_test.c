#include "support/desk.h"
#include "support/picture.h"
#include "support/test.h"
#include "ui/map/diagram.h"
#include "ui/map/flash.h"

static const Grid LEVEL = {40, 36, OUTLINE_DIAMOND};
static const Hex HERE = {0, 0};

static const PaletteWishes MODES[] = {
    {.colors = COLORS_256},          {.colors = COLORS_16}, {.colors = COLORS_8},
    {.colors = COLORS_NONE},         {.ascii = true},       {.colors = COLORS_NONE, .ascii = true},
    {.background = BACKGROUND_PALE}, {.color_blind = true}, {.lean = true},
};

enum {
    EVERY_MODE = COUNT_OF(MODES) * LAYOUT_COUNT
};

static Picture *in_mode(int nth)
{
    Picture *picture = picture_new(LEVEL, (Layout)(nth % LAYOUT_COUNT));
    picture->display.palette =
        palette_choose(MODES[nth / LAYOUT_COUNT], (Abilities){.colors = 256});
    return picture;
}

static void mark(Picture *picture, Hex offset, int delay)
{
    picture->view.marks[picture->view.mark_count++] =
        (Mark){.at = picture_hex(picture, offset), .delay = delay};
}

TEST(a_threat_is_marked_by_a_character_in_every_mode)
{
    for (int mode = 0; mode < EVERY_MODE; mode++) {
        Picture *picture = in_mode(mode);
        picture_foe(picture, (Hex){1, 0});
        mark(picture, HERE, 1);
        mark(picture, (Hex){1, 0}, 1);
        mark(picture, (Hex){0, 2}, 3);
        picture_draw(picture, 100, 40);
        ck_assert_uint_eq(picture_cell(picture, HERE, 0).character, '@');
        ck_assert_uint_eq(picture_cell(picture, HERE, 1).character, '*');
        ck_assert_uint_eq(picture_cell(picture, (Hex){1, 0}, 0).character, 'g');
        ck_assert_uint_eq(picture_cell(picture, (Hex){1, 0}, 1).character, '*');
        ck_assert_uint_eq(picture_cell(picture, (Hex){0, 2}, 1).character, '3');
    }
}

static bool look_alike(const Picture *picture, Hex a, Hex b)
{
    Rect cells = layout_cells(picture->display.layout, HERE);
    Point at_a = camera_cell(&picture->display.camera, picture_hex(picture, a));
    Point at_b = camera_cell(&picture->display.camera, picture_hex(picture, b));
    for (int i = 0; i < 2 * cells.height; i++) {
        Cell of_a = canvas_get(&picture->canvas, (Point){at_a.column + i % 2, at_a.row + i / 2});
        Cell of_b = canvas_get(&picture->canvas, (Point){at_b.column + i % 2, at_b.row + i / 2});
        bool is_blank = of_a.character == ' ';
        if (of_a.character != of_b.character ||
            (!is_blank && !style_equal(of_a.style, of_b.style))) {
            return false;
        }
    }
    return true;
}

TEST(seen_remembered_and_unknown_differ_in_every_mode_but_lean)
{
    const Hex seen = {1, -1};
    const Hex remembered = {2, -2};
    const Hex unknown = {3, -3};
    for (int n = 0; n < 2 * (EVERY_MODE - LAYOUT_COUNT); n++) {
        Picture *picture = in_mode(n / 2);
        uint8_t terrain = n % 2 ? PICTURE_WALL : PICTURE_FLOOR;
        *picture_spot(picture, seen) = (Spot){KNOWN_SEEN, .terrain = terrain};
        *picture_spot(picture, remembered) = (Spot){KNOWN_REMEMBERED, .terrain = terrain};
        *picture_spot(picture, hex_add(remembered, (Hex){1, 1})) = (Spot){0};
        *picture_spot(picture, unknown) = (Spot){0};
        *picture_spot(picture, hex_add(unknown, (Hex){1, 1})) = (Spot){0};
        picture_draw(picture, 100, 40);
        REQUIRE(!look_alike(picture, seen, remembered) && !look_alike(picture, seen, unknown) &&
                    !look_alike(picture, remembered, unknown),
                "case %d", n);
    }
}

TEST_EACH(a_cloud_fills_its_hex_so_that_it_differs_from_ground_of_the_same_glyph, LAYOUT_COUNT)
{
    Picture *picture = picture_new(LEVEL, (Layout)nth);
    picture_spot(picture, (Hex){1, 0})->cloud = PICTURE_FIRE;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "^^");
}

TEST(in_the_honeycomb_a_chasm_has_a_lip_and_no_hexsides_within_it)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_HONEYCOMB);
    picture_spot(picture, (Hex){2, 0})->terrain = PICTURE_CHASM;
    picture_spot(picture, (Hex){3, 0})->terrain = PICTURE_CHASM;
    picture_draw(picture, 100, 40);
    ck_assert_uint_eq(picture_cell(picture, (Hex){2, 0}, -1).character, '/');
    ck_assert_uint_eq(picture_cell(picture, (Hex){3, 0}, -1).character, ' ');
}

TEST(a_foes_facing_is_an_arrow_beside_it)
{
    for (int n = 0; n < DIRECTION_COUNT * LAYOUT_COUNT; n++) {
        Layout layout = (Layout)(n / DIRECTION_COUNT);
        Direction facing = (Direction)(n % DIRECTION_COUNT);
        Picture *picture = picture_new(LEVEL, layout);
        picture_foe(picture, (Hex){2, 0})->actor.facing = facing;
        picture_draw(picture, 100, 40);
        ck_assert_uint_eq(picture_cell(picture, (Hex){2, 0}, 1).character,
                          layout_arrow(layout, facing));
    }
}

TEST(in_the_honeycomb_a_threatened_foe_shows_its_facing_on_the_hexside)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_HONEYCOMB);
    picture_foe(picture, (Hex){2, 0})->actor.facing = DIRECTION_W;
    mark(picture, (Hex){2, 0}, 1);
    picture_draw(picture, 100, 40);
    ck_assert_uint_eq(picture_cell(picture, (Hex){2, 0}, -1).character, L'↖');
}

TEST(sleepers_and_guardians_are_told_apart_without_colour)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    picture_foe(picture, (Hex){1, 0});
    picture_foe(picture, (Hex){2, 0})->actor.awareness = AWARENESS_ASLEEP;
    picture_foe(picture, (Hex){3, 0})->actor.role = ROLE_GUARDIAN;
    picture_draw(picture, 80, 24);
    ck_assert_int_eq(picture_cell(picture, (Hex){1, 0}, 0).style.flags, STYLE_BOLD);
    ck_assert_int_eq(picture_cell(picture, (Hex){2, 0}, 0).style.flags, 0);
    ck_assert(picture_cell(picture, (Hex){3, 0}, 0).style.flags & STYLE_UNDERLINE);
    picture_expect(picture, "asleep");
    picture_expect(picture, "guardian");
}

TEST(an_attack_that_follows_marks_the_player)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    picture_foe(picture, (Hex){3, 0});
    picture->view.threats[picture->view.threat_count++] = (Threat){.follows = true};
    picture_draw(picture, 80, 24);
    ck_assert_uint_eq(picture_cell(picture, HERE, 1).character, L'×');
}

TEST(each_foe_off_the_window_is_marked_at_its_edge)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_HONEYCOMB);
    picture_foe(picture, (Hex){7, 7});
    picture_foe(picture, (Hex){-7, -7});
    picture_foe(picture, (Hex){-6, -6});
    picture_draw(picture, 80, 24);
    Rect map = regions_for(80, 24).map;
    ck_assert_int_eq(picture_count(picture, map, 'g'), 3);
    ck_assert_int_eq(picture_count(picture, (Rect){0, 0, map.width, 1}, L'▲'), 2);
}

TEST(an_aim_shows_its_path_and_area_but_hides_no_threat)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    Aim aim = {0};
    hexlist_add(&aim.path, picture_hex(picture, (Hex){1, 0}));
    hexlist_add(&aim.path, picture_hex(picture, (Hex){2, 0}));
    hexlist_add(&aim.area, picture_hex(picture, (Hex){3, 0}));
    mark(picture, (Hex){2, 0}, 1);
    picture->hud.overlay = (Overlay){.has_cursor = true, .cursor = aim.area.hexes[0], .aim = &aim};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "@ ·•·*·+");
    ck_assert_int_eq(picture->canvas.cursor.column,
                     camera_cell(&picture->display.camera, aim.area.hexes[0]).column);
}

TEST_EACH(a_choice_shows_its_key, LAYOUT_COUNT)
{
    Picture *picture = picture_new(LEVEL, (Layout)nth);
    picture->hud.overlay.choice_count = 1;
    picture->hud.overlay.choices[0] = (Choice){picture_hex(picture, (Hex){0, -1}), 'u'};
    picture_draw(picture, 80, 24);
    ck_assert_uint_eq(picture_cell(picture, (Hex){0, -1}, 0).character, 'u');
}

TEST(a_missile_flies_a_hex_a_frame_and_a_blow_is_not_animated)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    View *view = &picture->view;
    view->events.list[view->events.count++] = (Event){.kind = EVENT_BLAST, .hex_count = 1};
    ck_assert_int_eq(flash_frames(view), 0);

    view->events.list[0] = (Event){.kind = EVENT_FLEW, .hex_count = 4};
    for (int i = 0; i < 4; i++) {
        view->events.hexes[i] = picture_hex(picture, (Hex){i + 1, 0});
    }
    ck_assert_int_eq(flash_frames(view), 4);
    picture->hud.overlay.flash_frame = 3;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "@ · · ● ·");
}

TEST(a_diagram_marks_what_an_attack_strikes)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    HexList lane;
    shape_lane(DIRECTION_E, 3, &lane);
    Diagram diagram = {.struck = &lane, .victim = &(Look){.glyph = 'g'}, .victim_at = {2, 0}};
    Rect size = diagram_draw(&picture->display, &diagram, (Point){0, 0}, NULL);
    canvas_reset(&picture->canvas, size.width, size.height, CHARSET_ASCII);
    diagram_draw(&picture->display, &diagram, (Point){0, 0}, &picture->canvas);
    picture_expect(picture, ". @ .*g*.*");
}

TEST(in_ascii_an_alarm_plate_passes_for_neither_stairs_nor_anything_else)
{
    Desk *desk = desk_configured("[display]\nview = compact\nascii = yes\n", "@ < .\n");
    desk_expect(desk, "@ 0 .");
    const Content *content = desk->game->view.content;
    const Palette ascii = {.charset = CHARSET_ASCII};
    int alike = 0;
    for (DefKind kind = DEF_TERRAIN; kind <= DEF_ITEM; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            alike += palette_glyph(&ascii, &content_def(content, kind, id)->look) == '0';
        }
    }
    ck_assert_int_eq(alike, 1);
}
