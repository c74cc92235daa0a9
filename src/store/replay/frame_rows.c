#include "store/replay/frame_rows.h"

/* A gzip header with no time and the file name "hexbarrow". */
const unsigned char SEGMENT_MARK[] = "\x1f\x8b\x08\x08\0\0\0\0\0\x03hexbarrow";

/* Rows and cells that older releases may ignore can be added without a migration. */
static Migration *const MIGRATIONS[] = {NULL};

const Format RECORDING_FORMAT = {"hexbarrow-recording", MIGRATIONS};

static const char *const SHRINE_NAMES[] = {"none", "guarded", "open", "spent"};

static const char *const FLAG_NAMES[] = {"solid", "opaque",  "chasm", "slows",  "wet",    "hot",
                                         "trap",  "spreads", "exit",  "shrine", "harmful"};

static const char *const REFUSAL_NAMES[] = {
    "none",         "malformed",    "run_over",       "blocked",         "chasm",
    "held",         "stunned",      "no_breath",      "nothing_to_push", "too_heavy",
    "doorway_full", "nothing_here", "pack_full",      "floor_full",      "no_such_item",
    "cannot_use",   "cannot_wear",  "cannot_throw",   "cannot_fire",     "no_charges",
    "own_hex",      "out_of_sight", "out_of_range",   "no_exit",         "keeper_lives",
    "no_crown",     "no_shrine",    "shrine_guarded",
};

_Static_assert(1 << (COUNT_OF(FLAG_NAMES) - 1) == TERRAIN_HARMFUL, "each flag needs a name");
_Static_assert(COUNT_OF(REFUSAL_NAMES) == REFUSAL_COUNT, "each refusal needs a name");

const Table HEAD_TABLE = TABLE_OF({
    {COLUMN("resumed", FrameHead, resumed), AS(BOOL)},
    {COLUMN("depth", FrameHead, depth), AS_INT(1, DEPTH_MAX)},
    {COLUMN("turn", FrameHead, turn), AS_COUNT},
    {COLUMN("step", FrameHead, step), AS_COUNT},
    {COLUMN("hash", FrameHead, hash), AS(U64)},
});

const Table OUTSET_TABLE = TABLE_OF({
    {COLUMN("seed", Outset, seed), AS(U64)},
    {COLUMN("salt", Outset, salt), AS(U64)},
    {COLUMN("kit", Outset, kit), AS(STRING)},
});

const Table LOOK_TABLE = TABLE_OF({
    {COLUMN("name", Look, name), AS(STRING)},
    {COLUMN("glyph", Look, glyph), AS(GLYPH)},
    {COLUMN("symbol", Look, symbol), AS_INT(0xA0, 0x10FFFF)},
    {COLUMN("color", Look, color), AS_COLOR},
});

const Table TERRAIN_LOOK_TABLE = TABLE_OF({
    {COLUMN("def", TerrainDef, def.id), AS(STRING)},
    {COLUMN("background", TerrainDef, background), AS_COLOR},
    {COLUMN("flags", TerrainDef, flags), AS_NAMED(FLAGS, FLAG_NAMES, COUNT_OF(FLAG_NAMES))},
    {COLUMN("lasts", TerrainDef, lasts), AS_COUNT},
});

const Table VIEW_TABLE = TABLE_OF({
    {COLUMN("floor_color", View, floor_color), AS_COLOR},
    {COLUMN("shrine", View, shrine), AS_NAMED(NAME, SHRINE_NAMES, COUNT_OF(SHRINE_NAMES))},
    {COLUMN("exit_sealed", View, exit_sealed), AS(BOOL)},
    {COLUMN("stirring", View, stirring), AS(BOOL)},
    {COLUMN("arrival", View, arrival), AS(HEX)},
    {COLUMN("kit", View, kit_name), AS(STRING)},
    {COLUMN("crowned", View, hero.crowned), AS(BOOL)},
    {COLUMN("foe", View, hero.foe), AS_COUNT},
});

const Table PACK_TABLE = TABLE_OF({
    {COLUMN("kind", PackEntry, kind), AS_NAMED(NAME, ITEM_KIND_NAMES, ITEM_KIND_COUNT)},
    {COLUMN("note", PackEntry, note), AS(STRING)},
});

const Table FOE_TABLE = TABLE_OF({
    {COLUMN("verb", Foe, verb), AS(STRING)},
    {COLUMN("damage", Foe, damage), AS_AMOUNT},
    {COLUMN("attacks", Foe, attacks), AS(BOOL)},
    {COLUMN("aims_at_you", Foe, aims_at_you), AS(BOOL)},
    {COLUMN("follows", Foe, follows), AS(BOOL)},
});

const Table MARK_TABLE = TABLE_OF({
    {COLUMN("delay", Mark, delay), AS_INT(0, AMOUNT_LIMIT)},
    {COLUMN("damage", Mark, damage), AS_INT(0, AMOUNT_LIMIT)},
    {COLUMN("unseen_damage", Mark, unseen_damage), AS_INT(0, AMOUNT_LIMIT)},
    {COLUMN("unseen", Mark, unseen), AS(BOOL)},
    {COLUMN("at", Mark, at), AS(HEX)},
});

const Table FLASH_TABLE = TABLE_OF({
    {COLUMN("color", Flash, color), AS_COLOR},
    {COLUMN("missile", Flash, missile), AS(BOOL)},
    {COLUMN("order", Flash, order), AS_INT(0, HEX_LIST_MAX)},
    {COLUMN("at", Flash, at), AS(HEX)},
});

const Table PREVIEW_TABLE = TABLE_OF({
    {COLUMN("refusal", Preview, refusal), AS_NAMED(NAME, REFUSAL_NAMES, REFUSAL_COUNT)},
    {COLUMN("verb", Preview, verb), AS(STRING)},
    {COLUMN("victim", Preview, victim), AS(STRING)},
    {COLUMN("dealt", Preview, dealt), AS_AMOUNT},
    {COLUMN("kills", Preview, kills), AS_AMOUNT},
    {COLUMN("harm", Preview, harm), AS_AMOUNT},
    {COLUMN("breath", Preview, breath), AS_AMOUNT},
    {COLUMN("afflicted", Preview, afflicted), AS(BOOL)},
    {COLUMN("fatal", Preview, fatal), AS(BOOL)},
    {COLUMN("unsure", Preview, unsure), AS(BOOL)},
});

const Layer SEEN_CLOUD_LAYER = LAYER("cloud", Spot, cloud);
const Layer SEEN_CLOUD_TURNS_LAYER = LAYER("cloud_turns", Spot, cloud_turns);
