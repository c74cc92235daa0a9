/* Keys, clicks and pastes, as real terminals send them, under each kind of TERM. */
#include <poll.h>
#include <string.h>

#include "base/text.h"
#include "support/pty.h"
#include "support/test.h"

static const char ROOM[] = ".........\n.........\n.........\n.........\n....@....\n"
                           ".........\n.........\n.........\n.........\n";

static const char *const TERMS[] = {
    "TERM=xterm-256color", "TERM=xterm",
    "TERM=tmux-256color",  "TERM=screen",
    "TERM=putty",          "TERM=rxvt",
    "TERM=linux",          "TERM=vt100",
    "TERM=xterm-direct",   "TERM=no-such-terminal",
};

#define COMPACT PTY_ARGS("--view=compact")

static void require_step(Pty *game, const char *bytes, Point by)
{
    Point from = pty_cursor(game);
    int turn = pty_number(game, "Turn ");
    pty_keys(game, bytes);
    Point to = pty_cursor(game);
    REQUIRE(to.column - from.column == by.column && to.row - from.row == by.row &&
                pty_number(game, "Turn ") == turn + 1 && pty_cell(game, to).character == '@',
            "ESC%s went astray:\n%s", bytes + 1, pty_screen(game));
}

TEST_EACH(every_spelling_of_the_keypad_steps_under_every_term, COUNT_OF(TERMS))
{
    /* Each pair goes there and back. */
    static const struct {
        const char *there, *back;
        Point by;
    } PAIRS[] = {
        {"\033[C", "\033OD", {2, 0}},    {"\033Ov", "\033Ot", {2, 0}},
        {"\033[H", "\033[6~", {-1, -1}}, {"\033[1~", "\033Os", {-1, -1}},
        {"\033OH", "3", {-1, -1}},       {"\033Ow", "\033[6~", {-1, -1}},
        {"\033[5~", "\033[F", {1, -1}},  {"\033Oy", "\033[4~", {1, -1}},
        {"9", "\033Oq", {1, -1}},        {"\033[5~", "\033[8~", {1, -1}},
        {"\033[E", "\033[G", {0, 0}},    {"\033Ou", "\033OE", {0, 0}},
    };
    Pty *game = pty_practice(ROOM, (PtySetup){.args = COMPACT, .env = PTY_ARGS(TERMS[nth])});
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        require_step(game, PAIRS[i].there, PAIRS[i].by);
        require_step(game, PAIRS[i].back, (Point){-PAIRS[i].by.column, -PAIRS[i].by.row});
    }

    Point at = pty_cursor(game);
    char report[32];
    text_format(report, sizeof report, "\033[<0;%d;%dM", at.column + 3, at.row + 1);
    require_step(game, report, (Point){2, 0});
    text_format(report, sizeof report, "\033[M %c%c", ' ' + at.column + 1, ' ' + at.row + 1);
    require_step(game, report, (Point){-2, 0});
    ck_assert(strstr(pty_output(game, NULL), "\033[?1006h"));
}

TEST(pastes_and_unknown_sequences_spend_no_turn)
{
    Pty *game = pty_practice(ROOM, (PtySetup){.args = COMPACT});
    int turn = pty_number(game, "Turn ");
    ck_assert(strstr(pty_output(game, NULL), "\033[?2004h"));
    pty_keys(game, "\033[200~hjkl...\003S\r\033[201~");
    pty_keys(game, "\033[27;5;108~\033[1;7l\033Ol\033]52;c;hhh\a\033h");
    ck_assert_int_eq(pty_number(game, "Turn "), turn);
    require_step(game, "l", (Point){2, 0});
}

TEST(an_arrow_whose_bytes_come_apart_is_still_an_arrow)
{
    Pty *game = pty_practice(ROOM, (PtySetup){.args = COMPACT, .env = PTY_ARGS("ESCDELAY=5000")});
    pty_keys(game, "\033");
    poll(NULL, 0, 150); /* longer than the usual wait, so the player's own is in force */
    require_step(game, "OC", (Point){2, 0});
}

TEST(a_key_typed_hard_on_the_heels_of_esc_loses_neither)
{
    Pty *game = pty_practice(ROOM, (PtySetup){.args = COMPACT, .env = PTY_ARGS("ESCDELAY=5000")});
    int turn = pty_number(game, "Turn ");
    pty_keys(game, "i");
    pty_keys(game, "\033");
    pty_keys(game, "l");
    ck_assert(!pty_shows(game, "Inventory"));
    ck_assert_int_eq(pty_number(game, "Turn "), turn + 1);
}

TEST(a_lone_esc_needs_no_other_key)
{
    Pty *game = pty_practice(ROOM, (PtySetup){.args = COMPACT, .env = PTY_ARGS("ESCDELAY")});
    pty_keys(game, "i");
    pty_expect(game, "Inventory");
    pty_send(game, "\033");
    pty_expect_gone(game, "Inventory");
}

TEST(a_click_past_column_223_finds_its_hex)
{
    Pty *game = pty_practice(ROOM, (PtySetup){.columns = 600, .env = PTY_ARGS("TERM=screen")});
    Point at = pty_cursor(game);
    ck_assert_int_gt(at.column, 223);
    pty_click(game, (Point){at.column + 2, at.row});
    ck_assert_int_eq(pty_cursor(game).column, at.column + 2);
}
