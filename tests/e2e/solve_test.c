/* hexbarrow solve, on levels whose monsters no retuning can touch. */
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

static Ran solve(const char *level)
{
    shell_output("mkdir mod");
    pty_file("mod/m.ini", "[monster post]\nglyph = p\nlife = 9\nmind = rooted\n"
                          "[monster spike]\nglyph = k\nlife = 9\nmind = rooted\ntraits = heavy\n"
                          "attack jab = lane 1: damage 1\n"
                          "[item pebble]\nkind = missile\nthrow = range 7 / target: damage 1\n"
                          "[kit bare]\nlife = 9\nbreath = 3\nbump = 1\n");
    pty_file("a.level", level);
    return shell_run("hexbarrow solve a.level --data mod --kit bare");
}

TEST(the_one_shortest_line_is_printed)
{
    Ran ran = solve("p = monster post hunting\n@ . p :\n");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_str_eq(ran.out, "solutions=1\nline=e,push:e\n");
}

TEST(each_way_of_the_fewest_acts_is_counted)
{
    Ran ran = solve("spent = 3\np = monster post hunting life 1\n @ .\n. .\n# p\n");
    ck_assert_str_eq(ran.out, "solutions=2\nline=se,sw\n");
}

TEST(a_line_that_costs_life_is_no_solution)
{
    Ran ran = solve("k = monster spike ready life 2\n@ k\n");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_str_eq(ran.out, "solutions=0\n");
}

TEST(a_level_sets_how_many_acts_there_are)
{
    ck_assert_str_eq(solve("acts = 1\np = monster post hunting\n@ . p :\n").out, "solutions=0\n");
}

TEST(spent_breath_has_to_be_won_back)
{
    Ran ran = solve("spent = 3\np = monster post hunting\n@ p :\n");
    ck_assert_str_eq(ran.out, "solutions=1\nline=wait,push:e\n");
}

TEST(aiming_past_a_foe_is_the_same_throw)
{
    Ran ran = solve("pack = pebble\np = monster post hunting life 1\n@ . p . .\n");
    ck_assert_str_eq(ran.out, "solutions=1\nline=throw:pebble:0200\n");
}

TEST(a_level_with_no_foe_is_refused)
{
    Ran ran = solve("@ . >\n");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_str_eq(ran.err, "a.level: the level has no foe, so there is nothing to solve\n");
}

TEST(the_manuals_puzzle_has_the_answer_that_it_gives)
{
    shell_output("sed -n '/^acts = /,/^@/p' \"$top/docs/study.md\" >a.level");
    ck_assert_str_eq(
        shell_output("hexbarrow solve a.level"),
        shell_output("sed -n '/^    solutions=/,/^    line=/s/^ *//p' \"$top/docs/study.md\""));
}
