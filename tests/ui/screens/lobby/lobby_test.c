/* Scores, live games, and the caller's questions. */
#include "support/desk.h"
#include "support/test.h"

static Desk *without_a_run(void)
{
    Desk *desk = desk_open("@ .\n");
    Settings settings = settings_default();
    ui_free(desk->ui);
    desk->ui = ui_new(&settings, 0);
    desk_resize(desk, 50, 20);
    return desk;
}

TEST_EACH(a_question_is_answered_by_a_choice_or_by_esc, 3)
{
    static const char *const KEYS[] = {"\033", "\r", "j\r"};
    Desk *desk = without_a_run();
    ui_ask(desk->ui, &(Question){"Mods", "Go on?", 2, (const char *const[]){"Leave", "Go on"}});
    desk_draw(desk);
    ck_assert(desk->after_draw.drop_keys);
    desk_type(desk, KEYS[nth]);
    ck_assert_int_eq(desk->request.kind, REQUEST_ANSWER);
    ck_assert_int_eq(desk->request.row, nth == 0 ? UI_NO_ANSWER : nth - 1);
}

TEST(a_name_is_typed_and_rubbed_out_by_whole_characters)
{
    Desk *desk = without_a_run();
    ui_ask_name(desk->ui, "That name is taken.");
    desk_type(desk, "Sv");
    desk_press(desk, U'é');
    desk_press(desk, KEYCODE_BACKSPACE);
    desk_press(desk, KEYCODE_CONTROL('G'));
    desk_type(desk, "a");
    desk_expect(desk, "That name is taken.");
    ck_assert_int_eq(desk->canvas.cursor.column, desk_find(desk, "Sva").column + 3);
    desk_type(desk, "\r");
    ck_assert_int_eq(desk->request.kind, REQUEST_NAME);
    ck_assert_str_eq(desk->request.name, "Sva");
}

TEST(the_scores_page_has_the_best_runs_and_the_players_history)
{
    Scores scores = {.own_total = 7, .own_wins = 2, .best.count = 1, .history.count = 1};
    scores.best.rows[0] =
        (Score){.name = "first", .death = "gave up", .marks = "seeded", .points = 900, .depth = 9};
    scores.history.rows[0] =
        (Score){.death = "killed by rat", .day = "2026-03-04", .points = 12, .depth = 1};
    Desk *desk = desk_open("@ .\n");
    ui_show_scores(desk->ui, &scores);
    desk_draw(desk);
    desk_expect(desk, "900 first D9 gave up seeded");
    desk_type(desk, "\t");
    desk_expect(desk, "2 won of 7");
    desk_expect(desk, "12 2026-03-04 D1 killed by rat");
}

TEST(a_live_game_is_picked_from_a_list_and_leaving_that_alone_quits)
{
    Desk *desk = without_a_run();
    LiveGame games[] = {{"one", 2, 300, .idle = 5}, {"two", 7, 4000, .idle = 65}};
    ui_show_live_games(desk->ui, games, 1);
    ui_show_live_games(desk->ui, games, 2);
    desk_draw(desk);
    desk_expect(desk, "two depth 7 turn 4000 idle 1:05");
    desk_choose(desk, "two");
    ck_assert_int_eq(desk->request.kind, REQUEST_WATCH);
    ck_assert_int_eq(desk->request.row, 1);
    desk_type(desk, "\033");
    ck_assert_int_eq(desk->request.kind, REQUEST_QUIT);
}
