/* What is known about a run besides the state of its game. */
#ifndef HEXBARROW_STORE_RUNINFO_H
#define HEXBARROW_STORE_RUNINFO_H

#include <stdbool.h>
#include <stdint.h>

enum {
    RUN_ID_SIZE = 32,
    PLAYER_NAME_SIZE = 128,
};

/* Where its seed came from. */
typedef enum {
    RUN_RANDOM,
    RUN_SEEDED,
    RUN_DAILY,
    RUN_MODE_COUNT,
} RunMode;

typedef struct {
    char id[RUN_ID_SIZE]; /* "20261225-123757-9f3a61c2": names its files, and sorts by age */
    char name[PLAYER_NAME_SIZE];
    RunMode mode;
    bool modified;           /* some of it was played with changed data */
    uint64_t started, ended; /* in seconds since 1970; `ended` is 0 until then */
    int steps;               /* commands carried out */
    uint64_t salt;           /* of the recorded hashes; not 0 if the seed is secret */
    uint64_t recorded;       /* the size of its recording */
} RunInfo;

#endif
