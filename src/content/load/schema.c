#include "content/load/schema.h"

#include "content/names.h"

/* The tail of a Field, for each type. */
#define TEXT(most) FIELD_TEXT, .high = (most)
#define NUMBER(least, most) FIELD_NUMBER, .low = (least), .high = (most)
#define CHOICE(list) FIELD_CHOICE, .high = COUNT_OF(list), .names = (list)
#define FLAGS(list) FIELD_FLAGS, .high = COUNT_OF(list), .names = (list)
#define ONE(def_kind) FIELD_DEF, .kind = (def_kind)
#define SOME(def_kind) FIELD_QUANTITIES, .kind = (def_kind)

static const Field DEF_FIELDS[] = {
    {"name", offsetof(Def, look.name), TEXT(NAME_MAX_LENGTH)},
    {"text", offsetof(Def, text), TEXT(1000)},
    {"glyph", offsetof(Def, look.glyph), .type = FIELD_GLYPH},
    {"symbol", offsetof(Def, look.symbol), .type = FIELD_SYMBOL},
    {"color", offsetof(Def, look.color), CHOICE(COLOR_NAMES)},
};

static const Field RARITY_FIELDS[] = {
    {"depths", offsetof(Rarity, first_depth), .type = FIELD_DEPTHS},
    {"weight", offsetof(Rarity, weight), NUMBER(0, 1000)},
};

static const Field STAT_FIELDS[] = {
    {"traits", offsetof(Stats, traits), FLAGS(TRAIT_NAMES)},
#define ROW(id, name, least, most, wording) \
    {name, offsetof(Stats, values[id]), FIELD_STAT, .low = (least), .high = (most)},
#include "content/words/stats.def"
};

static const Field TERRAIN_FIELDS[] = {
    {"background", offsetof(TerrainDef, background), CHOICE(COLOR_NAMES)},
    {"flags", offsetof(TerrainDef, flags), FLAGS(TERRAIN_FLAG_NAMES)},
    {"lasts", offsetof(TerrainDef, lasts), NUMBER(0, 99)},
    {"bend", offsetof(TerrainDef, bend), NUMBER(-1, 1)},
    {"opens", offsetof(TerrainDef, opens), ONE(DEF_TERRAIN)},
    {"shuts", offsetof(TerrainDef, shuts), ONE(DEF_TERRAIN)},
    {"burns", offsetof(TerrainDef, burns), ONE(DEF_TERRAIN)},
    {"trodden", offsetof(TerrainDef, trodden), ONE(DEF_TERRAIN)},
    {"leaves", offsetof(TerrainDef, leaves), ONE(DEF_TERRAIN)},
};

static const Field MONSTER_FIELDS[] = {
    {"mind", offsetof(MonsterDef, mind), CHOICE(MIND_NAMES)},
    {"keep", offsetof(MonsterDef, keep), NUMBER(1, 7)},
    {"unique", offsetof(MonsterDef, unique), .type = FIELD_BOOL},
    {"drops", offsetof(MonsterDef, drops), ONE(DEF_ITEM)},
};

static const Field ITEM_FIELDS[] = {
    {"kind", offsetof(ItemDef, kind), CHOICE(ITEM_KIND_NAMES)},
    {"prize", offsetof(ItemDef, prize), .type = FIELD_BOOL},
    {"lands", offsetof(ItemDef, lands), .type = FIELD_BOOL},
    {"count", offsetof(ItemDef, count), NUMBER(1, QUANTITY_MAX)},
};

static const Field KIT_FIELDS[] = {{"items", offsetof(KitDef, items), SOME(DEF_ITEM)}};

static const Field GROUP_FIELDS[] = {{"monsters", offsetof(GroupDef, monsters), SOME(DEF_MONSTER)}};

