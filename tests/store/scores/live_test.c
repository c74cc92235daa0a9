#include "store/scores/live.h"

#include "support/stored.h"
#include "support/test.h"

static Run *join(const char *name)
{
    RunSetup setup = stored_setup();
    setup.folder = stored_path(name);
    setup.shared = stored_path("shared");
    setup.name = name;
    return stored_start(setup, 1);
}

static LiveGames list_games(void)
{
    LiveGames list;
    Error error;
    REQUIRE(live_list(stored_path("shared"), &list, &error), "%s", error.text);
    return list;
}

static int count_games(void)
{
    LiveGames list = list_games();
    int count = list.count;
    live_list_free(&list);
    return count;
}

TEST_EACH(a_game_is_listed_until_it_is_closed_or_over, 2)
{
    ck_assert_int_eq(count_games(), 0);
    Run *run = join("Ada");
    stored_do(run, COMMAND_WAIT);
    ck_assert_int_eq(count_games(), 1);
    LiveGames list = list_games();
    ck_assert_int_eq(list.count, 1);
    ck_assert_str_eq(list.games[0].name, "Ada");
    ck_assert_str_eq(list.games[0].recording, run_recording_path(run));
    ck_assert(list.games[0].turn == 2 &&
              live_read(list.games[0].entry, &list.arena, &(LiveGame){0}));
    if (nth == 1) {
        stored_do(run, COMMAND_GIVE_UP);
        ck_assert_int_eq(count_games(), 0);
    }
    stored_close(run);
    ck_assert(!live_read(list.games[0].entry, &list.arena, &(LiveGame){0}));
    ck_assert_int_eq(stored_score_count(stored_path("shared")), nth);
    live_list_free(&list);
}

static void join_and_stop(void)
{
    join("Bo");
}

TEST(neither_a_killed_game_nor_a_stray_file_is_listed)
{
    stored_in_child(join_and_stop);
    stored_write(stored_path("shared/live/stray"), "name=x\n", 7);
    Run *run = join("Ada");
    ck_assert_int_eq(stored_count_files(stored_path("shared/live"), ""), 3);
    ck_assert_int_eq(count_games(), 1);
    stored_close(run);
}
