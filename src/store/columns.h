/* The tables that more than one format uses. Keys and the names of values are permanent. */
#ifndef HEXBARROW_STORE_COLUMNS_H
#define HEXBARROW_STORE_COLUMNS_H

#include "content/names.h"
#include "format/table.h"
#include "store/layer.h"
#include "store/runinfo.h"
#include "view/view.h"

enum {
    COUNT_LIMIT = 1 << 30, /* of turns, ids and the like: beyond any run, and far from overflow */
    AMOUNT_LIMIT = 1 << 20,
};

#define AS_COUNT AS_INT(0, COUNT_LIMIT)
#define AS_AMOUNT AS_INT(-AMOUNT_LIMIT, AMOUNT_LIMIT)
#define AS_COLOR AS_NAMED(NAME, COLOR_NAMES, COLOR_COUNT)
#define AS_DIRECTION AS_NAMED(NAME, DIRECTION_NAMES, DIRECTION_COUNT)

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];
extern const char *const RUN_MODE_NAMES[RUN_MODE_COUNT];

/* The release and data that wrote a file. */
typedef struct {
    char release[16];
    int rules;
    uint64_t data;
    bool modded;
} Origin;

Origin origin_of(const Content *content);

extern const Table ORIGIN_TABLE;  /* Origin */
extern const Table COMMAND_TABLE; /* Command */
extern const Table GRID_TABLE;    /* Grid */
extern const Table ACTOR_TABLE;   /* what can be seen of an Actor, but for its kind and stats */
extern const Table STATS_TABLE;   /* Stats */
extern const Table ITEM_TABLE;    /* an Item, but for its kind */
extern const Table PLACE_TABLE;   /* where a FloorItem is */
extern const Table ENDING_TABLE;  /* Ending */

extern const Layer KNOWN_LAYER, MEMORY_LAYER; /* of Spots */

/* Writes a "message" row for each message after the first `known` that the log still holds. */
void messages_write(const Log *log, int known, Buffer *out);

/* Puts the message of such a row in its place. False if it is malformed. */
bool messages_read(Log *log, const Row *row);

#endif
