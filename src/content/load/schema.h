/* Which keys each kind of definition has, their limits and their defaults. */
#ifndef HEXBARROW_CONTENT_LOAD_SCHEMA_H
#define HEXBARROW_CONTENT_LOAD_SCHEMA_H

#include "content/lexicon.h"
#include "format/table.h"

enum {
    DEFAULT_WEIGHT = 10
};

/* The actions whose keys start with one word, and where a definition keeps them. */
typedef struct {
    const char *word;
    int most;
    size_t actions, count; /* offsets; a list of at most 1 has no count */
} ActionList;

typedef struct {
    size_t size;
    ActionList lists[6]; /* ending in a zeroed one */
    const void *defaults;
    const char *required[5]; /* keys, ending in NULL */
    unsigned owners;         /* the Owners whose triggers it may have */
    const Table *keys;       /* all of them, but for its actions and aliases */
} Schema;

extern const Schema SCHEMAS[DEF_KIND_COUNT];

/* Keys that several kinds share, and then those of the kinds of content/run.h. */
extern const Table DEF_KEYS, RARITY_KEYS, STAT_KEYS;
extern const Table OMEN_KEYS, RITE_KEYS, REWARD_KEYS, RANK_KEYS, FEAT_KEYS, VERSE_KEYS;

/* Quantities of the kind that the field has as its least: "rat 3, ghoul". */
#define AS_QUANTITIES(kind) AS_CUSTOM(schema_read_quantities), .low = (kind)
bool schema_read_quantities(Parsing *parsing, const char *text, void *member);

#endif
