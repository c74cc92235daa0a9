#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    FIRST_CAPACITY = 64
};

void buffer_grow(Buffer *buffer, size_t length)
{
    buffer->capacity = length + length / 4 + FIRST_CAPACITY;
    buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
}

/* Lengthens the contents by `length` bytes, and returns where to write them. */
static char *extend(Buffer *buffer, size_t length)
{
    char *start = buffer_room(buffer, length);
    buffer_commit(buffer, start + length);
    return start;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t length)
{
    char *end = extend(buffer, length);
    if (length > 0) {
        memcpy(end, bytes, length);
    }
}

void buffer_add_char(Buffer *buffer, char character)
{
    *extend(buffer, 1) = character;
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_set_text(Buffer *buffer, const char *text)
{
    buffer_cut(buffer, 0);
    buffer_add_text(buffer, text);
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)int_max(vsnprintf(NULL, 0, format, arguments), 0);
    va_end(arguments);

    va_start(arguments, format);
    vsnprintf(extend(buffer, length), length + 1, format, arguments);
    va_end(arguments);
}

void buffer_cut(Buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
