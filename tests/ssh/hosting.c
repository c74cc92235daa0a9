/* The recipes of docs/hosting.md, tried with the real ssh client. */
#include <signal.h>
#include <string.h>

#include "ssh/host.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/visit.h"

static Pty *connect_as(const Host *host, const char *key)
{
    return host_ssh(host, key, (PtySetup){0}, NULL);
}

static Pty *first_visit(const Host *host, Recipe recipe, const char *name)
{
    Pty *game = connect_as(host, name);
    if (recipe == RECIPE_ANYONE) {
        pty_expect(game, "Choose a name");
        pty_send(game, name);
        pty_send(game, "\r");
    }
    visit_new_run(game);
    return game;
}

static void expect_refusal(Pty *client, const char *words)
{
    ck_assert_int_ne(pty_wait(client), 0);
    const char *output = pty_output(client, NULL);
    ck_assert_msg(strstr(output, words), "no '%s' in: %s", words, output);
}

TEST_EACH(a_player_whose_link_drops_comes_back_on_the_same_turn, RECIPE_COUNT)
{
    Host host = host_start((Recipe)nth);
    Pty *cut = first_visit(&host, (Recipe)nth, "ada");
    visit_wait_until(cut, 2);
    pty_signal(cut, SIGKILL);

    Pty *frozen = connect_as(&host, "ada");
    visit_expect_turn(frozen, 2);
    visit_wait_until(frozen, 3);
    pty_signal(frozen, SIGSTOP); /* the host still takes this link to be alive */

    Pty *game = connect_as(&host, "ada");
    visit_expect_turn(game, 3);
    visit_leave(game);
    ck_assert(pty_shows(game, "Your run is saved.") && pty_is_restored(game));
    ck_assert_str_eq(shell_output("ls games/players"), "ada\n");
}

TEST(each_key_is_its_own_player_and_can_watch_another)
{
    Host host = host_start(RECIPE_ANYONE);
    Pty *ada = first_visit(&host, RECIPE_ANYONE, "ada");
    visit_wait_until(ada, 2);
    Pty *bob = first_visit(&host, RECIPE_ANYONE, "bob");
    visit_menu(bob, "Watch");
    pty_expect(bob, "Live games");
    visit_choose(bob, "ada");
    visit_expect_turn(bob, 2);
    visit_wait_until(ada, 3);
    visit_expect_turn(bob, 3);
    visit_give_up(ada);
    ck_assert(strstr(shell_output("hexbarrow scores --shared games"), " ada "));
}

TEST_EACH(the_fixed_words_work, RECIPE_COUNT)
{
    Host host = host_start((Recipe)nth);
    const PtySetup with_terminal = {.args = PTY_ARGS("-t")};
    visit_leave(first_visit(&host, (Recipe)nth, "ada"));
    Pty *game = host_ssh(&host, "ada", with_terminal, "daily");
    visit_expect_turn(game, 1);
    visit_wait_until(game, 2);
    pty_expect(host_ssh(&host, "ada", with_terminal, "watch"), "Live games");
    visit_give_up(game);
    Pty *scores = host_ssh(&host, "ada", (PtySetup){0}, "scores");
    ck_assert_int_eq(pty_wait(scores), 0);
    ck_assert(strstr(pty_output(scores, NULL), "today's daily run, of 1"));
}

TEST(only_friends_get_in_by_the_recipe_for_friends)
{
    Host host = host_start(RECIPE_FRIENDS);
    expect_refusal(connect_as(&host, "stranger"), "Permission denied");
}

TEST_EACH(a_shell_commands_and_sftp_are_refused, RECIPE_COUNT)
{
    Host host = host_start((Recipe)nth);
    expect_refusal(host_ssh(&host, "ada", (PtySetup){.args = PTY_ARGS("-t")}, "sh"),
                   "runs no commands");
    expect_refusal(host_ssh(&host, "ada", (PtySetup){0}, "touch mark"), "runs no commands");
    /* sshd drops what a subsystem says. This status is the game's: ssh's own failures give 255. */
    Pty *sftp = host_ssh(&host, "ada", (PtySetup){.args = PTY_ARGS("-s")}, "sftp");
    ck_assert_int_eq(pty_wait(sftp), 1);
    expect_refusal(host_ssh(&host, "ada", (PtySetup){.args = PTY_ARGS("-T")}, NULL),
                   "must be a terminal");
    shell_output("test ! -e mark");

    Pty *game = first_visit(&host, (Recipe)nth, "ada");
    pty_send(game, "\032"); /* Ctrl-Z */
    visit_wait_until(game, 2);
}

/* Both ask for a way to this test's own sshd. */
TEST_EACH(forwarding_is_refused, RECIPE_COUNT)
{
    Host host = host_start((Recipe)nth);
    const char *back = shell_output("printf 0:%s", host.address);
    expect_refusal(host_ssh(&host, "ada", (PtySetup){.args = PTY_ARGS("-W", host.address)}, NULL),
                   "administratively prohibited");
    expect_refusal(host_ssh(&host, "ada",
                            (PtySetup){.args = PTY_ARGS("-NR", back, "-oExitOnForwardFailure=yes")},
                            NULL),
                   "remote port forwarding failed");
}
