/* A whole run as text, and back. docs/formats.md lists the rows. */
#ifndef HEXBARROW_STORE_SAVE_SNAPSHOT_H
#define HEXBARROW_STORE_SAVE_SNAPSHOT_H

#include "base/buffer.h"
#include "rules/game.h"
#include "store/runinfo.h"

enum {
    SNAPSHOT_MAX_BYTES = 4 << 20
};

/* Rows that seldom change, and a number that changes whenever they would. */
typedef struct {
    bool made;
    uint64_t edition;
    Buffer rows;
} KeptRows;

/* Writes the snapshots of one game. The player waits for each, so what has not changed since the
 * last is not spelled again. A zeroed one is ready. */
typedef struct {
    Buffer text; /* the latest */
    KeptRows terrain, journal, old_messages;
} SnapshotWriter;

/* Of two snapshots, the one with the higher `sequence` is the newer. Blank lines pad it to
 * `least_size` bytes, so that it can be written over a longer one in a single call. */
void snapshot_write(SnapshotWriter *writer, const Game *game, const RunInfo *info,
                    uint64_t sequence, size_t least_size);
void snapshot_writer_free(SnapshotWriter *writer);

typedef enum {
    SNAPSHOT_WHOLE,
    SNAPSHOT_DAMAGED,
    SNAPSHOT_NEWER, /* whole, in a format that this release does not know */
} SnapshotState;

/* Looks only at the first row and the checksum. Sets `sequence` if it is whole. */
SnapshotState snapshot_examine(const char *text, size_t length, uint64_t *sequence);

typedef struct {
    Game *game;
    RunInfo info;
    bool lacks_its_data; /* it was played with --data, and the data is not the same now */
    char lost[160];      /* the ids that it uses and the data lacks: "imp, pike"; or "" */
} Snapshot;

/* Reads a whole snapshot, and fits it to the data if that has changed. The caller frees the game.
 * False if it is malformed or breaks an invariant. */
bool snapshot_read(const Content *content, const char *text, size_t length, Snapshot *snapshot,
                   Error *error);

#endif
