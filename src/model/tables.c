#include "model/tables.h"

#include <limits.h>

#include "model/command.h"
#include "model/place.h"

const char *const OUTCOME_NAMES[] = {"playing", "won", "died", "gave_up"};

static const char *const SIDE_NAMES[SIDE_COUNT] = {"neither", "player", "monsters"};
const char *const COMMAND_NAMES[] = {"step",   "wait",  "push",   "take", "use",
                                     "equip",  "drop",  "throw",  "fire", "descend",
                                     "choose", "trade", "give_up"};

_Static_assert(COUNT_OF(COMMAND_NAMES) == COMMAND_KIND_COUNT, "each command needs a name");

bool hex_is_on_grid(const void *hex, const void *grid)
{
    Hex at = *(const Hex *)hex;
    return grid_contains(grid, at) && hex_equal(at, grid_normalise(grid, at));
}

const Table ACTOR_TABLE = TABLE_OF({
    {FIELD("def", Actor, def), AS_ID(DEF_MONSTER), OPTIONAL},
    {FIELD("mutation", Actor, mutation), AS_ID(DEF_MUTATION), OPTIONAL},
    {FIELD("id", Actor, id), AS_COUNT},
    {FIELD("awareness", Actor, awareness), AS_CHOICE(AWARENESS_NAMES)},
    {FIELD("role", Actor, role), AS_CHOICE(ROLE_NAMES), OPTIONAL},
    {FIELD("summoner", Actor, summoner), AS_COUNT},
    {FIELD("next_attack", Actor, next_attack), AS_NUMBER(0, MONSTER_MAX_ATTACKS)},
    {FIELD("life", Actor, life), AS_NUMBER(0, INT16_MAX)},
    {FIELD("breath", Actor, breath), AS_NUMBER(0, INT16_MAX)},
    {TALLY("statuses", Actor, statuses, STATUS_NAMES), AS_NUMBER(0, UINT8_MAX)},
    {FIELD("facing", Actor, facing), AS_CHOICE(DIRECTION_NAMES)},
    {FIELD("at", Actor, at), AS_LEVEL_HEX},
    {FIELD("aim", Actor, intent.target), AS_HEX},
    {FIELD("goal", Actor, goal), AS_HEX},
    {FIELD("grudge", Actor, grudge), AS_NUMBER(0, GRUDGE_LIMIT)},
    {FIELD("patience", Actor, patience), AS_COUNT},
});

const Table HERO_TABLE = TABLE_OF({
    {FIELD("def", Hero, kit), AS_ID(DEF_KIT)},
    {FIELD("crowned", Hero, crowned), AS_BOOL},
    {FIELD("foe", Hero, foe), AS_COUNT},
    {FIELD("stood", Hero, stood), AS_NUMBER(0, TRACKS_PATIENCE - 1)},
    {FIELD("overheard", Hero, overheard), AS_NUMBER(0, DANCE_MEMORY)},
    {ARRAY("beats", Hero, beats), AS_NUMBER(0, BEAT_OTHER)},
    {ARRAY("barred", Hero, barred), AS_NUMBER(0, UINT16_MAX)},
    {FIELD("running", Hero, running), AS_BOOL},
    {FIELD("heading", Hero, heading), AS_CHOICE(DIRECTION_NAMES)},
    {ARRAY("rests", Hero, rests), AS_NUMBER(0, UINT8_MAX)},
    {PART(Hero, raised), AS_TABLE(STATS_TABLE)},
});

const Table STATS_TABLE = TABLE_OF({
    {TALLY("stats", Stats, values, STAT_NAMES), AS_NUMBER(INT16_MIN, INT16_MAX)},
    {FIELD("traits", Stats, traits), AS_FLAGS(TRAIT_NAMES)},
});

const Table ITEM_TABLE = TABLE_OF({
    {FIELD("def", Item, def), AS_ID(DEF_ITEM)},
    {FIELD("count", Item, count), AS_NUMBER(0, ITEM_MAX_COUNT)},
    {FIELD("worn", Item, worn), AS_BOOL},
    {FIELD("label", Item, label), AS_NUMBER(0, PACK_SIZE - 1)},
});

const Table FLOOR_ITEM_TABLE = TABLE_OF({
    {PART(FloorItem, item), AS_TABLE(ITEM_TABLE)},
    {FIELD("at", FloorItem, at), AS_LEVEL_HEX},
    {FIELD("thrown", FloorItem, thrown), AS_BOOL},
});

const Table HAZARD_TABLE = TABLE_OF({
    {FIELD("def", Hazard, action), AS_ID(ID_OF_ACTION)},
    {FIELD("owner", Hazard, owner), AS_COUNT},
    {FIELD("side", Hazard, side), AS_CHOICE(SIDE_NAMES)},
    {FIELD("from", Hazard, from), AS_HEX},
    {FIELD("target", Hazard, target), AS_HEX},
    {FIELD("direction", Hazard, direction), AS_CHOICE(DIRECTION_NAMES)},
    {FIELD("due", Hazard, due), AS_COUNT},
});

const Table ENDING_TABLE = TABLE_OF({
    {FIELD("outcome", Ending, outcome), AS_CHOICE(OUTCOME_NAMES)},
    {FIELD("cause", Ending, cause), AS_TEXT},
    {FIELD("story", Ending, story), AS_TEXT},
});

/* A save that has no stratum is given the first of its depth. */
const Table PLACE_TABLE = TABLE_OF({
    {FIELD("stratum", Place, stratum), AS_ID(DEF_STRATUM), OPTIONAL},
    {FIELD("depth", Place, depth), AS_NUMBER(1, DEPTH_MAX)},
    {FIELD("branch", Place, branch), AS_COUNT},
    {FIELD("omen", Place, omen), AS_ID(DEF_OMEN), OPTIONAL},
    {FIELD("rite", Place, rite), AS_ID(DEF_RITE), OPTIONAL},
    {FIELD("school", Place, school), AS_ID(DEF_SCHOOL), OPTIONAL},
    {FIELD("reward", Place, reward), AS_ID(DEF_REWARD), OPTIONAL},
});

/* The rules ignore the members that a kind of command does not use, so these may hold anything. */
const Table COMMAND_TABLE = TABLE_OF({
    {FIELD("do", Command, kind), AS_CHOICE(COMMAND_NAMES)},
    {FIELD("direction", Command, direction), AS_NUMBER(INT_MIN, INT_MAX)},
    {FIELD("slot", Command, slot), AS_NUMBER(INT_MIN, INT_MAX)},
    {FIELD("x", Command, target.x), AS_NUMBER(INT_MIN, INT_MAX)},
    {FIELD("y", Command, target.y), AS_NUMBER(INT_MIN, INT_MAX)},
});
