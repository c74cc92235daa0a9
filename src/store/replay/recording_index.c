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

static size_t segment_end(const RecordingIndex *index, int segment)
{
    return segment + 1 < index->segment_count ? index->segments[segment + 1].start
                                              : index->bytes.length;
}

bool recording_index_inflate(const RecordingIndex *index, int segment, Buffer *text)
{
    size_t start = index->segments[segment].start, length = segment_end(index, segment) - start;
    z_stream stream = {.next_in = (const Bytef *)index->bytes.bytes + start,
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

static void add_segment(RecordingIndex *index, size_t start)
{
    index->segments =
        memory_resize(index->segments, (size_t)index->segment_count + 1, sizeof *index->segments);
    index->segments[index->segment_count++] = (Segment){.start = start};
}

static void find_segments(RecordingIndex *index)
{
    const char *bytes = index->bytes.bytes;
    for (size_t at = index->segments[index->segment_count - 1].start + 1;
         at + SEGMENT_MARK_SIZE <= index->bytes.length && index->segment_count < FRAMES_MAX; at++) {
        if (bytes[at] == (char)SEGMENT_MARK[0] &&
            memcmp(bytes + at, SEGMENT_MARK, SEGMENT_MARK_SIZE) == 0) {
            add_segment(index, at);
        }
    }
}

static void add_frame(RecordingIndex *index, IndexedFrame frame)
{
    if (index->frame_count == index->frame_room) {
        index->frame_room += index->frame_room / 2 + 64;
        index->frames =
            memory_resize(index->frames, (size_t)index->frame_room, sizeof *index->frames);
    }
    index->frames[index->frame_count++] = frame;
}

static void read_origin(RecordingIndex *index, Segment *segment, const Row *row)
{
    const char *name = row_value(row, "name");
    text_copy(index->name, sizeof index->name, name ? name : "");
    table_read(&PROVENANCE_TABLE, row, &segment->origin, NO_LEXICON);
}

/* Reads a frame's rows as far as its head. False if it has none, or the version is not known. */
static bool read_head(RecordingIndex *index, Segment *segment, RowReader *reader, FrameHead *head)
{
    Row row;
    while (rows_next(reader, &row) && reader->version > 0) {
        if (reader->version > format_version(&RECORDING_FORMAT)) {
            index->is_newer = true;
            return false;
        }
        if (row_is(&row, "frame")) {
            return table_read(&HEAD_TABLE, &row, head, NO_LEXICON);
        }
        if (row_is(&row, RECORDING_FORMAT.tag)) {
            read_origin(index, segment, &row);
        } else if (row_is(&row, "outset") && !index->has_outset) {
            const Lexicon *context = &(Lexicon){.arena = &index->strings};
            index->has_outset =
                table_read(&OUTSET_TABLE, &row, &index->outset, context) && index->outset.kit;
        }
    }
    return false;
}

static void index_segment(RecordingIndex *index, int number, Buffer *text)
{
    Segment *segment = &index->segments[number];
    RowReader reader = {.format = &RECORDING_FORMAT};
    segment->first_frame = index->frame_count;
    segment->damaged = !recording_index_inflate(index, number, text);
    for (size_t start = 0; index->frame_count < FRAMES_MAX;) {
        size_t length = seal_end(text->bytes + start, text->length - start);
        if (length == 0) {
            break;
        }
        IndexedFrame frame = {.segment = number, .end = start + length};
        rows_open(&reader, text->bytes + start, length);
        if (!seal_holds(text->bytes + start, length) ||
            !read_head(index, segment, &reader, &frame.head)) {
            segment->damaged = true;
            break;
        }
        add_frame(index, frame);
        start = frame.end;
    }
    rows_close(&reader);
}

/* Only the last segment can have grown. */
void recording_index_update(RecordingIndex *index)
{
    if (index->segment_count == 0) {
        add_segment(index, 0);
    }
    int first = index->segment_count - 1;
    index->frame_count = index->segments[first].first_frame;
    find_segments(index);
    Buffer text = {0};
    for (int i = first; i < index->segment_count; i++) {
        index_segment(index, i, &text);
    }
    buffer_free(&text);
}

/* Damage before the last frame shows as a missing command, or else has cost nothing. */
bool recording_index_ends_in_damage(const RecordingIndex *index)
{
    for (int i = index->frames[index->frame_count - 1].segment; i < index->segment_count; i++) {
        if (index->segments[i].damaged) {
            return true;
        }
    }
    return false;
}

void recording_index_release(RecordingIndex *index)
{
    buffer_free(&index->bytes);
    free(index->segments);
    free(index->frames);
    arena_free(&index->strings);
}
