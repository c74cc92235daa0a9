#include <string.h>

#include "base/text.h"
#include "support/desk.h"
#include "support/picture.h"
#include "support/scene.h"
#include "support/test.h"
#include "ui/map/diagram.h"
#include "ui/map/map.h"
#include "ui/map/tint.h"

static const Grid LEVEL = {40, 36, OUTLINE_DIAMOND};
static const Hex HERE = {0, 0};

static const PaletteWishes MODES[] = {
    {.colors = COLORS_256},
    {.colors = COLORS_16},
    {.colors = COLORS_8},
    {.colors = COLORS_NONE},
    {.colors = COLORS_256, .ascii = true},
    {.colors = COLORS_NONE, .ascii = true},
    {.colors = COLORS_TRUE},
    {.color_blind = true},
    {.lean = true},
};

enum {
    EVERY_MODE = COUNT_OF(MODES) * LAYOUT_COUNT
};

static Picture *in_mode(int nth)
{
    Picture *picture = picture_new(LEVEL, (Layout)(nth % LAYOUT_COUNT));
    picture->display.palette =
        palette_choose(MODES[nth / LAYOUT_COUNT], (Abilities){.colors = COLOR_COUNT_RGB});
    return picture;
}

/* An attack of its own, unless its owner has one already. */
static void mark(Picture *picture, const Foe *owner, Hex offset, int delay, int damage)
{
    View *view = &picture->view;
    ActorId id = owner ? owner->actor.id : NO_ACTOR;
    view->threats[view->threat_count] =
        (Threat){.owner = id, .source.name = "ghoul", .verb = "claw", .delay = delay};
    view->marks[view->mark_count++] = (Mark){.at = picture_hex(picture, offset),
                                             .threat = view->threat_count++,
                                             .owner = id,
                                             .delay = delay,
                                             .damage = damage};
}

static void require_letters(const Picture *picture, Hex offset, const char *text)
{
    const char *letters = picture_letters(picture, offset);
    REQUIRE(strstr(letters, text), "%d,%d shows '%s' without '%s' in layout %d", offset.x, offset.y,
            letters, text, picture->display.layout);
}

TEST(a_mark_shows_its_damage_and_whether_it_lands_next_in_every_mode)
{
    for (int mode = 0; mode < EVERY_MODE; mode++) {
        Picture *picture = in_mode(mode);
        const Foe *foe = picture_foe(picture, (Hex){3, 0});
        mark(picture, foe, HERE, 1, 2);
        mark(picture, foe, (Hex){0, 2}, 1, 7);
        mark(picture, foe, (Hex){0, -2}, 2, 7);
        picture_draw(picture, 100, 40);
        ck_assert_uint_eq(picture_cell(picture, HERE, 0).character, '@');
        require_letters(picture, HERE, "2");
        require_letters(picture, (Hex){0, 2}, "7");
        require_letters(picture, (Hex){0, -2}, "7");
        char next[32];
        text_copy(next, sizeof next, picture_letters(picture, (Hex){0, 2}));
        ck_assert_str_ne(next, picture_letters(picture, (Hex){0, -2}));
    }
}

TEST(a_mark_points_from_its_owner_in_their_tint_and_two_show_their_sum_and_both_tints)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    const Palette *palette = &picture->display.palette;
    const Foe *west = picture_foe(picture, (Hex){-3, 0});
    const Foe *east = picture_foe(picture, (Hex){4, 0});
    mark(picture, west, (Hex){2, 0}, 1, 3);
    mark(picture, east, (Hex){2, 0}, 1, 4);
    mark(picture, east, (Hex){0, 2}, 3, 5);
    picture_draw(picture, 80, 24);
    ck_assert_str_eq(picture_letters(picture, (Hex){2, 0}), "→7");
    ck_assert_str_eq(picture_letters(picture, (Hex){0, 2}), "3t(5)");

    Point glyph = camera_cell(&picture->display.camera, picture_hex(picture, (Hex){2, 0}));
    Pigment body = canvas_get(&picture->canvas, glyph).style.back;
    Pigment foot = canvas_get(&picture->canvas, (Point){glyph.column, glyph.row + 1}).style.back;
    ck_assert_uint_eq(body, palette_band(palette, tint_of_foe(&picture->view, west)).back);
    ck_assert_uint_eq(foot, palette_band(palette, tint_of_foe(&picture->view, east)).back);
    ck_assert_uint_ne(body, foot);
}

