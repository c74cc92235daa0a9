/* What becomes of a run when the real binary is stopped, doubled or starved of disk. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/kills.h"
#include "support/scene.h"
#include "support/shell.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/visit.h"

static Pty *play_to_turn(int turn)
{
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS("--seed", "1")});
    visit_wait_until(game, turn);
    return game;
}

static Pty *expect_resumed(const char *flag, int turn)
{
    Pty *game = visit_start((PtySetup){.args = PTY_ARGS(flag)});
    ck_assert_int_eq(pty_number(game, "Turn "), turn);
    return game;
}

TEST_EACH(however_the_game_is_left_it_resumes_on_the_same_turn, 5)
{
    Pty *game = play_to_turn(4);
    if (nth < 2) {
        pty_send(game, nth == 0 ? "S" : "\x03");
    } else if (nth == 2) {
        pty_hang_up(game);
    } else {
        pty_signal(game, nth == 3 ? SIGTERM : SIGKILL);
    }
    pty_wait(game);
    game = expect_resumed(NULL, 4);
    ck_assert(!pty_shows(game, "damaged"));
}

TEST(kills_at_random_moments_lose_no_run)
{
    KillTally tally = kills_survive(0, 25);
    ck_assert(tally.in_launch > 0 && tally.in_key > 0 && tally.in_exit > 0);
}

TEST(a_second_process_is_refused_and_told_of_take_over)
{
    Pty *first = play_to_turn(3);
    Pty *second = pty_start((PtySetup){0});
    ck_assert_int_eq(pty_wait(second), 1);
    pty_expect(second, "--take-over");
    ck_assert_int_eq(pty_number(second, "process "), pty_pid(first));
    visit_wait_until(first, 4);
}

TEST_EACH(taking_over_has_the_holder_save_and_exit_even_if_it_is_stopped, 2)
{
    Pty *first = play_to_turn(3);
    if (nth == 1) {
        pty_signal(first, SIGSTOP);
    }
    Pty *second = expect_resumed("--take-over", 3);
    ck_assert_int_lt(pty_wait(first), 128);
    visit_wait_until(second, 4);
}

/* Signals do not move it, as when it is stuck in a write to a dead terminal. */
static void hold_and_hang(int ready)
{
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    RunSetup setup = stored_setup();
    setup.content = scene_content();
    Run *run = stored_open(setup, LOAD_NOTHING, NULL);
    stored_begin(run, (RunStart){.seed = 1});
    stored_do(run, COMMAND_WAIT);
    file_write(ready, "!", 1);
    pause();
    _exit(1);
}

TEST(a_holder_that_does_not_answer_is_killed_and_nothing_is_lost)
{
    int ready[2], status = 0;
    char sign = 0;
    pty_home();
    ck_assert_int_eq(pipe(ready), 0);
    pid_t holder = fork();
    if (holder == 0) {
        hold_and_hang(ready[1]);
    }
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], &sign, 1), 1);
    expect_resumed("--take-over", 2);
    ck_assert(waitpid(holder, &status, 0) == holder && WTERMSIG(status) == SIGKILL);
}

TEST(the_player_is_told_of_a_damaged_copy)
{
    visit_leave(play_to_turn(4));
    stored_write(stored_path("save/durable.sav"), "hexbarrow-sa", 12);
    pty_expect(expect_resumed(NULL, 4), "damaged");
}

static void fill_the_disk(void)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
}

TEST(on_a_full_disk_the_player_is_told_and_the_last_good_save_survives)
{
    visit_leave(play_to_turn(4));
    Pty *game = visit_start((PtySetup){.prepare = fill_the_disk});
    visit_wait_until(game, 7);
    pty_expect(game, "Cannot save");
    pty_send(game, "S");
    pty_expect(game, "the game stays open");
    ck_assert(pty_shows(game, "File too large"));
    pty_send(game, "\x03");
    ck_assert_int_eq(pty_wait(game), 1);
    ck_assert(!pty_shows(expect_resumed(NULL, 4), "damaged"));
}

TEST(gzip_reads_a_recording_of_several_sittings)
{
    visit_leave(play_to_turn(1));
    Pty *game = expect_resumed(NULL, 1);
    visit_wait_until(game, 3);
    visit_leave(game);
    ck_assert_str_eq(
        shell_output("f=$(ls recordings/*); gzip -t <$f && gzip -dc <$f | grep -c ^frame"), "3\n");
}
