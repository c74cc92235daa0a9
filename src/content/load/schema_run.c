/* The keys of the definitions in content/run.h. */
#include "content/load/schema.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "content/names.h"

static const char *const HAUNT_NAMES[HAUNT_COUNT] = {"anywhere", "guardians", "entrance"};
static const char *const SPAN_NAMES[SPAN_COUNT] = {"run", "turn", "level", "win"};

/* "wounds <= 3", with or without its blanks. */
static bool read_clause(char *text, Clause *clause, Error *error)
{
    static const char *const SIGNS[] = {">=", "<=", "="};
    size_t name_length = strcspn(text, "<=>");
    size_t sign_length = strspn(text + name_length, "<=>");
    char sign[4];
    text_format(sign, sizeof sign, "%.*s", (int)sign_length, text + name_length);
    if (text_find(sign, SIGNS, COUNT_OF(SIGNS)) < 0) {
        return error_set(error, "expected a deed, >=, <= or =, and a number, as in 'kills >= 3'");
    }
    Words after = words_of(text + name_length + sign_length, error);
    text[name_length] = '\0';
    Words before = words_of(text, error);
    int deed = 0;
    int bound = 0;
    bool read = words_choice(&before, CHOICES("deed", DEED_NAMES), &deed) && words_end(&before) &&
                words_number(&after, DEED_NAMES[deed], 0, 100000, &bound) && words_end(&after);
    *clause = (Clause){(Deed)deed, *sign == '<' ? 0 : bound, *sign == '>' ? INT_MAX : bound};
    return read;
}

static bool read_needs(Parsing *parsing, const char *text, void *member)
{
    Criteria *needs = member;
    for (needs->count = 0; *text; text += strspn(text, ", ")) {
        if (needs->count == NEEDS_MAX) {
            return error_set(parsing->error, "there can be at most %d needs", NEEDS_MAX);
        }
        size_t length = strcspn(text, ",");
        char *clause = arena_text(parsing->lexicon->arena, text, length);
        if (!read_clause(clause, &needs->clauses[needs->count++], parsing->error)) {
            return false;
        }
        text += length;
    }
    return true;
}

static const Field TWIST_FIELDS[] = {
    {PART(Twist, perks.stats), AS_TABLE(STAT_KEYS)},
    {FIELD("cause", Twist, cause.name), AS_STRING(NAME_MAX_LENGTH)},
    {FIELD("scatter", Twist, scatter), AS_QUANTITIES(DEF_TERRAIN)},
    {FIELD("monsters", Twist, monsters), AS_QUANTITIES(DEF_MONSTER)},
    {FIELD("foe_traits", Twist, law.foes.traits), AS_FLAGS(TRAIT_NAMES)},
#define ROW(id, name, least, most, ...) \
    {FIELD("foe_" name, Twist, law.foes.values[id]), AS_NUMBER(least, most)},
#include "content/words/stats.def"
#define ROW(id, name, least, most, ...) \
    {FIELD(name, Twist, law.values[id]), AS_NUMBER(least, most)},
#include "content/words/laws.def"
};

static const Table TWIST_KEYS = {TWIST_FIELDS, COUNT_OF(TWIST_FIELDS)};

const Table OMEN_KEYS = TABLE_OF({
    {PART(OmenDef, def), AS_TABLE(DEF_KEYS)},
    {PART(OmenDef, rarity), AS_TABLE(RARITY_KEYS)},
    {PART(OmenDef, twist), AS_TABLE(TWIST_KEYS)},
    {FIELD("avoids", OmenDef, avoids), AS_QUANTITIES(DEF_STRATUM)},
    {FIELD("delay", OmenDef, delay), AS_NUMBER(0, 1000)},
    {FIELD("pace", OmenDef, pace), AS_NUMBER(1, 99)},
});

const Table RANK_KEYS = TABLE_OF({
    {PART(RankDef, def), AS_TABLE(DEF_KEYS)},
    {PART(RankDef, twist), AS_TABLE(TWIST_KEYS)},
    {FIELD("number", RankDef, number), AS_NUMBER(1, RANK_MAX)},
});

const Table RITE_KEYS = TABLE_OF({
    {PART(RiteDef, def), AS_TABLE(DEF_KEYS)},
    {PART(RiteDef, rarity), AS_TABLE(RARITY_KEYS)},
    {FIELD("needs", RiteDef, needs), AS_CUSTOM(read_needs)},
    {FIELD("avoids", RiteDef, avoids), AS_QUANTITIES(DEF_STRATUM)},
    {FIELD("reward", RiteDef, reward), AS_ID(DEF_REWARD)},
    {FIELD("quarry", RiteDef, quarry), AS_ID(DEF_MONSTER)},
    {FIELD("haunt", RiteDef, haunt), AS_CHOICE(HAUNT_NAMES)},
    {FIELD("props", RiteDef, props), AS_QUANTITIES(DEF_TERRAIN)},
});

const Table REWARD_KEYS = TABLE_OF({
    {PART(RewardDef, def), AS_TABLE(DEF_KEYS)},
    {PART(RewardDef, rarity), AS_TABLE(RARITY_KEYS)},
    {FIELD("items", RewardDef, items), AS_QUANTITIES(DEF_ITEM)},
    {FIELD("prizes", RewardDef, prizes), AS_NUMBER(0, 9)},
    {FIELD("goods", RewardDef, goods), AS_NUMBER(0, 9)},
    {FIELD("blessings", RewardDef, blessings), AS_NUMBER(0, 5)},
});

const Table FEAT_KEYS = TABLE_OF({
    {PART(FeatDef, def), AS_TABLE(DEF_KEYS)},
    {FIELD("within", FeatDef, within), AS_CHOICE(SPAN_NAMES)},
    {FIELD("needs", FeatDef, needs), AS_CUSTOM(read_needs)},
});

const Table VERSE_KEYS = TABLE_OF({
    {PART(VerseDef, def), AS_TABLE(DEF_KEYS)},
    {FIELD("stanza", VerseDef, stanza), AS_NUMBER(1, STANZA_COUNT)},
    {FIELD("needs", VerseDef, needs), AS_CUSTOM(read_needs)},
});
