/* What a server offers besides a run: its title, boards, daily contest, spectators and words. */
#include <string.h>

#include "support/shell.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/visit.h"

#define SERVER(...) PTY_ARGS("--server", "--shared", pty_home(), __VA_ARGS__)

/* As sshd would start it. */
static Pty *ask_for(const char *name, const char *words)
{
    const char *command = shell_output("printf %%s 'SSH_ORIGINAL_COMMAND=%s'", words);
    return pty_start((PtySetup){.args = SERVER("--name", name), .env = PTY_ARGS(command)});
}

static Pty *try_daily(const char *name, int turn)
{
    Pty *game = ask_for(name, "daily");
    pty_expect(game, "Turn ");
    visit_wait_until(game, turn);
    return game;
}

static void finish(Pty *game)
{
    visit_give_up(game);
    visit_leave(game);
}

static Pty *arrive(const char *name)
{
    Pty *title = pty_start((PtySetup){.args = SERVER("--name", name)});
    pty_expect(title, "Playing now");
    return title;
}

/* Adds a copy of the first score, changed by a script for sed. */
static void add_score_like_the_first(const char *script)
{
    shell_output("sed -n '1{s/id=2/id=1/;%s;p}' xlogfile >line; cat line >>xlogfile", script);
}

TEST(a_visitor_arrives_at_the_news_and_leaves_no_score)
{
    finish(try_daily("ada", 2));
    add_score_like_the_first("s/name=ada/name=cy/;s/=gave_up/=died/;s/=gave up/=killed by rat/");
    visit_start((PtySetup){.args = SERVER("--name", "bob", "--seed", "1")});
    Pty *title = arrive("dee");
    ck_assert(pty_shows(title, "bob") && pty_shows(title, "1. ada"));
    ck_assert(pty_shows(title, "cy, killed by rat"));
    visit_leave(title);
    ck_assert_int_eq(stored_score_count(pty_home()), 2);
}

TEST(a_try_can_change_its_kit_until_its_first_act_and_is_still_the_first)
{
    const char *said = shell_output(
        "printf 'new dancer daily\\nwait\\nnew drover daily\\nresume\\ngive up\\nyes\\n'"
        " | hexbarrow --lines --daily --shared . --name ada");
    ck_assert(strstr(said, "For another kit") && strstr(said, "it keeps its kit"));
    ck_assert(strstr(said, "no other saved run") && !strstr(said, "No such file"));
    ck_assert(!strstr(said, "not ranked") && !strstr(said, "retry"));
    ck_assert(strstr(shell_output("cat xlogfile"), "kit=dancer"));
    ck_assert_int_eq(stored_score_count(pty_home()), 1);
}

TEST(only_the_first_try_of_a_day_is_ranked)
{
    finish(try_daily("ada", 2));
    Pty *again = ask_for("Ada", "daily");
    pty_expect(again, "not ranked");
    visit_wait_until(again, 3);
    finish(again);
    const char *scores = shell_output("SSH_ORIGINAL_COMMAND=scores hexbarrow --server --shared . "
                                      "--name ada");
    ck_assert(strstr(scores, "today's daily run, of 1\n") && strstr(scores, "Best runs, of 1\n"));
    ck_assert(strstr(scores, "has won 0 of 2\n") && strstr(scores, "(daily retry)"));
}

TEST_EACH(a_streak_counts_the_days_in_a_row, 2)
{
    finish(try_daily("ada", 2));
    shell_output("sed -i \"s/starttime=[0-9]*/starttime=$(($(date +%%s) - %d * 86400))/; "
                 "s/streak=1/streak=6/\" xlogfile",
                 nth + 1);
    Pty *game = try_daily("ada", 2);
    finish(game);
    ck_assert_int_eq(pty_shows(game, "7 days in a row"), nth == 0);
    shell_output("tail -1 xlogfile | grep retry=0 | grep streak=%d", nth == 0 ? 7 : 1);
}

