#include "store/replay/frame_rows.h"

/* A gzip header with no time and the file name "hexbarrow". */
const unsigned char SEGMENT_MARK[] = "\x1f\x8b\x08\x08\0\0\0\0\0\x03hexbarrow";

static const char *const PHASE_NAMES[PHASE_COUNT] = {"player", "landing", "after"};
static const char *const MEANS_NAMES[MEANS_COUNT] = {"none",    "bump",     "weapon",  "perk",
                                                     "missile", "consumed", "monster", "collision",
                                                     "fall",    "terrain",  "status"};
static const char *const SHRINE_NAMES[] = {"none", "guarded", "open", "spent"};

const Table BYLINE_TABLE = TABLE_OF({
    {FIELD("name", Byline, name), AS_TEXT},
    {FIELD("mode", Byline, mode), AS_CHOICE(RUN_MODE_NAMES)},
    {FIELD("started", Byline, started), AS_U64},
});

const Table HEAD_TABLE = TABLE_OF({
    {PART(FrameHead, command), AS_TABLE(COMMAND_TABLE)},
    {FIELD("resumed", FrameHead, resumed), AS_BOOL},
    {FIELD("depth", FrameHead, depth), AS_NUMBER(1, DEPTH_MAX)},
    {FIELD("turn", FrameHead, turn), AS_COUNT},
    {FIELD("step", FrameHead, step), AS_COUNT},
    {FIELD("hash", FrameHead, hash), AS_U64},
});

const Table OUTSET_TABLE = TABLE_OF({
    {FIELD("seed", Outset, seed), AS_U64},
    {FIELD("salt", Outset, salt), AS_U64},
    {FIELD("kit", Outset, kit), AS_ANY_STRING, OPTIONAL},
    {PART(Outset, terms), AS_TABLE(TERMS_TABLE)},
    {FIELD("land", Outset, land), AS_ANY_STRING, OPTIONAL},
    {FIELD("omen", Outset, omen), AS_ANY_STRING, OPTIONAL},
    {FIELD("rite", Outset, rite), AS_ANY_STRING, OPTIONAL},
});

static bool is_printable(const void *symbol, const void *scope)
{
    (void)scope;
    return *(const uint32_t *)symbol == 0 || *(const uint32_t *)symbol >= 0xA0;
}

