#include "base/memory.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALL_LEAST_BYTES = 128,
    SMALL_MOST_BYTES = 2048,
    /* Blocks double from the one size to the other, so that a small arena is cheap. */
    ARENA_LEAST_BYTES = 512,
    ARENA_MOST_BYTES = 64 * 1024,
};

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
};

/* Never 0, as an allocator may answer that with NULL. */
static size_t total_bytes(size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) {
        abort();
    }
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

/* An allocator keeps a few freed blocks of each small size, so the fewer sizes, the less it keeps.
 */
static size_t round_if_small(size_t bytes)
{
    size_t rounded = SMALL_LEAST_BYTES;
    while (rounded < bytes && rounded < SMALL_MOST_BYTES) {
        rounded *= 4;
    }
    return rounded > bytes ? rounded : bytes;
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return or_abort(realloc(block, round_if_small(total_bytes(count, size))));
}

static struct ArenaBlock *add_block(Arena *arena, size_t bytes)
{
    size_t usual = arena->newest ? 2 * arena->newest->capacity : ARENA_LEAST_BYTES;
    usual = usual < ARENA_MOST_BYTES ? usual : ARENA_MOST_BYTES;
    size_t capacity = bytes > usual ? bytes : usual;
    struct ArenaBlock *block = memory_new(1, sizeof *block + capacity);
    block->capacity = capacity;
    block->older = arena->newest;
    arena->newest = block;
    return block;
}

/* The alignment is a power of two. */
static void *take(Arena *arena, size_t bytes, size_t alignment)
{
    struct ArenaBlock *block = arena->newest;
    size_t start = block ? (block->used + alignment - 1) & ~(alignment - 1) : 0;
    if (!block || start + bytes > block->capacity) {
        block = add_block(arena, bytes);
        start = 0;
    }
    block->used = start + bytes;
    return block->bytes + start;
}

void *arena_new(Arena *arena, size_t count, size_t size)
{
    return take(arena, total_bytes(count, size), alignof(max_align_t));
}

void *arena_keep(Arena *arena, const void *array, size_t count, size_t size)
{
    return count > 0 ? memcpy(arena_new(arena, count, size), array, count * size) : NULL;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(take(arena, length + 1, 1), text, length);
}

char *arena_copy(Arena *arena, const char *text)
{
    return arena_text(arena, text, strlen(text));
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)int_max(vsnprintf(NULL, 0, format, arguments), 0) + 1;
    va_end(arguments);

    char *text = take(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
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
