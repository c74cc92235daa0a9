#include "content/load/schema.h"

#include <string.h>

#include "base/text.h"
#include "content/names.h"

static bool read_glyph(Parsing *parsing, const char *text, void *glyph)
{
    if (text[1] || *text <= ' ' || *text > '~') {
        return error_set(parsing->error, "glyph must be one ASCII character, not '%s'", text);
    }
    *(char *)glyph = *text;
    return !strchr("@*0123456789", *text) ||
           error_set(parsing->error, "the glyph '%s' is kept for %s", text,
                     *text == '@' ? "the player" : "threat marks");
}

static bool read_symbol(Parsing *parsing, const char *text, void *member)
{
    uint32_t *symbol = member;
    size_t length = strlen(text);
    return (utf8_decode(text, length, symbol) == length && *symbol > '~' &&
            text_character_width(*symbol) == 1) ||
           error_set(parsing->error,
                     "symbol must be one character beyond ASCII and one cell wide, not '%s'", text);
}

/* Two ints: "4-6", "4-" or "4". */
static bool read_depths(Parsing *parsing, const char *text, void *member)
{
    Words words = words_of(text, parsing->error);
    int *first = member, *last = first + 1;
    if (!words_number(&words, "the first depth", 1, DEPTH_MAX, first)) {
        return false;
    }
    *last = words_take(&words, "-") ? DEPTH_MAX : *first;
    return (*last == *first || words_are_done(&words) ||
            words_number(&words, "the last depth", *first, DEPTH_MAX, last)) &&
           words_end(&words);
}

static bool read_wrap(Parsing *parsing, const char *text, void *outline)
{
    bool wraps = false;
    bool both = text_same(text, "both"), read = both || text_to_bool(text, &wraps);
    *(Outline *)outline = both ? OUTLINE_TORUS : wraps ? OUTLINE_RING : OUTLINE_DIAMOND;
    return read || error_set(parsing->error, "wrap must be yes, both or no, not '%s'", text);
}

bool schema_read_quantities(Parsing *parsing, const char *text, void *member)
{
    Words words = words_of(text, parsing->error);
    Quantity entries[QUANTITIES_MAX];
    int count = 0;
    do {
        if (count == QUANTITIES_MAX) {
            return error_set(words.error, "a list has at most %d entries", QUANTITIES_MAX);
        }
        Quantity *entry = &entries[count++];
        entry->count = 1;
        if (!words_def(&words, parsing->lexicon->data, (DefKind)parsing->field->low, &entry->def) ||
            (words_at_number(&words) &&
             !words_number(&words, "a count", 1, QUANTITY_MAX, &entry->count))) {
            return false;
        }
    } while (words_take(&words, ",") && !words_are_done(&words));
    Quantity *kept = arena_keep(parsing->lexicon->arena, entries, (size_t)count, sizeof *kept);
    *(Quantities *)member = (Quantities){count, kept};
    return words_end(&words);
}

const Table DEF_KEYS = TABLE_OF({
    {FIELD("name", Def, look.name), AS_STRING(NAME_MAX_LENGTH)},
    {FIELD("text", Def, text), AS_STRING(1000)},
    {FIELD("glyph", Def, look.glyph), AS_CUSTOM(read_glyph)},
    {FIELD("symbol", Def, look.symbol), AS_CUSTOM(read_symbol)},
    {FIELD("color", Def, look.color), AS_CHOICE(COLOR_NAMES)},
});

const Table RARITY_KEYS = TABLE_OF({
    {FIELD("depths", Rarity, first_depth), AS_CUSTOM(read_depths)},
    {FIELD("weight", Rarity, weight), AS_NUMBER(0, 1000)},
});

static const Field STAT_FIELDS[] = {
    {FIELD("traits", Stats, traits), AS_FLAGS(TRAIT_NAMES)},
#define ROW(id, name, least, most, wording) \
    {FIELD(name, Stats, values[id]), AS_NUMBER(least, most)},
#include "content/words/stats.def"
};

const Table STAT_KEYS = {STAT_FIELDS, COUNT_OF(STAT_FIELDS)};

