#include "base/rng.h"
#include "base/text.h"
#include "support/picture.h"
#include "support/test.h"

static const Grid LEVEL = {40, 36, OUTLINE_DIAMOND};

TEST_EACH(at_any_playable_size_depth_and_turn_show_and_the_cursor_is_on_the_player, LAYOUT_COUNT)
{
    Picture *picture = picture_new(LEVEL, (Layout)nth);
    picture->hud.compass = NULL;
    Rng rng = rng_stream(3, 0);
    for (int i = 0; i < 60; i++) {
        int columns = REGIONS_MIN_COLUMNS + rng_below(&rng, 1 + 2 * i);
        int rows = REGIONS_MIN_ROWS + rng_below(&rng, 1 + i / 2);
        picture_foe(picture, shape_ring_hex(3 + i % 5, i / 5));
        picture_draw(picture, columns, rows);
        picture_expect(picture, "Depth 2");
        picture_expect(picture, "Turn 418");
        REQUIRE(canvas_get(&picture->canvas, picture->canvas.cursor).character == '@', "at %dx%d",
                columns, rows);
    }
}

TEST(the_notice_in_a_small_window_fits_it)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    for (int columns = 0; columns < REGIONS_MIN_COLUMNS; columns++) {
        for (int rows = 0; rows < 6; rows++) {
            picture_draw(picture, columns, rows);
            REQUIRE(columns < 5 || rows < 1 || picture_shows(picture, "50x20"), "%dx%d", columns,
                    rows);
        }
    }
}

TEST(a_busy_turns_messages_share_lines_and_a_repeat_is_counted)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    char text[MESSAGE_SIZE];
    for (int i = 0; i < 6; i++) {
        text_format(text, sizeof text, "The ghoul claws you for %d.", i);
        log_add(&picture->view.log, picture->view.turn, TONE_HARM, text);
    }
    log_add(&picture->view.log, picture->view.turn, TONE_HARM, text);
    picture_draw(picture, 80, 24);
    picture_expect(picture, "for 0. The ghoul claws you for 1.");
    picture_expect(picture, "for 5. (×2)");
}

TEST(the_sidebar_keeps_its_place_however_much_is_said)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    Rect sidebar = regions_for(80, 24).sidebar;
    Point corner = {sidebar.left, sidebar.height - 1};
    for (int i = 0; i < 8; i++) {
        log_add(&picture->view.log, picture->view.turn, TONE_HARM,
                i % 2 ? "The ghoul claws you for 3." : "The bone archer shoots you for 4.");
        picture_draw(picture, 80, 24);
        ck_assert_uint_eq(canvas_get(&picture->canvas, corner).style.back,
                          palette_surface(&picture->display.palette, SURFACE_PANEL).back);
    }
}

TEST(a_note_pushes_the_messages_up_and_a_long_one_hides_no_vitals)
{
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    log_add(&picture->view.log, picture->view.turn - 1, TONE_PLAIN, "You open the door.");
    buffer_cut(&picture->hud.note, 0);
    buffer_add_text(&picture->hud.note, "A wall.");
    picture_draw(picture, 80, 24);
    picture_expect(picture, "You open the door.");
    picture_expect(picture, "A wall.");

    buffer_cut(&picture->hud.note, 0);
    buffer_add_text(&picture->hud.note, "one\ntwo\nthree\nfour\nfive");
    picture_draw(picture, 50, 20);
    picture_expect(picture, "one");
    picture_expect(picture, "five");
    picture_expect(picture, "Turn 418");
}

TEST(a_hint_is_shown_whole_or_not_at_all)
{
    static const struct {
        const char *key, *label;
    } HINTS[] = {{"?", "help"}, {"o", "explore the level"}};
    Picture *picture = picture_new(LEVEL, LAYOUT_COMPACT);
    buffer_cut(&picture->hud.prompt, 0);
    buffer_add_text(&picture->hud.prompt, "A prompt that takes most of the line");
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        hints_add(&picture->hud.hints, HINTS[i].key, HINTS[i].label);
    }
    picture_draw(picture, 50, 20);
    picture_expect(picture, "line  ? help");
    ck_assert(!picture_shows(picture, "o ex"));
}
