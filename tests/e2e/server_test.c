/* --server and its shared folder, without sshd; tests/ssh/ has the rest. */
#include <grp.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/stored.h"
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
    visit_new_run(game);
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
    visit_new_run(first);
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
    ck_assert(pty_shows(game, "Seed 987654321987."));
    pty_send(game, "S");
    ck_assert_int_eq(pty_wait(game), 0);
    ck_assert(!strstr(pty_output(game, NULL), "morgue/"));
    shell_output("hexbarrow replay --verify players/ada/recordings/*");
}

TEST(the_daily_run_is_the_shared_folders_and_its_seed_stays_hidden)
{
    shell_output("mkdir daily; for day in today tomorrow; do "
                 "echo 987654321987 >daily/$(date -u -d $day +%%F); done");
    Pty *game = visit_start((PtySetup){.args = SERVER("--name", "ada", "--daily")});
    visit_wait_until(game, 2);
    visit_give_up(game);
    ck_assert(!strstr(pty_output(game, NULL), "987654321987"));
    shell_output("grep seed=987654321987 xlogfile && ! grep 987654321987 players/ada/morgue/*");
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

TEST(players_who_are_given_one_home_are_kept_apart)
{
    static const char *const NAMES[] = {"ada", "bob"};
    for (int visit = 0; visit < 4; visit++) {
        PtySetup setup = {
            .args = PTY_ARGS("--server", "--home", pty_home(), "--name", NAMES[visit % 2])};
        Pty *game = visit_start(setup);
        ck_assert_int_eq(pty_number(game, "Turn "), visit < 2 ? 1 : visit);
        visit_wait_until(game, 2 + visit % 2);
        visit_leave(game);
    }
    ck_assert_str_eq(shell_output("find . -name save | sort"), "./players/bob/save\n./save\n");
}

TEST(a_home_that_1_0_0_kept_for_one_player_stays_theirs)
{
    shell_output("cp -R \"$top/tests/fixtures/server-1.0.0/players/ada/.\" .");
    visit_leave(visit_start(
        (PtySetup){.args = PTY_ARGS("--server", "--home", pty_home(), "--name", "bob")}));
    visit_expect_turn(
        pty_start((PtySetup){.args = PTY_ARGS("--server", "--home", pty_home(), "--name", "ada")}),
        5);
}

/* Zoe's game was killed, and her entry in live/ is still there. */
TEST(a_folder_of_1_0_0_works_with_its_keys_saves_and_scores)
{
    shell_output("cp -R \"$top/tests/fixtures/server-1.0.0/.\" .");
    ck_assert_str_eq(shell_output("hexbarrow watch --shared ."), "");
    Pty *zoe = pty_start((PtySetup){.args = SERVER("--name", "Zoe")});
    visit_expect_turn(zoe, 3);
    Pty *ada = pty_start((PtySetup){.args = SERVER("--account", "SHA256:ada+key/1")});
    visit_expect_turn(ada, 5);
    visit_wait_until(ada, 6);
    visit_expect_turn(pty_start((PtySetup){.args = SERVER("watch", "ada")}), 6);
    visit_give_up(ada);
    visit_leave(ada);
    const char *scores = shell_output("hexbarrow scores --shared . --name ada");
    ck_assert(strstr(scores, "Best runs, of 1\n") && strstr(scores, "release 1.0.0, of 2\n"));
    ck_assert(strstr(scores, "has won 0 of 3\n") && !strstr(scores, "rewound"));

    visit_menu(zoe, "Scores");
    pty_expect(zoe, "Best runs");
    pty_send(zoe, "h");
    pty_expect(zoe, "2 runs");
    pty_send(zoe, "\r");
    pty_expect(zoe, "Hexbarrow 1.0.0 morgue file");
    pty_send(zoe, "r");
    visit_expect_turn(zoe, 4);
}

static void become_user(uid_t user)
{
    umask(077);
    if (geteuid() == 0 && (setgroups(0, NULL) != 0 || setgid(user) != 0 || setuid(user) != 0)) {
        _exit(1);
    }
}

static void become_ada(void)
{
    become_user(60001);
}

static void become_bob(void)
{
    become_user(60002);
}

static Pty *share_as(const char *name, void (*become)(void), const char *what)
{
    const char *home = shell_output("printf %%s \"$PWD/all/home-%s\"", name);
    return visit_start((PtySetup){
        .program = stored_path("hexbarrow"),
        .args = PTY_ARGS("--name", name, "--home", home, "--shared", stored_path("all"), what),
        .prepare = become});
}

/* Only root can be two users. For anyone else, the permissions at the end tell as much. */
TEST(two_unix_users_share_a_folder)
{
    shell_output("chmod 755 . && mkdir -m 1777 all && cp \"$HEXBARROW\" hexbarrow");
    Pty *ada = share_as("ada", become_ada, "--daily");
    visit_wait_until(ada, 3);
    Pty *bob = share_as("bob", become_bob, "--daily");
    visit_give_up(bob);
    visit_leave(bob);
    bob = share_as("bob", become_bob, "--seed=1");
    visit_menu(bob, "Watch");
    visit_choose(bob, "ada");
    visit_expect_turn(bob, 3);
    visit_give_up(ada);
    visit_leave(ada);
    ck_assert_str_eq(shell_output("cd all; wc -l <xlogfile; stat -c %%a home-ada xlogfile live; "
                                  "stat -c %%a daily/* morgue/* recordings/* | uniq"),
                     "2\n700\n666\n1777\n644\n");
}
