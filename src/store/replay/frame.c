#include "store/replay/frame.h"

#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "store/replay/frame_rows.h"

static const Layer SPOT_LAYERS[] = {LAYER("known", Spot, known), LAYER("memory", Spot, terrain),
                                    LAYER("cloud", Spot, cloud),
                                    LAYER("cloud_turns", Spot, cloud_turns)};

/* A level shows few of the kinds that there are, so each is written when it is first needed. */
static void write_terrain(FrameWriter *writer, const View *view, int number, Buffer *out)
{
    if (writer->has_terrain[number]) {
        return;
    }
    writer->has_terrain[number] = true;
    row_begin(out, "terrain");
    row_key(out, "number");
    row_add_int(out, number);
    table_write(&TERRAIN_LOOK_TABLE, &view->terrain[number], NO_LEXICON, out);
    row_end(out);
}

static void write_spots(FrameWriter *writer, const View *view, Buffer *out)
{
    int count = grid_size(&view->grid);
    size_t bytes = (size_t)count * sizeof(Spot);
    if (memcmp(writer->spots, view->spots, bytes) == 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        if (memcmp(&writer->spots[i], &view->spots[i], sizeof(Spot)) != 0) {
            write_terrain(writer, view, view->spots[i].terrain, out);
            write_terrain(writer, view, spot_top(view->spots[i]), out);
        }
    }
    row_begin(out, "spots");
    for (int i = 0; i < COUNT_OF(SPOT_LAYERS); i++) {
        layer_write(&SPOT_LAYERS[i], view->spots, writer->spots, count, out);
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
    messages_write(log, known - repeated, log->total, out);
    writer->message_count = log->total;
    writer->repeats = log->total > 0 ? log_message(log, 0)->repeats : 0;
}

/* Takes back what was written from `start` on, if the last frame said the same. */
static void keep_if_changed(uint64_t *last, size_t start, Buffer *out)
{
    uint64_t hash = hash_bytes(0, out->bytes + start, out->length - start);
    if (hash == *last) {
        buffer_cut(out, start);
    }
    *last = hash;
}

void frame_write(FrameWriter *writer, const View *view, Buffer *out)
{
    if (!writer->spots) {
        writer->parts = memory_new((size_t)FRAME_TABLE.count, sizeof *writer->parts);
        write_terrain(writer, view, (Spot){0}.terrain, out); /* of what is outside the grid */
    }
    const Grid *grid = &view->grid;
    if (!grid_equal(grid, &writer->grid)) {
        free(writer->spots);
        writer->spots = memory_new((size_t)grid_size(grid), sizeof(Spot));
        writer->grid = *grid;
        table_write_row("level", &GRID_TABLE, grid, NO_LEXICON, out);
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
    free(writer->parts);
    free(writer->spots);
    *writer = (FrameWriter){0};
}

static const TerrainDef BLANK_TERRAIN = {
    .def = {.id = "", .look = {.name = "", .glyph = '?'}, .text = ""},
    .opens = NO_DEF,
    .shuts = NO_DEF,
    .burns = NO_DEF,
    .trodden = NO_DEF,
    .leaves = NO_DEF,
};

static void read_terrain(FrameReader *reader, const Row *row, const Lexicon *lexicon)
{
    const char *given = row_value(row, "number");
    int number;
    if (!given || !text_to_int(given, 0, TERRAIN_MAX - 1, &number)) {
        return;
    }
    while (reader->view.terrain_count <= number) {
        reader->terrain[reader->view.terrain_count++] = BLANK_TERRAIN;
    }
    reader->terrain[number] = BLANK_TERRAIN;
    table_read(&TERRAIN_LOOK_TABLE, row, &reader->terrain[number], lexicon);
}

static void read_level(FrameReader *reader, const Row *row)
{
    Grid grid;
    if (table_read(&GRID_TABLE, row, &grid, NO_LEXICON) && grid_is_valid(&grid)) {
        view_reset(&reader->view, grid);
        reader->view.player.at = (Hex){0, 0};
    }
}

static void read_spots(FrameReader *reader, const Row *row)
{
    View *view = &reader->view;
    const int limits[] = {KNOWN_SEEN + 1, view->terrain_count, view->terrain_count, UINT8_MAX + 1};
    for (int i = 0; i < COUNT_OF(SPOT_LAYERS); i++) {
        layer_read(&SPOT_LAYERS[i], row, view->spots, grid_size(&view->grid), limits[i]);
    }
}

/* Whatever the row said, a creature has no more than its whole life and breath. */
static void settle_actor(Actor *actor)
{
    int16_t *totals = actor->stats.values;
    totals[STAT_LIFE] = (int16_t)int_max(totals[STAT_LIFE], int_max(actor->life, 1));
    totals[STAT_BREATH] = (int16_t)int_max(totals[STAT_BREATH], actor->breath);
    actor->intent.attack = NO_ATTACK;
}

static void read_part(View *view, const Row *row, const Lexicon *lexicon)
{
    table_read_rows(&FRAME_TABLE, row, view, lexicon);
    if (row_is(row, "player")) {
        view->player.id = PLAYER_ID;
        settle_actor(&view->player);
    } else if (row_is(row, "foe") && view->foe_count > 0) {
        settle_actor(&view->foes[view->foe_count - 1].actor);
    } else if (row_is(row, "mark") && view->mark_count > 0) {
        Mark *mark = &view->marks[view->mark_count - 1];
        mark->threat = mark->threat < view->threat_count ? mark->threat : -1;
    } else if (row_is(row, "event") && view->events.count > 0) {
        Event *event = &view->events.list[view->events.count - 1];
        event->who.def = event->whom.def = NO_DEF;
        view->events.count -= event->first_hex + event->hex_count > view->events.hex_count;
    }
}

void frame_read(FrameReader *reader, const Row *row)
{
    Lexicon lexicon = lexicon_of(NULL);
    lexicon.scope = &reader->view.grid;
    lexicon.arena = &reader->strings;
    lexicon.lost = &reader->lost;
    if (row_is(row, "preview") && reader->preview_count < COUNT_OF(reader->compass.steps)) {
        table_read(&PREVIEW_TABLE, row, &reader->compass.steps[reader->preview_count++], &lexicon);
    } else if (row_is(row, "warning") && reader->preview_count > 0) {
        table_read_rows(&PREVIEW_TABLE, row, &reader->compass.steps[reader->preview_count - 1],
                        &lexicon);
    } else if (row_is(row, "spots")) {
        read_spots(reader, row);
    } else if (row_is(row, "message")) {
        messages_read(&reader->view.log, row);
    } else if (row_is(row, "terrain")) {
        read_terrain(reader, row, &lexicon);
    } else if (row_is(row, "level")) {
        read_level(reader, row);
    } else {
        read_part(&reader->view, row, &lexicon);
    }
}

void frame_reader_release(FrameReader *reader)
{
    view_release(&reader->view);
    arena_free(&reader->strings);
    buffer_free(&reader->lost);
}

void frame_reader_reset(FrameReader *reader)
{
    View *view = &reader->view;
    frame_reader_release(reader);
    memset(reader, 0, sizeof *reader);
    view_reset(view, (Grid){.width = 1, .height = 1});
    for (int i = 0; i < TERRAIN_ID_COUNT; i++) {
        reader->terrain[i] = BLANK_TERRAIN;
    }
    view->terrain = reader->terrain;
    view->terrain_count = TERRAIN_ID_COUNT;
    view->clock = NO_CLOCK;
    frame_read(reader, &(Row){.tag = "view"});
    frame_read(reader, &(Row){.tag = "player"});
}
