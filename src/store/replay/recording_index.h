/* The bytes of a recording, cut into segments, and a list of the whole frames in them. */
#ifndef HEXBARROW_STORE_REPLAY_RECORDING_INDEX_H
#define HEXBARROW_STORE_REPLAY_RECORDING_INDEX_H

#include "store/replay/frame_rows.h"
#include "store/replay/segment_text.h"

typedef struct {
    size_t start; /* in the file; it ends where the next starts */
    int first_frame;
    Provenance origin;
    bool damaged; /* rather than merely unfinished */
} Segment;

typedef struct {
    FrameHead head;
    int segment;
    size_t end; /* in the segment's text */
} IndexedFrame;

/* A zeroed RecordingIndex is empty. */
typedef struct {
    Buffer bytes;
    int segment_count, frame_count, frame_room;
    Segment *segments;
    IndexedFrame *frames;
    SegmentText last; /* the text of the last segment */
    RowReader rows;   /* which is being read from that */
    size_t searched;  /* for the marks of segments, up to here */
    bool is_newer;
    Byline byline;
    bool has_outset;
    Outset outset;
    Arena strings;
} RecordingIndex;

/* Brings the lists up to date after `bytes` has grown. */
void recording_index_update(RecordingIndex *index);

/* Makes `text` as much of a segment as can be decoded. False if it stopped at damage. */
bool recording_index_inflate(const RecordingIndex *index, int segment, SegmentText *text);

/* Whether frames after the last whole one are lost to damage. */
bool recording_index_ends_in_damage(const RecordingIndex *index);

void recording_index_release(RecordingIndex *index);

#endif
