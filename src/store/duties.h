/* The inside of a Run, and the writes that it has still to make. run.c says what falls due; a duty
 * that fails stays due, and is tried again at each checkpoint. */
#ifndef HEXBARROW_STORE_DUTIES_H
#define HEXBARROW_STORE_DUTIES_H

#include "store/replay/recorder.h"
#include "store/run.h"
#include "store/save/saves.h"
#include "store/scores/live.h"

/* In the order in which they are done. */
typedef enum {
    DUTY_KEEP_OLD, /* a duplicate of a save that was loaded without its data */
    DUTY_RECORD,   /* before the save, so that a kill leaves no gap in the recording */
    DUTY_SLOT,
    DUTY_SYNC_RECORD,
    DUTY_DURABLE,
    DUTY_LAST_FRAME, /* it gives the seed away */
    DUTY_SCORE,
    DUTY_MORGUE,
    DUTY_REMOVE,
    DUTY_PRUNE,
    DUTY_COUNT,
} Duty;

static inline unsigned duty_bit(Duty duty)
{
    return 1U << duty;
}

struct Run {
    RunSetup setup;
    int lock; /* -1 while the folder cannot be written */
    Saves saves;
    Game *game;
    RunInfo info;
    Recorder *recorder;
    Presence presence;
    unsigned due;           /* a bit for each Duty */
    const Compass *compass; /* during run_checkpoint */
    bool untouched;         /* nothing is to be written until a command is played */
    bool announced;         /* the list of live games is up to date */
    bool played;            /* by this process */
    bool frame_owed;        /* the latest command is not yet recorded */
    bool last_frame_added;
    char folder[PATH_SIZE], save_folder[PATH_SIZE];
    char recording_path[PATH_SIZE], morgue_path[PATH_SIZE];
};

/* Does all that is due. Of several failures, one to save is what is reported. */
bool duties_do(Run *run, Error *error);

/* Takes the lock if it could not be had at first. Nothing is written without it. */
bool duties_hold_lock(Run *run, Error *error);

#endif