TEST(the_lines_to_paste_stay_on_the_terminal)
{
    Pty *game = try_daily("ada", 3);
    finish(game);
    ck_assert(pty_is_restored(game) && pty_shows(game, "Hexbarrow daily 20"));
    ck_assert(pty_shows(game, "Gave up on depth 1, turn 3"));
}

TEST(the_end_of_a_try_gives_its_place_and_leads_to_the_days_board)
{
    finish(try_daily("ada", 2));
    Pty *bob = try_daily("bob", 2);
    visit_give_up(bob);
    pty_expect(bob, "Place 2 of 2");
    visit_choose(bob, "Scores");
    pty_expect(bob, "First tries of");
}

TEST(nobody_sees_a_try_before_they_have_ended_their_own)
{
    finish(try_daily("cy", 2));
    Pty *ada = try_daily("ada", 3);
    Pty *refused = ask_for("bob", "watch ada");
    ck_assert_int_eq(pty_wait(refused), 1);
    pty_expect(refused, "end your own try");

    for (int i = 0; i < 3; i++) {
        Ran ran = shell_run("hexbarrow %s players/cy/recordings/* --shared . --name bob",
                            (const char *[]){"replay", "review", "export"}[i]);
        ck_assert(ran.status == 1 && strstr(ran.err, "end your own try"));
    }

    Pty *bob = try_daily("bob", 2);
    visit_menu(bob, "Watch");
    visit_choose(bob, "ada");
    pty_expect(bob, "end your own try");
    pty_keys(bob, "\033");
    visit_menu(bob, "Scores");
    pty_expect(bob, "cy");
    for (const char *key = "rv\r"; *key; key++) {
        pty_keys(bob, (char[]){*key, '\0'});
        pty_expect(bob, "end your own try");
    }
    pty_keys(bob, "\033");
    finish(bob);
    visit_expect_turn(ask_for("bob", "watch ada"), pty_number(ada, "Turn "));
}

TEST(a_row_of_a_board_opens_its_morgue_file_and_its_recording)
{
    Pty *ada = visit_start((PtySetup){.args = SERVER("--name", "ada", "--seed", "77")});
    visit_wait_until(ada, 3);
    finish(ada);
    Pty *bob = arrive("bob");
    visit_choose(bob, "Scores");
    pty_expect(bob, "1 run, 0 won");
    pty_send(bob, "\t");
    pty_expect(bob, "First tries of");
    pty_send(bob, "\t");
    pty_expect(bob, "Rank 0");
    pty_send(bob, "\r");
    pty_expect(bob, "Seed    77");
    pty_send(bob, "v");
    pty_expect(bob, "eview");
    pty_expect_gone(bob, "Seed    77");
    while (!pty_shows(bob, "Seed    77")) {
        pty_keys(bob, "\033");
    }
    pty_send(bob, "r");
    visit_expect_turn(bob, 3);
    shell_output("rm players/ada/recordings/*");
    pty_send(bob, "q");
    pty_expect(bob, "Seed    77");
    pty_send(bob, "r");
    pty_expect(bob, "not kept");
}

TEST(a_gravestone_shows_where_another_fell_and_changes_nothing)
{
    Pty *ada = try_daily("ada", 2);
    finish(ada);
    shell_output("sed -i 's/=gave_up/=died/; s/=gave up/=killed by rat/' xlogfile");
    Pty *bob = try_daily("bob", 2);
    pty_send(bob, ";");
    pty_expect(bob, "Here fell ada");
    pty_keys(bob, "\033");
    finish(bob);
    ck_assert_str_eq(shell_output("for player in players/*; do gzip -dc $player/recordings/* "
                                  "-S .hbr | grep -v -e ^hexbarrow -e ^frame -e ^outset -e ^seal | "
                                  "cksum; done | uniq | wc -l"),
                     "1\n");
}

