/* What is known about a run besides the state of its game. */
#ifndef HEXBARROW_STORE_RUNINFO_H
#define HEXBARROW_STORE_RUNINFO_H

#include "model/command.h"
#include "view/score.h"

enum {
    RUN_ID_LENGTH = 24,
    MODS_SIZE = 4096,
};

typedef struct {
    char id[RUN_ID_SIZE]; /* "20261225-123757-9f3a61c2": names its files, and sorts by age */
    char name[PLAYER_NAME_SIZE];
    RunMode mode;
    bool modified;           /* some of it was played with changed data */
    char mods[MODS_SIZE];    /* the folders of its --data: see store/save/mods.h */
    bool rewound;            /* it went on from a copy that was not its latest */
    bool retry;              /* as in a Score */
    int streak;              /* likewise */
    int seconds;             /* spent at it, without the long pauses */
    char lows[32];           /* for each level, the least share of life there, from '0' to '8' */
    uint64_t started, ended; /* in seconds since 1970; `ended` is 0 until then */
    int steps;               /* commands carried out */
    Command latest;          /* the last of them */
    uint64_t salt;           /* of the recorded hashes; not 0 if the seed is secret */
    uint64_t recorded;       /* the size of its recording, if that is up to date; else 0 */
} RunInfo;

/* Starts one now, with an id of its own. */
RunInfo runinfo_new(const char *name, RunMode mode);

/* What a recording holds of a state's hash. Without the salt, it says nothing of the seed. */
uint64_t runinfo_hash(uint64_t salt, uint64_t state);

/* Whether an id has the form that runinfo_new gives, and so is safe as the name of a file. */
bool runinfo_is_id(const char *id);

#endif
