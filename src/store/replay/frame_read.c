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

static void read_cells(FrameReader *reader, const Table *table, const Row *row, void *object)
{
    table_read(table, row, object, (TableContext){NULL, &reader->strings});
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static Look look_of(FrameReader *reader, const Row *row)
{
    Look look;
    read_cells(reader, &LOOK_TABLE, row, &look);
    look.name = or_empty(look.name);
    return look;
}

/* Normalises a hex. False if it is not on the level. */
static bool place(const View *view, Hex *hex)
{
    *hex = grid_normalise(&view->grid, *hex);
    return grid_contains(&view->grid, *hex);
}

static Actor actor_of(FrameReader *reader, const Row *row)
{
    Actor actor = {.intent.attack = NO_ATTACK};
    read_cells(reader, &ACTOR_TABLE, row, &actor);
    read_cells(reader, &STATS_TABLE, row, &actor.stats);
    int16_t *totals = actor.stats.values;
    totals[STAT_LIFE] = (int16_t)int_max(totals[STAT_LIFE], int_max(actor.life, 1));
    totals[STAT_BREATH] = (int16_t)int_max(totals[STAT_BREATH], actor.breath);
    return actor;
}

static void read_terrain(FrameReader *reader, const Row *row)
{
    if (reader->terrain_read == TERRAIN_MAX) {
        return;
    }
    TerrainDef *terrain = &reader->terrain[reader->terrain_read++];
    *terrain = BLANK_TERRAIN;
    read_cells(reader, &TERRAIN_LOOK_TABLE, row, terrain);
    terrain->def.id = or_empty(terrain->def.id);
    terrain->def.look = look_of(reader, row);
    reader->view.terrain_count = int_max(reader->view.terrain_count, reader->terrain_read);
}

static void read_level(FrameReader *reader, const Row *row)
{
    Grid grid;
    if (table_read(&GRID_TABLE, row, &grid, NO_CONTEXT) && grid_is_valid(&grid)) {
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

static void read_message(FrameReader *reader, const Row *row)
{
    messages_read(&reader->view.log, row);
}

static void read_view(FrameReader *reader, const Row *row)
{
    View *view = &reader->view;
    read_cells(reader, &VIEW_TABLE, row, view);
    read_cells(reader, &ENDING_TABLE, row, &view->ending);
    view->stratum = look_of(reader, row);
    view->kit_name = or_empty(view->kit_name);
}

static void read_player(FrameReader *reader, const Row *row)
{
    Actor player = actor_of(reader, row);
    player.id = PLAYER_ID;
    player.def = NO_DEF;
    if (place(&reader->view, &player.at)) {
        reader->view.player = player;
    }
}

static void read_pack(FrameReader *reader, const Row *row)
{
    View *view = &reader->view;
    if (view->hero.item_count < PACK_SIZE) {
        int slot = view->hero.item_count++;
        PackEntry entry;
        read_cells(reader, &PACK_TABLE, row, &entry);
        read_cells(reader, &ITEM_TABLE, row, &view->hero.pack[slot]);
        view->pack_looks[slot] = look_of(reader, row);
        view->pack_kinds[slot] = entry.kind;
        view->pack_notes[slot] = or_empty(entry.note);
    }
}

static void read_boon(FrameReader *reader, const Row *row)
{
    View *view = &reader->view;
    if (view->hero.boon_count < HERO_MAX_BOONS) {
        view->boon_names[view->hero.boon_count++] = look_of(reader, row).name;
    }
}

static void read_foe(FrameReader *reader, const Row *row)
{
    View *view = &reader->view;
    Foe foe = {.actor = actor_of(reader, row), .look = look_of(reader, row)};
    read_cells(reader, &FOE_TABLE, row, &foe);
    if (foe.verb) {
        foe.actor.intent.attack = 0;
    } else {
        foe.attacks = foe.aims_at_you = foe.follows = false;
    }
    if (view->foe_count < COUNT_OF(view->foes) && place(view, &foe.actor.at)) {
        view->foes[view->foe_count++] = foe;
    }
}

static void read_mark(FrameReader *reader, const Row *row)
{
    View *view = &reader->view;
    Mark mark = {0};
    read_cells(reader, &MARK_TABLE, row, &mark);
    if (view->mark_count < COUNT_OF(view->marks) && place(view, &mark.at)) {
        view->marks[view->mark_count++] = mark;
    }
}

static void read_flash(FrameReader *reader, const Row *row)
{
    View *view = &reader->view;
    Flash flash = {0};
    read_cells(reader, &FLASH_TABLE, row, &flash);
    if (view->flash_count < COUNT_OF(view->flashes) && place(view, &flash.at)) {
        view->flashes[view->flash_count++] = flash;
    }
}

static void read_item(FrameReader *reader, const Row *row)
{
    View *view = &reader->view;
    KnownItem known = {.look = look_of(reader, row)};
    read_cells(reader, &ITEM_TABLE, row, &known.floor.item);
    read_cells(reader, &PLACE_TABLE, row, &known.floor);
    if (view->item_count < COUNT_OF(view->items) && place(view, &known.floor.at)) {
        view->items[view->item_count++] = known;
    }
}

static void read_preview(FrameReader *reader, const Row *row)
{
    if (reader->preview_count < COUNT_OF(reader->compass.steps)) {
        read_cells(reader, &PREVIEW_TABLE, row, &reader->compass.steps[reader->preview_count++]);
    }
}

/* A list that has changed is written whole, after a bare row that empties it. */
static void empty_list(View *view, const Row *row)
{
    if (row_is(row, "foes")) {
        view->foe_count = 0;
    } else if (row_is(row, "marks")) {
        view->mark_count = 0;
    } else if (row_is(row, "flashes")) {
        view->flash_count = 0;
    } else if (row_is(row, "items")) {
        view->item_count = 0;
    } else if (row_is(row, "gear")) {
        view->hero.item_count = 0;
        view->hero.boon_count = 0;
    }
}

void frame_read(FrameReader *reader, const Row *row)
{
    static const struct {
        const char *tag;
        void (*read)(FrameReader *, const Row *);
    } READERS[] = {
        {"preview", read_preview}, {"foe", read_foe},         {"mark", read_mark},
        {"player", read_player},   {"spots", read_spots},     {"message", read_message},
        {"item", read_item},       {"flash", read_flash},     {"pack", read_pack},
        {"boon", read_boon},       {"terrain", read_terrain}, {"view", read_view},
        {"level", read_level},
    };
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        if (row_is(row, READERS[i].tag)) {
            READERS[i].read(reader, row);
            return;
        }
    }
    empty_list(&reader->view, row);
}

void frame_reader_release(FrameReader *reader)
{
    view_release(&reader->view);
    arena_free(&reader->strings);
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
    view->stratum = BLANK_TERRAIN.def.look;
    view->kit_name = "";
    read_player(reader, &(Row){.tag = "player"});
}
