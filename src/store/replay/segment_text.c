#define ZLIB_CONST

#include "store/replay/segment_text.h"

#include <stdlib.h>
#include <zlib.h>

#include "store/replay/frame_rows.h"

enum {
    GZIP_ANY_WINDOW = 16 + MAX_WBITS,
    /* No segment of ours swells by more than this, which bounds the work that a file can cause. */
    SWELLING_MAX = 200,
};

void segment_text_free(SegmentText *segment)
{
    inflateEnd(segment->stream);
    free(segment->stream);
    buffer_free(&segment->text);
    *segment = (SegmentText){0};
}

bool segment_text_read(SegmentText *segment, const Buffer *file, size_t start, size_t end)
{
    size_t length = end - start;
    if (!segment->stream || segment->start != start || segment->stream->total_in > length) {
        segment_text_free(segment);
        segment->start = start;
        segment->stream = memory_new(1, sizeof *segment->stream);
        segment->status = inflateInit2(segment->stream, GZIP_ANY_WINDOW);
        buffer_add_text(&segment->text, "");
    }
    z_stream *stream = segment->stream;
    Buffer *text = &segment->text;
    stream->next_in = (const Bytef *)file->bytes + start + stream->total_in;
    stream->avail_in = (uInt)(length - stream->total_in);
    int status = segment->status == Z_BUF_ERROR ? Z_OK : segment->status; /* it wanted more */
    while (status == Z_OK && text->length < SEGMENT_MAX_TEXT &&
           text->length <= length * SWELLING_MAX) {
        Bytef chunk[16384];
        stream->next_out = chunk;
        stream->avail_out = sizeof chunk;
        status = inflate(stream, Z_SYNC_FLUSH);
        buffer_add(text, chunk, sizeof chunk - stream->avail_out);
        stream->next_out = NULL;
    }
    segment->status = status;
    /* Bytes after the end are a segment whose mark was lost, unless they are too few for one. */
    return status == Z_BUF_ERROR ||
           (status == Z_STREAM_END && stream->avail_in < SEGMENT_MARK_SIZE);
}
