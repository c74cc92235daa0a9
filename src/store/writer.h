/* An open run, and the writes that it has still to make. One that fails stays due, and is tried
 * again with the next. */
#ifndef HEXBARROW_STORE_WRITER_H
#define HEXBARROW_STORE_WRITER_H

#include "store/replay/recorder.h"
#include "store/save/saves.h"
#include "store/scores/live.h"
#include "store/setup.h"

/* In the order in which they are done. */
typedef enum {
    WRITE_OLD_SAVE = 1 << 0, /* a duplicate of one that was loaded without its data */
    WRITE_FRAMES = 1 << 1,
    WRITE_SLOT = 1 << 2,
    WRITE_SYNCED_FRAMES = 1 << 3,
    WRITE_DURABLE = 1 << 4,
    WRITE_LAST_FRAME = 1 << 5, /* it gives the seed away */
    WRITE_SCORE = 1 << 6,
    WRITE_MORGUE = 1 << 7,
    WRITE_PROFILE = 1 << 8,
    WRITE_PRUNING = 1 << 9, /* while the save still protects this run's files */
    WRITE_REMOVAL = 1 << 10,
    WRITE_ENDING = WRITE_FRAMES | WRITE_SLOT | WRITE_DURABLE | WRITE_LAST_FRAME | WRITE_SCORE |
                   WRITE_MORGUE | WRITE_PROFILE | WRITE_REMOVAL | WRITE_PRUNING,
} Write;

typedef struct {
    const RunSetup *setup;
    int *lock; /* on save/; -1 while that cannot be written */
    Saves *saves;
    Content *content; /* if it is not the setup's */
    Game *game;
    RunInfo info;
    Recorder *recorder;
    Presence presence;
    unsigned due;           /* Writes */
    const Compass *compass; /* for the latest frame, or NULL */
    bool played;            /* by this process */
    bool frame_owed;        /* the latest command is not yet recorded */
    bool last_frame_added;
    uint64_t active; /* when it was opened, or last played */
    int deeds;       /* how much it had met and done when the profile was last told */
    const char *recording_path, *morgue_path;
    const char *published_path; /* of the recording, once it has been */
    Arena paths;
} RunWriter;

/* Takes over the saves, the game and any content that `start` points to. */
RunWriter *writer_new(const RunWriter *start);
void writer_free(RunWriter *writer);

/* Brings the shared copy of its recording up to date, if it has one. Returns the path by which
 * others read the recording. */
const char *writer_publish(RunWriter *writer);

/* Does all that is due. Of several failures, one to save is what is reported. */
bool writer_flush(RunWriter *writer, Error *error);

#endif
