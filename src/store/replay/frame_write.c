#include <string.h>

#include "store/replay/frame.h"
#include "store/replay/frame_rows.h"

static void write_bare_row(const char *tag, Buffer *out)
{
    row_begin(out, tag);
    row_end(out);
}

static void write_level(const View *view, Buffer *out)
{
    for (int i = 0; i < view->terrain_count; i++) {
        row_begin(out, "terrain");
        table_write(&TERRAIN_LOOK_TABLE, &view->terrain[i], NULL, out);
        table_write(&LOOK_TABLE, &view->terrain[i].def.look, NULL, out);
        row_end(out);
    }
    table_write_row("level", &GRID_TABLE, &view->grid, NULL, out);
}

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

static void write_view(const View *view, Buffer *out)
{
    row_begin(out, "view");
    table_write(&LOOK_TABLE, &view->stratum, NULL, out);
    table_write(&VIEW_TABLE, view, NULL, out);
    table_write(&ENDING_TABLE, &view->ending, NULL, out);
    row_end(out);
}

static void add_actor(const Actor *actor, Buffer *out)
{
    table_write(&STATS_TABLE, &actor->stats, NULL, out);
    table_write(&ACTOR_TABLE, actor, NULL, out);
}

static void write_player(const View *view, Buffer *out)
{
    row_begin(out, "player");
    add_actor(&view->player, out);
    row_end(out);
}

static void write_gear(const View *view, Buffer *out)
{
    write_bare_row("gear", out);
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        PackEntry entry = {.kind = view->pack_kinds[slot], .note = view->pack_notes[slot]};
        row_begin(out, "pack");
        table_write(&LOOK_TABLE, &view->pack_looks[slot], NULL, out);
        table_write(&PACK_TABLE, &entry, NULL, out);
        table_write(&ITEM_TABLE, &view->hero.pack[slot], NULL, out);
        row_end(out);
    }
    for (int i = 0; i < view->hero.boon_count; i++) {
        table_write_row("boon", &LOOK_TABLE, &(Look){.name = view->boon_names[i]}, NULL, out);
    }
}

static void write_foes(const View *view, Buffer *out)
{
    write_bare_row("foes", out);
    for (int i = 0; i < view->foe_count; i++) {
        row_begin(out, "foe");
        table_write(&LOOK_TABLE, &view->foes[i].look, NULL, out);
        add_actor(&view->foes[i].actor, out);
        table_write(&FOE_TABLE, &view->foes[i], NULL, out);
        row_end(out);
    }
}

static void write_marks(const View *view, Buffer *out)
{
    write_bare_row("marks", out);
    for (int i = 0; i < view->mark_count; i++) {
        table_write_row("mark", &MARK_TABLE, &view->marks[i], NULL, out);
    }
}

static void write_flashes(const View *view, Buffer *out)
{
    write_bare_row("flashes", out);
    for (int i = 0; i < view->flash_count; i++) {
        table_write_row("flash", &FLASH_TABLE, &view->flashes[i], NULL, out);
    }
}

static void write_items(const View *view, Buffer *out)
{
    write_bare_row("items", out);
    for (int i = 0; i < view->item_count; i++) {
        const KnownItem *known = &view->items[i];
        row_begin(out, "item");
        table_write(&LOOK_TABLE, &known->look, NULL, out);
        table_write(&ITEM_TABLE, &known->floor.item, NULL, out);
        table_write(&PLACE_TABLE, &known->floor, NULL, out);
        row_end(out);
    }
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
    static void (*const PARTS[FRAME_PART_COUNT])(const View *, Buffer *) = {
        write_view, write_gear, write_items, write_player, write_foes, write_marks, write_flashes};
    if (!writer->spots) {
        writer->spots = memory_new((size_t)grid_size(&view->grid), sizeof(Spot));
        write_level(view, out);
    }
    write_spots(writer, view, out);
    write_messages(writer, &view->log, out);
    for (int i = 0; i < FRAME_PART_COUNT; i++) {
        size_t start = out->length;
        PARTS[i](view, out);
        keep_if_changed(&writer->parts[i], start, out);
    }
}

void frame_write_compass(const Compass *compass, Buffer *out)
{
    for (int i = 0; i < COUNT_OF(compass->steps); i++) {
        table_write_row("preview", &PREVIEW_TABLE, &compass->steps[i], NULL, out);
    }
}

void frame_writer_reset(FrameWriter *writer)
{
    for (int i = 0; i < FRAME_PART_COUNT; i++) {
        buffer_free(&writer->parts[i]);
    }
    free(writer->spots);
    *writer = (FrameWriter){0};
}