TEST(a_loss_of_two_figures_keeps_its_sign)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    mark(picture, NULL, HERE, 1, 12);
    picture_draw(picture, 80, 24);
    ck_assert_str_eq(picture_letters(picture, HERE), "@-12");
    ck_assert_uint_eq(canvas_get(&picture->canvas, picture->canvas.cursor).character, '@');
}

TEST(a_mark_of_two_figures_keeps_its_arrow_beside_a_glyph)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    picture_spot(picture, (Hex){2, 0})->terrain = PICTURE_EXIT;
    mark(picture, picture_foe(picture, (Hex){-3, 0}), (Hex){2, 0}, 1, 12);
    picture_draw(picture, 80, 24);
    ck_assert_str_eq(picture_letters(picture, (Hex){2, 0}), ">→12");
}

TEST(marks_of_two_figures_in_a_compact_row_do_not_run_together)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    mark(picture, NULL, (Hex){2, 0}, 1, 11);
    mark(picture, NULL, (Hex){3, 0}, 1, 11);
    picture_draw(picture, 80, 24);
    ck_assert_uint_ne(picture_cell(picture, (Hex){2, 0}, 1).style.flags,
                      picture_cell(picture, (Hex){3, 0}, 0).style.flags);
}

TEST_EACH(with_few_colours_neither_a_foe_nor_a_fire_has_the_red_of_a_mark, 2)
{
    Picture *picture = in_mode((1 + nth) * LAYOUT_COUNT);
    picture_spot(picture, (Hex){1, 0})->terrain = PICTURE_FIRE;
    for (int i = 0; i < 7; i++) {
        picture_foe(picture, shape_ring_hex(3, i));
    }
    picture_draw(picture, 80, 24);
    for (int i = 0; i <= 7; i++) {
        Hex hex = i < 7 ? shape_ring_hex(3, i) : (Hex){1, 0};
        Pigment back = picture_cell(picture, hex, 0).style.back;
        ck_assert(back != pigment_numbered(1) && back != pigment_numbered(9));
    }
}

TEST(marks_stay_on_the_board_while_a_turn_plays)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    mark(picture, NULL, (Hex){2, 0}, 1, 7);
    picture->hud.overlay.frame = 1;
    picture_draw(picture, 80, 24);
    require_letters(picture, (Hex){2, 0}, "7");
}

static void show_steps(Picture *picture)
{
    picture->hud.overlay =
        (Overlay){.steps = &picture->compass, .keys = {'l', 'n', 'b', 'h', 'y', 'u'}};
    Preview *steps = picture->compass.steps;
    steps[DIRECTION_E] = (Preview){.verb = "hit", .dealt = 5, .crossfire = 3};
    steps[DIRECTION_SE] = (Preview){.verb = "lunge", .dealt = 6, .kills = 1};
    steps[DIRECTION_SW] = (Preview){.harm = 3};
    steps[DIRECTION_W] = (Preview){.refusal = REFUSAL_BLOCKED};
    steps[DIRECTION_NW] = (Preview){.harm = 14, .fatal = true};
}

TEST_EACH(with_a_foe_in_sight_the_six_neighbours_show_their_key_and_result, 3)
{
    Picture *picture = picture_new(LEVEL, (Layout)(LAYOUT_CLOSE + nth));
    show_steps(picture);
    picture_draw(picture, 100, 40);
    ck_assert_str_eq(picture_letters(picture, hex_unit(DIRECTION_NE)), "");

    picture_foe(picture, hex_unit(DIRECTION_E));
    picture_draw(picture, 100, 40);
    static const char *const SHOWN[DIRECTION_COUNT][2] = {{"l", "g»2"}, {"n", "KO"},  {"b", "-3"},
                                                          {"", ""},     {"y", "die"}, {"u", "✓"}};
    for (Direction way = 0; (int)way < DIRECTION_COUNT; way++) {
        require_letters(picture, hex_unit(way), SHOWN[way][0]);
        require_letters(picture, hex_unit(way), SHOWN[way][1]);
        ck_assert_uint_ne(picture_cell(picture, hex_unit(way), 0).character,
                          picture->hud.overlay.keys[way]);
    }
    ck_assert_str_eq(picture_letters(picture, hex_unit(DIRECTION_W)), "");
}

