/* Which keys each kind of definition has, their limits and their defaults. */
#ifndef HEXBARROW_CONTENT_LOAD_SCHEMA_H
#define HEXBARROW_CONTENT_LOAD_SCHEMA_H

#include "format/fields.h"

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
    int field_count;
    const Field *fields;
} Schema;

extern const Schema SCHEMAS[DEF_KIND_COUNT];

/* Adds all the keys of a definition to an empty form, but for its actions and aliases. */
void schema_fill_form(Form *form, DefKind kind, Def *def);

#endif
