/* What holds of every screen, and how lists and pages behave. */
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"
#include "support/tour.h"
#include "ui/hud/regions.h"
#include "ui/hud/widgets/emblem.h"
#include "ui/hud/widgets/illustration.h"
#include "ui/map/token.h"
#include "ui/screens/screen.h"

static const char PLAIN[] = "[display]\nview = compact\nascii = yes\ncolor = none\n";

static Desk *visit(const char *config, int stop)
{
    Desk *desk = desk_with_features(0, config, TOUR_LEVEL);
    desk_type(desk, TOUR[stop].keys);
    return desk;
}

static void expect_cursor_row(const Desk *desk, const char *text)
{
    char row[1024];
    REQUIRE(rect_contains(canvas_bounds(&desk->canvas), desk->canvas.cursor), "the cursor is lost");
    canvas_row_text(&desk->canvas, desk->canvas.cursor.row, row, sizeof row);
    REQUIRE(strstr(row, text), "the cursor's row lacks \"%s\": %s", text, row);
}

TEST_EACH(every_screen_works_at_any_size_in_plain_ascii, TOUR_LENGTH)
{
    static const Point SIZES[] = {{50, 20}, {51, 45}, {64, 21}, {79, 23}, {80, 24}, {200, 60}};
    Desk *desk = visit(PLAIN, nth);
    uint64_t before = game_hash(desk->game);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        desk_resize(desk, 3, 2);
        desk_resize(desk, SIZES[i].column, SIZES[i].row);
        desk_expect(desk, TOUR[nth].shows);
        expect_cursor_row(desk, TOUR[nth].cursor);
        for (int cell = 0; cell < SIZES[i].column * SIZES[i].row; cell++) {
            Cell drawn = desk->canvas.cells[cell];
            REQUIRE(drawn.character < 0x7f && !drawn.style.fore && !drawn.style.back, "not plain");
        }
    }
    ck_assert_uint_eq(game_hash(desk->game), before);
}

TEST_EACH(esc_leads_back_to_the_map_and_spends_no_turn, TOUR_LENGTH)
{
    Desk *desk = visit("", nth);
    uint64_t before = game_hash(desk->game);
    for (int i = 0; i < 2 && !desk_shows(desk, "? help") && !desk_shows(desk, "is over"); i++) {
        desk_press(desk, KEYCODE_ESCAPE);
    }
    ck_assert_uint_eq(canvas_get(&desk->canvas, desk->canvas.cursor).character, '@');
    ck_assert_uint_eq(game_hash(desk->game), before);
}

TEST_EACH(a_paste_is_answered_on_every_screen_and_spends_no_turn, TOUR_LENGTH)
{
    Desk *desk = visit("", nth);
    uint64_t game = game_hash(desk->game);
    uint64_t screen = desk_hash(desk);
    desk_press(desk, KEYCODE_PASTE);
    ck_assert_uint_ne(desk_hash(desk), screen);
    ck_assert_uint_eq(game_hash(desk->game), game);
}

TEST(a_long_list_scrolls_to_its_selected_row_and_wraps)
{
    Desk *desk = desk_open(TOUR_LEVEL);
    desk_resize(desk, 50, 20);
    desk_type(desk, "\033\t");
    desk_expect(desk, "↓");
    desk_press(desk, KEYCODE_UP);
    expect_cursor_row(desk, "Honeycomb");
    desk_expect_no(desk, "Back to the game");
    desk_press(desk, KEYCODE_HOME);
    expect_cursor_row(desk, "Back to the game");
}

TEST(a_click_picks_a_row_and_one_outside_closes_the_panel)
{
    Desk *desk = desk_open(TOUR_LEVEL);
    desk_click(desk, KEYCODE_CLICK, (Point){70, 12});
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "Options"));
    desk_expect(desk, "Colour-blind");
    desk_click(desk, KEYCODE_CLICK, (Point){79, 0});
    desk_expect_no(desk, "Colour-blind");
    desk_expect_at(desk, 2, 2);
}

