/* Scores, live games, and the caller's questions. */
#include "support/desk.h"
#include "support/test.h"
#include "ui/screens/lobby/morgue_page.h"
#include "ui/screens/lobby/name_form.h"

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

TEST(a_board_asks_for_other_pages_and_for_the_files_of_its_rows)
{
    Score rows[] = {
        {.name = "first", .death = "gave up", .marks = "seeded", .points = 900, .depth = 9},
        {.name = "second", .death = "killed by rat", .points = 12, .depth = 1},
    };
    Desk *desk = desk_open("@ .\n");
    ui_show_board(desk->ui,
                  &(BoardPage){TAB_RANKS, 2, "Rank 2", "next rank", .list = {7, 3, 2, rows}});
    desk_draw(desk);
    desk_expect(desk, "900 first 9 gave up seeded");
    desk_expect(desk, "7 runs, 3 won");
    desk_type(desk, "j\r");
    ck_assert_int_eq(desk->request.kind, REQUEST_MORGUE);
    ck_assert_str_eq(desk->request.score->name, "second");
    desk_type(desk, "r");
    ck_assert_int_eq(desk->request.kind, REQUEST_RECORDING);
    desk_press(desk, KEYCODE_LEFT);
    ck_assert(desk->request.kind == REQUEST_BOARD && desk->request.tab == TAB_RANKS);
    ck_assert_int_eq(desk->request.row, 1);
}

TEST(a_morgue_file_cannot_command_the_terminal)
{
    Desk *desk = desk_open("@ .\n");
    ui_show_morgue(desk->ui, &(Score){.name = "Ada"}, "Points  12\n\033[2J\xff");
    desk_draw(desk);
    desk_expect(desk, "?[2J?");
}

TEST(a_live_game_is_picked_from_a_list_and_leaving_that_alone_quits)
{
    Desk *desk = without_a_run();
    LiveGame games[] = {{"one", 2, 300, .idle = 5}, {"two", 7, 4000, .idle = 65}};
    ui_show_live_games(desk->ui, games + 1, 1); /* the selection stays with this player */
    ui_show_live_games(desk->ui, games, 2);
    desk_draw(desk);
    desk_expect(desk, "two idle 1 min depth 7 turn 4000");
    desk_type(desk, "\r");
    ck_assert_int_eq(desk->request.kind, REQUEST_WATCH);
    ck_assert_int_eq(desk->request.row, 1);
    desk_type(desk, "\033");
    ck_assert_int_eq(desk->request.kind, REQUEST_QUIT);
}