TEST(the_figures_of_neighbouring_steps_do_not_touch_in_the_close_view)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    show_steps(picture);
    picture->compass.steps[DIRECTION_SW] = (Preview){.verb = "cut", .kills = 1, .harm = 3};
    picture->compass.steps[DIRECTION_SE] = (Preview){.verb = "cut", .kills = 1, .harm = 6};
    picture_foe(picture, hex_unit(DIRECTION_E));
    picture_draw(picture, 100, 40);
    picture_expect(picture, "K-3 K-6");
}

static bool is_letter(Cell cell)
{
    return cell.character != ' ' && (cell.character < L'▀' || cell.character > L'▟');
}

/* Along the player's row and the one below, on bare floor and on glyphs, at one figure and two. */
TEST_EACH(no_figures_touch_those_of_the_hex_before, 3)
{
    static const Preview STEPS[] = {
        {.harm = 3},
        {.harm = 14, .fatal = true},
        {.verb = "cut", .kills = 1, .harm = 12},
        {.verb = "cut", .dealt = 11, .harm = 12},
        {.verb = "cut", .dealt = 2, .harm = 3},
    };
    static const Hex PAIRS[][2] = {
        {{0, 0}, {1, 0}}, {{1, 0}, {2, 0}}, {{2, 0}, {3, 0}}, {{0, 1}, {1, 1}}, {{1, 1}, {2, 1}}};
    int kinds = COUNT_OF(STEPS);
    for (int n = 0; n < kinds * kinds * 4; n++) {
        Picture *picture = picture_new(LEVEL, (Layout)(LAYOUT_CLOSE + nth));
        show_steps(picture);
        picture_foe(picture, (Hex){-3, 0});
        Preview *steps = picture->compass.steps;
        steps[COMPASS_WAIT].harm = 18;
        steps[DIRECTION_E] = steps[DIRECTION_SW] = STEPS[n % kinds];
        steps[DIRECTION_SE] = STEPS[n / kinds % kinds];
        int glyphs = n / kinds / kinds;
        for (int i = 0; i < COUNT_OF(PAIRS); i++) {
            mark(picture, &picture->view.foes[0], PAIRS[i][1], 1 + i % 2, 12);
            picture_spot(picture, PAIRS[i][0])->terrain =
                glyphs >> i % 2 & 1 ? PICTURE_EXIT : PICTURE_FLOOR;
        }
        picture_draw(picture, 100, 40);
        int last = layout_shape(picture->display.layout)->after;
        for (int i = 0; i < COUNT_OF(PAIRS); i++) {
            REQUIRE(!is_letter(picture_cell(picture, PAIRS[i][0], last)) ||
                        !is_letter(picture_cell(picture, PAIRS[i][0], last + 1)),
                    "pair %d touches in case %d", i, n);
        }
    }
}

TEST_EACH(a_groove_is_drawn_along_its_lane, 2)
{
    Desk *desk =
        desk_configured(nth ? "[display]\nview = honeycomb\n" : "[display]\nview = close\n",
                        "g = terrain groove\n@ g g g\n");
    desk_expect(desk, nth ? "╲" : "────────");
}

TEST_EACH(a_step_that_strikes_hides_no_later_mark, LAYOUT_COUNT - 1)
{
    Picture *picture = picture_new(LEVEL, (Layout)(LAYOUT_CLOSE + nth));
    show_steps(picture);
    mark(picture, picture_foe(picture, (Hex){3, 0}), hex_unit(DIRECTION_SE), 2, 9);
    picture_draw(picture, 100, 40);
    require_letters(picture, hex_unit(DIRECTION_SE), "KO");
    require_letters(picture, hex_unit(DIRECTION_SE), "(");
}

TEST(a_step_on_ice_shows_its_key_again_where_it_ends)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    show_steps(picture);
    picture_foe(picture, (Hex){3, 0});
    picture->compass.steps[DIRECTION_NE].slide = 3;
    picture_draw(picture, 100, 40);
    require_letters(picture, (Hex){0, -3}, "u");
    ck_assert_str_eq(picture_letters(picture, (Hex){0, -2}), "");
}