static bool read_vignette(Parsing *parsing, const char *text, void *vignette)
{
    return vignette_read(text, parsing->lexicon->arena, vignette, parsing->error);
}

static const Table TERRAIN_KEYS = TABLE_OF({
    {PART(TerrainDef, def), AS_TABLE(DEF_KEYS)},
    {FIELD("background", TerrainDef, background), AS_CHOICE(COLOR_NAMES)},
    {ARRAY("paint", TerrainDef, paint.rgb), AS_NUMBER(0, 255)},
    {ARRAY("shades", TerrainDef, paint.shades), AS_NUMBER(0, 255)},
    {FIELD("tiles", TerrainDef, tiles), AS_STRING(200), OPTIONAL},
    {FIELD("flags", TerrainDef, flags), AS_FLAGS(TERRAIN_FLAG_NAMES)},
    {FIELD("lasts", TerrainDef, lasts), AS_NUMBER(0, 99)},
    {FIELD("bend", TerrainDef, bend), AS_NUMBER(-2, 2)},
    {FIELD("unlisted", TerrainDef, unlisted), AS_BOOL},
    {FIELD("opens", TerrainDef, opens), AS_ID(DEF_TERRAIN)},
    {FIELD("shuts", TerrainDef, shuts), AS_ID(DEF_TERRAIN)},
    {FIELD("burns", TerrainDef, burns), AS_ID(DEF_TERRAIN)},
    {FIELD("trodden", TerrainDef, trodden), AS_ID(DEF_TERRAIN)},
    {FIELD("leaves", TerrainDef, leaves), AS_ID(DEF_TERRAIN)},
});

static const Table MONSTER_KEYS = TABLE_OF({
    {PART(MonsterDef, def), AS_TABLE(DEF_KEYS)},
    {PART(MonsterDef, perks.stats), AS_TABLE(STAT_KEYS)},
    {PART(MonsterDef, rarity), AS_TABLE(RARITY_KEYS)},
    {FIELD("role", MonsterDef, role), AS_CHOICE(FIGHT_ROLE_NAMES)},
    {FIELD("cost", MonsterDef, cost), AS_NUMBER(1, 99)},
    {LIST("lands", MonsterDef, lands, land_count), AS_ID(DEF_STRATUM)},
    {FIELD("phases", MonsterDef, phase_count), AS_NUMBER(1, PHASE_MAX)},
    {FIELD("mind", MonsterDef, mind), AS_CHOICE(MIND_NAMES)},
    {FIELD("keep", MonsterDef, keep), AS_NUMBER(1, 7)},
    {FIELD("unique", MonsterDef, unique), AS_BOOL},
    {FIELD("drops", MonsterDef, drops), AS_ID(DEF_ITEM)},
});

static const Table MUTATION_KEYS = TABLE_OF({
    {PART(MutationDef, def), AS_TABLE(DEF_KEYS)},
    {PART(MutationDef, perks.stats), AS_TABLE(STAT_KEYS)},
    {PART(MutationDef, rarity), AS_TABLE(RARITY_KEYS)},
    {FIELD("cost", MutationDef, cost), AS_NUMBER(0, 99)},
    {FIELD("roles", MutationDef, roles), AS_FLAGS(FIGHT_ROLE_NAMES)},
});

static const Table ITEM_KEYS = TABLE_OF({
    {PART(ItemDef, def), AS_TABLE(DEF_KEYS)},
    {PART(ItemDef, perks.stats), AS_TABLE(STAT_KEYS)},
    {PART(ItemDef, rarity), AS_TABLE(RARITY_KEYS)},
    {FIELD("kind", ItemDef, kind), AS_CHOICE(ITEM_KIND_NAMES)},
    {FIELD("school", ItemDef, school), AS_ID(DEF_SCHOOL)},
    {FIELD("diagram", ItemDef, vignette), AS_CUSTOM(read_vignette)},
    {FIELD("prize", ItemDef, prize), AS_BOOL},
    {FIELD("lands", ItemDef, lands), AS_BOOL},
    {FIELD("count", ItemDef, count), AS_NUMBER(1, QUANTITY_MAX)},
});

