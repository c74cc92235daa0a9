#include "store/replay/recording.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "store/replay/frame.h"
#include "store/replay/recording_index.h"

enum {
    NONE = -1
};

struct Recording {
    int descriptor;
    RecordingIndex reel;
    int segment; /* the one that `text` holds, or NONE */
    int shown;   /* the frame that `frames` holds, or NONE */
    Buffer text;
    RowReader rows;
    FrameReader frames;
};

static bool read_file(Recording *recording, const char *path, Error *error)
{
    struct stat status;
    recording->descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (recording->descriptor < 0 || fstat(recording->descriptor, &status) != 0) {
        return file_error(error, path);
    }
    if (!S_ISREG(status.st_mode)) {
        return error_at(error, path, 0, "not a plain file, as a recording is");
    }
    if (status.st_size > RECORDING_MAX_BYTES) {
        return error_at(error, path, 0, "larger than a recording can be (%d MB)",
                        RECORDING_MAX_BYTES >> 20);
    }
    buffer_add_text(&recording->reel.bytes, "");
    return file_read_rest(recording->descriptor, RECORDING_MAX_BYTES, &recording->reel.bytes) ||
           file_error(error, path);
}

static bool check_playable(const RecordingIndex *reel, const char *path, Error *error)
{
    if (reel->is_newer) {
        return error_at(error, path, 0, "recorded by a newer release of Hexbarrow");
    }
    if (reel->frame_count > 0) {
        return true;
    }
    size_t compared =
        reel->bytes.length < SEGMENT_MARK_SIZE ? reel->bytes.length : SEGMENT_MARK_SIZE;
    bool ours = memcmp(reel->bytes.bytes, SEGMENT_MARK, compared) == 0;
    return error_at(error, path, 0, "%s",
                    ours ? "the recording has no whole frame" : "not a Hexbarrow recording");
}

Recording *recording_open(const char *path, Error *error)
{
    Recording *recording = memory_new(1, sizeof *recording);
    recording->segment = NONE;
    recording->shown = NONE;
    recording->rows.format = &RECORDING_FORMAT;
    if (read_file(recording, path, error)) {
        recording_index_index(&recording->reel);
        if (check_playable(&recording->reel, path, error)) {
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
    if (recording->descriptor >= 0) {
        close(recording->descriptor);
    }
    recording_index_release(&recording->reel);
    buffer_free(&recording->text);
    rows_close(&recording->rows);
    frame_reader_release(&recording->frames);
    free(recording);
}

bool recording_refresh(Recording *recording)
{
    RecordingIndex *reel = &recording->reel;
    size_t length = reel->bytes.length;
    int count = reel->frame_count;
    file_read_rest(recording->descriptor, RECORDING_MAX_BYTES, &reel->bytes);
    if (reel->bytes.length > length) {
        recording_index_index(reel);
        recording->segment = NONE;
    }
    return reel->frame_count > count;
}

int recording_count(const Recording *recording)
{
    return recording->reel.frame_count;
}

static void decode(Recording *recording, int index)
{
    const RecordingIndex *reel = &recording->reel;
    const ReelFrame *frame = &reel->frames[index];
    bool key = index == reel->segments[frame->segment].first_frame;
    size_t start = key ? 0 : frame[-1].end;
    if (key) {
        frame_reader_reset(&recording->frames);
    }
    recording->frames.preview_count = 0;
    recording->frames.view.turn = frame->head.turn;
    recording->frames.view.place.depth = int_max(frame->head.depth, 1);
    Row row;
    rows_open(&recording->rows, recording->text.bytes + start, frame->end - start);
    while (rows_next(&recording->rows, &row)) {
        frame_read(&recording->frames, &row);
    }
}

RecordedFrame recording_frame(Recording *recording, int index)
{
    const RecordingIndex *reel = &recording->reel;
    index = int_clamp(index, 0, reel->frame_count - 1);
    const ReelFrame *frame = &reel->frames[index];
    if (frame->segment != recording->segment) {
        recording_index_inflate(reel, frame->segment, &recording->text);
        recording->segment = frame->segment;
    }
    int key = reel->segments[frame->segment].first_frame;
    bool on_the_way = recording->shown >= key && recording->shown <= index;
    for (int next = on_the_way ? recording->shown + 1 : key; next <= index; next++) {
        decode(recording, next);
    }
    recording->shown = index;

    const FrameReader *frames = &recording->frames;
    return (RecordedFrame){
        .view = &frames->view,
        .compass =
            frames->preview_count == COUNT_OF(frames->compass.steps) ? &frames->compass : NULL,
        .rewound = frame->head.resumed && index > 0 && frame->head.step < frame[-1].head.step,
    };
}

int recording_find_turn(const Recording *recording, int turn)
{
    const RecordingIndex *reel = &recording->reel;
    int index = 0;
    while (index < reel->frame_count - 1 && reel->frames[index].head.turn < turn) {
        index++;
    }
    return index;
}

int recording_find_depth(const Recording *recording, int depth)
{
    const RecordingIndex *reel = &recording->reel;
    int index = 0;
    while (index < reel->frame_count - 1 && reel->frames[index].head.depth < depth) {
        index++;
    }
    return index;
}

const char *recording_name(const Recording *recording)
{
    return recording->reel.name;
}

const RecordingIndex *recording_reel(const Recording *recording)
{
    return &recording->reel;
}
