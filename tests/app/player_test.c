#include "app/player.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/scores/puzzle_board.h"
#include "support/stored.h"
#include "support/test.h"

static void expect_in_the_users_own_home(const Options *options, const char *path)
{
    const struct passwd *user = getpwuid(getuid());
    char expected[PATH_SIZE];
    path_join(expected, user ? user->pw_dir : "", path);
    Player player = {0};
    Error error;
    ck_assert_int_eq(player_find(&player, options, "Ada", &error), user != NULL);
    if (user) {
        ck_assert_str_eq(player.folder, expected);
    }
    player_free(&player);
}

TEST(with_an_empty_or_missing_home_the_password_database_is_asked)
{
    unsetenv("HEXBARROW_HOME");
    unsetenv("XDG_DATA_HOME");
    setenv("HOME", "", true);
    expect_in_the_users_own_home(&(Options){0}, ".local/share/hexbarrow");
    unsetenv("HOME");
    expect_in_the_users_own_home(&(Options){0}, ".local/share/hexbarrow");
}

TEST(a_server_with_no_folder_named_heeds_no_variable)
{
    setenv("HOME", "/a", true);
    setenv("HEXBARROW_HOME", "/b", true);
    setenv("XDG_DATA_HOME", "/c", true);
    expect_in_the_users_own_home(&(Options){.text[OPTION_SERVER] = ""},
                                 ".local/share/hexbarrow/players/ada");
}

TEST(a_login_name_that_is_unsafe_is_not_used)
{
    Player player = {0};
    Error error;
    setenv("USER", "a\tb", true);
    ck_assert(player_find(&player, &(Options){.text[OPTION_HOME] = "home"}, NULL, &error));
    ck_assert_str_eq(player.name, "player");
    player_free(&player);
}

static Player arrive(void)
{
    Options options = {.text[OPTION_HOME] = stored_path("home"),
                       .text[OPTION_SHARED] = stored_path("shared")};
    Player player = {0};
    Error error = {""};
    ck_assert(player_find(&player, &options, "Ada", &error));
    player_arrive(&player, &error);
    return player;
}

TEST_EACH(a_failed_post_to_the_puzzle_board_is_made_at_the_next_key_or_launch, 2)
{
    Error error;
    const char *obstacle = stored_path("shared/puzzles");
    ck_assert(file_replace(obstacle, "", 0, 0, &error));
    Player player = arrive();
    profile_raise(&player.profile, PROFILE_PUZZLE, "first", PUZZLE_SOLVED);
    ck_assert(!player_save_profile(&player, &error));
    ck_assert(!player_save_profile(&player, &error));
    ck_assert(file_remove(obstacle, &error));
    if (nth == 1) {
        player_free(&player);
        player = arrive();
    }
    ck_assert(player_save_profile(&player, &error));
    ScoreList board = puzzle_board_read(player.shared, 1);
    ck_assert_int_eq(board.count, 1);
    ck_assert_int_eq(board.rows[0].points, 1);
    free(board.rows);
    player_free(&player);
}
