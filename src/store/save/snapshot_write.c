#include "base/text.h"
#include "store/save/snapshot.h"
#include "store/save/snapshot_rows.h"

static void write_run(const Game *game, const RunInfo *info, uint64_t sequence, Buffer *out)
{
    Origin origin = origin_of(game->world.content);
    format_begin(&SAVE_FORMAT, out);
    row_key(out, "sequence");
    row_add_u64(out, sequence);
    table_write(&ORIGIN_TABLE, &origin, NULL, out);
    row_end(out);

    row_begin(out, "run");
    table_write(&RUN_TABLE, info, NULL, out);
    table_write(&COMMAND_TABLE, &info->latest, NULL, out);
    row_end(out);

    row_begin(out, "world");
    table_write(&WORLD_TABLE, &game->world, NULL, out);
    table_write(&STRATUM_TABLE, &game->world.place, game->world.content, out);
    table_write(&ENDING_TABLE, &game->world.ending, NULL, out);
    row_end(out);
}

static void write_level(const Game *game, Buffer *out)
{
    const Content *content = game->world.content;
    for (DefId id = 0; id < content->counts[DEF_TERRAIN]; id++) {
        SavedTerrain terrain = {id, content->terrain[id].flags};
        table_write_row("terrain", &TERRAIN_TABLE, &terrain, content, out);
    }
    const Level *level = &game->world.level;
    int size = grid_size(&level->grid);
    row_begin(out, "level");
    table_write(&GRID_TABLE, &level->grid, NULL, out);
    layer_write(&GROUND_LAYER, level->tiles, NULL, size, out);
    if (level->restless > 0) {
        layer_write(&CLOUD_LAYER, level->tiles, NULL, size, out);
        layer_write(&CLOUD_TURNS_LAYER, level->tiles, NULL, size, out);
    }
    layer_write(&KNOWN_LAYER, game->view.spots, NULL, size, out);
    layer_write(&MEMORY_LAYER, game->view.spots, NULL, size, out);
    row_end(out);
}

static void add_item(const Item *item, const Content *content, Buffer *out)
{
    table_write(&ITEM_KIND_TABLE, item, content, out);
    table_write(&ITEM_TABLE, item, NULL, out);
}

static void write_floor_item(const char *tag, const FloorItem *floor, const Content *content,
                             Buffer *out)
{
    row_begin(out, tag);
    add_item(&floor->item, content, out);
    table_write(&PLACE_TABLE, floor, NULL, out);
    row_end(out);
}

static void write_hero(const World *world, Buffer *out)
{
    const Hero *hero = &world->hero;
    row_begin(out, "hero");
    table_write(&HERO_TABLE, hero, world->content, out);
    table_write(&ACTOR_TABLE, &world->actors[0], NULL, out);
    table_write(&STATS_TABLE, &hero->raised, NULL, out);
    row_end(out);
    for (int slot = 0; slot < hero->item_count; slot++) {
        row_begin(out, "pack");
        add_item(&hero->pack[slot], world->content, out);
        row_end(out);
    }
    for (int i = 0; i < hero->boon_count; i++) {
        SavedEntry boon = {.def = hero->boons[i]};
        table_write_row("boon", &ENTRY_TABLES[DEF_BOON], &boon, world->content, out);
    }
}

static void write_monster(const Actor *monster, const Content *content, Buffer *out)
{
    row_begin(out, "monster");
    table_write(&MONSTER_TABLE, monster, content, out);
    table_write(&ACTOR_TABLE, monster, NULL, out);
    row_end(out);

    const MonsterDef *def = &content->monsters[monster->def];
    for (int i = 0; i < def->attack_count; i++) {
        if (monster->cooldowns[i] > 0 || monster->intent.attack == i) {
            SavedAttack attack = {"", monster->cooldowns[i], monster->intent.attack == i};
            text_copy(attack.verb, sizeof attack.verb, def->attacks[i].verb);
            table_write_row("attack", &ATTACK_TABLE, &attack, NULL, out);
        }
    }
}

static void write_things(const World *world, Buffer *out)
{
    for (int i = 1; i < world->actor_count; i++) {
        write_monster(&world->actors[i], world->content, out);
    }
    for (int i = 0; i < world->item_count; i++) {
        write_floor_item("item", &world->items[i], world->content, out);
    }
    for (int i = 0; i < world->hazard_count; i++) {
        table_write_row("hazard", &HAZARD_TABLE, &world->hazards[i], world->content, out);
    }
}

static void write_journal(const Journal *journal, const Content *content, Buffer *out)
{
    for (DefKind kind = DEF_TERRAIN; kind <= DEF_BOON; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            if (journal->met[kind][id]) {
                row_begin(out, "met");
                row_key(out, "kind");
                row_add_text(out, DEF_KIND_NAMES[kind]);
                table_write(&ENTRY_TABLES[kind], &(SavedEntry){id, journal->kills[id]}, content,
                            out);
                row_end(out);
            }
        }
    }
}

void snapshot_write(const Game *game, const RunInfo *info, uint64_t sequence, size_t least_size,
                    Buffer *out)
{
    const Content *content = game->world.content;
    buffer_cut(out, 0);
    write_run(game, info, sequence, out);
    write_level(game, out);
    write_hero(&game->world, out);
    write_things(&game->world, out);
    for (int i = 0; i < game->view.item_count; i++) {
        write_floor_item("known", &game->view.items[i].floor, content, out);
    }
    write_journal(&game->view.journal, content, out);
    messages_write(&game->view.log, 0, out);
    row_pad(out, least_size);
    row_seal(out, 0);
}
