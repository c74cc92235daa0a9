#include "app/cli/tally.h"

#include <string.h>

#include "base/text.h"

static void add_share(Share *share, bool won)
{
    share->part += won;
    share->whole++;
}

static void add_visit(Ledger *ledger, const LevelMeasures *level, Outcome outcome)
{
    ledger->visits++;
    ledger->deaths += outcome == OUTCOME_DIED;
    ledger->stuck += outcome != OUTCOME_DIED && outcome != OUTCOME_WON;
    measures_add(&ledger->sum, level);
}

static void add_keeper(KeeperLedger *ledger, const LevelMeasures *level, Outcome outcome)
{
    ledger->fights++;
    if (level->keeper_beaten) {
        ledger->beaten++;
        ledger->turns += level->keeper_turns;
        ledger->longest = int_max(ledger->longest, level->keeper_turns);
    } else {
        ledger->deaths += outcome == OUTCOME_DIED;
    }
}

/* A level that was left alive counts as won. */
static void add_levels(Tally *tally, const Measures *game)
{
    for (int depth = game->first_depth; depth <= game->depth; depth++) {
        const LevelMeasures *level = &game->levels[depth];
        Outcome outcome = depth == game->depth ? game->ending.outcome : OUTCOME_WON;
        if (!level->visited) {
            continue;
        }
        add_visit(&tally->depths[depth], level, outcome);
        add_visit(&tally->lands[level->stratum], level, outcome);
        if (level->keeper != NO_DEF) {
            add_keeper(&tally->keepers[level->keeper], level, outcome);
        }
    }
}

static void add_death(Tally *tally, const char *cause)
{
    int at = 0;
    while (at < int_min(tally->killer_count, DEF_MAX - 1) &&
           strcmp(tally->killers[at].name, cause) != 0) {
        at++;
    }
    tally->killer_count = int_max(tally->killer_count, at + 1);
    Killer killer = {.deaths = tally->killers[at].deaths + 1};
    text_copy(killer.name, sizeof killer.name, cause);
    for (; at > 0 && tally->killers[at - 1].deaths < killer.deaths; at--) {
        tally->killers[at] = tally->killers[at - 1];
    }
    tally->killers[at] = killer;
    tally->deaths++;
}

static void add_win(Tally *tally, const Measures *game)
{
    LevelMeasures total = measures_total(game);
    add_visit(&tally->won, &total, OUTCOME_WON);
    add_visit(&tally->won_first_levels, &game->levels[game->first_depth], OUTCOME_WON);
    if (tally->wins < TALLY_WINS_COMPARED) {
        memcpy(tally->met[tally->wins], game->met, sizeof game->met);
    }
    tally->wins++;
}

void tally_add(Tally *tally, const Measures *game)
{
    bool won = game->ending.outcome == OUTCOME_WON;
    tally->games++;
    add_share(&tally->kits[game->kit], won);
    for (int i = 0; i < game->boon_count; i++) {
        add_share(&tally->boons[game->boons[i]], won);
    }
    for (int item = 0; item < DEF_MAX; item++) {
        tally->used[item] |= game->used[item];
    }
    add_levels(tally, game);
    if (won) {
        add_win(tally, game);
    } else if (game->ending.outcome == OUTCOME_DIED) {
        add_death(tally, game->ending.cause);
    }
}

static double overlap(const bool a[DEF_MAX], const bool b[DEF_MAX])
{
    int both = 0;
    int either = 0;
    for (int monster = 0; monster < DEF_MAX; monster++) {
        both += a[monster] && b[monster];
        either += a[monster] || b[monster];
    }
    return percent(both, either);
}

double tally_overlap(const Tally *tally)
{
    double sum = 0;
    int pairs = 0;
    for (int a = 0; a < int_min(tally->wins, TALLY_WINS_COMPARED); a++) {
        for (int b = 0; b < a; b++, pairs++) {
            sum += overlap(tally->met[a], tally->met[b]);
        }
    }
    return sum / int_max(pairs, 1);
}
