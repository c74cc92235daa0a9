/* Runs as others see them: finished, or being played. All their text is safe to show. */
#ifndef HEXBARROW_VIEW_SCORE_H
#define HEXBARROW_VIEW_SCORE_H

#include "model/hero.h"

enum {
    RUN_ID_SIZE = 32,
    PLAYER_NAME_SIZE = 128,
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
    int format; /* 1 for a run of 1.0.0, whose points are not comparable */
    RunMode mode;
    int rank;
    bool is_short, modified, rewound;
    bool retry; /* it was not the player's first try of that daily run */
    int streak; /* the days in a row on which they had tried the daily run */
    uint64_t seed, started, ended;
    int points, depth, turns, kills, goods, seconds;
    Outcome outcome;
    char death[80]; /* "killed by bone archer", "escaped with the crown", "gave up" */
    int level;      /* tells apart the levels of one seed */
    Hex at;         /* where on that level it ended */

    /* These are not stored. */
    char marks[64]; /* what sets it apart, such as "rank 2, seeded"; or "" */
    char day[24];   /* that it ended on */
    bool own;
} Score;

/* The first rows of a board. */
typedef struct {
    int total, wins; /* on the whole board */
    int count;
    Score *rows;
} ScoreList;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    int depth, turn;
    int idle; /* seconds since the last command */
    RunMode mode;
    uint64_t started;
    const char *recording; /* its path */
    const char *entry;     /* the path of its file in live/ */
} LiveGame;

enum {
    GRAVES_MAX = 32
};

/* Where others fell on one level of the daily run. No rule knows of them. */
typedef struct {
    int count;
    Hex places[GRAVES_MAX];
    char epitaphs[GRAVES_MAX][128]; /* "Here fell ada, killed by rat." */
} Graves;

#endif
