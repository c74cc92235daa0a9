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
} Outset;

typedef struct {
    ItemKind kind;
    const char *note;
} PackEntry;

extern const Table HEAD_TABLE;         /* FrameHead, but for its command */
extern const Table OUTSET_TABLE;       /* Outset */
extern const Table LOOK_TABLE;         /* Look */
extern const Table TERRAIN_LOOK_TABLE; /* TerrainDef, but for its look */
extern const Table VIEW_TABLE;         /* View */
extern const Table PACK_TABLE;         /* PackEntry */
extern const Table FOE_TABLE;          /* Foe, but for its look and ACTOR_TABLE */
extern const Table MARK_TABLE;         /* Mark */
extern const Table FLASH_TABLE;        /* Flash */
extern const Table PREVIEW_TABLE;      /* Preview */

extern const Layer SEEN_CLOUD_LAYER, SEEN_CLOUD_TURNS_LAYER; /* of Spots */

#endif