TEST(a_ring_that_will_turn_has_arrows_the_way_that_it_goes)
{
    for (int sides = -1; sides <= 1; sides += 2) {
        Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
        View *view = &picture->view;
        view->wheels[view->wheel_count++] = (Wheel){picture_hex(picture, (Hex){3, 0}), 1, sides, 2};
        picture_draw(picture, 100, 40);
        ck_assert_str_eq(picture_letters(picture, (Hex){3, 0}), "2");
        ck_assert_str_eq(picture_letters(picture, (Hex){4, 0}), sides > 0 ? "↙" : "↖");
    }
}

TEST(an_elite_has_a_star_and_a_gravestone_lies_only_on_bare_floor)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    const Hex graves[] = {picture_hex(picture, (Hex){-2, 0}), picture_hex(picture, (Hex){-3, 0})};
    picture_foe(picture, (Hex){3, 0})->mutation = (Look){.name = "barbed", .color = COLOR_LIME};
    picture_spot(picture, (Hex){-3, 0})->terrain = PICTURE_EXIT;
    picture->hud.overlay = (Overlay){.grave_count = COUNT_OF(graves), .graves = graves};
    picture_draw(picture, 100, 40);
    require_letters(picture, (Hex){3, 0}, "★");
    ck_assert_str_eq(picture_letters(picture, (Hex){-2, 0}), "†");
    ck_assert_str_eq(picture_letters(picture, (Hex){-3, 0}), ">");
}

static int keys_on_board(const Desk *desk)
{
    Rect map = regions_for(80, 24).map;
    int count = 0;
    for (int i = 0; i < map.width * map.height; i++) {
        Cell cell = canvas_get(&desk->canvas, (Point){i % map.width, i / map.width});
        count += (cell.character == 'h' || cell.character == 'l') &&
                 (cell.style.flags & STYLE_UNDERLINE);
    }
    return count;
}

TEST(a_veteran_can_turn_the_steps_off)
{
    static const char LEVEL_TEXT[] = "g = monster ghoul asleep\n. @ . . g\n";
    ck_assert_int_eq(keys_on_board(desk_configured("[display]\nview = close\n", LEVEL_TEXT)), 2);
    Desk *desk = desk_configured("[display]\nview = close\nsteps = no\n", LEVEL_TEXT);
    ck_assert_int_eq(keys_on_board(desk), 0);
}

TEST(every_letter_on_the_board_is_legible_in_every_mode_with_colours)
{
    for (int mode = 0; mode < EVERY_MODE; mode++) {
        Picture *picture = in_mode(mode);
        show_steps(picture);
        for (int i = 0; i < 6; i++) {
            Foe *foe = picture_foe(picture, (Hex){i - 2, -2});
            foe->actor.stats.values[STAT_BLOCK] = (int16_t)(i % 2);
            mark(picture, foe, (Hex){i - 1, 2}, 1 + i / 3, 4);
        }
        picture_spot(picture, (Hex){3, 0})->cloud = PICTURE_FIRE;
        picture_spot(picture, (Hex){-3, 0})->terrain = PICTURE_CHASM;
        picture_draw(picture, 100, 40);
        Rect map = regions_for(100, 40).map;
        for (int i = 0; i < map.width * map.height; i++) {
            Cell cell = canvas_get(&picture->canvas, (Point){i % map.width, i / map.width});
            REQUIRE(
                !is_letter(cell) || !cell.style.back ||
                    (cell.style.fore && pigment_contrast(cell.style.fore, cell.style.back) >= 45),
                "U+%X is lost in mode %d", cell.character, mode);
        }
    }
}

TEST_EACH(no_two_neighbours_on_the_floor_are_alike_and_light_falls_off, 2)
{
    Picture *picture = in_mode(nth ? LAYOUT_CLOSE : 6 * LAYOUT_COUNT + LAYOUT_CLOSE);
    picture_draw(picture, 160, 50);
    HexList near;
    shape_disc(5, &near);
    for (int i = 0; i < near.count * DIRECTION_COUNT; i++) {
        Hex hex = near.hexes[i / DIRECTION_COUNT];
        ck_assert_uint_ne(
            picture_cell(picture, hex, 0).style.back,
            picture_cell(picture, hex_step(hex, (Direction)(i % DIRECTION_COUNT)), 0).style.back);
    }
    ck_assert_int_gt(
        pigment_contrast(picture_cell(picture, (Hex){1, 0}, 0).style.back, PIGMENT_RGB),
        pigment_contrast(picture_cell(picture, (Hex){7, 0}, 0).style.back, PIGMENT_RGB));
}

