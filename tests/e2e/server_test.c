/* --server and its shared folder, without sshd; tests/ssh/ has the rest. */
#include <string.h>

#include "support/shell.h"
#include "support/test.h"
#include "support/visit.h"

#define SERVER(...) PTY_ARGS("--server", "--shared", pty_home(), __VA_ARGS__)

static Pty *first_visit(const char *fingerprint)
{
    Pty *game = pty_start((PtySetup){.args = SERVER("--account", fingerprint)});
    pty_expect(game, "Choose a name");
    return game;
}

TEST(a_key_chooses_its_name_once)
{
    Pty *game = first_visit("SHA256:a/b+c");
    pty_send(game, "Ada\r");
    pty_expect(game, "Turn ");
    visit_wait_until(game, 2);
    visit_leave(game);
    ck_assert_str_eq(shell_output("ls players keys; cat keys/*"),
                     "keys:\nSHA256:a_b-c\n\nplayers:\nada\nAda\n");
    visit_expect_turn(pty_start((PtySetup){.args = SERVER("--account", "SHA256:a/b+c")}), 2);
}

TEST(a_name_that_is_taken_or_unsafe_is_asked_for_again)
{
    shell_output("mkdir -p players/ada");
    Pty *game = first_visit("SHA256:b");
    pty_send(game, "ADA\r");
    pty_expect(game, "That name is taken.");
    pty_send(game, "../ada\r");
    pty_expect(game, "only the letters");
    pty_send(game, "\r");
    pty_expect(game, "from 1 to 16");
    pty_send(game, "\033");
    ck_assert_int_eq(pty_wait(game), 0);
    ck_assert_str_eq(shell_output("find * -mindepth 1"), "players/ada\n");
}

TEST(of_two_first_visits_by_one_key_the_earlier_name_stands)
{
    Pty *first = first_visit("SHA256:a");
    Pty *second = first_visit("SHA256:a");
    pty_send(first, "ada\r");
    pty_expect(first, "Turn ");
    visit_wait_until(first, 2);
    pty_send(second, "bob\r");
    visit_expect_turn(second, 2);
    ck_assert_str_eq(shell_output("ls players"), "ada\n");
}

TEST(a_visitors_environment_chooses_no_file_or_name)
{
    const char *shared = shell_output("printf %%s \"$PWD/shared\"");
    pty_file("config.ini", "a mistake");
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS("--server", "--shared", shared),
                                       .env = PTY_ARGS("USER=ada", "LOGNAME=ada")});
    ck_assert(!pty_shows(game, "config.ini"));
    visit_leave(game);
    ck_assert_str_eq(shell_output("ls"), "config.ini\nshared\n");
    ck_assert_str_ne(shell_output("ls shared/players"), "ada\n");
}

TEST(reconnecting_takes_over_from_a_dead_link)
{
    Pty *dead = visit_start((PtySetup){.args = SERVER("--name", "ada")});
    visit_wait_until(dead, 3);
    pty_stall(dead);
    pty_keys(dead, "i");
    visit_expect_turn(pty_start((PtySetup){.args = SERVER("--name", "Ada")}), 3);
    ck_assert_int_eq(pty_wait(dead), 0);
}

TEST(a_visit_with_no_terminal_takes_nothing_over)
{
    Pty *game = visit_start((PtySetup){.args = SERVER("--name", "ada")});
    ck_assert_int_eq(shell_run("hexbarrow --server --shared . --name ada").status, 1);
    visit_wait_until(game, 2);
}

TEST(an_idle_game_saves_and_exits)
{
    Pty *game = visit_start((PtySetup){.args = SERVER("--name", "ada")});
    visit_wait_until(game, 2);
    game = pty_start((PtySetup){.args = SERVER("--name", "ada", "--idle-limit", "1")});
    ck_assert_int_eq(pty_wait(game), 0);
    ck_assert(pty_shows(game, "Closed after 1 idle second.\nYour run is saved."));
    visit_expect_turn(pty_start((PtySetup){.args = SERVER("--name", "ada")}), 2);
}

