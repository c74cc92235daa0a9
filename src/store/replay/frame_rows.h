/* What the writer and the reader of recordings agree on. */
#ifndef HEXBARROW_STORE_REPLAY_FRAME_ROWS_H
#define HEXBARROW_STORE_REPLAY_FRAME_ROWS_H

#include "store/columns.h"
#include "view/preview.h"

enum {
    RECORDING_MAX_BYTES = 64 << 20,
    SEGMENT_MAX_TEXT = 8 << 20,
    SEGMENT_MARK_SIZE = 20,
};

/* A recording is a series of segments: gzip members that start with these bytes, by which the
 * next can be found after one that was never finished. Each begins with a key frame. */
extern const unsigned char SEGMENT_MARK[SEGMENT_MARK_SIZE];

extern const Format RECORDING_FORMAT;

/* Whose run it is, in the first row of each segment. */
typedef struct {
    char name[PLAYER_NAME_SIZE];
    RunMode mode;
    uint64_t started;
} Byline;

/* The row that every frame has. */
typedef struct {
    int step; /* commands carried out so far, of which `command` was the last */
    int turn, depth;
    uint64_t hash;
    bool resumed; /* the run was loaded at this step, and the recording did not end there */
    Command command;
} FrameHead;

/* What it takes to play the run again. */
typedef struct {
    uint64_t seed, salt;
    const char *kit;
    Terms terms; /* but for its ids, which are these; each may be NULL */
    const char *land, *omen, *rite;
} Outset;

extern const Table BYLINE_TABLE, HEAD_TABLE, OUTSET_TABLE, PREVIEW_TABLE, EVENTS_TABLE;
extern const Table TERRAIN_LOOK_TABLE; /* what is drawn of a TerrainDef */
extern const Table FRAME_TABLE;        /* the rows of a View, each written when it changes */
#endif
