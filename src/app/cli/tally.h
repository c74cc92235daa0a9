/* What a batch of bots' games adds up to, for those who balance the game. */
#ifndef HEXBARROW_APP_CLI_TALLY_H
#define HEXBARROW_APP_CLI_TALLY_H

#include "pilot/measures.h"

enum {
    TALLY_WINS_COMPARED = 100 /* for their overlap */
};

typedef struct {
    int part, whole;
} Share;

/* Of a depth, a land, or all of the won games. */
typedef struct {
    int visits, deaths, stuck;
    LevelMeasures sum;
} Ledger;

typedef struct {
    int fights, beaten, deaths;
    int turns, longest; /* of the fights in which it was beaten */
} KeeperLedger;

typedef struct {
    char name[sizeof(Ending){0}.cause];
    int deaths;
} Killer;

/* Zero it to start. */
typedef struct {
    int games, wins, deaths;
    Share kits[DEF_MAX], boons[DEF_MAX]; /* wins of games */
    Ledger depths[DEPTH_MAX + 1], lands[DEF_MAX];
    Ledger won, won_first_levels;
    KeeperLedger keepers[DEF_MAX];
    int killer_count;
    Killer killers[DEF_MAX]; /* the deadliest first */
    bool used[DEF_MAX];
    bool met[TALLY_WINS_COMPARED][DEF_MAX];
} Tally;

/* A game that is not over is stuck. */
void tally_add(Tally *tally, const Measures *game);

/* Over all pairs of wins, the mean percentage of the monsters met in either that both met. */
double tally_overlap(const Tally *tally);

static inline double ratio(int part, int whole)
{
    return (double)part / int_max(whole, 1);
}

static inline double percent(int part, int whole)
{
    return 100 * ratio(part, whole);
}

#endif