static bool has_hue(Pigment pigment)
{
    uint32_t rgb = pigment_rgb(pigment);
    return rgb != (rgb & 0xff) * 0x010101;
}

/* The colours of the first four attackers, of the ground's attacks, and of steps. */
static bool passes_for_a_mark(Pigment pigment)
{
    static const Color TAKEN[] = {COLOR_SCARLET, COLOR_VIOLET, COLOR_PINK, COLOR_NAVY,
                                  COLOR_RUST,    COLOR_LEAF,   COLOR_GOLD, COLOR_LEMON};
    const Palette palette = {.colors = COLORS_256};
    bool passes = false;
    for (int i = 0; i < COUNT_OF(TAKEN); i++) {
        passes |= pigment == palette_band(&palette, TAKEN[i]).back;
    }
    return passes;
}

TEST(in_256_colours_each_land_has_a_floor_with_a_hue_that_is_no_marks_and_walls_of_its_own)
{
    const Content *content = scene_content();
    for (DefId land = 0; land < content->counts[DEF_STRATUM]; land++) {
        Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
        picture->view.floor_paint = content->strata[land].floor_paint;
        picture_draw(picture, 160, 50);
        int hued = 0;
        for (int x = 1; x <= 4; x++) {
            Pigment floor = picture_cell(picture, (Hex){x, 0}, 0).style.back;
            hued += has_hue(floor) + has_hue(picture_cell(picture, (Hex){-x, 0}, 0).style.back);
            ck_assert(!passes_for_a_mark(floor));
        }
        ck_assert_int_gt(hued, 1);
        for (DefId other = 0; other < land; other++) {
            ck_assert_int_ne(content->strata[land].wall_paint.shades[0],
                             content->strata[other].wall_paint.shades[0]);
        }
    }
}

TEST(in_256_colours_no_machine_has_the_colour_of_a_mark)
{
    const Content *content = scene_content();
    for (DefId id = 0; id < content->counts[DEF_TERRAIN]; id++) {
        Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
        const TerrainDef terrain[] = {content->terrain[id], content->terrain[TERRAIN_ID_FLOOR]};
        picture->view.terrain = terrain;
        picture_spot(picture, (Hex){3, 0})->terrain = 0;
        picture_draw(picture, 80, 24);
        REQUIRE(!(terrain->flags & TERRAIN_SOLID) ||
                    !passes_for_a_mark(picture_cell(picture, (Hex){3, 0}, 0).style.back),
                "the %s", terrain->def.look.name);
    }
}

static bool look_alike(const Picture *picture, Hex a, Hex b)
{
    Cell of_a = picture_cell(picture, a, 0);
    Cell of_b = picture_cell(picture, b, 0);
    return of_a.character == of_b.character && of_a.style.back == of_b.style.back &&
           (of_a.character == ' ' || style_equal(of_a.style, of_b.style));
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

TEST(without_colour_a_cloud_fills_its_hex_so_that_it_differs_from_ground_of_the_same_glyph)
{
    Picture *picture = in_mode(3 * LAYOUT_COUNT);
    picture_spot(picture, (Hex){1, 0})->cloud = PICTURE_FIRE;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "^^");
}

TEST(a_wall_has_a_face_below_it_and_a_chasm_a_cliff_at_its_far_edge)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    picture_spot(picture, (Hex){-2, 0})->terrain = PICTURE_WALL;
    picture_spot(picture, (Hex){2, 0})->terrain = PICTURE_CHASM;
    picture_draw(picture, 80, 24);
    Style wall = picture_cell(picture, (Hex){-2, 0}, -1).style;
    Style chasm = picture_cell(picture, (Hex){2, 0}, -1).style;
    ck_assert_int_gt(pigment_contrast(wall.back, PIGMENT_RGB),
                     pigment_contrast(wall.fore, PIGMENT_RGB));
    ck_assert_int_gt(pigment_contrast(chasm.back, chasm.fore), 20);
}

