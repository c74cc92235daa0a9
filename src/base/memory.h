/* Allocation. Every size is bounded by a stated limit, so running out of memory aborts. */
#ifndef HEXBARROW_BASE_MEMORY_H
#define HEXBARROW_BASE_MEMORY_H

#include <stddef.h>

#include "base/util.h"

/* Zeroed memory, never NULL. Release it with free(). */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Like realloc, and never NULL. What is added is not zeroed. */
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));

/* Many allocations with one owner and one lifetime. A zeroed Arena is empty. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed memory that lasts until arena_free. */
void *arena_new(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

/* A copy of an array; NULL if that is empty. */
void *arena_keep(Arena *arena, const void *array, size_t count, size_t size);

/* A terminated copy of `length` bytes. */
char *arena_text(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));

/* The same for a whole string. */
char *arena_copy(Arena *arena, const char *text) __attribute__((returns_nonnull));

/* The same for what printf would print. */
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

void arena_free(Arena *arena);

#endif
