#include <string.h>

#include "base/text.h"
#include "store/save/adapt.h"
#include "store/save/snapshot.h"
#include "store/save/snapshot_rows.h"

typedef struct {
    Snapshot *snapshot;
    World *world;
    View *view;
    TableContext context;
    Origin origin;
    Actor *monster; /* whom "attack" rows belong to; NULL if it was dropped */
    int terrain_count;
    struct {
        uint8_t ground, cloud; /* what it is now, in each of the two uses */
        const char *lost;      /* its id, if the data lacks that */
    } terrain[TERRAIN_MAX];
} Loading;

static void note_lost(Loading *loading, const char *id)
{
    char *lost = loading->snapshot->lost;
    char list[sizeof loading->snapshot->lost + 4], entry[sizeof list];
    text_format(list, sizeof list, " %s,", lost);
    text_format(entry, sizeof entry, " %s,", id);
    if (!strstr(list, entry)) {
        size_t length = strlen(lost);
        text_format(lost + length, sizeof loading->snapshot->lost - length, "%s%s",
                    length > 0 ? ", " : "", id);
    }
}

/* Whether the data has what the row's "def" names. */
static bool survives(Loading *loading, const Row *row, DefId def)
{
    if (def == NO_DEF) {
        note_lost(loading, row_value(row, "def"));
    }
    return def != NO_DEF;
}

/* Each of these takes in one kind of row, and returns false if it is malformed. */

static bool read_origin(Loading *loading, const Row *row)
{
    return table_read(&ORIGIN_TABLE, row, &loading->origin, NO_CONTEXT);
}

static bool read_run(Loading *loading, const Row *row)
{
    RunInfo *info = &loading->snapshot->info;
    return table_read(&RUN_TABLE, row, info, NO_CONTEXT) &&
           table_read(&COMMAND_TABLE, row, &info->latest, NO_CONTEXT);
}

static bool read_world(Loading *loading, const Row *row)
{
    World *world = loading->world;
    bool good = table_read(&WORLD_TABLE, row, world, NO_CONTEXT) &&
                table_read(&ENDING_TABLE, row, &world->ending, NO_CONTEXT);
    if (!table_read(&STRATUM_TABLE, row, &world->place, loading->context) ||
        world->place.stratum == NO_DEF) {
        world->place.stratum = place_at_depth(world->content, world->place.depth).stratum;
    }
    return good;
}

