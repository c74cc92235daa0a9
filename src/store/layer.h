/* One byte for each hex of a level, as runs. A run is a count, left out if it is 1, and then
 * either a value, in base 26 with its last letter in lower case, or '-' to skip that many hexes:
 * "40-3bBa" skips 40, sets three to 1, and sets one to 26. Skips at the end are left out. */
#ifndef HEXBARROW_STORE_LAYER_H
#define HEXBARROW_STORE_LAYER_H

#include "format/row.h"

/* A uint8_t member of each element of an array. */
typedef struct {
    const char *key;
    size_t offset, stride;
} Layer;

#define LAYER(key, Struct, member)                    \
    {                                                 \
        key, offsetof(Struct, member), sizeof(Struct) \
    }

/* Adds a cell for the hexes that differ from `before`, unless none does. NULL is all zeroes. */
void layer_write(const Layer *layer, const void *hexes, const void *before, int count, Buffer *out);

/* Sets the hexes that the row's cell gives, if it has one. False if the cell is malformed, goes
 * past `count`, or has a value of `limit` or more; it stops there. */
bool layer_read(const Layer *layer, const Row *row, void *hexes, int count, int limit);

#endif
