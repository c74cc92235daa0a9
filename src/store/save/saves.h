/* The copies of a run in save/: two slots, written in turn after each key so that a kill can tear
 * only one, and a durable copy, which outlasts a power cut. The caller holds the lock. */
#ifndef HEXBARROW_STORE_SAVE_SAVES_H
#define HEXBARROW_STORE_SAVE_SAVES_H

#include "os/file.h"
#include "store/save/snapshot.h"

/* How the names of files that were set aside start. */
#define SAVES_KEPT_PREFIX "kept-"
#define SAVES_SHELVED_PREFIX "ended-"

typedef enum {
    COPY_SLOT_A,
    COPY_SLOT_B,
    COPY_DURABLE,
    COPY_COUNT,
} Copy;

/* Start with `folder`, and the rest zero. */
typedef struct {
    const char *folder;
    uint64_t sequence;         /* the highest that was read or written */
    Copy latest;               /* the one that was last loaded or written */
    Copy next_slot;            /* the one that is not the newest */
    size_t slot_size;          /* that of the longer slot */
    bool unusable[COPY_COUNT]; /* it must be moved aside, never written over */
    Buffer text;
} Saves;

typedef enum {
    SAVES_NONE,
    SAVES_LOADED,
    SAVES_DAMAGED, /* all of them */
    SAVES_NEWER,
} SavesResult;

/* Loads the newest good copy, and changes no file. If a copy is unusable, `error` says why. */
SavesResult saves_load(Saves *saves, const Content *content, Snapshot *snapshot, Error *error);

bool saves_any_unusable(const Saves *saves);

/* Whether a copy has been written by another process since saves_load. */
bool saves_were_overtaken(const Saves *saves);

/* Renames the unusable copies. Writing does this first in any case. */
bool saves_move_aside(Saves *saves, Error *error);

/* Keeps a duplicate of the loaded copy, which has not been written over yet. */
bool saves_keep_loaded(Saves *saves, Error *error);

/* After a failure, the newest good copy is as it was. */
bool saves_write_slot(Saves *saves, const Game *game, const RunInfo *info, Error *error);
bool saves_write_durable(Saves *saves, const Game *game, const RunInfo *info, Error *error);

/* Durably removes the copies of a run that is over. */
bool saves_remove(Saves *saves, Error *error);

/* The same for one that could not be scored, whose latest copy is kept under another name. */
bool saves_shelve(Saves *saves, const char *id, Error *error);
bool saves_load_shelved(Saves *saves, const char *path, const Content *content, Snapshot *snapshot);

void saves_release(Saves *saves);

#endif