TEST(a_foe_shows_its_facing_even_when_it_is_marked_and_beside_you)
{
    for (int n = 0; n < DIRECTION_COUNT * LAYOUT_COUNT; n++) {
        Layout layout = (Layout)(n / DIRECTION_COUNT);
        Picture *picture = picture_new(LEVEL, layout);
        Foe *foe = picture_foe(picture, (Hex){1, 0});
        char arrow[UTF8_MAX + 1] = "";
        foe->actor.facing = (Direction)(n % DIRECTION_COUNT);
        utf8_encode(layout_arrow(layout, foe->actor.facing), arrow);
        show_steps(picture);
        picture_draw(picture, 100, 40);
        Style unmarked = picture_cell(picture, (Hex){1, 0}, 0).style;
        mark(picture, NULL, (Hex){1, 0}, 1, 3);
        picture_draw(picture, 100, 40);
        require_letters(picture, (Hex){1, 0}, arrow);
        if (layout == LAYOUT_COMPACT) {
            ck_assert(!style_equal(picture_cell(picture, (Hex){1, 0}, 0).style, unmarked));
        } else {
            require_letters(picture, (Hex){1, 0}, "*");
        }
    }
}

TEST_EACH(two_figures_of_life_show_whichever_way_a_foe_faces, DIRECTION_COUNT)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    Actor *foe = &picture_foe(picture, (Hex){3, 0})->actor;
    foe->facing = (Direction)nth;
    foe->life = foe->stats.values[STAT_LIFE] = 12;
    picture_draw(picture, 80, 24);
    require_letters(picture, (Hex){3, 0}, "g¹²");
}

TEST(an_elite_shows_two_figures_of_life_in_the_wide_view)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_WIDE);
    Foe *foe = picture_foe(picture, (Hex){3, 0});
    foe->mutation = (Look){.name = "barbed", .color = COLOR_LIME};
    foe->actor.life = foe->actor.stats.values[STAT_LIFE] = 12;
    picture_draw(picture, 120, 40);
    require_letters(picture, (Hex){3, 0}, "¹²");
}

TEST_EACH(a_foe_shows_its_life_shield_and_statuses, 3)
{
    Picture *picture = picture_new(LEVEL, (Layout)(LAYOUT_CLOSE + nth));
    Actor *foe = &picture_foe(picture, (Hex){3, 0})->actor;
    foe->stats.values[STAT_BLOCK] = 2;
    foe->statuses[STATUS_POISONED] = 2;
    picture_draw(picture, 100, 40);
    require_letters(picture, (Hex){3, 0}, "]");
    require_letters(picture, (Hex){3, 0}, "%");
    require_letters(picture, (Hex){3, 0}, nth == 2 ? "6/8" : "⁶");
}

TEST(sleepers_and_guardians_are_told_apart_without_colour)
{
    Picture *picture = in_mode(3 * LAYOUT_COUNT);
    picture_foe(picture, (Hex){1, 0});
    picture_foe(picture, (Hex){2, 0})->actor.awareness = AWARENESS_ASLEEP;
    picture_foe(picture, (Hex){3, 0})->actor.role = ROLE_GUARDIAN;
    picture_draw(picture, 80, 24);
    ck_assert_int_eq(picture_cell(picture, (Hex){1, 0}, 0).style.flags, STYLE_BOLD);
    ck_assert_int_eq(picture_cell(picture, (Hex){2, 0}, 0).style.flags, 0);
    ck_assert(picture_cell(picture, (Hex){3, 0}, 0).style.flags & STYLE_UNDERLINE);
}

TEST(an_attack_that_follows_marks_the_player)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    picture_foe(picture, (Hex){3, 0});
    picture->view.threats[picture->view.threat_count++] =
        (Threat){.verb = "curse", .follows = true};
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
    ck_assert_int_eq(picture_count(picture, map, L'▲') + picture_count(picture, map, L'▼'), 1);
}

TEST_EACH(a_foe_that_the_edge_cuts_has_a_sign_that_points_out, 2)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    picture_foe(picture, (Hex){nth ? 3 : -3, 0});
    palette_prime(&picture->display.palette, &picture->canvas, 25, 7);
    map_draw_about(&picture->display.palette, LAYOUT_CLOSE, &picture->view, &(Overlay){0},
                   picture->view.player.at, canvas_bounds(&picture->canvas), &picture->canvas);
    picture_expect(picture, nth ? "g▶" : "g◀");
}

