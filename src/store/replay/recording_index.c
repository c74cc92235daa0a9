#include "store/replay/recording_index.h"

#include <string.h>

#include "base/text.h"
#include "store/seal.h"

enum {
    FRAMES_MAX = 1 << 20
};

bool recording_index_inflate(const RecordingIndex *index, int segment, SegmentText *text)
{
    bool is_last = segment + 1 == index->segment_count;
    return segment_text_read(text, &index->bytes, index->segments[segment].start,
                             is_last ? index->bytes.length : index->segments[segment + 1].start);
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
    while (index->searched + 1 + SEGMENT_MARK_SIZE <= index->bytes.length &&
           index->segment_count < FRAMES_MAX) {
        size_t at = ++index->searched;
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
    table_read(&BYLINE_TABLE, row, &index->byline, NO_LEXICON);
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

/* It goes on after any frames of that segment that are already listed. */
static void index_segment(RecordingIndex *index, int number)
{
    Segment *segment = &index->segments[number];
    const Buffer *text = &index->last.text;
    const IndexedFrame *latest = index->frame_count ? &index->frames[index->frame_count - 1] : NULL;
    size_t start = latest && latest->segment == number ? latest->end : 0;
    if (start == 0) {
        segment->first_frame = index->frame_count;
        index->rows.format = &RECORDING_FORMAT;
        index->rows.version = 0;
    }
    segment->damaged = !recording_index_inflate(index, number, &index->last);
    while (index->frame_count < FRAMES_MAX && start < text->length) {
        size_t length = seal_end(text->bytes + start, text->length - start);
        if (length == 0) {
            break;
        }
        IndexedFrame frame = {.segment = number, .end = start + length};
        rows_open(&index->rows, text->bytes + start, length);
        if (!seal_holds(text->bytes + start, length) ||
            !read_head(index, segment, &index->rows, &frame.head)) {
            segment->damaged = true;
            break;
        }
        add_frame(index, frame);
        start = frame.end;
    }
}

/* Only the last segment can have grown. */
void recording_index_update(RecordingIndex *index)
{
    if (index->segment_count == 0) {
        add_segment(index, 0);
    }
    int first = index->segment_count - 1;
    find_segments(index);
    for (int i = first; i < index->segment_count; i++) {
        index_segment(index, i);
    }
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
    segment_text_free(&index->last);
    rows_close(&index->rows);
    free(index->segments);
    free(index->frames);
    arena_free(&index->strings);
}