TEST(past_messages_open_at_the_newest_and_fold_repeats)
{
    Desk *desk = desk_open("@ .\n");
    for (int i = 0; i < 63; i++) {
        char text[32];
        text_format(text, sizeof text, "Message %d.", int_min(i, 60));
        log_add(&desk->game->view.log, i, TONE_PLAIN, text);
    }
    desk_press(desk, KEYCODE_CONTROL('P'));
    desk_expect(desk, "Message 60. (×3)");
    desk_expect_no(desk, "Message 0.");
    desk_press(desk, KEYCODE_HOME);
    desk_expect(desk, "Message 0.");
}

TEST(the_codex_lists_only_what_has_been_met_and_draws_its_attack)
{
    Desk *desk = desk_open("g = monster ghoul\n@ . . . g\n");
    desk_type(desk, "\\");
    desk_expect_no(desk, "slayer");
    desk_type(desk, "\r");
    desk_expect(desk, " g @-");
}

TEST(every_blow_at_arms_length_or_down_a_lane_has_a_picture)
{
    const Content *content = scene_content();
    for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
        const MonsterDef *monster = &content->monsters[id];
        for (int i = 0; i < monster->attack_count; i++) {
            Shape shape = monster->attacks[i].parts[0].area.shape;
            Illustration picture;
            bool is_drawn = illustrate_action(&monster->attacks[i], &monster->def.look, &picture);
            REQUIRE(is_drawn || (shape != SHAPE_LANE && shape != SHAPE_ARC), "%s", monster->def.id);
        }
    }
}

static Key random_key(Rng *rng, const Desk *desk)
{
    static const char COMMON[] = "\r\r\r\t\033\033\033hjklyubnHLo.gifftp_;/mM@\\?>abc#0123";
    Key key = {.code = (uint32_t)COMMON[rng_below(rng, COUNT_OF(COMMON) - 1)]};
    if (rng_percent(rng, 25)) {
        key.code = (uint32_t)rng_between(rng, KEYCODE_UP, KEYCODE_UNKNOWN);
    } else if (rng_percent(rng, 10)) {
        key.code = (uint32_t)rng_between(rng, 1, 0x17f);
    }
    key.shifted = rng_percent(rng, 10);
    key.at.column = rng_below(rng, desk->canvas.columns + 2);
    key.at.row = rng_below(rng, desk->canvas.rows + 2);
    return key;
}

TEST_EACH(random_keys_never_lose_the_cursor_or_stop_the_game_coming_to_rest, 4)
{
    Rng rng = rng_stream((uint64_t)nth, 0);
    Desk *desk = desk_configured("[interface]\nhints = yes\n", TOUR_LEVEL);
    for (int i = 0; i < 1000; i++) {
        if (rng_percent(&rng, 2)) {
            int columns = rng_between(&rng, 48, 110);
            desk_resize(desk, columns, rng_between(&rng, 19, 42));
        }
        if (desk->game->view.ending.outcome != OUTCOME_PLAYING && rng_percent(&rng, 5)) {
            desk = desk_open(TOUR_LEVEL);
        }
        desk_tap(desk, random_key(&rng, desk));
        desk_rest(desk);
        REQUIRE(rect_contains(canvas_bounds(&desk->canvas), desk->canvas.cursor), "key %d", i);
    }
}

TEST(the_games_name_is_whole_in_any_room_that_the_title_can_give_it)
{
    const Palette *palette = &visit(PLAIN, 0)->ui->display.palette;
    for (int width = 38; width <= 60; width++) {
        Canvas canvas = {0};
        canvas_reset(&canvas, width, emblem_name_height(palette, width, 10), palette->charset);
        emblem_draw_name(palette, canvas_bounds(&canvas), &canvas);
        char letters[32] = "";
        for (int cell = 0; cell < width * canvas_bounds(&canvas).height; cell++) {
            uint32_t code = canvas_get(&canvas, (Point){cell % width, cell / width}).character;
            if (code >= 'A' && code <= 'Z') {
                letters[strlen(letters)] = (char)code;
            }
        }
        REQUIRE(strcmp(letters, "HEXBARROW") == 0, "%d columns show %s", width, letters);
        canvas_free(&canvas);
    }
}
