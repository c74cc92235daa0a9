/* The migrations of recordings, which are given one frame at a time. */
#include "store/replay/frame_rows.h"

typedef struct {
    Event event;
    bool missile;
    int order; /* hexes from where it began */
} OldFlash;

static const Table FLASH_TABLE = TABLE_OF({
    {FIELD("color", OldFlash, event.look.color), AS_CHOICE(COLOR_NAMES)},
    {FIELD("at", OldFlash, event.at), AS_HEX},
    {FIELD("missile", OldFlash, missile), AS_BOOL},
    {FIELD("order", OldFlash, order), AS_COUNT},
});

/* Flashes of one colour and kind are one event, until their order starts again. */
static void add_flash(Events *events, int *order, const Row *row)
{
    OldFlash flash = {0};
    if (!table_read(&FLASH_TABLE, row, &flash, NO_LEXICON) || events->hex_count == EVENT_MAX) {
        return;
    }
    flash.event.kind = flash.missile ? EVENT_BOLT : EVENT_BLAST;
    flash.event.first_hex = events->hex_count;
    Event *event = &events->list[int_max(events->count - 1, 0)];
    if (events->count == 0 || event->kind != flash.event.kind ||
        event->look.color != flash.event.look.color || flash.order < *order + flash.missile) {
        event = &events->list[events->count++];
        *event = flash.event;
    }
    event->hex_count++;
    events->hexes[events->hex_count++] = flash.event.at;
    *order = flash.order;
}

static void add_threat(const Row *foe, Buffer *out)
{
    row_copy(out, "threat\tdelay=1", foe);
    buffer_printf(out, "\towner=%s\tharmful=%d\n", row_value(foe, "id") ? row_value(foe, "id") : "",
                  row_value(foe, "attacks") != NULL);
}

/* Version 1 listed every kind of terrain in order, and had a foe's attack in its own row, and the
 * hexes that flashed in place of events. */
static void from_version_1(RowReader *old, Buffer *out)
{
    Events *events = NULL;
    int order = 0, terrain_count = 0;
    for (Row row; rows_next(old, &row);) {
        row_copy(out, row_is(&row, "mark") ? "mark\tthreat=-1" : row.tag, &row);
        if (row_is(&row, "terrain")) {
            row_key(out, "number");
            row_add_int(out, terrain_count++);
        }
        row_end(out);
        if (row_is(&row, "foes")) {
            buffer_add_text(out, "threats\n");
        } else if (row_is(&row, "foe") && row_value(&row, "verb")) {
            add_threat(&row, out);
        } else if (row_is(&row, "flashes") && !events) {
            events = memory_new(1, sizeof *events);
        } else if (row_is(&row, "flash") && events) {
            add_flash(events, &order, &row);
        }
    }
    if (events) {
        table_write_row("events", &EVENTS_TABLE, events, NO_LEXICON, out);
        free(events);
    }
}

/* Rows and cells that older releases may ignore can be added without a migration. */
static Migration *const MIGRATIONS[] = {from_version_1, NULL};

const Format RECORDING_FORMAT = {"hexbarrow-recording", MIGRATIONS};