TEST(an_attack_off_the_window_whose_owner_is_not_in_sight_is_marked_at_its_edge)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    mark(picture, NULL, (Hex){3, 7}, 2, 5);
    picture_draw(picture, 80, 24);
    picture_expect(picture, "*▼");
}

TEST(an_aim_shows_its_path_and_area_but_hides_no_threat)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    Aim aim = {0};
    hexlist_add(&aim.path, picture_hex(picture, (Hex){1, 0}));
    hexlist_add(&aim.path, picture_hex(picture, (Hex){2, 0}));
    hexlist_add(&aim.area, picture_hex(picture, (Hex){3, 0}));
    mark(picture, NULL, (Hex){2, 0}, 1, 3);
    picture->hud.overlay = (Overlay){.has_cursor = true, .cursor = aim.area.hexes[0], .aim = &aim};
    picture_draw(picture, 80, 24);
    picture_expect(picture, "@ • *3+");
    ck_assert_int_eq(picture->canvas.cursor.column,
                     camera_cell(&picture->display.camera, aim.area.hexes[0]).column);
}

TEST_EACH(a_choice_shows_its_key, LAYOUT_COUNT)
{
    Picture *picture = picture_new(LEVEL, (Layout)nth);
    picture->hud.overlay.choice_count = 1;
    picture->hud.overlay.choices[0] = (Choice){picture_hex(picture, (Hex){0, -1}), 'u'};
    picture_draw(picture, 80, 24);
    require_letters(picture, (Hex){0, -1}, "u");
}

TEST(pieces_are_drawn_in_the_middle_of_a_rectangle_and_keep_its_background)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    const Palette *palette = &picture->display.palette;
    const Piece pieces[] = {{{0, 0}, PIECE_TOKEN, COLOR_SNOW, "@→"},
                            {{1, 0}, PIECE_MARKED, COLOR_SCARLET, "s-2"}};
    Style card = palette_surface(palette, SURFACE_RAISED);
    palette_prime(palette, &picture->canvas, 12, 5);
    canvas_fill(&picture->canvas, canvas_bounds(&picture->canvas), ' ', card);
    pieces_draw(palette, LAYOUT_CLOSE, pieces, COUNT_OF(pieces), canvas_bounds(&picture->canvas),
                &picture->canvas);
    picture_expect(picture, "   @→ s-2");
    ck_assert_uint_eq(canvas_get(&picture->canvas, (Point){2, 1}).style.back, card.back);
    ck_assert_uint_eq(canvas_get(&picture->canvas, (Point){2, 3}).style.fore, card.back);
}

TEST(in_ascii_an_alarm_plate_passes_for_neither_stairs_nor_anything_else)
{
    Desk *desk = desk_configured("[display]\nview = compact\nascii = yes\n", "@ < .\n");
    desk_expect(desk, "@ 0");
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

TEST_EACH(a_later_mark_on_the_player_has_its_figure, LAYOUT_HONEYCOMB - LAYOUT_CLOSE)
{
    Picture *picture = picture_new(LEVEL, (Layout)(LAYOUT_CLOSE + nth));
    mark(picture, picture_foe(picture, (Hex){3, 0}), (Hex){0, 0}, 2, 9);
    picture_draw(picture, 100, 40);
    require_letters(picture, (Hex){0, 0}, "@(9)");
}

TEST_EACH(a_keeper_marks_in_red_whatever_its_id, 4)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    Foe *keeper = picture_foe(picture, (Hex){3, 0});
    keeper->actor.role = ROLE_KEEPER;
    keeper->actor.id += nth;
    ck_assert_int_eq(tint_of_foe(&picture->view, keeper), COLOR_SCARLET);
}

TEST(a_label_does_not_run_into_the_creature_on_its_right)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_CLOSE);
    View *view = &picture->view;
    view->items[view->item_count++] =
        (KnownItem){.floor.at = picture_hex(picture, (Hex){-1, 0}), .look = {"charm", '&'}};
    picture_foe(picture, (Hex){2, 0})->actor.facing = DIRECTION_W;
    for (int i = 0; i <= COMPASS_WAIT; i++) {
        picture->compass.steps[i] = (Preview){.harm = 14, .fatal = true};
    }
    picture->hud.overlay.steps = &picture->compass;
    picture_draw(picture, 80, 24);
    picture_expect(picture, "&!! @-14 !! ←g");
}
