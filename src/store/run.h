/* One player's stored runs: the one place where commands are played, recorded and saved.
 *
 *     run = run_open(&setup, &news);
 *     if (run_load(run, NULL, MODS_NEEDED, &news) == LOAD_NOTHING) run_start(run, &start, &news);
 *     loop: draw; run_checkpoint(run, &compass, &error); read a key; run_play(run, command)...
 *     run_close(run, &error);
 *
 * One run is open at a time. The others stay saved: none is ever ended to make room. A failure to
 * write never stops play: run_checkpoint reports it, and tries again each time. `news` gathers
 * sentences that the player must be told. */
#ifndef HEXBARROW_STORE_RUN_H
#define HEXBARROW_STORE_RUN_H

#include "store/resume.h"
#include "store/save/saved_runs.h"
#include "view/preview.h"

typedef struct Run Run;

/* Takes the lock, and scores any run that ended unseen. It starts `news` afresh. NULL only if
 * another process holds the lock; the news then names --take-over. */
Run *run_open(const RunSetup *setup, Error *news);

/* Those that are under way, but for the open one. The caller frees the list's `runs`. */
SavedRuns run_others(const Run *run);

/* Opens the run of that id, with the mods that it began with. NULL is the usual run: the last to
 * have been opened, other than a daily one. Unless it is resumed, nothing has changed. */
LoadResult run_load(Run *run, const char *id, ModNeed need, Error *news);

typedef struct {
    uint64_t seed;
    DefId kit;
    int rank; /* that the data has */
    bool short_run;
    RunMode mode;
    bool secret;   /* the recording holds the seed only once the run is over */
    uint64_t time; /* that a daily run's seed is for; 0 for now */
    bool retry;    /* these two are as in a Score */
    int streak;
} RunStart;

/* Opens a new run. The usual run is set aside, unless this is a daily one, which instead replaces
 * an open daily run that has had no act. False, with no change, if the open run cannot be saved
 * first or a limited player has too many. */
bool run_start(Run *run, const RunStart *start, Error *news);

/* NULL until a run is resumed or started. It lasts until another is, or until run_close. */
const Game *run_game(const Run *run);
const RunInfo *run_info(const Run *run);

/* Where the run's recording is, and where its morgue file is once it is over. */
const char *run_recording_path(const Run *run);
const char *run_morgue_path(const Run *run);

/* Plays a command, and saves it before it returns. If that ends the run, the end is scored, and
 * the morgue file and the recording are complete. */
Refusal run_play(Run *run, Command command);

/* Does the writes that can wait for the screen. Call it when that is drawn, before waiting for a
 * key: it costs nothing if there is nothing new. `compass` is what the player now sees, or NULL.
 * False for as long as something cannot be written, with a sentence for the player. */
bool run_checkpoint(Run *run, const Compass *compass, Error *error);

/* Saves durably. False only if leaving now could lose what has been played. */
bool run_secure(Run *run, Error *error);

/* Saves durably, releases the lock and frees the Run, even if it returns false. */
bool run_close(Run *run, Error *error);

#endif
