#include "app/daily.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

static const Date DAY = {"2030-01-01"};
static const Date NEXT_DAY = {"2030-01-02"};

static uint64_t daily(const char *shared, Date date)
{
    uint64_t seed = 0;
    Error error;
    REQUIRE(daily_seed(shared, date, &seed, &error), "%s", error.text);
    return seed;
}

TEST(a_day_ends_at_midnight_in_utc_wherever_the_player_is)
{
    setenv("TZ", "EAST-12", true);
    tzset();
    Date before = clock_day(86399);
    Date after = clock_day(86400);
    Date beyond = clock_day(INT64_MAX);
    ck_assert_str_eq(before.text, "1970-01-01");
    ck_assert_str_eq(after.text, "1970-01-02");
    ck_assert_str_eq(beyond.text, "?");
}

TEST(alone_the_daily_seed_follows_from_the_date)
{
    ck_assert_uint_eq(daily("", DAY), daily("", DAY));
    ck_assert_uint_ne(daily("", DAY), daily("", NEXT_DAY));
}

TEST(a_shared_daily_seed_does_not_follow_from_the_date)
{
    uint64_t seed = daily(pty_home(), DAY);
    ck_assert_uint_eq(daily(pty_home(), DAY), seed);
    ck_assert_uint_ne(daily(pty_home(), NEXT_DAY), seed);
    shell_output("rm -r daily");
    ck_assert_uint_ne(daily(pty_home(), DAY), seed);
}

TEST(players_who_start_at_once_agree_on_the_seed)
{
    enum {
        PLAYERS = 8
    };
    const char *shared = pty_home();
    int seeds[2];
    ck_assert_int_eq(pipe(seeds), 0);
    for (int i = 0; i < PLAYERS; i++) {
        if (fork() == 0) {
            uint64_t seed = daily(shared, DAY);
            _exit(write(seeds[1], &seed, sizeof seed) < 0);
        }
    }
    close(seeds[1]);
    for (int i = 0; i < PLAYERS; i++) {
        uint64_t seed = 0;
        ck_assert_int_eq(read(seeds[0], &seed, sizeof seed), sizeof seed);
        ck_assert_uint_eq(seed, daily(shared, DAY));
        wait(NULL);
    }
    ck_assert_str_eq(shell_output("ls -A daily"), "2030-01-01\n");
}

TEST(seeds_drawn_ahead_by_the_documented_recipe_are_used)
{
    shell_output("sed -n '/^mkdir -p daily/,/^done/{s/365/1/;p}' \"$top/docs/hosting.md\" | sh");
    Date today = clock_day(clock_now());
    ck_assert_uint_eq(strtoull(shell_output("cat daily/%s", today.text), NULL, 10),
                      daily(pty_home(), today));
}

TEST(a_damaged_daily_seed_is_reported)
{
    uint64_t seed;
    Error error;
    shell_output("mkdir daily; echo twelve >daily/2030-01-01");
    ck_assert(!daily_seed(pty_home(), DAY, &seed, &error));
    ck_assert(strstr(error.text, "daily/2030-01-01:1: this is not a seed"));
}
