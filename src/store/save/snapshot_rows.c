#include "store/save/snapshot_rows.h"

/* Any change to what a save holds adds a migration here, even one that does nothing, so that
 * older releases refuse the file rather than drop what they do not know. */
static Migration *const MIGRATIONS[] = {NULL};

const Format SAVE_FORMAT = {"hexbarrow-save", MIGRATIONS};

static const char *const SIDE_NAMES[] = {"neither", "player", "monsters"};

_Static_assert(COUNT_OF(SIDE_NAMES) == SIDE_COUNT, "each side needs a name");

const Table RUN_TABLE = TABLE_OF({
    {COLUMN("id", RunInfo, id), AS(TEXT)},
    {COLUMN("name", RunInfo, name), AS(TEXT)},
    {COLUMN("mode", RunInfo, mode), AS_NAMED(NAME, RUN_MODE_NAMES, RUN_MODE_COUNT)},
    {COLUMN("modded", RunInfo, modified), AS(BOOL)},
    {COLUMN("mods", RunInfo, mods), AS(TEXT)},
    {COLUMN("rewound", RunInfo, rewound), AS(BOOL)},
    {COLUMN("started", RunInfo, started), AS(U64)},
    {COLUMN("ended", RunInfo, ended), AS(U64)},
    {COLUMN("steps", RunInfo, steps), AS_COUNT},
    {COLUMN("salt", RunInfo, salt), AS(U64)},
    {COLUMN("recorded", RunInfo, recorded), AS(U64)},
});

const Table WORLD_TABLE = TABLE_OF({
    {COLUMN("seed", World, seed), AS(U64)},
    {COLUMN("rng", World, rng.state), AS(U64)},
    {COLUMN("practice", World, practice), AS(BOOL)},
    {COLUMN("depth", World, place.depth), AS_INT(1, DEPTH_MAX)},
    {COLUMN("branch", World, place.branch), AS_COUNT},
    {COLUMN("turn", World, turn), AS_COUNT},
    {COLUMN("arrival_turn", World, arrival_turn), AS_COUNT},
    {COLUMN("waker_turn", World, waker_turn), AS_COUNT},
    {COLUMN("arrival", World, arrival), AS(HEX)},
    {COLUMN("shrine_spent", World, shrine_spent), AS(BOOL)},
    {COLUMN("next_id", World, next_id), AS_COUNT},
});

const Table STRATUM_TABLE = TABLE_OF({
    {COLUMN("stratum", Place, stratum), AS_DEF(DEF_STRATUM)},
});

const Table HERO_TABLE = TABLE_OF({
    {COLUMN("def", Hero, kit), AS_DEF(DEF_KIT)},
    {COLUMN("crowned", Hero, crowned), AS(BOOL)},
    {COLUMN("foe", Hero, foe), AS_COUNT},
    {COLUMN("trail", Hero, trail), AS(TEXT)},
});

const Table MONSTER_TABLE = TABLE_OF({
    {COLUMN("def", Actor, def), AS_DEF(DEF_MONSTER)},
    {COLUMN("next_attack", Actor, next_attack), AS_INT(0, MONSTER_MAX_ATTACKS)},
    {COLUMN("goal", Actor, goal), AS(HEX)},
    {COLUMN("patience", Actor, patience), AS_COUNT},
});

const Table ATTACK_TABLE = TABLE_OF({
    {COLUMN("verb", SavedAttack, verb), AS(TEXT)},
    {COLUMN("cooldown", SavedAttack, cooldown), AS_INT(0, UINT8_MAX)},
    {COLUMN("declared", SavedAttack, declared), AS(BOOL)},
});

const Table ITEM_KIND_TABLE = TABLE_OF({
    {COLUMN("def", Item, def), AS_DEF(DEF_ITEM)},
});

const Table HAZARD_TABLE = TABLE_OF({
    {COLUMN("def", Hazard, action), AS(ACTION)},
    {COLUMN("side", Hazard, side), AS_NAMED(NAME, SIDE_NAMES, SIDE_COUNT)},
    {COLUMN("from", Hazard, from), AS(HEX)},
    {COLUMN("target", Hazard, target), AS(HEX)},
    {COLUMN("direction", Hazard, direction), AS_DIRECTION},
    {COLUMN("due", Hazard, due), AS_COUNT},
});

const Table TERRAIN_TABLE = TABLE_OF({
    {COLUMN("def", SavedTerrain, def), AS_DEF(DEF_TERRAIN)},
    {COLUMN("flags", SavedTerrain, flags), AS_NAMED(FLAGS, TERRAIN_FLAG_NAMES, TERRAIN_FLAG_COUNT)},
});

const Table ENTRY_TABLES[] = {
    [DEF_TERRAIN] = TABLE_OF({{COLUMN("def", SavedEntry, def), AS_DEF(DEF_TERRAIN)}}),
    [DEF_MONSTER] = TABLE_OF({{COLUMN("def", SavedEntry, def), AS_DEF(DEF_MONSTER)},
                              {COLUMN("kills", SavedEntry, kills), AS_INT(0, UINT16_MAX)}}),
    [DEF_ITEM] = TABLE_OF({{COLUMN("def", SavedEntry, def), AS_DEF(DEF_ITEM)}}),
    [DEF_BOON] = TABLE_OF({{COLUMN("def", SavedEntry, def), AS_DEF(DEF_BOON)}}),
};

const Layer GROUND_LAYER = LAYER("ground", Tile, terrain);
const Layer CLOUD_LAYER = LAYER("cloud", Tile, cloud);
const Layer CLOUD_TURNS_LAYER = LAYER("cloud_turns", Tile, cloud_turns);
