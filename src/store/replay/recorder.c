#define ZLIB_CONST

#include "store/replay/recorder.h"

#include <string.h>
#include <zlib.h>

#include "os/file.h"
#include "store/replay/frame.h"
#include "store/replay/frame_rows.h"
#include "store/seal.h"

enum {
    /* zlib's state is then about 42 kB, a sixth of its default. */
    WINDOW_BITS = 13,
    MEMORY_LEVEL = 3,
    EFFORT = 8, /* the most that leaves no trace in the header */
    GZIP_WRAPPER = 16,
    UNIX_SYSTEM = 3,
    /* A segment is what a reader decodes for a step back, and the most that damage can cost. */
    SEGMENT_TEXT = 448 << 10,
    GATHERED_MAX = 16 << 10,
    UNWRITTEN_MAX = 256 << 10,
    LAST_FRAMES_ROOM = 1 << 20,
};

struct Recorder {
    const char *path;
    int descriptor; /* -1 until the first write */
    uint64_t size, limit;
    bool in_segment, in_frame;
    Place place;        /* of the segment's level */
    size_t frame_start; /* in `gathered` */
    Buffer gathered;    /* text */
    Buffer unwritten;   /* compressed */
    FrameWriter frames;
    z_stream stream;
    gz_header header;
    Bytef header_name[sizeof "hexbarrow"];
};

Recorder *recorder_new(const char *path, int64_t limit)
{
    const int64_t most = RECORDING_MAX_BYTES - LAST_FRAMES_ROOM;
    Recorder *recorder = memory_new(1, sizeof *recorder);
    recorder->path = path;
    recorder->descriptor = -1;
    recorder->limit = (uint64_t)(limit > 0 && limit < most ? limit : most);
    int64_t size = file_size(path);
    recorder->size = size > 0 ? (uint64_t)size : 0;
    return recorder;
}

void recorder_free(Recorder *recorder)
{
    if (!recorder) {
        return;
    }
    file_close(recorder->descriptor);
    deflateEnd(&recorder->stream);
    frame_writer_reset(&recorder->frames);
    buffer_free(&recorder->gathered);
    buffer_free(&recorder->unwritten);
    free(recorder);
}