static const Table KIT_KEYS = TABLE_OF({
    {PART(KitDef, def), AS_TABLE(DEF_KEYS)},
    {PART(KitDef, perks.stats), AS_TABLE(STAT_KEYS)},
    {FIELD("school", KitDef, school), AS_ID(DEF_SCHOOL)},
    {FIELD("diagram", KitDef, vignette), AS_CUSTOM(read_vignette)},
    {FIELD("items", KitDef, items), AS_QUANTITIES(DEF_ITEM)},
});

static const Table GROUP_KEYS = TABLE_OF({
    {PART(GroupDef, def), AS_TABLE(DEF_KEYS)},
    {PART(GroupDef, rarity), AS_TABLE(RARITY_KEYS)},
    {FIELD("monsters", GroupDef, monsters), AS_QUANTITIES(DEF_MONSTER)},
});

static const Table STRATUM_KEYS = TABLE_OF({
    {PART(StratumDef, def), AS_TABLE(DEF_KEYS)},
    {FIELD("floor_color", StratumDef, floor_color), AS_CHOICE(COLOR_NAMES)},
    {ARRAY("wall_paint", StratumDef, wall_paint.rgb), AS_NUMBER(0, 255)},
    {ARRAY("wall_shades", StratumDef, wall_paint.shades), AS_NUMBER(0, 255)},
    {ARRAY("floor_paint", StratumDef, floor_paint.rgb), AS_NUMBER(0, 255)},
    {ARRAY("floor_shades", StratumDef, floor_paint.shades), AS_NUMBER(0, 255)},
    {FIELD("depths", StratumDef, first_depth), AS_CUSTOM(read_depths)},
    {FIELD("generator", StratumDef, generator), AS_CHOICE(GENERATOR_NAMES)},
    {FIELD("keeper", StratumDef, keeper), AS_ID(DEF_MONSTER)},
    {FIELD("arena", StratumDef, arena), AS_ID(DEF_VAULT)},
    {FIELD("waker", StratumDef, waker), AS_ID(DEF_MONSTER)},
    {FIELD("patience", StratumDef, patience), AS_NUMBER(1, 100000)},
    {FIELD("mend", StratumDef, mend), AS_NUMBER(0, 500)},
    {FIELD("groups", StratumDef, groups), AS_NUMBER(0, 50)},
    {FIELD("loot", StratumDef, loot), AS_NUMBER(0, 50)},
    {FIELD("vaults", StratumDef, vaults), AS_NUMBER(0, 9)},
    {FIELD("supplies", StratumDef, supplies), AS_QUANTITIES(DEF_ITEM)},
    {FIELD("patches", StratumDef, patches), AS_QUANTITIES(DEF_TERRAIN)},
    {FIELD("features", StratumDef, features), AS_QUANTITIES(DEF_TERRAIN)},
    {FIELD("width", StratumDef, width), AS_NUMBER(GRID_MIN_RING_WIDTH, 99)},
    {FIELD("height", StratumDef, height), AS_NUMBER(GRID_MIN_RING_WIDTH, 99)},
    {FIELD("room", StratumDef, room), AS_NUMBER(3, 6)},
    {FIELD("clutter", StratumDef, clutter), AS_NUMBER(0, 30)},
    {ARRAY("budget", StratumDef, budget), AS_NUMBER(0, 999)},
    {FIELD("elites", StratumDef, elites), AS_NUMBER(0, 100)},
    {FIELD("cast", StratumDef, cast), AS_NUMBER(1, 100)},
    {FIELD("rival", StratumDef, rival), AS_ID(DEF_MONSTER)},
    {FIELD("rival_arena", StratumDef, rival_arena), AS_ID(DEF_VAULT)},
    {FIELD("floor", StratumDef, floor), AS_ID(DEF_TERRAIN)},
    {FIELD("cover", StratumDef, cover), AS_ID(DEF_TERRAIN)},
    {FIELD("trap", StratumDef, trap), AS_ID(DEF_TERRAIN)},
    {FIELD("machine", StratumDef, machine), AS_ID(DEF_TERRAIN)},
});

