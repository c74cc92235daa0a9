#include "base/text.h"
#include "store/save/snapshot.h"
#include "store/save/snapshot_rows.h"
#include "store/seal.h"

enum {
    MESSAGE_BATCH = 16
};

/* False if the rows were made for this edition. If not, it empties them. */
static bool is_stale(KeptRows *kept, uint64_t edition)
{
    if (kept->made && kept->edition == edition) {
        return false;
    }
    kept->made = true;
    kept->edition = edition;
    buffer_cut(&kept->rows, 0);
    return true;
}

static void add_kept(const KeptRows *kept, Buffer *out)
{
    buffer_add(out, kept->rows.bytes, kept->rows.length);
}

static void write_terrain(KeptRows *kept, const Content *content, const Lexicon *lexicon,
                          Buffer *out)
{
    if (is_stale(kept, content->hash)) {
        for (DefId id = 0; id < content->counts[DEF_TERRAIN]; id++) {
            SavedTerrain terrain = {id, content->terrain[id].flags};
            table_write_row("terrain", &SAVED_TERRAIN_TABLE, &terrain, lexicon, &kept->rows);
        }
    }
    add_kept(kept, out);
}

static void write_level(const Game *game, Buffer *out)
{
    const Level *level = &game->world.level;
    int size = grid_size(&level->grid);
    row_begin(out, "level");
    layer_write(&GROUND_LAYER, level->tiles, NULL, size, out);
    layer_write(&CLOUD_LAYER, level->tiles, NULL, size, out);
    layer_write(&CLOUD_TURNS_LAYER, level->tiles, NULL, size, out);
    table_write(&GRID_TABLE, &level->grid, NO_LEXICON, out);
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

/* A journal only grows, so this tells whether it has changed. */
static uint64_t journal_size(const Journal *journal, const Content *content)
{
    uint64_t size = (uint64_t)journal->met_count;
    for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
        size += journal->kills[id];
    }
    return size;
}

static void write_journal(const Journal *journal, const Content *content, Buffer *out)
{
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            if (journal_has_met(journal, kind, id)) {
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

/* A message never changes once there is a newer one, so the older are spelled again only after each
 * batch. The few that the log has dropped since then do no harm: reading drops them again. */
static void write_messages(KeptRows *old, const Log *log, Buffer *out)
{
    int settled = int_max(log->total - 1, 0) / MESSAGE_BATCH * MESSAGE_BATCH;
    if (is_stale(old, (uint64_t)settled)) {
        messages_write(log, 0, settled, &old->rows);
    }
    add_kept(old, out);
    messages_write(log, settled, log->total, out);
}

void snapshot_write(SnapshotWriter *writer, const Game *game, const RunInfo *info,
                    uint64_t sequence, size_t least_size)
{
    Buffer *out = &writer->text;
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
    write_terrain(&writer->terrain, content, &lexicon, out);
    write_level(game, out);
    table_write_row("world", &WORLD_TABLE, world, &lexicon, out);
    for (int i = 1; i < world->actor_count; i++) {
        write_attacks(&world->actors[i], &content->monsters[world->actors[i].def], out);
    }
    table_write_rows(&MEMORY_TABLE, &game->view, &lexicon, out);
    if (is_stale(&writer->journal, journal_size(&game->view.journal, content))) {
        write_journal(&game->view.journal, content, &writer->journal.rows);
    }
    add_kept(&writer->journal, out);
    write_messages(&writer->old_messages, &game->view.log, out);
    seal_pad(out, least_size);
    seal_add(out, 0);
}

void snapshot_writer_free(SnapshotWriter *writer)
{
    KeptRows *kept[] = {&writer->terrain, &writer->journal, &writer->old_messages};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        buffer_free(&kept[i]->rows);
    }
    buffer_free(&writer->text);
}
