/* One player on their own machine: choosing a run, their files, and what follows a run. */
#include <string.h>

#include "support/shell.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/visit.h"

/* Leaves a saved run at turn 3. */
static void save_a_run(void)
{
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS("--seed", "1")});
    visit_wait_until(game, 3);
    visit_leave(game);
    ck_assert(pty_shows(game, "Your run is saved.") && pty_is_restored(game));
}

TEST(a_plain_launch_resumes_on_the_map)
{
    save_a_run();
    visit_expect_turn(pty_start((PtySetup){0}), 3);
}

TEST(with_no_run_under_way_enter_alone_leads_from_the_title_to_a_map)
{
    Pty *game = pty_start((PtySetup){0});
    pty_expect(game, "Short run");
    for (int presses = 0; !pty_shows(game, "Turn "); presses++) {
        ck_assert_int_lt(presses, 3);
        pty_keys(game, "\r");
    }
}

TEST(the_lesson_touches_no_save_score_or_codex)
{
    save_a_run();
    uint64_t before = stored_folder_hash(stored_path("save"));
    const char *profile = shell_output("cat profile");
    Pty *game = visit_start((PtySetup){0});
    visit_menu(game, "esson");
    visit_expect_turn(game, 1);
    pty_keys(game, "u");
    visit_expect_turn(game, 2);
    visit_leave(game);
    ck_assert_uint_eq(stored_folder_hash(stored_path("save")), before);
    ck_assert_str_eq(shell_output("cat profile; test ! -e xlogfile"), profile);
    visit_expect_turn(pty_start((PtySetup){0}), 3);
}

static const char *const CHOICES[][3] = {{"--seed", "2"}, {"--daily"}, {"--kit", "dancer"}};

TEST_EACH(a_chosen_run_destroys_no_other_however_often_enter_is_pressed, COUNT_OF(CHOICES))
{
    save_a_run();
    Pty *game = pty_start((PtySetup){.args = CHOICES[nth]});
    pty_send(game, "\r\r\r");
    visit_expect_turn(game, 1);
    visit_wait_until(game, 2);
    visit_menu(game, "Other saved runs");
    visit_choose(game, "turn 3");
    visit_expect_turn(game, 3);
    visit_menu(game, "Other saved runs");
    visit_choose(game, "turn 2");
    visit_expect_turn(game, 2);
}

TEST(the_daily_run_has_a_save_of_its_own)
{
    PtySetup daily = {.args = PTY_ARGS("--daily")};
    Pty *game = visit_start(daily);
    visit_wait_until(game, 2);
    visit_leave(game);
    game = pty_start((PtySetup){0});
    visit_expect_turn(game, 2);
    visit_leave(game);

    save_a_run();
    game = pty_start(daily);
    visit_expect_turn(game, 2);
    visit_leave(game);
    visit_expect_turn(pty_start((PtySetup){0}), 3);
}

static void save_a_modded_run(void)
{
    shell_output("mkdir a b; printf '[kit giant]\\nlife = 77\\ntext = Tall.\\n' >b/giant.ini; "
                 "printf '[kit dwarf]\\nlife = 7\\ntext = Short.\\n' >a/dwarf.ini");
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS("--data", stored_path("a"), "--data",
                                                        stored_path("b/"), "--kit", "giant")});
    visit_wait_until(game, 2);
    visit_leave(game);
}

static void expect_the_giant(PtySetup setup, int turn)
{
    Pty *game = visit_start(setup);
    visit_wait_until(game, turn);
    ck_assert(pty_shows(game, "/77"));
    visit_leave(game);
}

TEST(a_run_remembers_its_mods_and_follows_them_when_they_move)
{
    save_a_modded_run();
    expect_the_giant((PtySetup){0}, 3);
    shell_output("mv b c");
    expect_the_giant(
        (PtySetup){.args = PTY_ARGS("--data", stored_path("a"), "--data", stored_path("c"))}, 4);
    expect_the_giant((PtySetup){0}, 5);
}

TEST(without_its_mods_a_run_changes_only_by_choice)
{
    save_a_modded_run();
    shell_output("mv b c");
    uint64_t before = stored_folder_hash(stored_path("save"));
    Pty *game = pty_start((PtySetup){0});
    pty_expect(game, "giant");
    pty_keys(game, "\r");
    pty_hang_up(game);
    pty_wait(game);
    ck_assert_uint_eq(stored_folder_hash(stored_path("save")), before);

    game = pty_start((PtySetup){0});
    visit_choose(game, "Go on without them");
    visit_expect_turn(game, 2);
    visit_leave(game);
    shell_output("grep giant save/kept-*.old-data");
    visit_expect_turn(pty_start((PtySetup){0}), 2);
}