static bool read_terrain(Loading *loading, const Row *row)
{
    SavedTerrain saved;
    if (loading->terrain_count == TERRAIN_MAX ||
        !table_read(&TERRAIN_TABLE, row, &saved, loading->context)) {
        return false;
    }
    const Content *content = loading->context.content;
    const char *id = row_value(row, "def");
    int number = loading->terrain_count++;
    loading->terrain[number].ground = (uint8_t)adapt_ground(content, saved.def, saved.flags);
    loading->terrain[number].cloud = (uint8_t)adapt_cloud(content, saved.def);
    if (saved.def == NO_DEF) {
        loading->terrain[number].lost = arena_text(loading->context.strings, id, strlen(id));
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
        note_lost(loading, ground ? ground : loading->terrain[saved.cloud].lost);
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
        !table_read(&GRID_TABLE, row, &grid, NO_CONTEXT) || !grid_is_valid(&grid)) {
        return false;
    }
    level_reset(&loading->world->level, loading->context.content, grid);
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

static bool read_hero(Loading *loading, const Row *row)
{
    Hero *hero = &loading->world->hero;
    if (!table_read(&HERO_TABLE, row, hero, loading->context)) {
        return false;
    }
    hero->kit = survives(loading, row, hero->kit) ? hero->kit : 0;
    return table_read(&ACTOR_TABLE, row, world_player(loading->world), NO_CONTEXT) &&
           table_read(&STATS_TABLE, row, &hero->raised, NO_CONTEXT);
}

static bool read_any_item(const Loading *loading, const Row *row, FloorItem *floor)
{
    return table_read(&ITEM_KIND_TABLE, row, &floor->item, loading->context) &&
           table_read(&ITEM_TABLE, row, &floor->item, NO_CONTEXT) &&
           table_read(&PLACE_TABLE, row, floor, NO_CONTEXT);
}

static bool read_pack(Loading *loading, const Row *row)
{
    Hero *hero = &loading->world->hero;
    FloorItem carried;
    if (hero->item_count == PACK_SIZE || !read_any_item(loading, row, &carried)) {
        return false;
    }
    if (survives(loading, row, carried.item.def)) {
        hero_add(hero, carried.item);
    }
    return true;
}

static bool read_boon(Loading *loading, const Row *row)
{
    Hero *hero = &loading->world->hero;
    SavedEntry boon;
    if (hero->boon_count == HERO_MAX_BOONS ||
        !table_read(&ENTRY_TABLES[DEF_BOON], row, &boon, loading->context)) {
        return false;
    }
    if (survives(loading, row, boon.def)) {
        hero->boons[hero->boon_count++] = boon.def;
    }
    return true;
}

/* A keeper may hold the crown, so one that is gone is replaced rather than dropped. */
static bool read_monster(Loading *loading, const Row *row)
{
    World *world = loading->world;
    Actor monster = {.intent.attack = NO_ATTACK};
    if (world->actor_count == ACTOR_MAX ||
        !table_read(&MONSTER_TABLE, row, &monster, loading->context) ||
        !table_read(&ACTOR_TABLE, row, &monster, NO_CONTEXT)) {
        return false;
    }
    if (!survives(loading, row, monster.def) && monster.role == ROLE_KEEPER) {
        monster.def = world_stratum(world)->keeper;
    }
    loading->monster = NULL;
    if (monster.def != NO_DEF) {
        loading->monster = &world->actors[world->actor_count++];
        *loading->monster = monster;
    }
    return true;
}

static bool read_attack(Loading *loading, const Row *row)
{
    SavedAttack attack;
    Actor *monster = loading->monster;
    bool good = table_read(&ATTACK_TABLE, row, &attack, NO_CONTEXT);
    const MonsterDef *def = monster ? &loading->context.content->monsters[monster->def] : NULL;
    for (int i = 0; def && i < def->attack_count; i++) {
        if (strncmp(def->attacks[i].verb, attack.verb, sizeof attack.verb - 1) == 0) {
            monster->cooldowns[i] = (uint8_t)attack.cooldown;
            monster->intent.attack = attack.declared ? i : monster->intent.attack;
        }
    }
    return good;
}

static bool read_item(Loading *loading, const Row *row)
{
    World *world = loading->world;
    FloorItem floor;
    if (world->item_count == FLOOR_ITEM_MAX || !read_any_item(loading, row, &floor)) {
        return false;
    }
    if (survives(loading, row, floor.item.def)) {
        world->items[world->item_count++] = floor;
    }
    return true;
}

static bool read_hazard(Loading *loading, const Row *row)
{
    World *world = loading->world;
    Hazard hazard = {0};
    if (world->hazard_count == HAZARD_MAX ||
        !table_read(&HAZARD_TABLE, row, &hazard, loading->context)) {
        return false;
    }
    if (survives(loading, row, hazard.action)) {
        world->hazards[world->hazard_count++] = hazard;
    }
    return true;
}

static bool read_known(Loading *loading, const Row *row)
{
    View *view = loading->view;
    FloorItem floor;
    if (view->item_count == FLOOR_ITEM_MAX || !read_any_item(loading, row, &floor) ||
        !grid_contains(&view->grid, floor.at)) {
        return false;
    }
    if (floor.item.def != NO_DEF) {
        floor.at = grid_normalise(&view->grid, floor.at);
        view->items[view->item_count++].floor = floor;
    }
    return true;
}

static bool read_met(Loading *loading, const Row *row)
{
    const char *name = row_value(row, "kind");
    int kind = name ? text_find(name, DEF_KIND_NAMES, DEF_BOON + 1) : -1;
    SavedEntry entry = {0};
    if (kind < 0 || !table_read(&ENTRY_TABLES[kind], row, &entry, loading->context)) {
        return false;
    }
    if (entry.def != NO_DEF) {
        /* A sum, since two kinds of monster may since have become one. */
        Journal *journal = &loading->view->journal;
        int kills = journal->kills[entry.def] + entry.kills;
        journal->met[kind][entry.def] = true;
        journal->kills[entry.def] = (uint16_t)int_min(kills, UINT16_MAX);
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
        {"monster", read_monster}, {"attack", read_attack}, {"item", read_item},
        {"known", read_known},     {"pack", read_pack},     {"boon", read_boon},
        {"hazard", read_hazard},   {"hero", read_hero},     {"level", read_level},
        {"world", read_world},     {"run", read_run},
    };
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        if (row_is(row, READERS[i].tag)) {
            return READERS[i].read(loading, row);
        }
    }
    return !row_is(row, SAVE_FORMAT.tag) || read_origin(loading, row);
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
    if (good && (!loading->view->spots || !runinfo_is_id(loading->snapshot->info.id))) {
        return error_set(error, "the level or the run's id is missing");
    }
    return good;
}

static bool finish(Loading *loading, Error *error)
{
    Origin then = loading->origin, now = origin_of(loading->context.content);
    if (then.data != now.data || then.rules != now.rules) {
        adapt_world(loading->world);
    }
    loading->snapshot->lacks_its_data = then.modded && then.data != now.data;
    return game_resume(loading->snapshot->game, error);
}

bool snapshot_read(const Content *content, const char *text, size_t length, Snapshot *snapshot,
                   Error *error)
{
    Game *game = game_blank(content);
    Arena strings = {0};
    Loading loading = {.snapshot = snapshot,
                       .world = &game->world,
                       .view = &game->view,
                       .context = {content, &strings}};
    *snapshot = (Snapshot){.game = game};
    game->world.actor_count = 1;
    *world_player(&game->world) = (Actor){.def = NO_DEF, .intent.attack = NO_ATTACK};

    bool good = read_rows(&loading, text, length, error) && finish(&loading, error);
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

    bool sealed = row_is_sealed(text, length);
    if (reader.version > format_version(&SAVE_FORMAT)) {
        return sealed ? SNAPSHOT_NEWER : SNAPSHOT_MAYBE_NEWER;
    }
    return sealed && numbered ? SNAPSHOT_WHOLE : SNAPSHOT_DAMAGED;
}
