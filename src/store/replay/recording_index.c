#define ZLIB_CONST

#include "store/replay/recording_index.h"

#include <string.h>
#include <zlib.h>

#include "base/text.h"
#include "store/seal.h"

enum {
    GZIP_ANY_WINDOW = 16 + MAX_WBITS,
    FRAMES_MAX = 1 << 20,
    /* No segment of ours swells by more than this, which bounds the work that a file can cause. */
    SWELLING_MAX = 200,
};

static size_t segment_end(const RecordingIndex *reel, int segment)
{
    return segment + 1 < reel->segment_count ? reel->segments[segment + 1].start
                                             : reel->bytes.length;
}

bool recording_index_inflate(const RecordingIndex *reel, int segment, Buffer *text)
{
    size_t start = reel->segments[segment].start, length = segment_end(reel, segment) - start;
    z_stream stream = {.next_in = (const Bytef *)reel->bytes.bytes + start,
                       .avail_in = (uInt)length};
    buffer_cut(text, 0);
    buffer_add_text(text, "");
    int status = inflateInit2(&stream, GZIP_ANY_WINDOW);
    while (status == Z_OK && text->length < SEGMENT_MAX_TEXT &&
           text->length <= length * SWELLING_MAX) {
        Bytef chunk[16384];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_SYNC_FLUSH);
        buffer_add(text, chunk, sizeof chunk - stream.avail_out);
    }
    inflateEnd(&stream);
    /* Bytes after the end are a segment whose mark was lost, unless they are the start of a mark.
     */
    return status == Z_BUF_ERROR || (status == Z_STREAM_END && stream.avail_in < SEGMENT_MARK_SIZE);
}

static void add_segment(RecordingIndex *reel, size_t start)
{
    reel->segments =
        memory_resize(reel->segments, (size_t)reel->segment_count + 1, sizeof *reel->segments);
    reel->segments[reel->segment_count++] = (Segment){.start = start};
}

static void find_segments(RecordingIndex *reel)
{
    const char *bytes = reel->bytes.bytes;
    for (size_t at = reel->segments[reel->segment_count - 1].start + 1;
         at + SEGMENT_MARK_SIZE <= reel->bytes.length && reel->segment_count < FRAMES_MAX; at++) {
        if (bytes[at] == (char)SEGMENT_MARK[0] &&
            memcmp(bytes + at, SEGMENT_MARK, SEGMENT_MARK_SIZE) == 0) {
            add_segment(reel, at);
        }
    }
}

static void add_frame(RecordingIndex *reel, ReelFrame frame)
{
    if (reel->frame_count == reel->frame_room) {
        reel->frame_room += reel->frame_room / 2 + 64;
        reel->frames = memory_resize(reel->frames, (size_t)reel->frame_room, sizeof *reel->frames);
    }
    reel->frames[reel->frame_count++] = frame;
}

static void read_origin(RecordingIndex *reel, Segment *segment, const Row *row)
{
    const char *name = row_value(row, "name");
    text_copy(reel->name, sizeof reel->name, name ? name : "");
    table_read(&PROVENANCE_TABLE, row, &segment->origin, NO_LEXICON);
}

/* Reads a frame's rows as far as its head. False if it has none, or the version is not known. */
static bool read_head(RecordingIndex *reel, Segment *segment, RowReader *reader, FrameHead *head)
{
    Row row;
    while (rows_next(reader, &row) && reader->version > 0) {
        if (reader->version > format_version(&RECORDING_FORMAT)) {
            reel->is_newer = true;
            return false;
        }
        if (row_is(&row, "frame")) {
            return table_read(&HEAD_TABLE, &row, head, NO_LEXICON);
        }
        if (row_is(&row, RECORDING_FORMAT.tag)) {
            read_origin(reel, segment, &row);
        } else if (row_is(&row, "outset") && !reel->has_outset) {
            const Lexicon *context = &(Lexicon){.arena = &reel->strings};
            reel->has_outset =
                table_read(&OUTSET_TABLE, &row, &reel->outset, context) && reel->outset.kit;
        }
    }
    return false;
}

static void index_segment(RecordingIndex *reel, int index, Buffer *text)
{
    Segment *segment = &reel->segments[index];
    RowReader reader = {.format = &RECORDING_FORMAT};
    segment->first_frame = reel->frame_count;
    segment->damaged = !recording_index_inflate(reel, index, text);
    for (size_t start = 0; reel->frame_count < FRAMES_MAX;) {
        size_t length = seal_end(text->bytes + start, text->length - start);
        if (length == 0) {
            break;
        }
        ReelFrame frame = {.segment = index, .end = start + length};
        rows_open(&reader, text->bytes + start, length);
        if (!seal_holds(text->bytes + start, length) ||
            !read_head(reel, segment, &reader, &frame.head)) {
            segment->damaged = true;
            break;
        }
        add_frame(reel, frame);
        start = frame.end;
    }
    rows_close(&reader);
}

/* Only the last segment can have grown. */
void recording_index_index(RecordingIndex *reel)
{
    if (reel->segment_count == 0) {
        add_segment(reel, 0);
    }
    int first = reel->segment_count - 1;
    reel->frame_count = reel->segments[first].first_frame;
    find_segments(reel);
    Buffer text = {0};
    for (int i = first; i < reel->segment_count; i++) {
        index_segment(reel, i, &text);
    }
    buffer_free(&text);
}

void recording_index_release(RecordingIndex *reel)
{
    buffer_free(&reel->bytes);
    free(reel->segments);
    free(reel->frames);
    arena_free(&reel->strings);
}
