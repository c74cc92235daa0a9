#include "store/save/snapshot_rows.h"

#include "base/text.h"

/* Version 1 had the player in the hero's row, and a monster's attacks after it. */
static void list_the_actors(RowReader *old, Buffer *out)
{
    char monster[16] = "";
    for (Row row; rows_next(old, &row); row_end(out)) {
        row_copy(out, row_is(&row, "monster") ? "actor" : row.tag, &row);
        if (row_is(&row, "hero")) {
            buffer_add_text(out, "\n");
            row_copy(out, "actor\tdef=-", &row);
        } else if (row_is(&row, "monster") && row_value(&row, "id")) {
            text_copy(monster, sizeof monster, row_value(&row, "id"));
        } else if (row_is(&row, "attack")) {
            row_key(out, "actor");
            row_add_text(out, monster);
        }
    }
}

/* Each release that changes what a save holds adds a migration here, even one that only copies, so
 * that older releases refuse the file rather than drop what they do not know. */
static Migration *const MIGRATIONS[] = {list_the_actors, NULL};

const Format SAVE_FORMAT = {"hexbarrow-save", MIGRATIONS};

const Table RUN_TABLE = TABLE_OF({
    {FIELD("id", RunInfo, id), AS_TEXT},
    {FIELD("name", RunInfo, name), AS_TEXT},
    {FIELD("mode", RunInfo, mode), AS_CHOICE(RUN_MODE_NAMES)},
    {FIELD("modded", RunInfo, modified), AS_BOOL},
    {FIELD("started", RunInfo, started), AS_U64},
    {FIELD("ended", RunInfo, ended), AS_U64},
    {FIELD("steps", RunInfo, steps), AS_COUNT},
    {FIELD("salt", RunInfo, salt), AS_U64},
    {FIELD("recorded", RunInfo, recorded), AS_U64},
    {FIELD("mods", RunInfo, mods), AS_TEXT},
    {FIELD("retry", RunInfo, retry), AS_BOOL},
    {FIELD("streak", RunInfo, streak), AS_COUNT},
    {FIELD("seconds", RunInfo, seconds), AS_COUNT},
    {FIELD("lows", RunInfo, lows), AS_TEXT},
    {FIELD("rewound", RunInfo, rewound), AS_BOOL},
    {PART(RunInfo, latest), AS_TABLE(COMMAND_TABLE)},
});

const Table ATTACK_TABLE = TABLE_OF({
    {FIELD("actor", SavedAttack, actor), AS_COUNT},
    {FIELD("verb", SavedAttack, verb), AS_TEXT},
    {FIELD("cooldown", SavedAttack, cooldown), AS_NUMBER(0, UINT8_MAX)},
    {FIELD("declared", SavedAttack, declared), AS_BOOL},
});

const Table SAVED_TERRAIN_TABLE = TABLE_OF({
    {FIELD("def", SavedTerrain, def), AS_ID(DEF_TERRAIN), OPTIONAL},
    {FIELD("flags", SavedTerrain, flags), AS_FLAGS(TERRAIN_FLAG_NAMES)},
});

static const Table KNOWN_TABLE = TABLE_OF({{PART(KnownItem, floor), AS_TABLE(FLOOR_ITEM_TABLE)}});

const Table MEMORY_TABLE = TABLE_OF({
    {ROWS("known", View, items, item_count), AS_TABLE(KNOWN_TABLE)},
});

const Layer GROUND_LAYER = LAYER("ground", Tile, terrain);
const Layer CLOUD_LAYER = LAYER("cloud", Tile, cloud);
const Layer CLOUD_TURNS_LAYER = LAYER("cloud_turns", Tile, cloud_turns);
const Layer KNOWN_LAYER = LAYER("known", Spot, known);
const Layer MEMORY_LAYER = LAYER("memory", Spot, terrain);
