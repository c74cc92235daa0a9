#include "store/scores/scores.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/scores/board.h"
#include "support/pty.h"
#include "support/stored.h"
#include "support/test.h"

static Score score_for(const char *name, int points)
{
    Score score = {.format = 2, .points = points, .outcome = OUTCOME_DIED};
    RunInfo info = runinfo_new(name, RUN_RANDOM);
    memcpy(score.id, info.id, sizeof score.id);
    memcpy(score.name, info.name, sizeof score.name);
    return score;
}

static void add(Score score)
{
    Error error;
    REQUIRE(scores_add(pty_home(), &score, &error), "%s", error.text);
}

static ScoreList read_board(BoardKind kind)
{
    static ScoreBoard board;
    Error news;
    boards_free(&board, 1);
    board = (ScoreBoard){kind, .limit = 20};
    REQUIRE(boards_read(pty_home(), "Ada", &board, 1, &news), "%s", news.text);
    return board.list;
}

static int count_of(const char *text, char character)
{
    int count = 0;
    for (; *text; text++) {
        count += *text == character;
    }
    return count;
}

TEST(many_processes_append_whole_lines)
{
    enum {
        WRITERS = 12,
        LINES = 5,
    };
    pty_home();
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() == 0) {
            for (int i = 0; i < LINES; i++) {
                add(score_for("Ada", writer));
            }
            _exit(0);
        }
    }
    for (int writer = 0, status = -1; writer < WRITERS; writer++) {
        ck_assert(wait(&status) > 0 && status == 0);
    }
    ck_assert_int_eq(read_board(BOARD_OWN).total, WRITERS * LINES);
    ck_assert_int_eq(count_of(stored_read(stored_path("xlogfile"))->bytes, '\n'), WRITERS * LINES);
}

TEST_EACH(a_run_whose_line_was_torn_is_counted_once_when_it_is_added_again, 4)
{
    static const size_t LOST[] = {0, 1, 2, 100};
    Score score = score_for("Ada", 1);
    add(score);
    const Buffer *text = stored_read(stored_path("xlogfile"));
    stored_write(stored_path("xlogfile"), text->bytes, text->length - LOST[nth]);
    add(score);
    add(score_for("Ada", 2));
    ck_assert_int_eq(read_board(BOARD_BEST).total, 2);
}

TEST(a_name_cannot_forge_a_field_or_a_line)
{
    add(score_for("x\tpoints=999\nname=y\x1b[2J", 1));
    ScoreList best = read_board(BOARD_BEST);
    ck_assert(best.total == 1 && best.rows[0].points == 1);
    ck_assert_str_eq(best.rows[0].name, "x?points=999?name=y?[2J");
    ck_assert_int_eq(count_of(stored_read(stored_path("xlogfile"))->bytes, '\n'), 1);
}

TEST_EACH(a_chosen_seed_and_changed_data_are_marked, RUN_MODE_COUNT)
{
    static const char *const MARKS[] = {"modded", "seeded, modded", "daily, modded"};
    Run *run = stored_open(stored_setup(), LOAD_NOTHING, NULL);
    stored_begin(run, (RunStart){.seed = UINT64_MAX, .mode = (RunMode)nth});
    stored_do(run, COMMAND_GIVE_UP);
    stored_close(run);
    const Score *score = read_board(BOARD_OWN).rows;
    ck_assert_str_eq(score->marks, MARKS[nth]);
    ck_assert_uint_eq(score->seed, UINT64_MAX);
}

TEST(a_line_has_the_cells_that_other_scoreboards_expect)
{
    Run *run = stored_start(stored_setup(), 1);
    stored_do(run, COMMAND_GIVE_UP);
    stored_close(run);
    const char *line = stored_read(stored_path("xlogfile"))->bytes;
    ck_assert(strstr(line, "\trole=titan\tmaxlvl=1\tdeathlev=1\t") && strstr(line, "\trealtime="));
}

TEST(depth_outranks_kills_and_a_win_outranks_depth)
{
    Game *game = game_start(stored_content(), 1, 0, PLAIN_TERMS);
    RunInfo info = runinfo_new("Ada", RUN_RANDOM);
    game->view.place.depth = 11;
    game->view.journal.kills[0] = UINT16_MAX;
    int slayer = score_of(game, &info).points;
    game->view.place.depth = 12;
    int deep_slayer = score_of(game, &info).points;
    game->view.journal.kills[0] = 0;
    ck_assert_int_gt(score_of(game, &info).points, slayer);
    game->view.ending.outcome = OUTCOME_WON;
    game->view.turn = 1000000;
    ck_assert_int_gt(score_of(game, &info).points, deep_slayer);
    game_free(game);
}

TEST(goods_and_rank_add_to_the_points)
{
    Game *game = game_start(stored_content(), 1, 0, PLAIN_TERMS);
    RunInfo info = runinfo_new("Ada", RUN_RANDOM);
    game->view.journey.goods = 3;
    ck_assert_int_eq(score_of(game, &info).points, 1300);
    game->view.journey.terms.rank = 5;
    ck_assert_int_eq(score_of(game, &info).points, 1950);
    game_free(game);
}

TEST(the_morgue_file_has_the_map_gear_kills_messages_and_seed)
{
    Run *run = stored_start(stored_setup(), 123456789);
    const View *view = &run_game(run)->view;
    while (score_of(run_game(run), run_info(run)).kills == 0) {
        stored_play(run, 20);
    }
    stored_do(run, COMMAND_GIVE_UP);
    const char *text = stored_read(run_morgue_path(run))->bytes;
    DefId victim = 0;
    while (view->journal.kills[victim] == 0) {
        victim++;
    }
    const char *wanted[][2] = {
        {"Seed", "123456789"},
        {"Final map", "@"},
        {"Final map", "# # #"},
        {"Last messages", log_message(&view->log, 0)->text},
        {"Gear", view->pack_looks[0].name},
        {"Kills", view->content->monsters[victim].def.look.name},
    };
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        const char *section = strstr(text, wanted[i][0]);
        REQUIRE(section && strstr(section, wanted[i][1]), "no '%s' in:\n%s", wanted[i][1], text);
    }
    stored_close(run);
}
