#include "base/text.h"
#include "store/save/snapshot.h"
#include "store/save/snapshot_rows.h"
#include "store/seal.h"

static void write_level(const Game *game, const Lexicon *lexicon, Buffer *out)
{
    const Content *content = game->world.content;
    for (DefId id = 0; id < content->counts[DEF_TERRAIN]; id++) {
        SavedTerrain terrain = {id, content->terrain[id].flags};
        table_write_row("terrain", &SAVED_TERRAIN_TABLE, &terrain, lexicon, out);
    }
    const Level *level = &game->world.level;
    int size = grid_size(&level->grid);
    row_begin(out, "level");
    table_write(&GRID_TABLE, &level->grid, NO_LEXICON, out);
    layer_write(&GROUND_LAYER, level->tiles, NULL, size, out);
    if (level->restless > 0) {
        layer_write(&CLOUD_LAYER, level->tiles, NULL, size, out);
        layer_write(&CLOUD_TURNS_LAYER, level->tiles, NULL, size, out);
    }
    layer_write(&KNOWN_LAYER, game->view.spots, NULL, size, out);
    layer_write(&MEMORY_LAYER, game->view.spots, NULL, size, out);
    row_end(out);
}

static void write_attacks(const Actor *monster, const MonsterDef *def, Buffer *out)
{
    for (int i = 0; i < def->attack_count; i++) {
        if (monster->cooldowns[i] > 0 || monster->intent.attack == i) {
            SavedAttack attack = {monster->id, "", monster->cooldowns[i],
                                  monster->intent.attack == i};
            text_copy(attack.verb, sizeof attack.verb, def->attacks[i].verb);
            table_write_row("attack", &ATTACK_TABLE, &attack, NO_LEXICON, out);
        }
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
                row_key(out, "def");
                row_add_text(out, content_def(content, kind, id)->id);
                if (kind == DEF_MONSTER) {
                    row_key(out, "kills");
                    row_add_int(out, journal->kills[id]);
                }
                row_end(out);
            }
        }
    }
}

void snapshot_write(const Game *game, const RunInfo *info, uint64_t sequence, size_t least_size,
                    Buffer *out)
{
    const World *world = &game->world;
    const Content *content = world->content;
    Lexicon lexicon = lexicon_of(content);
    Provenance origin = provenance_of(content);
    buffer_cut(out, 0);
    format_begin(&SAVE_FORMAT, out);
    row_key(out, "sequence");
    row_add_u64(out, sequence);
    table_write(&PROVENANCE_TABLE, &origin, NO_LEXICON, out);
    row_end(out);

    table_write_row("run", &RUN_TABLE, info, &lexicon, out);
    write_level(game, &lexicon, out);
    table_write_row("world", &WORLD_TABLE, world, &lexicon, out);
    for (int i = 1; i < world->actor_count; i++) {
        write_attacks(&world->actors[i], &content->monsters[world->actors[i].def], out);
    }
    table_write_rows(&MEMORY_TABLE, &game->view, &lexicon, out);
    write_journal(&game->view.journal, content, out);
    messages_write(&game->view.log, 0, out);
    seal_pad(out, least_size);
    seal_add(out, 0);
}
