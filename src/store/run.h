/* One player's stored run: the one place where commands are played, recorded and saved.
 *
 *     run = run_open(&setup, &error);
 *     if (run_load(run, &notice) == LOAD_NOTHING) run_start(run, &start);
 *     loop: draw; run_checkpoint(run, &compass, &error); read a key; run_play(run, command)...
 *     run_close(run, &error);
 *
 * A failure to write never stops play. run_checkpoint reports it, and tries again each time. */
#ifndef HEXBARROW_STORE_RUN_H
#define HEXBARROW_STORE_RUN_H

#include "os/lock.h"
#include "rules/game.h"
#include "store/runinfo.h"
#include "view/preview.h"

typedef struct Run Run;

/* What it points to must outlive the Run. */
typedef struct {
    const Content *content;
    const char *folder; /* holds save/, recordings/ and morgue/; it is made if missing */
    const char *shared; /* holds the xlogfile and live/; if NULL, `folder` holds the xlogfile */
    const char *name;   /* the player's, for scores and spectators */
    LockEvict *evict;   /* to take over from another process; NULL to be refused by one */
    int kept_runs;      /* older recordings and morgue files are deleted; 0 keeps all */
    int64_t kept_bytes; /* about the most that they take, the current ones too; 0 for no limit */
} RunSetup;

/* Takes the lock. NULL only if another process holds it; the error then names --take-over. */
Run *run_open(const RunSetup *setup, Error *error);

typedef enum {
    LOAD_NOTHING,  /* no run is under way: start one */
    LOAD_RESUMED,  /* run_game has it */
    LOAD_UNUSABLE, /* every copy is damaged, or one is from a newer release; nothing was changed */
} LoadResult;

/* Sets `notice` to what the player must be told, or to "": why it is unusable, that a copy was
 * damaged, what the data no longer defines, or how a run ended that they did not see end. */
LoadResult run_load(Run *run, Error *notice);

typedef struct {
    uint64_t seed;
    DefId kit;
    RunMode mode;
    bool secret; /* the recording holds the seed only once the run is over */
} RunStart;

/* Starts a new run, after run_load. One that is under way is given up and scored first, unless
 * no command was played in it; unusable copies are moved aside. */
void run_start(Run *run, const RunStart *start);

/* NULL until a run is resumed or started. It lasts until run_start or run_close. */
const Game *run_game(const Run *run);
const RunInfo *run_info(const Run *run);

/* Where the run's recording is, and where its morgue file is once it is over. */
const char *run_recording_path(const Run *run);
const char *run_morgue_path(const Run *run);

/* Plays and records a command. If that ends the run, the end is stored and scored, and the morgue
 * file and the recording are complete, before it returns. */
Refusal run_play(Run *run, Command command);

/* Stores what has been played. Call it when the screen is drawn, before waiting for a key: it
 * costs nothing if there is nothing new. `compass` is what the player now sees, or NULL.
 * False for as long as something cannot be written, with a sentence for the player. */
bool run_checkpoint(Run *run, const Compass *compass, Error *error);

/* Stores the run durably, releases the lock and frees the Run, even if it returns false. */
bool run_close(Run *run, Error *error);

#endif