static const Table BOON_KEYS = TABLE_OF({
    {PART(BoonDef, def), AS_TABLE(DEF_KEYS)},
    {PART(BoonDef, perks.stats), AS_TABLE(STAT_KEYS)},
    {FIELD("school", BoonDef, school), AS_ID(DEF_SCHOOL)},
    {FIELD("diagram", BoonDef, vignette), AS_CUSTOM(read_vignette)},
    {FIELD("joins", BoonDef, joins), AS_ID(DEF_SCHOOL)},
    {FIELD("capstone", BoonDef, capstone), AS_BOOL},
    {FIELD("vigour", BoonDef, vigour), AS_NUMBER(0, 99)},
    {PART(BoonDef, rarity), AS_TABLE(RARITY_KEYS)},
});

static const Table VAULT_KEYS = TABLE_OF({
    {PART(VaultDef, def), AS_TABLE(DEF_KEYS)},
    {PART(VaultDef, rarity), AS_TABLE(RARITY_KEYS)},
    {FIELD("depth", VaultDef, plan.depth), AS_NUMBER(1, DEPTH_MAX)},
    {FIELD("carry", VaultDef, plan.carry), AS_QUANTITIES(DEF_ITEM)},
    {FIELD("land", VaultDef, plan.land), AS_ID(DEF_STRATUM)},
    {FIELD("kit", VaultDef, plan.kit), AS_ID(DEF_KIT)},
    {FIELD("pack", VaultDef, plan.pack), AS_QUANTITIES(DEF_ITEM)},
    {FIELD("life", VaultDef, plan.life), AS_NUMBER(1, 500)},
    {FIELD("breath", VaultDef, plan.breath), AS_NUMBER(1, 9)},
    {FIELD("spent", VaultDef, plan.spent), AS_NUMBER(0, 9)},
    {FIELD("acts", VaultDef, plan.acts), AS_NUMBER(1, PUZZLE_MAX_ACTS)},
    {FIELD("grade", VaultDef, plan.grade), AS_NUMBER(1, PUZZLE_GRADES)},
    {FIELD("boons", VaultDef, plan.boons), AS_QUANTITIES(DEF_BOON)},
    {FIELD("wrap", VaultDef, plan.grid.outline), AS_CUSTOM(read_wrap)},
    {LIST("lands", VaultDef, lands, land_count), AS_ID(DEF_STRATUM)},
});

#define ANYWHERE                     \
    {                                \
        1, DEPTH_MAX, DEFAULT_WEIGHT \
    }

static const TerrainDef PLAIN_TERRAIN = {
    .opens = NO_DEF, .shuts = NO_DEF, .burns = NO_DEF, .trodden = NO_DEF, .leaves = NO_DEF};
static const MonsterDef PLAIN_MONSTER = {
    .cost = 3, .rarity = ANYWHERE, .phase_count = 1, .keep = 3, .drops = NO_DEF};
static const MutationDef PLAIN_MUTATION = {
    .rarity = ANYWHERE, .cost = 2, .roles = (1U << FIGHT_ROLE_COUNT) - 1};
static const ItemDef PLAIN_ITEM = {.school = NO_DEF, .rarity = ANYWHERE, .count = 1, .note = ""};
static const BoonDef PLAIN_BOON = {.school = NO_DEF, .joins = NO_DEF, .rarity = ANYWHERE};
static const KitDef PLAIN_KIT = {.school = NO_DEF};
static const SchoolDef PLAIN_SCHOOL = {0};
static const GroupDef PLAIN_GROUP = {.rarity = ANYWHERE};
static const StratumDef PLAIN_STRATUM = {.rival = NO_DEF,
                                         .rival_arena = NO_DEF,
                                         .clutter = 6,
                                         .elites = 50,
                                         .cast = 60,
                                         .floor = NO_DEF,
                                         .cover = NO_DEF,
                                         .trap = NO_DEF,
                                         .machine = NO_DEF,
                                         .floor_color = COLOR_GREY,
                                         .keeper = NO_DEF,
                                         .arena = NO_DEF,
                                         .waker = NO_DEF,
                                         .patience = 500};
static const VaultDef PLAIN_VAULT = {.rarity = ANYWHERE};

