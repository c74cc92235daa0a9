#include "store/columns.h"

#include "base/text.h"
#include "rules/game.h"

const char *const RUN_MODE_NAMES[] = {"random", "seeded", "daily"};

static const char *const OUTLINE_NAMES[] = {"diamond", "hexagon", "ring", "torus"};
static const char *const TONE_NAMES[] = {"plain", "good", "warning", "harm"};

_Static_assert(COUNT_OF(TONE_NAMES) == TONE_COUNT, "each tone needs a name");
_Static_assert(KNOWN_REMEMBERED == 1 && KNOWN_SHOWN == 2 && KNOWN_SEEN == 3, "they are stored");

Provenance provenance_of(const Content *content)
{
    return (Provenance){HEXBARROW_VERSION, RULES_VERSION, content->hash, content->modified};
}

const Table PROVENANCE_TABLE = TABLE_OF({
    {FIELD("release", Provenance, release), AS_TEXT},
    {FIELD("rules", Provenance, rules), AS_COUNT},
    {FIELD("data", Provenance, data), AS_U64},
    {FIELD("modded", Provenance, modded), AS_BOOL},
});

const Table GRID_TABLE = TABLE_OF({
    {FIELD("width", Grid, width), AS_NUMBER(1, GRID_MAX_SIDE)},
    {FIELD("height", Grid, height), AS_NUMBER(1, GRID_MAX_SIDE)},
    {FIELD("outline", Grid, outline), AS_CHOICE(OUTLINE_NAMES)},
});

static const Table MESSAGE_TABLE = TABLE_OF({
    {FIELD("turn", Message, turn), AS_COUNT},
    {FIELD("repeats", Message, repeats), AS_COUNT},
    {FIELD("tone", Message, tone), AS_CHOICE(TONE_NAMES), OPTIONAL},
    {FIELD("text", Message, text), AS_TEXT},
});

void messages_write(const Log *log, int known, int last, Buffer *out)
{
    for (int age = int_min(log->total - known, log_count(log)) - 1; age >= log->total - last;
         age--) {
        row_begin(out, "message");
        row_key(out, "number");
        row_add_int(out, log->total - age);
        table_write(&MESSAGE_TABLE, log_message(log, age), NO_LEXICON, out);
        row_end(out);
    }
}

bool messages_read(Log *log, const Row *row)
{
    const char *number = row_value(row, "number");
    return number && text_to_int(number, 1, 1 << 30, &log->total) &&
           table_read(&MESSAGE_TABLE, row, &log->ring[(log->total - 1) % LOG_KEPT], NO_LEXICON);
}
