#include "base/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    ARENA_BLOCK_BYTES = 32 * 1024
};

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
};

/* Never 0, as an allocator may answer that with NULL. */
static size_t total_bytes(size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        abort();
    }
    size_t bytes = count * size;
    return bytes > 0 ? bytes : 1;
}

static void *or_abort(void *block)
{
    if (!block) {
        abort();
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(1, total_bytes(count, size)));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return or_abort(realloc(block, total_bytes(count, size)));
}

void *arena_new(Arena *arena, size_t count, size_t size)
{
    const size_t alignment = alignof(max_align_t);
    size_t bytes = (total_bytes(count, size) + alignment - 1) / alignment * alignment;
    struct ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < bytes) {
        size_t capacity = bytes > ARENA_BLOCK_BYTES ? bytes : ARENA_BLOCK_BYTES;
        block = memory_new(1, sizeof *block + capacity);
        block->capacity = capacity;
        block->older = arena->newest;
        arena->newest = block;
    }
    void *start = block->bytes + block->used;
    block->used += bytes;
    return start;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_new(arena, length + 1, 1), text, length);
}

char *arena_copy(Arena *arena, const char *text)
{
    return arena_text(arena, text, strlen(text));
}

void arena_free(Arena *arena)
{
    struct ArenaBlock *block = arena->newest;
    arena->newest = NULL;
    while (block) {
        struct ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}
