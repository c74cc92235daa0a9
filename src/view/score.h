/* Runs as others see them: finished, or being played. All their text is safe to show. */
#ifndef HEXBARROW_VIEW_SCORE_H
#define HEXBARROW_VIEW_SCORE_H

#include "model/hero.h"

enum {
    RUN_ID_SIZE = 32,
    PLAYER_NAME_SIZE = 128,
    SCORES_KEPT = 20,
};

/* Where a run's seed came from. */
typedef enum {
    RUN_RANDOM,
    RUN_SEEDED,
    RUN_DAILY,
    RUN_MODE_COUNT,
} RunMode;

typedef struct {
    char id[RUN_ID_SIZE], name[PLAYER_NAME_SIZE], release[16], kit[48];
    RunMode mode;
    bool modified, rewound;
    uint64_t seed, started, ended;
    int points, depth, turns, kills;
    Outcome outcome;
    char death[80]; /* "killed by bone archer", "escaped with the crown", "gave up" */

    /* These are not stored. */
    char marks[32]; /* what sets it apart, such as "seeded, modded"; or "" */
    char day[24];   /* that it ended on */
    bool own;
} Score;

typedef struct {
    int count;
    Score rows[SCORES_KEPT];
} ScoreList;

typedef struct {
    int total, own_total, own_wins;
    int unreadable;    /* lines */
    ScoreList best;    /* by points; of equals, the earlier first */
    ScoreList history; /* the player's latest runs, newest first */
} Scores;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    int depth, turn;
    int idle; /* seconds since the last command */
    RunMode mode;
    const char *recording; /* its path */
    const char *entry;     /* the path of its file in live/ */
} LiveGame;

#endif