TEST(a_spectator_follows_a_player_into_their_next_run_but_not_into_the_daily_one)
{
    Pty *ada = visit_start((PtySetup){.args = SERVER("--name", "Ada L", "--seed", "1")});
    visit_wait_until(ada, 4);
    Pty *bob = ask_for("bob", "watch ada l");
    visit_expect_turn(bob, 4);
    finish(ada);
    pty_expect(bob, "into their next run");
    try_daily("Ada L", 3);
    pty_expect(bob, "end your own try");
    ck_assert_int_eq(pty_number(bob, "Turn "), 4);
    ada = visit_start((PtySetup){.args = SERVER("--name", "Ada L", "--seed", "2")});
    visit_wait_until(ada, 2);
    visit_expect_turn(bob, 2);
    ck_assert(!pty_shows(bob, "end your own try"));
}

TEST(the_list_of_live_games_keeps_itself_current)
{
    Pty *bob = ask_for("bob", "watch");
    pty_expect(bob, "No one else");
    visit_start((PtySetup){.args = SERVER("--name", "ada", "--seed", "1")});
    pty_expect(bob, "ada");
}

TEST(puzzles_and_line_mode_can_be_asked_for)
{
    Pty *game = try_daily("ada", 2);
    pty_expect(ask_for("ada", "puzzle"), "uzzle");
    visit_wait_until(game, 3);
    const char *lines = shell_output("printf 'Bob\\nwait\\n' | SSH_ORIGINAL_COMMAND=lines "
                                     "hexbarrow --server --shared . --account SHA256:b");
    ck_assert(strstr(lines, "Turn 2") && strcmp(shell_output("cat keys/*"), "Bob\n") == 0);
}

static const char *const REFUSED[] = {
    "sh",         "watchful", "daily now",       "scores --shared /", "watch ../ada",  "watch -h",
    "watch a;ls", "--help",   "replay xlogfile", "puzzle x",          "lines --daily",
};

TEST_EACH(any_other_words_are_refused, COUNT_OF(REFUSED))
{
    Ran ran = shell_run(
        "SSH_ORIGINAL_COMMAND='%s' hexbarrow --server --shared . --account SHA256:a", REFUSED[nth]);
    ck_assert(ran.status == 1 && strstr(ran.err, "runs no commands") && !*ran.out);
    ck_assert_str_eq(shell_output("ls"), "");
}

static Pty *first_visit(const char *fingerprint, const char *typed)
{
    Pty *game = pty_start((PtySetup){.args = SERVER("--account", fingerprint)});
    pty_expect(game, "Choose a name");
    pty_send(game, typed);
    pty_send(game, "\r");
    return game;
}

TEST_EACH(a_code_adds_one_key_while_it_is_fresh, 2)
{
    Pty *ada = first_visit("SHA256:a", "Ada");
    visit_choose(ada, "More");
    visit_choose(ada, "Add an SSH key");
    pty_expect(ada, "within 15 minutes");
    const char *code = shell_output("sed -E 's/.*code=(.{5})([^\t]*).*/\\1-\\2/' codes/ada | "
                                    "tr -d '\\n' | tr A-Z a-z");
    ck_assert(pty_shows(ada, shell_output("printf %%.6s %s | tr a-z A-Z", code)));
    pty_expect(first_visit("SHA256:b", "22222-22222-22222-22222"), "wrong or used up");
    if (nth == 0) {
        pty_expect(first_visit("SHA256:b", code), "Playing now");
    } else {
        shell_output("sed -i 's/made=[0-9]*/made=1/' codes/ada");
    }
    pty_expect(first_visit("SHA256:c", code), "wrong or used up");
    ck_assert_str_eq(shell_output("cat keys/*; ls codes"), nth == 0 ? "Ada\nAda\n" : "Ada\n");
}

TEST(a_key_with_no_name_can_look_but_leaves_nothing)
{
    visit_start((PtySetup){.args = SERVER("--name", "ada", "--seed", "1")});
    Pty *stranger = visit_start((PtySetup){.args = SERVER("--account", "SHA256:a"),
                                           .env = PTY_ARGS("SSH_ORIGINAL_COMMAND=watch ada")});
    pty_keys(stranger, "v");
    ck_assert_str_eq(shell_output("ls . players"), ".:\nlive\nplayers\n\nplayers:\nada\n");
}
