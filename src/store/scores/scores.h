/* The scoreboard: an xlogfile, with a line for each finished run, that many processes share. */
#ifndef HEXBARROW_STORE_SCORES_SCORES_H
#define HEXBARROW_STORE_SCORES_SCORES_H

#include "rules/game.h"
#include "store/runinfo.h"

enum {
    SCORES_KEPT = 20,
    SCORE_MARKS_SIZE = 32,
};

/* Its text is safe to show. */
typedef struct {
    RunInfo run;
    char release[16];
    int points;
    Outcome outcome;
    char death[80]; /* "killed by bone archer", "escaped with the crown", "gave up" */
    char kit[48];
    int depth, turns, kills;
    uint64_t seed;
} Score;

typedef struct {
    int total;      /* runs in the file */
    int unreadable; /* lines */
    int best_count;
    Score best[SCORES_KEPT]; /* by points; of equals, the earlier first */
    int own_total, own_wins;
    int history_count;
    Score history[SCORES_KEPT]; /* the player's latest runs, newest first */
} Scores;

/* The score of a run that is over. */
Score score_of(const Game *game, const RunInfo *info);

/* What sets a run apart, such as "seeded, modded, rewound"; or "". */
void score_marks(const Score *score, char marks[SCORE_MARKS_SIZE]);

/* Durably appends to the xlogfile in `folder`, unless that run is already there. */
bool scores_add(const char *folder, const Score *score, Error *error);

/* Reads the xlogfile in `folder`, counting lines that are not whole. A missing file is empty. */
bool scores_read(const char *folder, const char *name, Scores *scores, Error *error);

#endif
