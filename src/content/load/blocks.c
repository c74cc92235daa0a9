#include "content/load/blocks.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/lexicon.h"
#include "content/names.h"
#include "format/record.h"

#define VAULT_SUFFIX ".level"

/* Returns where the block went, which lasts until the next is added; NULL on error. */
static Block *add_block(Blocks *blocks, DefKind kind, Block block, Error *error)
{
    if (!words_check_id(block.id, error)) {
        return NULL;
    }
    int count = blocks->counts[kind];
    int index = 0;
    while (index < count && !text_equal(blocks->lists[kind][index].id, block.id)) {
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
    if (index < count) {
        block.inherited = block_entry(&blocks->lists[kind][index], "aliases");
        block.replaced = blocks->lists[kind][index].entries;
    } else {
        blocks->lists[kind] = memory_resize(blocks->lists[kind], (size_t)count + 1, sizeof block);
        blocks->counts[kind]++;
    }
    blocks->lists[kind][index] = block;
    return &blocks->lists[kind][index];
}

static Block *add_section(Blocks *blocks, const char *section, Block block, Error *error)
{
    Words words = words_of(section, error);
    bool is_change = words_take(&words, "change");
    const char *id = words.rest;
    const char *names[DEF_KIND_COUNT];
    memcpy(names, DEF_KIND_NAMES, sizeof names);
    names[DEF_VAULT] = is_change ? names[DEF_VAULT] : NULL; /* each is a file */
    int kind = 0;
    if (!words_choice(&words, CHOICES("section", names), &kind)) {
        return NULL;
    }
    if (*id != ' ') {
        error_set(error, "a section needs an id, as in [%s my_id]", DEF_KIND_NAMES[kind]);
        return NULL;
    }
    block.id = arena_copy(&blocks->arena, id + 1);
    block.kind = (DefKind)kind;
    if (!is_change) {
        return add_block(blocks, block.kind, block, error);
    }
    blocks->changes = memory_resize(blocks->changes, (size_t)++blocks->change_count, sizeof block);
    blocks->changes[blocks->change_count - 1] = block;
    return &blocks->changes[blocks->change_count - 1];
}

/* The keys of a section that was refused are passed over. */
static void add_records(Blocks *blocks, RecordReader *reader, Block head)
{
    Block *block = NULL;
    BlockEntry **tail = NULL;
    Record record;
    Error error;
    for (RecordResult result; (result = record_next(reader, &record, &error)) != RECORD_END;) {
        if (result == RECORD_SECTION) {
            head.line = record.line;
            block = add_section(blocks, record.section, head, &error);
            tail = block ? &block->entries : NULL;
            if (!block) {
                Block refused = head;
                block_blame(&refused, NULL, "%s", error.text);
            }
        } else if (result == RECORD_BAD && (block || !*record.key)) {
            faults_add(head.faults, &error);
            if (block) {
                block->broken = true;
            }
        } else if (tail) {
            *tail = arena_new(&blocks->arena, 1, sizeof **tail);
            **tail = (BlockEntry){.key = arena_copy(&blocks->arena, record.key),
                                  .value = arena_copy(&blocks->arena, record.value),
                                  .source = head.source,
                                  .line = record.line};
            tail = &(*tail)->next;
        } else if (head.line == 0) {
            error_at(&error, head.source->name, record.line,
                     "'%s' comes before any section, such as [monster my_id]", record.key);
            faults_add(head.faults, &error);
        }
    }
}

/* "vaults/Twin-Wells.level" is "twin_wells". */
static void add_vault(Blocks *blocks, Block block)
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
    block.kind = DEF_VAULT;
    Error error;
    if (!add_block(blocks, DEF_VAULT, block, &error)) {
        block_blame(&block, NULL, "%s", error.text);
    }
}

void blocks_add(Blocks *blocks, const Source *source, Authorship origin, Faults *faults)
{
    Block head = {.source = source, .origin = origin, .faults = faults};
    const char *suffix = strrchr(source->name, '.');
    if (suffix && text_same(suffix, VAULT_SUFFIX)) {
        add_vault(blocks, head);
    } else {
        RecordReader *reader = record_open(*source);
        add_records(blocks, reader, head);
        record_close(reader);
    }
}