TEST(data_on_a_plain_run_leaves_it_plain)
{
    save_a_run();
    shell_output("mkdir a; printf '[kit dwarf]\\nlife = 7\\ntext = Short.\\n' >a/dwarf.ini");
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS("--data", stored_path("a"))});
    pty_expect(game, "--data is for new runs");
    visit_wait_until(game, 4);
    visit_give_up(game);
    shell_output("grep modded=0 xlogfile");
}

TEST(practice_leaves_the_saved_run_alone_even_while_it_is_played)
{
    Pty *game = visit_start((PtySetup){0});
    Pty *practice = pty_practice("@ .", (PtySetup){0});
    visit_wait_until(practice, 3);
    visit_leave(practice);
    visit_leave(game);
    visit_expect_turn(pty_start((PtySetup){0}), 1);
}

TEST(an_unusable_save_is_set_aside_only_when_the_player_says_so)
{
    save_a_run();
    shell_output("for copy in $(find save -type f -size +0); do echo broken >$copy; done");
    Pty *game = pty_start((PtySetup){0});
    ck_assert_int_eq(pty_wait(game), 1);
    ck_assert(strstr(pty_output(game, NULL), "hexbarrow --kit warden"));

    game = pty_start((PtySetup){.args = PTY_ARGS("--kit", "warden")});
    visit_expect_turn(game, 1);
    shell_output("grep -r broken save");
}

static const char *variable(const char *name, const char *path)
{
    return shell_output("printf %%s \"%s=$PWD/%s\"", name, path);
}

/* Plays long enough to change a setting. Returns where config.ini and save/ then are. */
static const char *files_after(PtySetup setup)
{
    Pty *game = visit_start(setup);
    pty_keys(game, "v");
    visit_leave(game);
    return shell_output("find . -name config.ini; find . -name save");
}

TEST(files_follow_the_xdg_directories)
{
    ck_assert_str_eq(
        files_after((PtySetup){.env = PTY_ARGS("HEXBARROW_HOME", variable("XDG_CONFIG_HOME", "c"),
                                               variable("XDG_DATA_HOME", "d"))}),
        "./c/hexbarrow/config.ini\n./d/hexbarrow/save\n");
}

TEST(empty_and_relative_variables_count_as_unset)
{
    ck_assert_str_eq(files_after((PtySetup){.env = PTY_ARGS("HEXBARROW_HOME=", "XDG_CONFIG_HOME=",
                                                            "XDG_DATA_HOME=relative")}),
                     "./.config/hexbarrow/config.ini\n./.local/share/hexbarrow/save\n");
}

TEST(the_home_flag_outranks_the_variable_and_needs_no_home)
{
    const char *home = strchr(variable("", "a/b"), '/');
    ck_assert_str_eq(
        files_after((PtySetup){.args = PTY_ARGS("--home", home), .env = PTY_ARGS("HOME")}),
        "./a/b/config.ini\n./a/b/save\n");
}

TEST(with_nowhere_to_save_the_game_is_played_under_a_warning)
{
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS("--home", pty_file("file", ""))});
    pty_expect(game, "Not a directory");
    visit_wait_until(game, 3);
    ck_assert(pty_shows(game, "Not a directory"));

    shell_output("rm file");
    pty_send(game, ".");
    pty_expect(game, "your run is saved");
    visit_leave(game);
}

TEST(a_changed_setting_is_kept_but_a_flag_is_not)
{
    const char *config = pty_file("mine.ini", "# mine\n[display]\nview = compact ; small\n");
    Pty *game = visit_start(
        (PtySetup){.args = PTY_ARGS("--config", config, "--ascii"), .env = PTY_ARGS("NO_COLOR=1")});
    pty_keys(game, "v");
    visit_leave(game);
    ck_assert_str_eq(shell_output("cat mine.ini"), "# mine\n[display]\nview = honeycomb ; small\n");
}

