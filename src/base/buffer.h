/* A growing run of bytes or text. A zeroed Buffer is empty. */
#ifndef HEXBARROW_BASE_BUFFER_H
#define HEXBARROW_BASE_BUFFER_H

#include <stddef.h>

#include "base/util.h"

typedef struct {
    char *bytes; /* followed by a NUL; NULL until something is added */
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char character);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_set_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Makes room for contents of that length. */
void buffer_grow(Buffer *buffer, size_t length);

/* For writing in place: the end of the contents, with room for `most` more bytes. buffer_commit()
 * then takes in those before `end`. */
static inline char *buffer_room(Buffer *buffer, size_t most)
{
    if (!buffer->bytes || buffer->length + most >= buffer->capacity) {
        buffer_grow(buffer, buffer->length + most);
    }
    return buffer->bytes + buffer->length;
}

static inline void buffer_commit(Buffer *buffer, char *end)
{
    *end = '\0';
    buffer->length = (size_t)(end - buffer->bytes);
}

/* Shortens the contents to `length`, keeping the memory. */
void buffer_cut(Buffer *buffer, size_t length);

/* The contents as a string, never NULL. */
const char *buffer_text(const Buffer *buffer);

void buffer_free(Buffer *buffer);

#endif
