/* The first pass over data: which definitions there are, and the text of each. Once every id is
 * known, definitions can refer to each other in any order. */
#ifndef HEXBARROW_CONTENT_LOAD_BLOCKS_H
#define HEXBARROW_CONTENT_LOAD_BLOCKS_H

#include "base/buffer.h"
#include "content/content.h"

typedef struct BlockEntry {
    const char *key, *value;
    const Source *source;
    int line;
    bool is_change; /* by a [change] that has the authorship of its block */
    struct BlockEntry *next;
} BlockEntry;

typedef enum {
    FROM_BUILT_IN,
    FROM_MOD,
} Authorship;

/* A section of an INI file, or a whole vault, which has no entries. */
typedef struct {
    DefKind kind;
    const char *id;
    const Source *source;
    Authorship origin;
    int line;
    BlockEntry *entries;
    const BlockEntry *replaced;  /* those of the built-in block whose place it took */
    BlockEntry changed_at;       /* where a mod first changes a built-in block; else zeroed */
    const BlockEntry *inherited; /* the aliases of the block that it replaces, or NULL */
    Faults *faults;              /* where its own go */
    bool broken;                 /* it has one, so what was read of it is not to be judged */
} Block;

/* A zeroed Blocks is empty. */
typedef struct {
    int counts[DEF_KIND_COUNT];
    Block *lists[DEF_KIND_COUNT]; /* by DefId */
    int change_count;
    Block *changes; /* sections "[change KIND id]" that are yet to be applied */
    Buffer actions; /* pointers to those that have been defined */
    Arena arena;
} Blocks;

/* Adds a file, which must outlive `blocks`. An extra block replaces a built-in one of its id. */
void blocks_add(Blocks *blocks, const Source *source, Authorship origin, Faults *faults);

/* Applies the changes that have been added. Each key takes the place of its namesake or, with no
 * value, removes it. */
void blocks_apply_changes(Blocks *blocks);
void blocks_free(Blocks *blocks);

/* NULL if the block lacks that key. */
const BlockEntry *block_entry(const Block *block, const char *key);

/* Reports a fault at the line of one of the block's keys, or else of its head. Returns false. */
bool block_blame(Block *block, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