TEST(a_config_file_that_cannot_be_read_is_reported_and_play_goes_on)
{
    shell_output("mkdir config.ini");
    Pty *game = pty_start((PtySetup){0});
    pty_expect(game, "config.ini: Is a directory");
    visit_new_run(game);
    pty_keys(game, "v");
    ck_assert(pty_shows(game, "only until you quit"));
}

static const struct {
    const char *variable, *flag, *config;
    bool colored;
} COLOR_CASES[] = {
    {"NO_COLOR=", "--color=auto", "", true},
    {"NO_COLOR=1", "--color=auto", "", false},
    {"NO_COLOR=1", "--color=256", "", true},
    {"NO_COLOR=1", "--view=auto", "[display]\ncolor = 256", true},
    {"NO_COLOR", "--color=NONE", "[display]\ncolor = 256", false},
};

TEST_EACH(a_flag_outranks_the_config_file_which_outranks_no_color, COUNT_OF(COLOR_CASES))
{
    pty_file("config.ini", COLOR_CASES[nth].config);
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS(COLOR_CASES[nth].flag),
                                       .env = PTY_ARGS(COLOR_CASES[nth].variable)});
    ck_assert_int_eq(strstr(pty_output(game, NULL), "38;5;") != NULL, COLOR_CASES[nth].colored);
}

TEST(the_files_of_a_finished_run_are_named_on_leaving)
{
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS("--seed", "77")});
    visit_give_up(game);
    pty_send(game, "S");
    ck_assert_int_eq(pty_wait(game), 0);
    ck_assert(strstr(pty_output(game, NULL), "/morgue/") && strstr(pty_output(game, NULL), ".hbr"));
}

TEST(the_last_screen_leads_to_the_last_turns_the_scores_and_a_new_run)
{
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS("--seed", "77", "--name", "Zoë")});
    visit_wait_until(game, 3);
    visit_give_up(game);
    ck_assert(pty_shows(game, "Seed 77.") && pty_shows(game, "Morgue file"));

    visit_choose(game, "See the last turns");
    pty_expect_gone(game, "You have given up");
    pty_send(game, "\033");
    visit_choose(game, "Scores");
    pty_expect(game, "Best runs");
    ck_assert(pty_shows(game, "Zoë") && pty_shows(game, "seeded"));
    pty_send(game, "\033");
    visit_choose(game, "Start a new run");
    pty_expect(game, "choose a kit");
    pty_send(game, "\r");
    visit_expect_turn(game, 1);
    visit_wait_until(game, 2);
    visit_leave(game);
    visit_expect_turn(pty_start((PtySetup){0}), 2);
}

TEST(scores_prints_the_best_runs_and_the_players_own)
{
    ck_assert_str_eq(shell_output("hexbarrow scores"), "No run has ended yet.\n");
    Pty *game =
        visit_start((PtySetup){.args = PTY_ARGS("--seed", "77"), .env = PTY_ARGS("USER=ada")});
    visit_wait_until(game, 2);
    visit_give_up(game);
    const char *scores = shell_output("USER=ada hexbarrow scores");
    ck_assert(strstr(scores, "Best runs, of 1\n") && strstr(scores, "(seeded; seed 77)"));
    ck_assert(strstr(scores, "Latest runs of ada, who has won 0 of 1\n"));
    ck_assert(!strstr(shell_output("hexbarrow scores --name bob"), "Latest"));
    shell_output("echo torn >>xlogfile; hexbarrow scores 2>&1 | grep '1 line .* cannot be read'");
}

TEST(a_recording_is_replayed_and_verified)
{
    save_a_run();
    const char *path = shell_output("printf %%s \"$PWD\"/recordings/*");
    ck_assert_str_ne(shell_output("hexbarrow replay '%s' --verify", path), "");
    Pty *replay = pty_start((PtySetup){.args = PTY_ARGS("replay", path)});
    visit_expect_turn(replay, 3);
    pty_send(replay, "\033");
    ck_assert_int_eq(pty_wait(replay), 0);
    ck_assert(pty_is_restored(replay));
}

TEST(the_viewer_tells_of_damage)
{
    save_a_run();
    const char *path = shell_output("printf %%s \"$PWD\"/recordings/*");
    shell_output("printf XXXX | dd of='%s' bs=1 conv=notrunc seek=$(($(wc -c <'%s') - 60)) 2>&1",
                 path, path);
    pty_expect(pty_start((PtySetup){.args = PTY_ARGS("replay", path)}), "damaged");
}
