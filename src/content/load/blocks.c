#include "content/load/blocks.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/lexicon.h"
#include "content/names.h"
#include "format/record.h"

#define VAULT_SUFFIX ".level"

static const char *keep(Blocks *blocks, const char *text)
{
    return arena_text(&blocks->arena, text, strlen(text));
}

/* Returns where the block went, which lasts until the next is added; NULL on error. */
static Block *add_block(Blocks *blocks, DefKind kind, Block block, Error *error)
{
    if (!words_check_id(block.id, error)) {
        return NULL;
    }
    int count = blocks->counts[kind];
    int index = 0;
    while (index < count && strcmp(blocks->lists[kind][index].id, block.id) != 0) {
        index++;
    }
    if (index < count && blocks->lists[kind][index].origin == block.origin) {
        const Block *first = &blocks->lists[kind][index];
        error_set(error, "duplicate %s '%s': it is already defined at %s:%d", DEF_KIND_NAMES[kind],
                  block.id, first->source->name, int_max(first->line, 1));
        return NULL;
    }
    int limit = kind == DEF_TERRAIN ? TERRAIN_MAX : DEF_MAX;
    if (index == limit) {
        error_set(error, "more than the limit of %d %s definitions", limit, DEF_KIND_NAMES[kind]);
        return NULL;
    }
    if (index == count) {
        blocks->lists[kind] = memory_resize(blocks->lists[kind], (size_t)count + 1, sizeof block);
        blocks->counts[kind]++;
    }
    block.id = keep(blocks, block.id);
    blocks->lists[kind][index] = block;
    return &blocks->lists[kind][index];
}

static Block *add_section(Blocks *blocks, const char *section, Block block, Error *error)
{
    Words words = words_of(section, error);
    const char *id = words.rest;
    int kind = 0;
    if (!words_choice(&words, (Choices){"section", DEF_KIND_NAMES, DEF_VAULT}, &kind)) {
        return NULL;
    }
    if (*id != ' ') {
        error_set(error, "a section needs an id, as in [%s my_id]", DEF_KIND_NAMES[kind]);
        return NULL;
    }
    block.id = id + 1;
    return add_block(blocks, (DefKind)kind, block, error);
}

static bool add_records(Blocks *blocks, RecordReader *reader, Block head, Error *error)
{
    BlockEntry **tail = NULL;
    Record record;
    RecordResult result;
    while ((result = record_next(reader, &record, error)) != RECORD_END) {
        if (result == RECORD_BAD) {
            return false;
        }
        if (result == RECORD_SECTION) {
            head.line = record.line;
            Block *block = add_section(blocks, record.section, head, error);
            if (!block) {
                return block_blame(&head, NULL, error);
            }
            tail = &block->entries;
        } else if (tail) {
            *tail = arena_new(&blocks->arena, 1, sizeof **tail);
            **tail = (BlockEntry){keep(blocks, record.key), keep(blocks, record.value), record.line,
                                  NULL};
            tail = &(*tail)->next;
        } else {
            return error_at(error, head.source->name, record.line,
                            "'%s' comes before any section, such as [monster my_id]", record.key);
        }
    }
    return true;
}

/* "vaults/Twin-Wells.level" is "twin_wells". */
static bool add_vault(Blocks *blocks, Block block, Error *error)
{
    const char *slash = strrchr(block.source->name, '/');
    const char *name = slash ? slash + 1 : block.source->name;
    char *id = arena_text(&blocks->arena, name, strlen(name) - strlen(VAULT_SUFFIX));
    for (char *letter = id; *letter; letter++) {
        if (*letter == '-' || *letter == ' ') {
            *letter = '_';
        }
    }
    record_tidy_name(id);
    block.id = id;
    return add_block(blocks, DEF_VAULT, block, error) || block_blame(&block, NULL, error);
}

bool blocks_add(Blocks *blocks, const Source *source, Provenance origin, Error *error)
{
    Block head = {.source = source, .origin = origin};
    const char *suffix = strrchr(source->name, '.');
    if (suffix && text_same(suffix, VAULT_SUFFIX)) {
        return add_vault(blocks, head, error);
    }
    RecordReader *reader = record_open(*source);
    bool added = add_records(blocks, reader, head, error);
    record_close(reader);
    return added;
}

void blocks_free(Blocks *blocks)
{
    for (int kind = 0; kind < DEF_KIND_COUNT; kind++) {
        free(blocks->lists[kind]);
    }
    arena_free(&blocks->arena);
}

const BlockEntry *block_entry(const Block *block, const char *key)
{
    const BlockEntry *entry = block->entries;
    while (entry && strcmp(entry->key, key) != 0) {
        entry = entry->next;
    }
    return entry;
}

bool block_blame(const Block *block, const char *key, Error *error)
{
    const BlockEntry *entry = key ? block_entry(block, key) : NULL;
    return error_at(error, block->source->name, entry ? entry->line : block->line, "%s",
                    error->text);
}
