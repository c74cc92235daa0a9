/* Which keys each kind of definition has, their limits and their defaults. */
#ifndef HEXBARROW_CONTENT_LOAD_SCHEMA_H
#define HEXBARROW_CONTENT_LOAD_SCHEMA_H

#include "content/lexicon.h"
#include "format/table.h"

enum {
    DEFAULT_WEIGHT = 10
};

/* Where the members that several kinds share are. An offset of 0 means that there is none. */
typedef struct {
    size_t size;
    size_t perks, rarity;
    const void *defaults;
    const char *required[5]; /* keys, ending in NULL */
    unsigned owners;         /* the Owners whose triggers it may have */
    const Table *keys;       /* all of them, but for its actions and aliases */
} Schema;

extern const Schema SCHEMAS[DEF_KIND_COUNT];

#endif