static const Field STRATUM_FIELDS[] = {
    {"floor_color", offsetof(StratumDef, floor_color), CHOICE(COLOR_NAMES)},
    {"depths", offsetof(StratumDef, first_depth), .type = FIELD_DEPTHS},
    {"generator", offsetof(StratumDef, generator), CHOICE(GENERATOR_NAMES)},
    {"keeper", offsetof(StratumDef, keeper), ONE(DEF_MONSTER)},
    {"arena", offsetof(StratumDef, arena), ONE(DEF_VAULT)},
    {"waker", offsetof(StratumDef, waker), ONE(DEF_MONSTER)},
    {"patience", offsetof(StratumDef, patience), NUMBER(1, 100000)},
    {"mend", offsetof(StratumDef, mend), NUMBER(0, 500)},
    {"groups", offsetof(StratumDef, groups), NUMBER(0, 50)},
    {"loot", offsetof(StratumDef, loot), NUMBER(0, 50)},
    {"vaults", offsetof(StratumDef, vaults), NUMBER(0, 9)},
    {"supplies", offsetof(StratumDef, supplies), SOME(DEF_ITEM)},
    {"patches", offsetof(StratumDef, patches), SOME(DEF_TERRAIN)},
    {"features", offsetof(StratumDef, features), SOME(DEF_TERRAIN)},
};

#define ANYWHERE                     \
    {                                \
        1, DEPTH_MAX, DEFAULT_WEIGHT \
    }

static const TerrainDef PLAIN_TERRAIN = {
    .opens = NO_DEF, .shuts = NO_DEF, .burns = NO_DEF, .trodden = NO_DEF, .leaves = NO_DEF};
static const MonsterDef PLAIN_MONSTER = {.keep = 3, .drops = NO_DEF};
static const ItemDef PLAIN_ITEM = {.rarity = ANYWHERE, .count = 1, .note = ""};
static const BoonDef PLAIN_BOON = {.rarity = ANYWHERE};
static const KitDef PLAIN_KIT = {0};
static const GroupDef PLAIN_GROUP = {.rarity = ANYWHERE};
static const StratumDef PLAIN_STRATUM = {
    .floor_color = COLOR_GREY, .keeper = NO_DEF, .arena = NO_DEF, .waker = NO_DEF, .patience = 500};
static const VaultDef PLAIN_VAULT = {.rarity = ANYWHERE};

#define FIELDS(table) .fields = (table), .field_count = COUNT_OF(table)
#define TYPE(type, plain) .size = sizeof(type), .defaults = &(plain)
#define PERKS(type, allowed) .perks = offsetof(type, perks), .owners = (allowed)
#define RARITY(type) .rarity = offsetof(type, rarity)

const Schema SCHEMAS[DEF_KIND_COUNT] = {
    [DEF_TERRAIN] = {TYPE(TerrainDef, PLAIN_TERRAIN), FIELDS(TERRAIN_FIELDS),
                     PERKS(TerrainDef, FOR_TERRAIN), .required = {"glyph"}},
    [DEF_MONSTER] = {TYPE(MonsterDef, PLAIN_MONSTER), FIELDS(MONSTER_FIELDS),
                     PERKS(MonsterDef, FOR_MONSTERS), .required = {"glyph", "life"}},
    [DEF_ITEM] = {TYPE(ItemDef, PLAIN_ITEM), FIELDS(ITEM_FIELDS),
                  PERKS(ItemDef, FOR_PLAYER | FOR_ITEMS), RARITY(ItemDef), .required = {"kind"}},
    [DEF_BOON] = {TYPE(BoonDef, PLAIN_BOON), PERKS(BoonDef, FOR_PLAYER), RARITY(BoonDef)},
    [DEF_KIT] = {TYPE(KitDef, PLAIN_KIT), FIELDS(KIT_FIELDS), PERKS(KitDef, FOR_PLAYER),
                 .required = {"life"}},
    [DEF_GROUP] = {TYPE(GroupDef, PLAIN_GROUP), FIELDS(GROUP_FIELDS), RARITY(GroupDef),
                   .required = {"monsters"}},
    [DEF_STRATUM] = {TYPE(StratumDef, PLAIN_STRATUM), FIELDS(STRATUM_FIELDS),
                     .required = {"depths", "generator"}},
    [DEF_VAULT] = {TYPE(VaultDef, PLAIN_VAULT), RARITY(VaultDef)},
};

void schema_fill_form(Form *form, DefKind kind, Def *def)
{
    const Schema *schema = &SCHEMAS[kind];
    form_add(form, FIELD_TABLE(DEF_FIELDS, def));
    if (schema->fields) {
        form_add(form, (FieldTable){schema->fields, schema->field_count, def});
    }
    if (schema->perks && kind != DEF_TERRAIN) {
        form_add(form, FIELD_TABLE(STAT_FIELDS, (char *)def + schema->perks));
    }
    if (schema->rarity) {
        form_add(form, FIELD_TABLE(RARITY_FIELDS, (char *)def + schema->rarity));
    }
}
