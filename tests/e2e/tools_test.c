/* The subcommands that need no terminal: map, sight, check and bot. */
#include <stdio.h>
#include <string.h>

#include "support/shell.h"
#include "support/test.h"
#include "support/visit.h"

TEST(sight_prints_exactly_what_is_seen)
{
    ck_assert_str_eq(shell_output("for level in \"$top\"/tests/e2e/sight/*.level; do "
                                  "hexbarrow sight \"$level\" | diff - \"${level%%.level}.seen\" "
                                  "&& echo; done | wc -c"),
                     "12\n");
}

TEST(sight_takes_any_radius)
{
    pty_file("lane", "@..........#.\n");
    ck_assert_str_eq(shell_output("hexbarrow sight lane --radius 0"),
                     "@ ? ? ? ? ? ? ? ? ? ? ? ?\n");
    ck_assert_str_eq(shell_output("hexbarrow sight lane --radius 9"),
                     "@ . . . . . . . . . ? ? ?\n");
    ck_assert_str_eq(shell_output("hexbarrow sight lane --radius 999"),
                     "@ . . . . . . . . . . # ?\n");
}

TEST(a_level_may_come_down_a_pipe)
{
    ck_assert_str_eq(shell_output("echo \"@'+.\" | hexbarrow sight /dev/stdin"), "@ ' + ?\n");
}

TEST_EACH(a_map_has_a_start_and_a_way_on_and_reads_back, 21)
{
    static const char *const LANDS[] = {"tombs",   "caves",   "glacier", "clockwork",
                                        "sanctum", "gallery", "torus"};
    static const int FIRST_DEPTHS[] = {1, 4, 4, 7, 10, 7, 10};
    const char *map =
        shell_output("hexbarrow map --seed 18446744073709551615 --land %s --depth %d | tee map",
                     LANDS[nth / 3], FIRST_DEPTHS[nth / 3] + nth % 3);
    const char *seen = shell_output("hexbarrow sight map");
    ck_assert(strchr(map, '>') && strchr(map, '@') && strchr(map, '@') == strrchr(map, '@'));
    ck_assert_int_eq(strstr(map, "wrap = yes\n") == map, nth / 3 == 5);
    ck_assert_int_eq(strstr(map, "wrap = both\n") == map, nth / 3 == 6);
    ck_assert_uint_eq(strlen(seen), strlen(map));
    for (size_t i = 0; map[i]; i++) {
        REQUIRE(seen[i] == map[i] || seen[i] == '?', "'%c' was read as '%c'", map[i], seen[i]);
    }
}

TEST_EACH(a_map_can_be_practised_on, 4)
{
    Pty *game = pty_practice(shell_output("hexbarrow map --depth %d", nth * 3 + 3), (PtySetup){0});
    visit_wait_until(game, 2);
    visit_leave(game);
    ck_assert_str_eq(shell_output("ls | grep -v hints"), "practice.level\n");
}

static int count_of(const char *kind, const char *arguments)
{
    int count = 0;
    const char *field = strstr(shell_output("hexbarrow check %s", arguments), kind);
    ck_assert(field && sscanf(field + strlen(kind), "=%d", &count) == 1);
    return count;
}

TEST(check_counts_the_data_with_each_folder_on_top)
{
    shell_output("hexbarrow check | grep -E '^monsters=[0-9]+ items=[0-9]+ vaults=[0-9]+'");
    shell_output("mkdir -p a/vaults b; echo 'not data' >a/README;"
                 "vault=$(ls \"$top\"/data/vaults/*.level | head -1);"
                 "cp \"$vault\" a/vaults/first.level; cp \"$vault\" b/second.LEVEL");
    int vaults = count_of("vaults", "");
    ck_assert_int_eq(count_of("vaults", "a"), vaults + 1);
    ck_assert_int_eq(count_of("vaults", "--data a b"), vaults + 2);
    ck_assert_int_eq(count_of("vaults", "\"$top/data\""), vaults);
}

TEST(a_bots_recording_verifies_and_is_reviewed_a_line_for_each_moment)
{
    shell_output("hexbarrow bot --seed 3 --games 3 --style reckless --record taped 2>/dev/null");
    ck_assert_str_eq(shell_output("ls taped | cut -c 1-2"), "3-\n4-\n5-\n");
    ck_assert_ptr_nonnull(strstr(shell_output("hexbarrow replay --verify taped/3-*"), "verified"));
    Ran ran = shell_run("hexbarrow review taped/5-* > lines");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_ptr_nonnull(strstr(ran.err, ": you lose "));
    ck_assert_str_eq(shell_output("sed -E 's/^turn=[0-9]+ played=[a-z0-9_:,]+ better=[a-z0-9_:,]+ "
                                  "cost=[1-9][0-9]* depth=[0-9]+$/ok/' lines | uniq"),
                     "ok\n");
    shell_output("wc -l <lines | grep -x ' *[345]'");
}

TEST(a_recording_of_other_rules_says_why_it_cannot_be_reviewed)
{
    Ran ran = shell_run("hexbarrow review \"$(find \"$top/tests/fixtures/1.0.0\" -name '*.hbr' | "
                        "sort | head -n 1)\"");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_ptr_nonnull(strstr(ran.err, "cannot be reviewed: the rules have changed"));
}

TEST(bot_prints_a_line_for_each_seed_and_sums_up_apart)
{
    Ran ran = shell_run("hexbarrow bot --seed 7 --games 5 --style reckless | tee lines");
    ck_assert_str_eq(shell_output("sed -E 's/^seed=([0-9]+) result=(won|died) depth=[0-9]+ "
                                  "turns=[0-9]+ hash=[0-9a-f]{16} kit=[a-z_]+ kills=[0-9]+ "
                                  "fight_turns=[0-9]+ threat_turns=[0-9]+ footwork_acts=[0-9]+ "
                                  "route=[a-z_,]+ met=[a-z_,]+ boons=[a-z_,]*$/\\1/' lines"),
                     "7\n8\n9\n10\n11\n");
    ck_assert_str_eq(shell_output("cut -d ' ' -f 6 lines | sort -u | wc -l"), "5\n");
    static const char *const PARTS[] = {" of 5 ", "Wins by kit", "depth 1", "Deaths by cause",
                                        "Items never used"};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        ck_assert_msg(strstr(ran.err, PARTS[i]), "no '%s' in %s", PARTS[i], ran.err);
    }
    ck_assert(!strchr(ran.err, '\r'));
}

TEST(a_game_of_a_batch_plays_the_same_by_itself)
{
    ck_assert_str_eq(shell_output("hexbarrow bot --style reckless --seed 2 --games 2 | tail -1"),
                     shell_output("hexbarrow bot --style reckless --seed 3"));
}

TEST(bot_keeps_to_a_kit_that_is_given)
{
    ck_assert_str_eq(
        shell_output("hexbarrow bot --style reckless --games 2 --kit dancer | grep -c kit=dancer"),
        "2\n");
}

TEST(bot_shows_progress_on_a_terminal_and_wipes_it)
{
    Pty *bot = pty_start(
        (PtySetup){.args = PTY_ARGS("bot", "--style", "reckless", "--games", "2"), .rows = 100});
    ck_assert_int_eq(pty_wait(bot), 0);
    ck_assert(strstr(pty_output(bot, NULL), "playing game 2 of 2"));
    ck_assert(!pty_shows(bot, "playing") && pty_shows(bot, "\nseed=2 "));
}
