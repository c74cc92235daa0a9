#include <string.h>

#include "base/text.h"
#include "store/save/adapt.h"
#include "store/save/snapshot.h"
#include "store/save/snapshot_rows.h"
#include "store/seal.h"

typedef struct {
    Snapshot *snapshot;
    World *world;
    View *view;
    Lexicon lexicon;
    Provenance origin;
    int terrain_count;
    struct {
        uint8_t ground, cloud; /* what it is now, in each of the two uses */
        const char *lost;      /* its id, if the data lacks that */
    } terrain[TERRAIN_MAX];
} Loading;

/* Each of these takes in one kind of row, and returns false if it is malformed. */

static bool read_run(Loading *loading, const Row *row)
{
    return table_read(&RUN_TABLE, row, &loading->snapshot->info, &loading->lexicon);
}

static bool read_world(Loading *loading, const Row *row)
{
    World *world = loading->world;
    bool good = table_read(&WORLD_TABLE, row, world, &loading->lexicon);
    if (world->place.stratum == NO_DEF) {
        world->place.stratum = place_at_depth(world->content, world->place.depth).stratum;
    }
    return good;
}

/* Terrain that is gone is lost only if the level has some. */
static bool read_terrain(Loading *loading, const Row *row)
{
    const Content *content = loading->world->content;
    const char *id = row_value(row, "def");
    Buffer unused = {0};
    Lexicon lexicon = loading->lexicon;
    lexicon.lost = &unused;
    SavedTerrain saved;
    bool good = table_read(&SAVED_TERRAIN_TABLE, row, &saved, &lexicon);
    buffer_free(&unused);
    if (!good || !id || loading->terrain_count == TERRAIN_MAX) {
        return false;
    }
    int number = loading->terrain_count++;
    loading->terrain[number].ground = (uint8_t)adapt_ground(content, saved.def, saved.flags);
    loading->terrain[number].cloud = (uint8_t)adapt_cloud(content, saved.def);
    if (saved.def == NO_DEF) {
        loading->terrain[number].lost = arena_copy(lexicon.arena, id);
    }
    return true;
}

/* The layers hold the numbers of the save's own list of terrain. */
static void lay_hex(Loading *loading, int index, Tile saved)
{
    Level *level = &loading->world->level;
    Hex hex = grid_hex(&level->grid, index);
    level_set_terrain(level, hex, loading->terrain[saved.terrain].ground);
    if (saved.cloud_turns > 0) {
        level_set_cloud(level, hex, loading->terrain[saved.cloud].cloud, saved.cloud_turns);
    }
    const char *ground = loading->terrain[saved.terrain].lost;
    if (ground || loading->terrain[saved.cloud].lost) {
        lexicon_lose(&loading->lexicon, ground ? ground : loading->terrain[saved.cloud].lost);
    }
    Spot *spot = &loading->view->spots[index];
    Spot remembered = {.known = KNOWN_REMEMBERED,
                       .terrain = loading->terrain[spot->terrain].ground};
    *spot = spot->known == KNOWN_NOT ? (Spot){0} : remembered;
}

static bool read_level(Loading *loading, const Row *row)
{
    Grid grid;
    if (loading->view->spots || loading->terrain_count == 0 ||
        !table_read(&GRID_TABLE, row, &grid, NO_LEXICON) || !grid_is_valid(&grid)) {
        return false;
    }
    level_reset(&loading->world->level, loading->world->content, grid);
    view_reset(loading->view, grid);
    int size = grid_size(&grid), kinds = loading->terrain_count;
    Tile *tiles = memory_new((size_t)size, sizeof *tiles);
    bool good = layer_read(&GROUND_LAYER, row, tiles, size, kinds) &&
                layer_read(&CLOUD_LAYER, row, tiles, size, kinds) &&
                layer_read(&CLOUD_TURNS_LAYER, row, tiles, size, UINT8_MAX + 1) &&
                layer_read(&KNOWN_LAYER, row, loading->view->spots, size, KNOWN_SEEN + 1) &&
                layer_read(&MEMORY_LAYER, row, loading->view->spots, size, kinds);
    for (int i = 0; good && i < size; i++) {
        lay_hex(loading, i, tiles[i]);
    }
    free(tiles);
    return good;
}

/* A monster that is gone is dropped; but a keeper may hold the crown, so it is replaced. */
static bool read_actor(Loading *loading, const Row *row)
{
    World *world = loading->world;
    if (!table_read_rows(&WORLD_TABLE, row, world, &loading->lexicon) || world->actor_count == 0) {
        return false;
    }
    Actor *actor = &world->actors[world->actor_count - 1];
    actor->intent.attack = NO_ATTACK;
    if (actor->def == NO_DEF && actor->role == ROLE_KEEPER) {
        actor->def = world_stratum(world)->keeper;
    }
    world->actor_count -= actor->def == NO_DEF && world->actor_count > 1;
    return true;
}

