/* The review and the puzzles, on a terminal. */
#include <stdio.h>
#include <string.h>

#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

/* The first reckless game that has a moment to show. */
static const char *record_a_death(void)
{
    static char path[512];
    snprintf(path, sizeof path, "%s/run.hbr", pty_home());
    shell_output("for seed in 1 2 3 4 5 6; do "
                 "hexbarrow bot --seed $seed --style reckless --record . && mv 2*.hbr run.hbr && "
                 "hexbarrow review run.hbr | grep -q better= && exit; done; exit 1");
    return path;
}

static Pty *open_review(const char *path)
{
    Pty *pty = pty_start((PtySetup){.args = PTY_ARGS("review", path)});
    pty_expect(pty, "Better: ");
    pty_expect(pty, "Life over the run");
    return pty;
}

TEST(a_moment_is_tried_again_as_often_as_wanted_and_nothing_is_stored)
{
    Pty *pty = open_review(record_a_death());
    int turn = pty_number(pty, ", turn ");
    for (int i = 0; i < 2; i++) {
        pty_keys(pty, i == 0 ? "\r" : "r");
        pty_expect(pty, "Practice from A");
        ck_assert_int_eq(pty_number(pty, "Turn "), turn);
        pty_keys(pty, ".");
        pty_keys(pty, "\r");
        ck_assert(pty_number(pty, "Turn ") > turn || pty_shows(pty, "Life 0"));
    }
    pty_keys(pty, "\033");
    pty_expect(pty, "Better: ");
    ck_assert_str_eq(shell_output("find . -name '*.sav' -o -name xlogfile -o -name 'profile*'"),
                     "");
}

TEST_EACH(a_run_under_way_or_todays_daily_is_reviewed_but_not_tried_again, 2)
{
    shell_output("{ for i in $(seq 25); do echo explore; echo wait; echo wait; done | head -n %d; "
                 "%s } | hexbarrow --lines %s >said; cp recordings/*.hbr run.hbr",
                 nth == 0 ? 9 : 75, nth == 0 ? "" : "echo give up; echo yes;",
                 nth == 0 ? "--seed 1" : "--daily");
    char path[512];
    snprintf(path, sizeof path, "%s/run.hbr", pty_home());
    Pty *pty = pty_start((PtySetup){.args = PTY_ARGS("review", path)});
    pty_expect(pty, "Life over the run");
    ck_assert(!pty_shows(pty, "try it from here"));
    pty_keys(pty, "\r");
    pty_expect(pty, nth == 0 ? "This run is not over" : "once the day has ended");
}

TEST(on_a_pipe_the_puzzles_are_listed)
{
    ck_assert_str_eq(
        shell_output("hexbarrow puzzle | grep -cv '^id=[a-z_0-9]* grade=[1-5] acts=[2-6]$' || :"),
        "0\n");
    Ran ran = shell_run("hexbarrow puzzle tomb");
    ck_assert(ran.status == 1 && strstr(ran.err, "the nearest is"));
}

static void follow_hint(Pty *pty)
{
    static const char *const WAYS[][2] = {{"north-west", "y"}, {"north-east", "u"},
                                          {"south-west", "b"}, {"south-east", "n"},
                                          {" west", "h"},      {" east", "l"}};
    pty_keys(pty, "!");
    char hint[40];
    snprintf(hint, sizeof hint, "%s", strstr(pty_screen(pty), "From here, "));
    hint[strcspn(hint, ".")] = '\0';
    pty_keys(pty, strstr(hint, "push") ? "p" : strstr(hint, "wait") ? "." : "");
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (strstr(hint, WAYS[i][0])) {
            pty_keys(pty, WAYS[i][1]);
            return;
        }
    }
}

TEST(a_puzzle_is_undone_hinted_and_solved_and_stays_solved)
{
    char id[64];
    sscanf(shell_output("for file in \"$top\"/data/puzzles/*; do "
                        "hexbarrow solve \"$file\" | grep -q throw || { basename \"$file\" .level; "
                        "break; }; done"),
           "%63s", id);
    Pty *pty = pty_start((PtySetup){.args = PTY_ARGS("puzzle", id), .columns = 120, .rows = 30});
    pty_expect(pty, "Kill every foe unhurt");
    int acts = pty_number(pty, "unhurt, in ");
    follow_hint(pty);
    ck_assert_int_eq(pty_number(pty, "unhurt, in "), acts - 1);
    pty_keys(pty, "\177");
    ck_assert_int_eq(pty_number(pty, "unhurt, in "), acts);
    for (int i = 0; i < acts; i++) {
        follow_hint(pty);
    }
    pty_expect(pty, "With a hint.");
    pty_expect(pty_start((PtySetup){.args = PTY_ARGS("puzzle")}), " 1 of ");
}

static int column_of_the_chosen_puzzle(void)
{
    Pty *pty = pty_start((PtySetup){.args = PTY_ARGS("puzzle")});
    pty_expect(pty, "puzzle of the day");
    return pty_cursor(pty).column;
}

TEST(the_list_opens_on_the_first_puzzle_that_is_unsolved)
{
    int first = column_of_the_chosen_puzzle();
    char id[64], row[160];
    sscanf(shell_output("hexbarrow puzzle"), "id=%63s", id);
    snprintf(row, sizeof row, "hexbarrow-profile\tversion=1\nentry\tkind=puzzle\tid=%s\tvalue=2\n",
             id);
    pty_file("profile", row);
    ck_assert_int_gt(column_of_the_chosen_puzzle(), first);
}

TEST(a_puzzle_names_the_boons_that_it_gives)
{
    char id[64];
    sscanf(
        shell_output("basename \"$(grep -l '^boons' \"$top\"/data/puzzles/* | head -n 1)\" .level"),
        "%63s", id);
    pty_expect(pty_start((PtySetup){.args = PTY_ARGS("puzzle", id)}), "Your boon");
}