/* The header comes out as SEGMENT_MARK. */
static void begin_segment(Recorder *recorder, Place place)
{
    z_stream *stream = &recorder->stream;
    if (deflateReset(stream) != Z_OK &&
        deflateInit2(stream, EFFORT, Z_DEFLATED, GZIP_WRAPPER + WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        abort(); /* out of memory */
    }
    memcpy(recorder->header_name, "hexbarrow", sizeof recorder->header_name);
    recorder->header = (gz_header){.os = UNIX_SYSTEM, .name = recorder->header_name};
    deflateSetHeader(stream, &recorder->header);
    frame_writer_reset(&recorder->frames);
    recorder->in_segment = true;
    recorder->place = place;
}

static void end_frame(Recorder *recorder)
{
    if (recorder->in_frame) {
        seal_add(&recorder->gathered, recorder->frame_start);
        recorder->in_frame = false;
    }
}

static void squeeze(Recorder *recorder, int flush)
{
    z_stream *stream = &recorder->stream;
    end_frame(recorder);
    stream->next_in = (const Bytef *)recorder->gathered.bytes;
    stream->avail_in = (uInt)recorder->gathered.length;
    do {
        Bytef chunk[2048];
        stream->next_out = chunk;
        stream->avail_out = sizeof chunk;
        deflate(stream, flush);
        buffer_add(&recorder->unwritten, chunk, sizeof chunk - stream->avail_out);
        stream->next_out = NULL;
    } while (stream->avail_out == 0);
    buffer_cut(&recorder->gathered, 0);
}

bool recorder_end_segment(Recorder *recorder)
{
    if (!recorder->in_segment) {
        return false;
    }
    squeeze(recorder, Z_FINISH);
    recorder->in_segment = false;
    return true;
}

static void write_origin(const Game *game, const RunInfo *info, Buffer *out)
{
    Provenance origin = provenance_of(game->world.content);
    format_begin(&RECORDING_FORMAT, out);
    table_write(&PROVENANCE_TABLE, &origin, NO_LEXICON, out);
    Byline byline = {.mode = info->mode, .started = info->started};
    memcpy(byline.name, info->name, sizeof byline.name);
    table_write(&BYLINE_TABLE, &byline, NO_LEXICON, out);
    row_end(out);
}

static void write_outset(const World *world, const RunInfo *info, Buffer *out)
{
    const Content *content = world->content;
    Terms terms = world->journey.terms;
    Outset outset = {world->seed,
                     info->salt,
                     content->kits[world->hero.kit].def.id,
                     terms,
                     content_id(content, DEF_STRATUM, terms.land),
                     content_id(content, DEF_OMEN, terms.omen),
                     content_id(content, DEF_RITE, terms.rite)};
    table_write_row("outset", &OUTSET_TABLE, &outset, NO_LEXICON, out);
}

static void write_head(const Game *game, const RunInfo *info, RecordCause cause, Buffer *out)
{
    FrameHead head = {
        .command = info->latest,
        .step = info->steps,
        .turn = game->view.turn,
        .depth = game->view.place.depth,
        .hash = runinfo_hash(info->salt, game_hash(game)),
        .resumed = cause == RECORD_RESUMED,
    };
    row_begin(out, "frame");
    table_write(&HEAD_TABLE, &head, NO_LEXICON, out);
    row_end(out);
}

/* Keeps memory flat through long travel, and while the disk is full. */
static void make_room(Recorder *recorder)
{
    end_frame(recorder);
    if (recorder->gathered.length > GATHERED_MAX) {
        squeeze(recorder, Z_PARTIAL_FLUSH);
    }
    if (recorder->unwritten.length > UNWRITTEN_MAX) {
        recorder_end_segment(recorder);
        buffer_free(&recorder->unwritten);
    }
}

void recorder_add(Recorder *recorder, const Game *game, const RunInfo *info, RecordCause cause)
{
    bool over = game->view.ending.outcome != OUTCOME_PLAYING;
    bool full = recorder->size >= recorder->limit;
    make_room(recorder);
    if (full || !place_equal(game->view.place, recorder->place) ||
        recorder->stream.total_in > SEGMENT_TEXT) {
        recorder_end_segment(recorder);
    }
    if (full && !over) {
        return;
    }
    Buffer *out = &recorder->gathered;
    bool key = !recorder->in_segment;
    recorder->frame_start = out->length;
    recorder->in_frame = true;
    if (key) {
        begin_segment(recorder, game->view.place);
        write_origin(game, info, out);
    }
    if (over || (key && info->salt == 0)) {
        write_outset(&game->world, info, out);
    }
    write_head(game, info, cause, out);
    frame_write(&recorder->frames, &game->view, out);
}

static bool open_file(Recorder *recorder, Error *error)
{
    char folder[PATH_SIZE];
    path_split(recorder->path, folder);
    if (folder_make(folder, error)) {
        recorder->descriptor = file_open_to_append(recorder->path, 0, error);
    }
    return recorder->descriptor >= 0;
}

bool recorder_flush(Recorder *recorder, const Compass *compass, Error *error)
{
    if (compass && recorder->in_frame) {
        frame_write_compass(compass, &recorder->gathered);
    }
    if (recorder->gathered.length > 0) {
        squeeze(recorder, Z_PARTIAL_FLUSH);
    }
    Buffer *unwritten = &recorder->unwritten;
    if (unwritten->length == 0) {
        return true;
    }
    if (recorder->descriptor < 0 && !open_file(recorder, error)) {
        return false;
    }
    size_t written = file_write(recorder->descriptor, unwritten->bytes, unwritten->length);
    bool done = written == unwritten->length || file_error(error, recorder->path);
    recorder->size += written;
    memmove(unwritten->bytes, unwritten->bytes + written, unwritten->length - written);
    buffer_cut(unwritten, unwritten->length - written);
    return done;
}

bool recorder_sync(Recorder *recorder, Error *error)
{
    return recorder->descriptor < 0 || file_sync(recorder->descriptor) ||
           file_error(error, recorder->path);
}

uint64_t recorder_size(const Recorder *recorder)
{
    return recorder->size;
}