TEST(the_seed_is_hidden_until_the_run_ends)
{
    Pty *game = visit_start((PtySetup){.args = SERVER("--name", "ada", "--seed", "987654321987")});
    visit_wait_until(game, 2);
    ck_assert(!strstr(pty_output(game, NULL), "987654321987"));
    ck_assert_int_eq(shell_run("hexbarrow replay --verify players/ada/recordings/*").status, 1);
    visit_give_up(game);
    ck_assert(pty_shows(game, "Seed 987654321987.") && !pty_shows(game, "Morgue"));
    shell_output("hexbarrow replay --verify players/ada/recordings/*");
}

TEST(the_daily_run_is_the_shared_folders_and_its_seed_stays_hidden)
{
    shell_output("mkdir daily; for day in today tomorrow; do "
                 "echo 987654321987 >daily/$(date -u -d $day +%%F); done");
    Pty *game = visit_start((PtySetup){.args = SERVER("--name", "ada", "--seed", "1")});
    visit_menu(game, "New run");
    pty_expect(game, "choose a kit");
    pty_send(game, "\t\r");
    pty_expect_gone(game, "choose a kit");
    visit_wait_until(game, 2);
    visit_give_up(game);
    ck_assert(!strstr(pty_output(game, NULL), "987654321987"));
    shell_output("grep seed=987654321987 xlogfile");
    ck_assert(strstr(shell_output("hexbarrow scores --shared ."), "(daily)"));
}

TEST(a_servers_config_file_is_never_rewritten)
{
    const char *defaults = pty_file("all.ini", "[display]\ncolor = none\n");
    Pty *game = visit_start((PtySetup){.args = SERVER("--name", "ada", "--config", defaults)});
    pty_keys(game, "v");
    ck_assert(!strstr(pty_output(game, NULL), "38;5;"));
    visit_leave(game);
    ck_assert_str_eq(shell_output("grep -l honeycomb all.ini players/ada/config.ini"),
                     "players/ada/config.ini\n");
}

TEST(old_recordings_go_when_a_player_is_over_the_disk_limit)
{
    Pty *game = visit_start((PtySetup){.args = SERVER("--name", "ada")});
    visit_wait_until(game, 2);
    visit_give_up(game);
    visit_leave(game);
    shell_output("truncate -s 2M players/ada/recordings/*");
    visit_leave(visit_start((PtySetup){.args = SERVER("--name", "ada", "--disk-limit", "1")}));
    ck_assert_str_eq(shell_output("find players -size +1M"), "");
}

TEST(a_spectator_follows_in_their_own_view_and_holds_no_one_up)
{
    Pty *game = visit_start((PtySetup){.args = SERVER("--name", "Ada", "--seed", "1")});
    visit_wait_until(game, 2);
    shell_output("hexbarrow watch --shared . | grep -P '^Ada\\tdepth=1\\tturn=2\\tidle=[0-9]+$'");

    Pty *stalled = visit_start((PtySetup){.args = SERVER("watch", "ada")});
    Pty *wide = visit_start((PtySetup){.args = SERVER("watch", "ada"), .columns = 120, .rows = 40});
    pty_stall(stalled);
    visit_wait_until(game, 5);
    visit_expect_turn(wide, 5);
    visit_leave(game);
    ck_assert_str_eq(shell_output("hexbarrow watch --shared ."), "");

    game = visit_start((PtySetup){.args = SERVER("--name", "Ada")});
    visit_wait_until(game, 6);
    visit_expect_turn(wide, 6);
}

TEST(a_player_watches_another_from_the_menu_and_comes_back)
{
    Pty *ada = visit_start((PtySetup){.args = SERVER("--name", "ada", "--seed", "1")});
    Pty *bob = visit_start((PtySetup){.args = SERVER("--name", "bob")});
    visit_menu(bob, "Watch");
    pty_expect(bob, "Live games");
    ck_assert(!pty_shows(bob, "bob"));
    visit_choose(bob, "ada");
    visit_wait_until(ada, 4);
    visit_expect_turn(bob, 4);
    pty_send(bob, "\033");
    pty_expect(bob, "Live games");
    pty_send(bob, "\033");
    visit_expect_turn(bob, 1);
}
