#include <string.h>

#include "store/replay/frame.h"
#include "store/replay/frame_rows.h"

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
    if (reader->terrain_read < TERRAIN_MAX) {
        TerrainDef *terrain = &reader->terrain[reader->terrain_read++];
        *terrain = BLANK_TERRAIN;
        table_read(&TERRAIN_LOOK_TABLE, row, terrain, lexicon);
        reader->view.terrain_count = int_max(reader->view.terrain_count, reader->terrain_read);
    }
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
    int count = grid_size(&view->grid);
    layer_read(&KNOWN_LAYER, row, view->spots, count, KNOWN_SEEN + 1);
    layer_read(&MEMORY_LAYER, row, view->spots, count, view->terrain_count);
    layer_read(&SEEN_CLOUD_LAYER, row, view->spots, count, view->terrain_count);
    layer_read(&SEEN_CLOUD_TURNS_LAYER, row, view->spots, count, UINT8_MAX + 1);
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
    frame_read(reader, &(Row){.tag = "view"});
    frame_read(reader, &(Row){.tag = "player"});
}
