/* hexbarrow export, read by jq against the asciicast v2 specification, and by asciinema. */
#include <string.h>

#include "support/shell.h"
#include "support/test.h"

static void record(void)
{
    shell_output("hexbarrow bot --seed 3 --style reckless --record . && mv *.hbr run.hbr");
}

TEST(a_cast_is_a_header_and_then_output_in_order_of_time)
{
    record();
    const char *facts = shell_output(
        "hexbarrow export run.hbr --to 40 | jq -cs '[(.[0] | .version, .width, .height), (.[1:] | "
        "length > 40, all(length == 3 and (.[0] | type) == \"number\" and .[1] == \"o\" and "
        "(.[2] | type) == \"string\"), (map(.[0]) | . == sort))]'");
    ck_assert_str_eq(facts, "[2,80,24,true,true,true]\n");
}

TEST(asciinema_plays_a_range_of_turns)
{
    record();
    const char *played =
        shell_output("hexbarrow export run.hbr --from 7 --to 7 --color none >run.cast && "
                     "LC_ALL=C.UTF-8 script -qec 'asciinema cat run.cast' /dev/null </dev/null");
    ck_assert(strstr(played, "Depth 1") && strstr(played, "Turn 7") && !strstr(played, "Turn 6"));
}

TEST(a_recording_of_the_first_release_is_exported)
{
    ck_assert_str_eq(
        shell_output("hexbarrow export \"$top\"/tests/fixtures/1.0.0/recordings/*.hbr "
                     "--to 30 | jq -s 'length > 30 and (tostring | test(\"Collapse\") | not)'"),
        "true\n");
}

TEST(turns_that_the_run_never_had_are_refused)
{
    record();
    Ran ran = shell_run("hexbarrow export run.hbr --from 900000");
    ck_assert(ran.status == 1 && strstr(ran.err, "none of those turns") && !*ran.out);
    ck_assert_int_eq(shell_run("hexbarrow export run.hbr --from 9 --to 8").status, 2);
}
