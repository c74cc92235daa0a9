/* The copies of one run: two slots, written in turn after each key so that a kill can tear only
 * one, and a durable copy, which outlasts a power cut.
 *
 * The copies of the usual run are in save/ itself, and those of any other in save/ID/. A copy that
 * belongs to another run is never written over: it is first moved to that run's folder. So to set
 * a run aside is merely to write another where it was. The caller holds the lock. */
#ifndef HEXBARROW_STORE_SAVE_SAVES_H
#define HEXBARROW_STORE_SAVE_SAVES_H

#include "os/file.h"
#include "store/save/summary.h"

typedef enum {
    COPY_SLOT_A,
    COPY_SLOT_B,
    COPY_DURABLE,
    COPY_COUNT,
} Copy;

typedef enum {
    COPY_MISSING,
    COPY_WHOLE,
    COPY_DAMAGED,
    COPY_CLOSED, /* it is from a newer release, or may not be read */
} CopyState;

typedef struct {
    const char *root; /* save/ */
    const char *folder;
    Arena paths;
    char id[RUN_ID_SIZE]; /* of the run whose folder it is */
    CopyState states[COPY_COUNT];
    SaveSummary summaries[COPY_COUNT];
    Error fault;       /* of a copy that is damaged or closed, as a sentence */
    uint64_t sequence; /* the highest that was read or written */
    Copy latest;       /* the one that was last loaded or written */
    Copy next_slot;    /* the one that is not the newest */
    size_t slot_size;  /* that of the longer slot */
    int slots[2];      /* kept open, since opening costs as much as writing; or -1 */
    Buffer text;       /* of the copy that was last read */
    SnapshotWriter writer;
} Saves;

/* Looks at the copies in save/ID/ or, if `id` is NULL, in save/, whose run is that of its newest
 * copy. It changes no file. */
Saves *saves_open(const char *root, const char *id);
void saves_close(Saves *saves);

bool saves_any(const Saves *saves, CopyState state);

/* Of the run's newest whole copy; NULL if there is none. */
const SaveSummary *saves_summary(const Saves *saves);

/* Loads the newest good copy, and changes no file. False if there is none, or one is closed. */
bool saves_load(Saves *saves, const Content *content, Snapshot *snapshot);

/* Whether another process has written a copy since saves_open. */
bool saves_were_overtaken(const Saves *saves);

/* Moves the copies of other runs to their own folders. */
bool saves_sort_out(Saves *saves, Error *error);

/* Moves the run's copies to save/ itself, setting aside what is there. */
bool saves_make_usual(Saves *saves, Error *error);

/* Keeps a duplicate of the loaded copy, which has not been written over yet. */
bool saves_keep_loaded(Saves *saves, Error *error);

/* Damaged copies are first renamed. After a failure, the newest good copy is as it was. */
bool saves_write_slot(Saves *saves, const Game *game, const RunInfo *info, Error *error);
bool saves_write_durable(Saves *saves, const Game *game, const RunInfo *info, Error *error);

/* Whether the slot that was last written has been moved or removed by something else. If so, the
 * next write makes it anew. */
bool saves_slot_is_astray(Saves *saves);

/* Durably removes the run's copies. */
bool saves_remove(Saves *saves, Error *error);

#endif
