/* balance SEEDS [FIRST]: plays each bot on those seeds, and holds the results to the targets. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "support/match.h"
#include "support/series.h"

enum {
    MOST_SEEDS = 1000000,
    CAUSES_SHOWN = 8,
};

typedef struct {
    char name[sizeof((Ending){0}.cause)];
    int deaths;
} Cause;

typedef struct {
    int games, wins, deaths, stuck, past_first;
    int kit_games[DEF_MAX], kit_wins[DEF_MAX];
    int depth_deaths[DEPTH_MAX + 1];
    int cause_count;
    Cause causes[DEF_MAX];
    long winning_turns;
    clock_t winning_time, longest_time;
} Tally;

static void count_death(Tally *tally, const Match *match)
{
    int at = 0;
    while (at < tally->cause_count && strcmp(tally->causes[at].name, match->ending.cause) != 0) {
        at++;
    }
    at = int_min(at, DEF_MAX - 1);
    tally->cause_count = int_max(tally->cause_count, at + 1);
    text_copy(tally->causes[at].name, sizeof tally->causes[at].name, match->ending.cause);
    tally->causes[at].deaths++;
    tally->depth_deaths[match->depth]++;
    tally->deaths++;
}

static void count(Tally *tally, const Match *match, clock_t time)
{
    tally->games++;
    tally->kit_games[match->kit]++;
    tally->past_first += match->depth > 1;
    tally->longest_time = time > tally->longest_time ? time : tally->longest_time;
    if (match->ending.outcome == OUTCOME_WON) {
        tally->wins++;
        tally->kit_wins[match->kit]++;
        tally->winning_turns += match->turns;
        tally->winning_time += time;
    } else if (match->ending.outcome == OUTCOME_DIED) {
        count_death(tally, match);
    } else {
        tally->stuck++;
    }
}

static int by_deaths(const void *a, const void *b)
{
    const Cause *first = a;
    const Cause *second = b;
    return first->deaths != second->deaths ? second->deaths - first->deaths
                                           : strcmp(first->name, second->name);
}

static void play(const Content *content, BotStyle style, int first, int seeds, Tally *tally)
{
    for (int seed = first; seed < first + seeds; seed++) {
        Match match;
        Error error;
        clock_t start = clock();
        if (!match_play(content, (MatchSetup){.seed = (uint64_t)seed, .style = style}, &match,
                        &error)) {
            printf("%s\n", error.text);
        } else if (match.stuck) {
            printf("seed %d is stuck on depth %d\n", seed, match.depth);
        }
        count(tally, &match, clock() - start);
    }
    qsort(tally->causes, (size_t)tally->cause_count, sizeof(Cause), by_deaths);
}

static double percent(int part, int whole)
{
    return 100.0 * part / int_max(whole, 1);
}

/* Prints a figure, and returns 1 if it is outside its target. */
static int check(const char *what, double figure, double least, double most)
{
    bool met = figure >= least && figure <= most;
    printf("  %-34s %5.1f%%  target %g-%g%s\n", what, figure, least, most, met ? "" : "  MISSED");
    return !met;
}

static int check_careful(const Content *content, const Tally *tally)
{
    int missed = check("wins", percent(tally->wins, tally->games), 15, 45);
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        char what[80];
        text_format(what, sizeof what, "wins as %s", content->kits[kit].def.id);
        missed += check(what, percent(tally->kit_wins[kit], tally->kit_games[kit]), 10, 100);
    }
    int deadliest = 0;
    for (int depth = 1; depth <= content->last_depth; depth++) {
        deadliest = int_max(deadliest, tally->depth_deaths[depth]);
    }
    return missed +
           check("deaths on the deadliest depth", percent(deadliest, tally->deaths), 0, 25) +
           check("deaths by the commonest cause", percent(tally->causes[0].deaths, tally->deaths),
                 0, 20);
}

static int check_rash(const Tally *tally)
{
    return check("wins", percent(tally->wins, tally->games), 0, 0.9) +
           check("leaves depth 1", percent(tally->past_first, tally->games), 51, 100);
}

static void describe(const Content *content, const Tally *tally)
{
    printf("  deaths by depth:");
    for (int depth = 1; depth <= content->last_depth; depth++) {
        printf(" %d", tally->depth_deaths[depth]);
    }
    printf("\n  deaths by cause:");
    for (int i = 0; i < int_min(tally->cause_count, CAUSES_SHOWN); i++) {
        printf("%s %s %d", i > 0 ? "," : "", tally->causes[i].name, tally->causes[i].deaths);
    }
    if (tally->wins > 0) {
        printf("\n  a win takes %ld turns and %.2f s of CPU", tally->winning_turns / tally->wins,
               (double)tally->winning_time / CLOCKS_PER_SEC / tally->wins);
    }
    printf("\n  the longest game took %.2f s\n", (double)tally->longest_time / CLOCKS_PER_SEC);
}

static bool meets_targets(const Content *content, int first, int seeds)
{
    int missed = 0;
    for (BotStyle style = 0; style < BOT_STYLE_COUNT; style++) {
        Tally tally = {0};
        printf("%s, seeds %d to %d\n", BOT_STYLE_NAMES[style], first, first + seeds - 1);
        play(content, style, first, seeds, &tally);
        missed += style == BOT_CAREFUL ? check_careful(content, &tally) : check_rash(&tally);
        missed += check("stuck", percent(tally.stuck, tally.games), 0, 0);
        describe(content, &tally);
        fflush(stdout);
    }
    return missed == 0;
}

int main(int argc, char **argv)
{
    Series series = {"balance SEEDS [FIRST]", MOST_SEEDS, .default_first = 1,
                     .play = meets_targets};
    return series_main(series, argc, argv);
}