static bool read_attack(Loading *loading, const Row *row)
{
    SavedAttack attack;
    bool good = table_read(&ATTACK_TABLE, row, &attack, NO_LEXICON);
    Actor *monster = world_actor(loading->world, attack.actor);
    bool kept = monster && monster->def != NO_DEF;
    const MonsterDef *def = kept ? &loading->world->content->monsters[monster->def] : NULL;
    for (int i = 0; def && i < def->attack_count; i++) {
        if (strncmp(def->attacks[i].verb, attack.verb, sizeof attack.verb - 1) == 0) {
            monster->cooldowns[i] = (uint8_t)attack.cooldown;
            monster->intent.attack = attack.declared ? i : monster->intent.attack;
        }
    }
    return good;
}

/* Kills are summed, since two kinds of monster may since have become one. */
static bool read_met(Loading *loading, const Row *row)
{
    Journal *journal = &loading->view->journal;
    const char *name = row_value(row, "kind"), *id = row_value(row, "def");
    const char *number = row_value(row, "kills");
    int kind = name ? text_find(name, DEF_KIND_NAMES, DEF_KIND_COUNT) : -1, kills = 0;
    if (kind < 0 || !id || (number && !text_to_int(number, 0, UINT16_MAX, &kills))) {
        return false;
    }
    DefId def = content_find(loading->world->content, (DefKind)kind, id);
    if (def != NO_DEF) {
        journal_meet(journal, (DefKind)kind, def);
        journal->kills[def] = (uint16_t)int_min(journal->kills[def] + kills, UINT16_MAX);
    }
    return true;
}

static bool read_message(Loading *loading, const Row *row)
{
    return messages_read(&loading->view->log, row);
}

static bool read_row(Loading *loading, const Row *row)
{
    static const struct {
        const char *tag;
        bool (*read)(Loading *, const Row *);
    } READERS[] = {
        {"message", read_message}, {"met", read_met},       {"terrain", read_terrain},
        {"actor", read_actor},     {"attack", read_attack}, {"level", read_level},
        {"world", read_world},     {"run", read_run},
    };
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        if (row_is(row, READERS[i].tag)) {
            return READERS[i].read(loading, row);
        }
    }
    if (row_is(row, SAVE_FORMAT.tag)) {
        return table_read(&PROVENANCE_TABLE, row, &loading->origin, NO_LEXICON);
    }
    Lexicon on_the_level = loading->lexicon;
    on_the_level.scope = &loading->view->grid;
    return table_read_rows(&WORLD_TABLE, row, loading->world, &loading->lexicon) &&
           table_read_rows(&MEMORY_TABLE, row, loading->view, &on_the_level);
}

static bool read_rows(Loading *loading, const char *text, size_t length, Error *error)
{
    RowReader reader = {.format = &SAVE_FORMAT};
    Row row;
    bool good = true;
    rows_open(&reader, text, length);
    while (good && rows_next(&reader, &row)) {
        good = read_row(loading, &row) || error_set(error, "a %s row is malformed", row.tag);
    }
    rows_close(&reader);
    const World *world = loading->world;
    if (good && (!loading->view->spots || world->actor_count == 0 ||
                 !runinfo_is_id(loading->snapshot->info.id))) {
        return error_set(error, "the level, the player or the run's id is missing");
    }
    return good;
}

static bool finish(Loading *loading, Error *error)
{
    Provenance then = loading->origin, now = provenance_of(loading->world->content);
    int life = world_player(loading->world)->life;
    if (then.data != now.data || then.rules != now.rules) {
        adapt_world(loading->world);
    }
    if (then.rules != now.rules) {
        adapt_give_back_life(loading->world, life);
    }
    loading->snapshot->lacks_its_data = then.modded && then.data != now.data;
    return game_resume(loading->snapshot->game, error);
}

bool snapshot_read(const Content *content, const char *text, size_t length, Snapshot *snapshot,
                   Error *error)
{
    Game *game = game_blank(content);
    Arena strings = {0};
    Buffer lost = {0};
    Loading loading = {snapshot, &game->world, &game->view, .lexicon = lexicon_of(content)};
    loading.lexicon.arena = &strings;
    loading.lexicon.lost = &lost;
    *snapshot = (Snapshot){.game = game};

    bool good = read_rows(&loading, text, length, error) && finish(&loading, error);
    text_copy(snapshot->lost, sizeof snapshot->lost, buffer_text(&lost));
    buffer_free(&lost);
    arena_free(&strings);
    if (!good) {
        game_free(game);
        snapshot->game = NULL;
    }
    return good;
}

SnapshotState snapshot_examine(const char *text, size_t length, uint64_t *sequence)
{
    RowReader reader = {.format = &SAVE_FORMAT};
    Row row;
    rows_open(&reader, text, length);
    const char *number = rows_next(&reader, &row) ? row_value(&row, "sequence") : NULL;
    bool numbered = reader.version > 0 && number && text_to_u64(number, sequence);
    rows_close(&reader);

    bool sealed = seal_holds(text, length);
    if (sealed && reader.version > format_version(&SAVE_FORMAT)) {
        return SNAPSHOT_NEWER;
    }
    return sealed && numbered ? SNAPSHOT_WHOLE : SNAPSHOT_DAMAGED;
}
