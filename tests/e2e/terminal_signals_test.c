/* Leaving the terminal: hang-ups, signals and suspending. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/pty.h"
#include "support/test.h"

/* The map, the inventory, help, the menu, looking, the whole level, and an unfinished paste. */
static const char *const SCREENS[] = {"", "i", "?", "\033", ";", "m", "\033[200~"};

static Pty *start(void (*prepare)(void))
{
    Pty *game = pty_start((PtySetup){.args = PTY_ARGS("--seed", "1"), .prepare = prepare});
    pty_expect(game, "Turn ");
    return game;
}

static void ignore_and_block_hang_ups(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGHUP);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    signal(SIGHUP, SIG_IGN);
}

TEST_EACH(the_game_ends_when_its_terminal_goes_from_any_screen, COUNT_OF(SCREENS))
{
    Pty *game = start(nth % 2 ? ignore_and_block_hang_ups : NULL);
    pty_keys(game, SCREENS[nth]);
    pty_hang_up(game);
    ck_assert_int_eq(pty_wait(game), 0);
}

static const int ENDINGS[] = {SIGHUP, SIGINT, SIGTERM, SIGQUIT, 0};

TEST_EACH(a_signal_or_ctrl_c_leaves_the_terminal_as_it_was, COUNT_OF(ENDINGS))
{
    Pty *game = start(ignore_and_block_hang_ups);
    ck_assert(!pty_is_restored(game));
    if (ENDINGS[nth] != 0) {
        pty_signal(game, ENDINGS[nth]);
    } else {
        pty_send(game, "\003");
    }
    ck_assert_int_eq(pty_wait(game), 0);
    ck_assert(pty_is_restored(game));
}

TEST(a_terminal_that_takes_no_output_does_not_keep_the_game_from_ending)
{
    Pty *game = start(NULL);
    pty_stall(game);
    pty_keys(game, "i");
    pty_signal(game, SIGTERM);
    ck_assert_int_eq(pty_wait(game), 0);
}

TEST(ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_screen_back)
{
    Pty *shell = pty_start((PtySetup){.program = "sh", .args = PTY_ARGS("-i")});
    pty_send(shell, "\"$HEXBARROW\" --seed 1; echo away-$((6 * 7))\n");
    pty_expect(shell, "Turn ");
    pty_send(shell, "i");
    pty_expect(shell, "Inventory");
    pty_send(shell, "\032");
    pty_expect(shell, "away-42");
    ck_assert(pty_is_restored(shell));

    pty_resize(shell, 100, 30);
    pty_send(shell, "fg; echo ended-$?\n");
    pty_expect(shell, "Inventory");
    ck_assert(!pty_is_restored(shell));
    pty_send(shell, "\033");
    pty_expect_gone(shell, "Inventory");
    pty_expect(shell, "Turn ");
    ck_assert_int_gt(pty_find(shell, "Turn ").column, 80);
    pty_send(shell, "\003");
    pty_expect(shell, "ended-0");
    ck_assert(pty_is_restored(shell));
}

TEST(a_visitor_cannot_suspend)
{
    Pty *game = pty_start((PtySetup){
        .args = PTY_ARGS("--server", "--seed", "1", "--name", "guest", "--shared", pty_home())});
    pty_expect(game, "Turn ");
    size_t started = 0;
    pty_output(game, &started);
    pty_keys(game, "\032");
    pty_signal(game, SIGTSTP);
    pty_keys(game, "i");
    pty_expect(game, "Inventory");
    ck_assert(!strstr(pty_output(game, NULL) + started, "\033[?1049l"));
}

static long wake_ups(const Pty *game)
{
    static const char LABEL[] = "voluntary_ctxt_switches:";
    char path[64];
    char line[256];
    long count = -1;
    text_format(path, sizeof path, "/proc/%d/status", pty_pid(game));
    FILE *status = fopen(path, "r");
    REQUIRE(status, "cannot read %s", path);
    while (fgets(line, sizeof line, status)) {
        if (strncmp(line, LABEL, strlen(LABEL)) == 0) {
            count = strtol(line + strlen(LABEL), NULL, 10);
        }
    }
    fclose(status);
    return count;
}

TEST(an_idle_game_neither_writes_nor_wakes)
{
    Pty *game = start(NULL);
    size_t before = 0;
    size_t after = 0;
    pty_output(game, &before);
    long woken = wake_ups(game);
    poll(NULL, 0, 1200);
    pty_settle(game);
    pty_output(game, &after);
    ck_assert_uint_eq(after, before);
    ck_assert_int_gt(woken, 0);
    ck_assert_int_le(wake_ups(game),
                     woken + 1); /* it may have been counted just as it fell asleep */
}
