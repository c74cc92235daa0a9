#include "store/columns.h"

#include <limits.h>

#include "base/text.h"
#include "rules/game.h"

const char *const OUTCOME_NAMES[] = {"playing", "won", "died", "gave_up"};
const char *const RUN_MODE_NAMES[] = {"random", "seeded", "daily"};

static const char *const OUTLINE_NAMES[] = {"diamond", "hexagon", "ring"};
static const char *const TONE_NAMES[] = {"plain", "good", "warning", "harm"};
static const char *const COMMAND_NAMES[] = {"step", "wait",    "push",   "take",
                                            "use",  "equip",   "drop",   "throw",
                                            "fire", "descend", "choose", "give_up"};

_Static_assert(COUNT_OF(TONE_NAMES) == TONE_COUNT, "each tone needs a name");
_Static_assert(COUNT_OF(COMMAND_NAMES) == COMMAND_KIND_COUNT, "each command needs a name");

Origin origin_of(const Content *content)
{
    return (Origin){HEXBARROW_VERSION, RULES_VERSION, content->hash, content->modified};
}

const Table ORIGIN_TABLE = TABLE_OF({
    {COLUMN("release", Origin, release), AS(TEXT)},
    {COLUMN("rules", Origin, rules), AS_COUNT},
    {COLUMN("data", Origin, data), AS(U64)},
    {COLUMN("modded", Origin, modded), AS(BOOL)},
});

/* The rules ignore the members that a kind of command does not use, so these may hold anything. */
const Table COMMAND_TABLE = TABLE_OF({
    {COLUMN("do", Command, kind), AS_NAMED(NAME, COMMAND_NAMES, COMMAND_KIND_COUNT)},
    {COLUMN("direction", Command, direction), AS_INT(INT_MIN, INT_MAX)},
    {COLUMN("slot", Command, slot), AS_INT(INT_MIN, INT_MAX)},
    {COLUMN("x", Command, target.x), AS_INT(INT_MIN, INT_MAX)},
    {COLUMN("y", Command, target.y), AS_INT(INT_MIN, INT_MAX)},
});

const Table GRID_TABLE = TABLE_OF({
    {COLUMN("width", Grid, width), AS_INT(1, GRID_MAX_SIDE)},
    {COLUMN("height", Grid, height), AS_INT(1, GRID_MAX_SIDE)},
    {COLUMN("outline", Grid, outline), AS_NAMED(NAME, OUTLINE_NAMES, COUNT_OF(OUTLINE_NAMES))},
});

const Table ACTOR_TABLE = TABLE_OF({
    {COLUMN("id", Actor, id), AS_COUNT},
    {COLUMN("awareness", Actor, awareness), AS_NAMED(NAME, AWARENESS_NAMES, AWARENESS_COUNT)},
    {COLUMN("role", Actor, role), AS_NAMED(NAME, ROLE_NAMES, ROLE_COUNT)},
    {COLUMN("summoner", Actor, summoner), AS_COUNT},
    {COLUMN("life", Actor, life), AS_INT(0, INT16_MAX)},
    {COLUMN("breath", Actor, breath), AS_INT(0, INT16_MAX)},
    {COLUMN("statuses", Actor, statuses), AS_NAMED(TALLY, STATUS_NAMES, STATUS_COUNT)},
    {COLUMN("facing", Actor, facing), AS_DIRECTION},
    {COLUMN("at", Actor, at), AS(HEX)},
    {COLUMN("aim", Actor, intent.target), AS(HEX)},
});

const Table STATS_TABLE = TABLE_OF({
    {COLUMN("stats", Stats, values), AS_NAMED(TALLY, STAT_NAMES, STAT_COUNT)},
    {COLUMN("traits", Stats, traits), AS_NAMED(FLAGS, TRAIT_NAMES, TRAIT_COUNT)},
});

const Table ITEM_TABLE = TABLE_OF({
    {COLUMN("count", Item, count), AS_INT(0, ITEM_MAX_COUNT)},
    {COLUMN("worn", Item, worn), AS(BOOL)},
    {COLUMN("label", Item, label), AS_INT(0, PACK_SIZE - 1)},
});

const Table PLACE_TABLE = TABLE_OF({
    {COLUMN("at", FloorItem, at), AS(HEX)},
});

const Table ENDING_TABLE = TABLE_OF({
    {COLUMN("outcome", Ending, outcome), AS_NAMED(NAME, OUTCOME_NAMES, OUTCOME_COUNT)},
    {COLUMN("cause", Ending, cause), AS(TEXT)},
    {COLUMN("story", Ending, story), AS(TEXT)},
});

const Layer KNOWN_LAYER = LAYER("known", Spot, known);
const Layer MEMORY_LAYER = LAYER("memory", Spot, terrain);

static const Table MESSAGE_TABLE = TABLE_OF({
    {COLUMN("turn", Message, turn), AS_COUNT},
    {COLUMN("repeats", Message, repeats), AS_COUNT},
    {COLUMN("tone", Message, tone), AS_NAMED(NAME, TONE_NAMES, TONE_COUNT)},
    {COLUMN("text", Message, text), AS(TEXT)},
});

void messages_write(const Log *log, int known, Buffer *out)
{
    for (int age = int_min(log->total - known, log_count(log)) - 1; age >= 0; age--) {
        row_begin(out, "message");
        row_key(out, "number");
        row_add_int(out, log->total - age);
        table_write(&MESSAGE_TABLE, log_message(log, age), NULL, out);
        row_end(out);
    }
}

bool messages_read(Log *log, const Row *row)
{
    const char *number = row_value(row, "number");
    return number && text_to_int(number, 1, COUNT_LIMIT, &log->total) &&
           table_read(&MESSAGE_TABLE, row, &log->ring[(log->total - 1) % LOG_KEPT], NO_CONTEXT);
}
