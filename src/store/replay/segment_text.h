/* The text of one segment of a recording. If the segment grows, only what is new is decoded, so a
 * spectator's work for a turn does not depend on how long the level has lasted. */
#ifndef HEXBARROW_STORE_REPLAY_SEGMENT_TEXT_H
#define HEXBARROW_STORE_REPLAY_SEGMENT_TEXT_H

#include <stdbool.h>

#include "base/buffer.h"

/* A zeroed one is empty. */
typedef struct {
    Buffer text;
    size_t start; /* of the segment, in the file */
    struct z_stream_s *stream;
    int status;
} SegmentText;

/* Makes it as much as can be decoded of the file's bytes from `start` to `end`. False if that
 * stopped at damage. */
bool segment_text_read(SegmentText *segment, const Buffer *file, size_t start, size_t end);

void segment_text_free(SegmentText *segment);

#endif
