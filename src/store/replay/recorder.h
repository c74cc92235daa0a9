/* Writing a recording. Frames are only gathered as commands are played; they are compressed and
 * appended later, once the screen is drawn. */
#ifndef HEXBARROW_STORE_REPLAY_RECORDER_H
#define HEXBARROW_STORE_REPLAY_RECORDER_H

#include "rules/game.h"
#include "store/runinfo.h"

typedef struct Recorder Recorder;

/* It will append to `path`, which must outlive it, and stop taking frames once that has `limit`
 * bytes; 0 for as many as can be read. It touches no file until there is something to write. */
Recorder *recorder_new(const char *path, int64_t limit);
void recorder_free(Recorder *recorder);

typedef enum {
    RECORD_PLAYED,  /* the run has just started, or `info->latest` has just been played */
    RECORD_RESUMED, /* it was loaded, and the recording ends somewhere else */
} RecordCause;

void recorder_add(Recorder *recorder, const Game *game, const RunInfo *info, RecordCause cause);

/* Ends the latest frame with a compass, or NULL, and appends all that is gathered. What cannot be
 * written is kept for the next try, up to a limit. */
bool recorder_flush(Recorder *recorder, const Compass *compass, Error *error);

/* Ends the segment, so that the file is good gzip after the next flush. More frames may follow.
 * False if none was begun. */
bool recorder_end_segment(Recorder *recorder);

/* Waits until what was flushed has reached the disk. */
bool recorder_sync(Recorder *recorder, Error *error);

/* Of the file. */
uint64_t recorder_size(const Recorder *recorder);

#endif
