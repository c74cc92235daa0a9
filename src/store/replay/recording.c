#include "store/replay/recording.h"

#include <string.h>

#include "os/file.h"
#include "store/replay/frame.h"

enum {
    NONE = -1
};

struct Recording {
    int descriptor;
    RecordingIndex index;
    int shown; /* the frame that `frames` holds, or NONE */
    SegmentText segment;
    RowReader rows;
    FrameReader frames;
};

static bool read_file(Recording *recording, const char *path, Error *error)
{
    recording->descriptor = file_open_to_read(path, error);
    if (recording->descriptor < 0) {
        return false;
    }
    if (file_size(path) > RECORDING_MAX_BYTES) {
        return error_at(error, path, 0, "larger than a recording can be (%d MB)",
                        RECORDING_MAX_BYTES >> 20);
    }
    buffer_add_text(&recording->index.bytes, "");
    return file_read_rest(recording->descriptor, RECORDING_MAX_BYTES, &recording->index.bytes) ||
           file_error(error, path);
}

static bool check_playable(const RecordingIndex *index, const char *path, Error *error)
{
    if (index->is_newer) {
        return error_at(error, path, 0, "recorded by a newer release of Hexbarrow");
    }
    if (index->frame_count > 0) {
        return true;
    }
    int compared = int_min((int)index->bytes.length, SEGMENT_MARK_SIZE);
    bool ours = memcmp(index->bytes.bytes, SEGMENT_MARK, (size_t)compared) == 0;
    return error_at(error, path, 0, "%s",
                    ours ? "the recording has no whole frame" : "not a Hexbarrow recording");
}

Recording *recording_open(const char *path, Error *error)
{
    Recording *recording = memory_new(1, sizeof *recording);
    recording->shown = NONE;
    recording->rows.format = &RECORDING_FORMAT;
    if (read_file(recording, path, error)) {
        recording_index_update(&recording->index);
        if (check_playable(&recording->index, path, error)) {
            return recording;
        }
    }
    recording_close(recording);
    return NULL;
}

void recording_close(Recording *recording)
{
    if (!recording) {
        return;
    }
    file_close(recording->descriptor);
    recording_index_release(&recording->index);
    segment_text_free(&recording->segment);
    rows_close(&recording->rows);
    frame_reader_release(&recording->frames);
    free(recording);
}

bool recording_refresh(Recording *recording)
{
    RecordingIndex *index = &recording->index;
    size_t length = index->bytes.length;
    int count = index->frame_count;
    file_read_rest(recording->descriptor, RECORDING_MAX_BYTES, &index->bytes);
    if (index->bytes.length > length) {
        recording_index_update(index);
    }
    return index->frame_count > count;
}

int recording_count(const Recording *recording)
{
    return recording->index.frame_count;
}

static void decode(Recording *recording, int number)
{
    const RecordingIndex *index = &recording->index;
    const IndexedFrame *frame = &index->frames[number];
    bool key = number == index->segments[frame->segment].first_frame;
    const Buffer *text = &recording->segment.text;
    size_t start = key ? 0 : frame[-1].end;
    if (key) {
        frame_reader_reset(&recording->frames);
    }
    recording->frames.preview_count = 0;
    recording->frames.view.turn = frame->head.turn;
    recording->frames.view.place.depth = int_max(frame->head.depth, 1);
    Row row;
    if (frame->end > text->length) {
        return; /* it ran into the mark of a segment that has since come to light */
    }
    rows_open(&recording->rows, text->bytes + start, frame->end - start);
    while (rows_next(&recording->rows, &row)) {
        frame_read(&recording->frames, &row);
    }
}

static int steps_since_previous(const RecordingIndex *index, int number)
{
    return index->frames[number].head.step - (number > 0 ? index->frames[number - 1].head.step : 0);
}

static const char *damage_at(const RecordingIndex *index, int number)
{
    if (number == index->frame_count - 1 && recording_index_ends_in_damage(index)) {
        return "The rest of the recording is damaged.";
    }
    return steps_since_previous(index, number) > 1 ? "The turns before this are missing." : NULL;
}

RecordedFrame recording_frame(Recording *recording, int number)
{
    const RecordingIndex *index = &recording->index;
    number = int_clamp(number, 0, index->frame_count - 1);
    const IndexedFrame *frame = &index->frames[number];
    if (number != recording->shown) {
        recording_index_inflate(index, frame->segment, &recording->segment);
    }
    int key = index->segments[frame->segment].first_frame;
    bool on_the_way = recording->shown >= key && recording->shown <= number;
    for (int next = on_the_way ? recording->shown + 1 : key; next <= number; next++) {
        decode(recording, next);
    }
    recording->shown = number;

    const FrameReader *frames = &recording->frames;
    return (RecordedFrame){
        .view = &frames->view,
        .compass =
            frames->preview_count == COUNT_OF(frames->compass.steps) ? &frames->compass : NULL,
        .remark = steps_since_previous(index, number) < 0 ? "The run was rewound to an older copy."
                                                          : damage_at(index, number),
    };
}

int recording_find_turn(const Recording *recording, int turn)
{
    const RecordingIndex *index = &recording->index;
    int number = 0;
    while (number < index->frame_count - 1 && index->frames[number].head.turn < turn) {
        number++;
    }
    return number;
}

int recording_find_depth(const Recording *recording, int depth)
{
    const RecordingIndex *index = &recording->index;
    int number = 0;
    while (number < index->frame_count - 1 && index->frames[number].head.depth < depth) {
        number++;
    }
    return number;
}

int recording_find_damage(const Recording *recording)
{
    for (int number = 0; number < recording->index.frame_count; number++) {
        if (damage_at(&recording->index, number)) {
            return number;
        }
    }
    return -1;
}

int recording_furthest_step(const Recording *recording)
{
    int step = 0;
    for (int number = 0; number < recording->index.frame_count; number++) {
        step = int_max(step, recording->index.frames[number].head.step);
    }
    return step;
}

const char *recording_name(const Recording *recording)
{
    return recording->index.byline.name;
}

const RecordingIndex *recording_index(const Recording *recording)
{
    return &recording->index;
}