static const Table LOOK_TABLE = TABLE_OF({
    {FIELD("name", Look, name), AS_ANY_STRING},
    {FIELD("glyph", Look, glyph), AS_GLYPH},
    {FIELD("symbol", Look, symbol), AS_NUMBER(0, 0x10FFFF), .fits = is_printable},
    {FIELD("color", Look, color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
});

const Table TERRAIN_LOOK_TABLE = TABLE_OF({
    {FIELD("def", TerrainDef, def.id), AS_ANY_STRING},
    {PART(TerrainDef, def.look), AS_TABLE(LOOK_TABLE)},
    {FIELD("background", TerrainDef, background), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("flags", TerrainDef, flags), AS_FLAGS(TERRAIN_FLAG_NAMES)},
    {ARRAY("paint", TerrainDef, paint.rgb), AS_NUMBER(0, 255)},
    {ARRAY("shades", TerrainDef, paint.shades), AS_NUMBER(0, 255)},
    {FIELD("tiles", TerrainDef, tiles), AS_STRING(200), OPTIONAL},
    {FIELD("lasts", TerrainDef, lasts), AS_COUNT},
});

static const Table VIEW_TABLE = TABLE_OF({
    {PART(View, stratum), AS_TABLE(LOOK_TABLE)},
    {FIELD("floor_color", View, floor_color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {ARRAY("wall_paint", View, wall_paint.rgb), AS_NUMBER(0, 255)},
    {ARRAY("wall_shades", View, wall_paint.shades), AS_NUMBER(0, 255)},
    {ARRAY("floor_paint", View, floor_paint.rgb), AS_NUMBER(0, 255)},
    {ARRAY("floor_shades", View, floor_paint.shades), AS_NUMBER(0, 255)},
    {FIELD("shrine", View, shrine), AS_CHOICE(SHRINE_NAMES)},
    {FIELD("exit_sealed", View, exit_sealed), AS_BOOL},
    {FIELD("stirring", View, stirring), AS_BOOL},
    {FIELD("arrival", View, arrival), AS_HEX},
    {FIELD("kit", View, kit_name), AS_ANY_STRING},
    {FIELD("crowned", View, hero.crowned), AS_BOOL},
    {ARRAY("rests", View, hero.rests), AS_NUMBER(0, UINT8_MAX)},
    {PART(View, ending), AS_TABLE(ENDING_TABLE)},
});

static const Table JOURNEY_SIGNS = TABLE_OF({
    {PART(View, journey.terms), AS_TABLE(TERMS_TABLE)},
    {FIELD("goods", View, journey.goods), AS_COUNT},
    {FIELD("blessings", View, journey.blessings), AS_COUNT},
    {FIELD("rite_state", View, journey.rite), AS_CHOICE(RITE_STATE_NAMES), OPTIONAL},
    {FIELD("darkness", View, journey.law.values[LAW_DARKNESS]), AS_COUNT},
    {FIELD("omen", View, omen.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("omen_color", View, omen.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("rite", View, rite.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("rite_color", View, rite.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("waker", View, waker.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("waker_color", View, waker.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
});

static const Table CLOCK_TABLE = TABLE_OF({
    {FIELD("left", View, clock), AS_NUMBER(NO_CLOCK, 1 << 30)},
    {FIELD("rite", View, rite_progress), AS_TEXT},
});

static const Table WAY_TABLE = TABLE_OF({
    {FIELD("seen", WayOn, seen), AS_BOOL},
    {FIELD("at", WayOn, at), AS_HEX},
    {FIELD("shrine", WayOn, has_shrine), AS_BOOL},
    {FIELD("land", WayOn, land.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("land_color", WayOn, land.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("omen", WayOn, omen.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("omen_color", WayOn, omen.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("rite", WayOn, rite.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("rite_color", WayOn, rite.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("reward", WayOn, reward.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("reward_color", WayOn, reward.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
});

static const Table VERSE_TABLE = TABLE_OF({{EACH("text", View, verses), AS_ANY_STRING}});
static const Table VERSE_ROWS =
    TABLE_OF({{OWN_ROWS("verse", View, verse_count, STANZA_COUNT), AS_TABLE(VERSE_TABLE)}});

static const Table PACK_TABLE = TABLE_OF({
    {EACH_PART(View, pack_looks), AS_TABLE(LOOK_TABLE)},
    {EACH("kind", View, pack_kinds), AS_CHOICE(ITEM_KIND_NAMES)},
    {EACH("note", View, pack_notes), AS_ANY_STRING},
    {EACH_PART(View, hero.pack), AS_TABLE(ITEM_TABLE)},
});

static const Table BOON_TABLE = TABLE_OF({{EACH("name", View, boon_names), AS_ANY_STRING}});

static const Table KNOWN_ITEM_TABLE = TABLE_OF({
    {PART(KnownItem, look), AS_TABLE(LOOK_TABLE)},
    {PART(KnownItem, floor), AS_TABLE(FLOOR_ITEM_TABLE)},
});

static const Table CREATURE_TABLE = TABLE_OF({
    {PART(Actor, stats), AS_TABLE(STATS_TABLE)},
    {OWN_PART, AS_TABLE(ACTOR_TABLE)},
});

static const Table FOE_TABLE = TABLE_OF({
    {PART(Foe, look), AS_TABLE(LOOK_TABLE)},
    {FIELD("mutation_name", Foe, mutation.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("mutation_color", Foe, mutation.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("proof", Foe, proof), AS_BOOL},
    {FIELD("phase", Foe, phase), AS_NUMBER(0, PHASE_MAX)},
    {FIELD("phases", Foe, phase_count), AS_NUMBER(0, PHASE_MAX)},
    {FIELD("next", Foe, next_verb), AS_ANY_STRING, OPTIONAL},
    {PART(Foe, actor), AS_TABLE(CREATURE_TABLE)},
    {ARRAY("cooldowns", Foe, actor.cooldowns), AS_NUMBER(0, UINT8_MAX)},
});

static const Table THREAT_TABLE = TABLE_OF({
    {FIELD("owner", Threat, owner), AS_COUNT},
    {PART(Threat, source), AS_TABLE(LOOK_TABLE)},
    {FIELD("verb", Threat, verb), AS_ANY_STRING},
    {FIELD("delay", Threat, delay), AS_NUMBER(1, 1 << 20)},
    {FIELD("damage", Threat, damage), AS_AMOUNT},
    {FIELD("aims_at_you", Threat, aims_at_you), AS_BOOL},
    {FIELD("follows", Threat, follows), AS_BOOL},
    {FIELD("harmful", Threat, harmful), AS_BOOL},
    {FIELD("pierces", Threat, pierces), AS_BOOL},
    {FIELD("unseen", Threat, unseen), AS_BOOL},
});

static const Table MARK_TABLE = TABLE_OF({
    {FIELD("threat", Mark, threat), AS_NUMBER(-1, THREAT_MAX - 1)},
    {FIELD("owner", Mark, owner), AS_COUNT},
    {FIELD("delay", Mark, delay), AS_NUMBER(0, 1 << 20)},
    {FIELD("damage", Mark, damage), AS_NUMBER(0, 1 << 20)},
    {FIELD("unseen", Mark, unseen), AS_BOOL},
    {FIELD("at", Mark, at), AS_LEVEL_HEX},
});

static const Table WHEEL_TABLE = TABLE_OF({
    {FIELD("hub", Wheel, hub), AS_LEVEL_HEX},
    {FIELD("radius", Wheel, radius), AS_NUMBER(1, SHAPE_MAX_SIZE)},
    {FIELD("sides", Wheel, sides), AS_NUMBER(-DIRECTION_COUNT, DIRECTION_COUNT)},
    {FIELD("delay", Wheel, delay), AS_NUMBER(1, 100)},
});

static const Table EVENT_TABLE = TABLE_OF({
    {FIELD("kind", Event, kind), AS_CHOICE(EVENT_NAMES)},
    {FIELD("phase", Event, phase), AS_CHOICE(PHASE_NAMES)},
    {FIELD("who", Event, who.id), AS_COUNT},
    {FIELD("who_name", Event, who.look.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("who_glyph", Event, who.look.glyph), AS_GLYPH},
    {FIELD("who_color", Event, who.look.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("who_at", Event, who.at), AS_HEX},
    {FIELD("whom", Event, whom.id), AS_COUNT},
    {FIELD("whom_name", Event, whom.look.name), AS_ANY_STRING, OPTIONAL},
    {FIELD("whom_glyph", Event, whom.look.glyph), AS_GLYPH},
    {FIELD("whom_color", Event, whom.look.color), AS_CHOICE(COLOR_NAMES), OPTIONAL},
    {FIELD("whom_at", Event, whom.at), AS_HEX},
    {FIELD("verb", Event, verb), AS_ANY_STRING},
    {FIELD("text", Event, text), AS_ANY_STRING, OPTIONAL},
    {FIELD("amount", Event, amount), AS_AMOUNT},
    {FIELD("means", Event, means), AS_CHOICE(MEANS_NAMES), OPTIONAL},
    {PART(Event, look), AS_TABLE(LOOK_TABLE)},
    {FIELD("at", Event, at), AS_HEX},
    {FIELD("first", Event, first_hex), AS_NUMBER(0, EVENT_HEXES_MAX)},
    {FIELD("count", Event, hex_count), AS_NUMBER(0, EVENT_HEXES_MAX)},
});

const Table EVENTS_TABLE = TABLE_OF({
    {LIST("hexes", Events, hexes, hex_count), AS_HEX},
    {ROWS("event", Events, list, count), AS_TABLE(EVENT_TABLE)},
});

static const Table GEAR_ROWS = TABLE_OF({
    {OWN_ROWS("pack", View, hero.item_count, PACK_SIZE), AS_TABLE(PACK_TABLE)},
    {OWN_ROWS("boon", View, hero.boon_count, HERO_MAX_BOONS), AS_TABLE(BOON_TABLE)},
});

/* A list that has changed is written whole, after a bare row that empties it. */
#define LISTED(bare, tag, array, count, fields) \
    OWN_ROW(bare),                              \
        AS_TABLE(                               \
            ((const Table){&(const Field){ROWS(tag, View, array, count), AS_TABLE(fields)}, 1}))

const Table FRAME_TABLE = TABLE_OF({
    {OWN_ROW("view"), AS_TABLE(VIEW_TABLE)},
    {OWN_ROW("journey"), AS_TABLE(JOURNEY_SIGNS)},
    {OWN_ROW("clock"), AS_TABLE(CLOCK_TABLE)},
    {LISTED("ways", "way", ways, way_count, WAY_TABLE)},
    {OWN_ROW("verses"), AS_TABLE(VERSE_ROWS)},
    {OWN_ROW("gear"), AS_TABLE(GEAR_ROWS)},
    {ONE_ROW("player", View, player), AS_TABLE(CREATURE_TABLE)},
    {LISTED("items", "item", items, item_count, KNOWN_ITEM_TABLE)},
    {LISTED("foes", "foe", foes, foe_count, FOE_TABLE)},
    {LISTED("threats", "threat", threats, threat_count, THREAT_TABLE)},
    {ONE_ROW("events", View, events), AS_TABLE(EVENTS_TABLE)},
    {LISTED("wheels", "wheel", wheels, wheel_count, WHEEL_TABLE)},
    {LISTED("marks", "mark", marks, mark_count, MARK_TABLE)},
});

static const char *const WARNING_NAMES[] = {
    [WARNING_FUSE] = "fuse",   [WARNING_ALARM] = "alarm", [WARNING_STATUS] = "status",
    [WARNING_MOVED] = "moved", [WARNING_LOST] = "lost",   [WARNING_RITE] = "rite",
    [WARNING_WARD] = "ward",
};

static const Table WARNING_TABLE = TABLE_OF({
    {FIELD("kind", Warning, kind), AS_CHOICE(WARNING_NAMES)},
    {FIELD("name", Warning, name), AS_ANY_STRING},
    {FIELD("amount", Warning, amount), AS_AMOUNT},
    {FIELD("delay", Warning, delay), AS_AMOUNT},
});

const Table PREVIEW_TABLE = TABLE_OF({
    {FIELD("refusal", Preview, refusal), AS_CHOICE(REFUSAL_NAMES), OPTIONAL},
    {FIELD("verb", Preview, verb), AS_ANY_STRING, OPTIONAL},
    {FIELD("victim", Preview, victim), AS_ANY_STRING, OPTIONAL},
    {FIELD("killer", Preview, killer), AS_ANY_STRING, OPTIONAL},
    {FIELD("dealt", Preview, dealt), AS_AMOUNT},
    {FIELD("crossfire", Preview, crossfire), AS_AMOUNT},
    {FIELD("kills", Preview, kills), AS_AMOUNT},
    {FIELD("harm", Preview, harm), AS_AMOUNT},
    {FIELD("breath", Preview, breath), AS_AMOUNT},
    {FIELD("slide", Preview, slide), AS_NUMBER(0, GRID_MAX_SIDE)},
    {FIELD("afflicted", Preview, afflicted), AS_BOOL},
    {FIELD("foiled", Preview, foiled), AS_BOOL},
    {FIELD("fatal", Preview, fatal), AS_BOOL},
    {FIELD("falls", Preview, falls), AS_BOOL},
    {FIELD("unsure", Preview, unsure), AS_BOOL},
    {FIELD("hastened", Preview, hastened), AS_BOOL},
    {FIELD("blow", Preview, is_blow), AS_BOOL},
    {FIELD("crossfire_kills", Preview, crossfire_kills), AS_AMOUNT},
    {FIELD("hurt", Preview, casualty_count), AS_NUMBER(0, PREVIEW_MAX_CASUALTIES)},
    {ROWS("warning", Preview, warnings, warning_count), AS_TABLE(WARNING_TABLE)},
});
