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

/* Numbers that only count up would be a twelfth of a compressed recording, so a message that is
 * said once has none, and its turn is counted from that of the one before. */
static void write_message(const Log *log, int age, Buffer *out)
{
    Message message = *log_message(log, age);
    const Message *before = age + 1 < log_count(log) ? log_message(log, age + 1) : NULL;
    row_begin(out, "message");
    if (before && message.repeats == 1 && message.turn >= before->turn) {
        message.turn -= before->turn;
        message.repeats = 0;
    } else {
        row_key(out, "number");
        row_add_int(out, log->total - age);
    }
    table_write(&MESSAGE_TABLE, &message, NO_LEXICON, out);
    row_end(out);
}

void messages_write(const Log *log, int known, int last, Buffer *out)
{
    for (int age = int_min(log->total - known, log_count(log)) - 1; age >= log->total - last;
         age--) {
        write_message(log, age, out);
    }
}

bool messages_read(Log *log, const Row *row)
{
    Message message = {0};
    const char *number = row_value(row, "number");
    if (!table_read(&MESSAGE_TABLE, row, &message, NO_LEXICON) ||
        (number ? !text_to_int(number, 1, COUNT_MAX, &log->total)
                : log->total == 0 || log->total == COUNT_MAX)) {
        return false;
    }
    if (!number) {
        int before = log_message(log, 0)->turn;
        message.turn = before + int_min(message.turn, COUNT_MAX - before);
        message.repeats = 1;
        log->total++;
    }
    log->ring[(log->total - 1) % LOG_KEPT] = message;
    return true;
}
