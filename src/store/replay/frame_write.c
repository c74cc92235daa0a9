#include <string.h>

#include "store/replay/frame.h"
#include "store/replay/frame_rows.h"

static void write_spots(FrameWriter *writer, const View *view, Buffer *out)
{
    static const Layer *const LAYERS[] = {&KNOWN_LAYER, &MEMORY_LAYER, &SEEN_CLOUD_LAYER,
                                          &SEEN_CLOUD_TURNS_LAYER};
    int count = grid_size(&view->grid);
    size_t bytes = (size_t)count * sizeof(Spot);
    if (memcmp(writer->spots, view->spots, bytes) == 0) {
        return;
    }
    row_begin(out, "spots");
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        layer_write(LAYERS[i], view->spots, writer->spots, count, out);
    }
    row_end(out);
    memcpy(writer->spots, view->spots, bytes);
}

/* The newest message that was written is written again if it has been repeated since. */
static void write_messages(FrameWriter *writer, const Log *log, Buffer *out)
{
    int known = writer->message_count;
    int age = log->total - known;
    bool repeated =
        known > 0 && age < log_count(log) && log_message(log, age)->repeats != writer->repeats;
    messages_write(log, known - repeated, out);
    writer->message_count = log->total;
    writer->repeats = log->total > 0 ? log_message(log, 0)->repeats : 0;
}

/* Takes back what was written from `start` on, if the last frame said the same. */
static void keep_if_changed(Buffer *last, size_t start, Buffer *out)
{
    size_t length = out->length - start;
    if (length == last->length && memcmp(out->bytes + start, last->bytes, length) == 0) {
        buffer_cut(out, start);
    } else {
        buffer_cut(last, 0);
        buffer_add(last, out->bytes + start, length);
    }
}

void frame_write(FrameWriter *writer, const View *view, Buffer *out)
{
    if (!writer->spots) {
        writer->spots = memory_new((size_t)grid_size(&view->grid), sizeof(Spot));
        writer->parts = memory_new((size_t)FRAME_TABLE.count, sizeof(Buffer));
        for (int i = 0; i < view->terrain_count; i++) {
            table_write_row("terrain", &TERRAIN_LOOK_TABLE, &view->terrain[i], NO_LEXICON, out);
        }
        table_write_row("level", &GRID_TABLE, &view->grid, NO_LEXICON, out);
    }
    write_spots(writer, view, out);
    write_messages(writer, &view->log, out);
    for (int i = 0; i < FRAME_TABLE.count; i++) {
        size_t start = out->length;
        table_write_rows(&(Table){&FRAME_TABLE.fields[i], 1}, view, NO_LEXICON, out);
        keep_if_changed(&writer->parts[i], start, out);
    }
}

void frame_write_compass(const Compass *compass, Buffer *out)
{
    for (int i = 0; i < COUNT_OF(compass->steps); i++) {
        table_write_row("preview", &PREVIEW_TABLE, &compass->steps[i], NO_LEXICON, out);
    }
}

void frame_writer_reset(FrameWriter *writer)
{
    for (int i = 0; writer->parts && i < FRAME_TABLE.count; i++) {
        buffer_free(&writer->parts[i]);
    }
    free(writer->parts);
    free(writer->spots);
    *writer = (FrameWriter){0};
}