static const OmenDef PLAIN_OMEN = {.rarity = ANYWHERE, .pace = 1};
static const RiteDef PLAIN_RITE = {.rarity = ANYWHERE, .quarry = NO_DEF};
static const RewardDef PLAIN_REWARD = {.rarity = ANYWHERE};
static const RankDef PLAIN_RANK = {0};
static const FeatDef PLAIN_FEAT = {0};
static const VerseDef PLAIN_VERSE = {0};

#define TYPE(type, plain, table) .size = sizeof(type), .defaults = &(plain), .keys = &(table)
#define ON(type)                                                                   \
    {                                                                              \
        "on", 8, offsetof(type, perks.actions), offsetof(type, perks.action_count) \
    }
#define ON_TWIST(type)                                                                         \
    {                                                                                          \
        "on", 8, offsetof(type, twist.perks.actions), offsetof(type, twist.perks.action_count) \
    }
#define ONE(word, type, member)            \
    {                                      \
        word, 1, offsetof(type, member), 0 \
    }

const Schema SCHEMAS[DEF_KIND_COUNT] = {
    [DEF_TERRAIN] = {TYPE(TerrainDef, PLAIN_TERRAIN, TERRAIN_KEYS), .owners = FOR_TERRAIN,
                     .lists = {ON(TerrainDef)}, .required = {"glyph"}},
    [DEF_MONSTER] = {TYPE(MonsterDef, PLAIN_MONSTER, MONSTER_KEYS), .owners = FOR_MONSTERS,
                     .lists = {ON(MonsterDef),
                               {"attack", MONSTER_MAX_ATTACKS, offsetof(MonsterDef, attacks),
                                offsetof(MonsterDef, attack_count)}},
                     .required = {"glyph", "life"}},
    [DEF_MUTATION] = {TYPE(MutationDef, PLAIN_MUTATION, MUTATION_KEYS), .owners = FOR_MONSTERS,
                      .lists = {ON(MutationDef)}},
    [DEF_ITEM] = {TYPE(ItemDef, PLAIN_ITEM, ITEM_KEYS), .owners = FOR_PLAYER | FOR_ITEMS,
                  .lists = {ON(ItemDef), ONE("use", ItemDef, use), ONE("throw", ItemDef, throw),
                            ONE("fire", ItemDef, fire), ONE("take", ItemDef, take)},
                  .required = {"kind"}},
    [DEF_BOON] = {TYPE(BoonDef, PLAIN_BOON, BOON_KEYS), .owners = FOR_PLAYER,
                  .lists = {ON(BoonDef)}},
    [DEF_KIT] = {TYPE(KitDef, PLAIN_KIT, KIT_KEYS), .owners = FOR_PLAYER, .lists = {ON(KitDef)},
                 .required = {"life"}},
    [DEF_SCHOOL] = {TYPE(SchoolDef, PLAIN_SCHOOL, DEF_KEYS)},
    [DEF_GROUP] = {TYPE(GroupDef, PLAIN_GROUP, GROUP_KEYS), .required = {"monsters"}},
    [DEF_STRATUM] = {TYPE(StratumDef, PLAIN_STRATUM, STRATUM_KEYS),
                     .required = {"depths", "generator"}},
    [DEF_OMEN] = {TYPE(OmenDef, PLAIN_OMEN, OMEN_KEYS), .owners = FOR_CREATURES | FOR_OMENS,
                  .lists = {ON_TWIST(OmenDef), ONE("wave", OmenDef, wave)}},
    [DEF_RITE] = {TYPE(RiteDef, PLAIN_RITE, RITE_KEYS), .required = {"needs", "reward"}},
    [DEF_REWARD] = {TYPE(RewardDef, PLAIN_REWARD, REWARD_KEYS)},
    [DEF_RANK] = {TYPE(RankDef, PLAIN_RANK, RANK_KEYS), .owners = FOR_CREATURES,
                  .lists = {ON_TWIST(RankDef)}, .required = {"number"}},
    [DEF_FEAT] = {TYPE(FeatDef, PLAIN_FEAT, FEAT_KEYS), .required = {"needs"}},
    [DEF_VERSE] = {TYPE(VerseDef, PLAIN_VERSE, VERSE_KEYS), .required = {"stanza", "text"}},
    [DEF_VAULT] = {TYPE(VaultDef, PLAIN_VAULT, VAULT_KEYS)},
};