static void apply_entry(Block *block, Block *change, BlockEntry *entry)
{
    BlockEntry **link = &block->entries;
    while (*link && strcmp((*link)->key, entry->key) != 0) {
        link = &(*link)->next;
    }
    const BlockEntry *old = *link;
    if (old && old->is_change) {
        block_blame(change, entry->key, "'%s' is already changed at %s:%d", old->key,
                    old->source->name, old->line);
    } else if (!old && !*entry->value) {
        block_blame(change, entry->key, "there is no '%s' to remove", entry->key);
    } else if (*entry->value) {
        entry->is_change = true;
        entry->next = old ? old->next : NULL;
        *link = entry;
    } else {
        *link = old->next;
    }
}

static Block *find_changed(Blocks *blocks, Block *change)
{
    Block *list = blocks->lists[change->kind];
    const char *ids[DEF_MAX];
    for (int i = 0; i < blocks->counts[change->kind]; i++) {
        ids[i] = list[i].id;
    }
    Choices choices = {DEF_KIND_NAMES[change->kind], ids, blocks->counts[change->kind]};
    int index = text_find(change->id, ids, choices.count);
    if (index >= 0) {
        return &list[index];
    }
    Error error;
    words_unknown(change->id, choices, &error);
    block_blame(change, NULL, "%s", error.text);
    return NULL;
}

/* What a mod has changed is the mod's, and so are its faults. */
static void adopt(Block *block, const Block *change)
{
    block->broken |= change->broken;
    if (block->origin != change->origin) {
        block->origin = change->origin;
        block->faults = change->faults;
        block->changed_at = (BlockEntry){.source = change->source, .line = change->line};
        for (BlockEntry *entry = block->entries; entry; entry = entry->next) {
            entry->is_change = false;
        }
    }
}

/* A monster that a mod replaces is still met where it was, unless the mod says otherwise. */
static void inherit_habitat(Blocks *blocks, Block *block)
{
    static const char *const KEYS[] = {"lands", "role", "cost", "depths"};
    for (const BlockEntry *old = block->replaced; old; old = old->next) {
        BlockEntry **link = &block->entries;
        while (*link && strcmp((*link)->key, old->key) != 0) {
            link = &(*link)->next;
        }
        if (!*link && text_find(old->key, KEYS, COUNT_OF(KEYS)) >= 0) {
            *link = arena_new(&blocks->arena, 1, sizeof **link);
            **link = *old;
            (*link)->next = NULL;
        }
    }
}

void blocks_apply_changes(Blocks *blocks)
{
    for (int i = 0; i < blocks->counts[DEF_MONSTER]; i++) {
        inherit_habitat(blocks, &blocks->lists[DEF_MONSTER][i]);
    }
    for (int i = 0; i < blocks->change_count; i++) {
        Block *change = &blocks->changes[i];
        Block *block = find_changed(blocks, change);
        if (block) {
            adopt(block, change);
        }
        for (const BlockEntry *entry = change->entries; block && entry; entry = entry->next) {
            BlockEntry *copy = arena_new(&blocks->arena, 1, sizeof *copy);
            *copy = *entry;
            apply_entry(block, change, copy);
        }
    }
    blocks->change_count = 0;
}

void blocks_free(Blocks *blocks)
{
    for (int kind = 0; kind < DEF_KIND_COUNT; kind++) {
        free(blocks->lists[kind]);
    }
    free(blocks->changes);
    buffer_free(&blocks->actions);
    arena_free(&blocks->arena);
}

const BlockEntry *block_entry(const Block *block, const char *key)
{
    const BlockEntry *entry = block->entries;
    while (entry && !text_equal(entry->key, key)) {
        entry = entry->next;
    }
    return entry;
}

bool block_blame(Block *block, const char *key, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    const BlockEntry *entry = key ? block_entry(block, key) : NULL;
    if (block->changed_at.source && !(entry && entry->is_change)) {
        entry = &block->changed_at;
    }
    error_at(&error, (entry ? entry->source : block->source)->name,
             entry ? entry->line : block->line, "%s", error.text);
    block->broken = true;
    return faults_add(block->faults, &error);
}
