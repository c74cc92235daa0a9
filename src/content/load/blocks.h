/* The first pass over data: which definitions there are, and the text of each. Once every id is
 * known, definitions can refer to each other in any order. */
#ifndef HEXBARROW_CONTENT_LOAD_BLOCKS_H
#define HEXBARROW_CONTENT_LOAD_BLOCKS_H

#include "base/buffer.h"
#include "content/content.h"

typedef struct BlockEntry {
    const char *key, *value;
    int line;
    struct BlockEntry *next;
} BlockEntry;

typedef enum {
    FROM_BUILT_IN,
    FROM_MOD,
} Authorship;

/* A section of an INI file, or a whole vault, which has no entries. */
typedef struct {
    const char *id;
    const Source *source;
    Authorship origin;
    int line;
    BlockEntry *entries;
    Faults *faults; /* where its own go */
    bool broken;    /* it has one, so what was read of it is not to be judged */
} Block;

/* A zeroed Blocks is empty. */
typedef struct {
    int counts[DEF_KIND_COUNT];
    Block *lists[DEF_KIND_COUNT]; /* by DefId */
    Buffer actions;               /* pointers to those that have been defined */
    Arena arena;
} Blocks;

/* Adds a file, which must outlive `blocks`. An extra block replaces a built-in one of its id. */
void blocks_add(Blocks *blocks, const Source *source, Authorship origin, Faults *faults);
void blocks_free(Blocks *blocks);

/* NULL if the block lacks that key. */
const BlockEntry *block_entry(const Block *block, const char *key);

/* Reports a fault at the line of one of the block's keys, or else of its head. Returns false. */
bool block_blame(Block *block, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
