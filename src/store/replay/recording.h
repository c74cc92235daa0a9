/* Reading a recording: what the player saw after each command. It needs no rules and no data.
 * A file that is cut off or damaged gives the frames that are whole. */
#ifndef HEXBARROW_STORE_REPLAY_RECORDING_H
#define HEXBARROW_STORE_REPLAY_RECORDING_H

#include "store/replay/recording_index.h"
#include "view/preview.h"
#include "view/view.h"

typedef struct Recording Recording;

typedef struct {
    const View *view;       /* with no Content, so no DefIds, journal, hazards or offer */
    const Compass *compass; /* NULL if none was shown, as in the midst of travel */
    const char *remark;     /* that turns are missing here, or were played again; or NULL */
} RecordedFrame;

/* NULL if it is no recording, is from a newer release, or has no whole frame. */
Recording *recording_open(const char *path, Error *error);
void recording_close(Recording *recording);

/* Takes in what has been appended, for a spectator. True if there are new frames. It costs one
 * system call if there are none, and the player never waits for it. */
bool recording_refresh(Recording *recording);

/* At least 1. */
int recording_count(const Recording *recording);

/* Any frame, counting from 0; a number out of range gives the nearest. What it points to lasts
 * until the next call of this function. The next frame is the cheapest. */
RecordedFrame recording_frame(Recording *recording, int number);

/* The first frame at or past a turn, or a depth; the last frame if there is none. */
int recording_find_turn(const Recording *recording, int turn);
int recording_find_depth(const Recording *recording, int depth);

/* The first frame that has missing turns before or after it; -1 if none has. */
int recording_find_damage(const Recording *recording);

/* The most commands that the run has had. */
int recording_furthest_step(const Recording *recording);

const RecordingIndex *recording_index(const Recording *recording);

/* The player's name. */
const char *recording_name(const Recording *recording);

#endif
