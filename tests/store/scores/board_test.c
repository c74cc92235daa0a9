#include "store/scores/board.h"

#include <stdio.h>

#include "store/scores/puzzle_board.h"
#include "support/pty.h"
#include "support/stored.h"
#include "support/test.h"

static Buffer lines;

/* Of two cells with one key, the first counts. */
static void add(const char *name, const char *cells)
{
    static int count;
    buffer_printf(&lines,
                  "name=%s\t%s\tformat=2\tresult=died\tkit=warden\tturns=50\tmode=random\t"
                  "id=20260101-000000-%08x\n",
                  name, cells, (unsigned)++count);
}

/* The names on a board, in order, and then any news. */
static const char *names_on(ScoreBoard board)
{
    static Buffer names;
    Error news;
    stored_write(stored_path("xlogfile"), lines.bytes, lines.length);
    board.limit = board.limit ? board.limit : 10;
    REQUIRE(boards_read(pty_home(), "OWN", &board, 1, &news), "%s", news.text);
    buffer_cut(&names, 0);
    for (int i = 0; i < board.list.count; i++) {
        buffer_printf(&names, "%s ", board.list.rows[i].name);
    }
    buffer_add_text(&names, news.text);
    boards_free(&board, 1);
    return buffer_text(&names);
}

TEST(each_board_has_its_own_runs_in_its_own_order)
{
    add("plain", "points=10");
    add("tied", "points=10\tresult=gave_up");
    add("ranked", "points=20\trank=3\tkit=dancer");
    add("short", "points=90\tshort=1\tresult=won\tturns=1");
    add("old", "points=99\tformat=1\tresult=won\tturns=1\tmode=daily\tstarttime=172800");
    add("slow", "points=50\tresult=won\tturns=900");
    add("fast", "points=40\tresult=won\tturns=800\tmode=daily\tstarttime=259199");
    add("own", "points=5\tmode=daily\tstarttime=172800");
    add("Own", "points=95\tmode=daily\tstarttime=172900\tretry=1");
    add("eve", "points=6\tmode=daily\tstarttime=172799");

    ck_assert_str_eq(names_on((ScoreBoard){.kind = BOARD_BEST}),
                     "slow fast ranked plain tied eve own ");
    ck_assert_str_eq(names_on((ScoreBoard){BOARD_RANK, .number = 3}), "ranked ");
    ck_assert_str_eq(names_on((ScoreBoard){BOARD_KIT, .kit = "dancer"}), "ranked ");
    ck_assert_str_eq(names_on((ScoreBoard){BOARD_DAILY, .number = 2}), "fast own ");
    ck_assert_str_eq(names_on((ScoreBoard){.kind = BOARD_FASTEST}), "fast slow ");
    ck_assert_str_eq(names_on((ScoreBoard){.kind = BOARD_SHORT}), "short ");
    ck_assert_str_eq(names_on((ScoreBoard){.kind = BOARD_OLD}), "old ");
    ck_assert_str_eq(names_on((ScoreBoard){BOARD_LATEST, .limit = 3}), "eve Own own ");
    ck_assert_str_eq(names_on((ScoreBoard){.kind = BOARD_OWN}), "Own own ");
    ck_assert_str_eq(names_on((ScoreBoard){.kind = BOARD_OWN_DAILY}), "own ");
}

TEST(the_best_of_a_long_file_are_those_that_sorting_it_would_give)
{
    enum {
        LINES = 3001, /* a prime, so that the points are a shuffle */
        LIMIT = 37,
    };
    for (int i = 0; i < LINES; i++) {
        char cells[32];
        snprintf(cells, sizeof cells, "points=%d", i * 1234 % LINES);
        add("a", cells);
    }
    stored_write(stored_path("xlogfile"), lines.bytes, lines.length);
    ScoreBoard board = {BOARD_BEST, .limit = LIMIT};
    Error news;
    ck_assert(boards_read(pty_home(), "", &board, 1, &news) && !*news.text);
    ck_assert(board.list.total == LINES && board.list.count == LIMIT);
    for (int i = 0; i < LIMIT; i++) {
        ck_assert_int_eq(board.list.rows[i].points, LINES - 1 - i);
    }
    boards_free(&board, 1);
}

TEST(lines_that_cannot_be_read_are_counted_and_cost_no_other)
{
    add("first", "points=3");
    buffer_add_text(&lines, "\n\r\nname=torn\tpoints=9\tresult=died\tid=2026\n");
    add("bad", "points=many");
    add("worse", "points=8\tdepth=deep");
    buffer_printf(&lines, "%5000s\n", "long");
    add("dos", "points=2");
    buffer_cut(&lines, lines.length - 1);
    buffer_add_text(&lines, "\r\nid=20260101-000000-ffffffff\tformat=2\tname=last\tresult=won");
    ck_assert_str_eq(names_on((ScoreBoard){.kind = BOARD_BEST}),
                     "first dos last 4 lines of the xlogfile cannot be read.");
}

TEST(the_puzzle_board_has_each_player_once_at_their_best)
{
    Error error;
    ck_assert(puzzle_board_post(pty_home(), "ada", 2, &error));
    ck_assert(puzzle_board_post(pty_home(), "bo", 3, &error));
    ck_assert(puzzle_board_post(pty_home(), "Ada", 5, &error));
    ck_assert(puzzle_board_post(pty_home(), "ada", 1, &error));
    ck_assert(puzzle_board_post(pty_home(), "cy", 0, &error));
    ck_assert_str_eq(names_on((ScoreBoard){.kind = BOARD_PUZZLES}), "Ada bo ");
}
