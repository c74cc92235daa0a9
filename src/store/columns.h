/* The tables that more than one format uses. Keys and the names of values are permanent. */
#ifndef HEXBARROW_STORE_COLUMNS_H
#define HEXBARROW_STORE_COLUMNS_H

#include "model/tables.h"
#include "store/layer.h"
#include "store/runinfo.h"
#include "view/view.h"

#define AS_ANY_STRING AS_STRING(1 << 16)

extern const char *const RUN_MODE_NAMES[RUN_MODE_COUNT];

/* The release and data that wrote a file. */
typedef struct {
    char release[16];
    int rules;
    uint64_t data;
    bool modded;
} Provenance;

Provenance provenance_of(const Content *content);

extern const Table PROVENANCE_TABLE, GRID_TABLE;
/* Writes a "message" row for each message after the first `known`, up to number `last`, that the
 * log still holds. */
void messages_write(const Log *log, int known, int last, Buffer *out);

/* Puts the message of such a row in its place. False if it is malformed. */
bool messages_read(Log *log, const Row *row);

#endif
