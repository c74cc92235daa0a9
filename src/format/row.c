#include "format/row.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    KEY_MAX = 30
};

static const char HEX_DIGITS[] = "0123456789abcdef";

void row_begin(Buffer *out, const char *tag)
{
    buffer_add_text(out, tag);
}

void row_key(Buffer *out, const char *key)
{
    char *end = buffer_room(out, KEY_MAX + 2);
    if (out->length > 0 && end[-1] != '\n') {
        *end++ = '\t';
    }
    for (int i = 0; i < KEY_MAX && key[i]; i++) {
        *end++ = key[i];
    }
    *end++ = '=';
    buffer_commit(out, end);
}

static bool is_plain(char character)
{
    unsigned char byte = (unsigned char)character;
    return byte >= ' ' && byte != '\\' && byte != 0x7F;
}

void row_add_text(Buffer *out, const char *text)
{
    while (*text) {
        const char *start = text;
        while (is_plain(*text)) {
            text++;
        }
        buffer_add(out, start, (size_t)(text - start));
        if (*text) {
            unsigned char byte = (unsigned char)*text++;
            buffer_add(out, (char[]){'\\', 'x', HEX_DIGITS[byte / 16], HEX_DIGITS[byte % 16]}, 4);
        }
    }
}

/* Not printf, which would be most of the cost of a save. */
void row_add_u64(Buffer *out, uint64_t number)
{
    size_t length = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) {
        length++;
    }
    char *digits = buffer_room(out, length);
    buffer_commit(out, digits + length);
    for (; length > 0; number /= 10) {
        digits[--length] = (char)('0' + number % 10);
    }
}

void row_add_int(Buffer *out, int number)
{
    if (number < 0) {
        buffer_add_char(out, '-');
    }
    row_add_u64(out, (uint64_t)llabs(number));
}

void row_end(Buffer *out)
{
    buffer_add_char(out, '\n');
}

void row_copy(Buffer *out, const char *tag, const Row *row)
{
    row_begin(out, tag);
    for (int i = 0; i < row->count; i++) {
        row_key(out, row->cells[i].key);
        row_add_text(out, row->cells[i].value);
    }
}

static int hex_digit(char digit)
{
    const char *found = digit ? strchr(HEX_DIGITS, digit) : NULL;
    return found ? (int)(found - HEX_DIGITS) : -1;
}

static void unescape(char *value)
{
    char *out = strchr(value, '\\');
    for (const char *in = out; in && *in; out++) {
        bool escape = in[0] == '\\' && in[1] == 'x' && hex_digit(in[2]) >= 0;
        if (escape && hex_digit(in[3]) >= 0) {
            *out = (char)(hex_digit(in[2]) * 16 + hex_digit(in[3]));
            in += 4;
        } else {
            *out = *in++;
        }
    }
    if (out) {
        *out = '\0';
    }
    text_make_safe(value);
}

void row_split(char *line, Row *row)
{
    row->tag = "";
    row->count = 0;
    for (char *piece = line, *rest; piece && row->count < ROW_MAX_CELLS; piece = rest) {
        rest = strchr(piece, '\t');
        if (rest) {
            *rest++ = '\0';
        }
        char *value = strchr(piece, '=');
        if (value) {
            *value++ = '\0';
            unescape(value);
            row->cells[row->count++] = (RowCell){piece, value};
        } else if (piece == line) {
            row->tag = piece;
        }
    }
}

bool row_is(const Row *row, const char *tag)
{
    return strcmp(row->tag, tag) == 0;
}

const char *row_value(const Row *row, const char *key)
{
    for (int i = 0; i < row->count; i++) {
        if (row->cells[i].key[0] == key[0] && strcmp(row->cells[i].key, key) == 0) {
            return row->cells[i].value;
        }
    }
    return NULL;
}

int format_version(const Format *format)
{
    int version = 1;
    while (format->migrations[version - 1]) {
        version++;
    }
    return version;
}

void format_begin(const Format *format, Buffer *out)
{
    row_begin(out, format->tag);
    row_key(out, "version");
    row_add_int(out, format_version(format));
}

void rows_open(RowReader *reader, const char *text, size_t length)
{
    const Format *format = reader->format;
    Row first;
    reader->next = text;
    reader->end = text + length;
    if (rows_next(reader, &first) && row_is(&first, format->tag) && row_value(&first, "version")) {
        text_to_int(row_value(&first, "version"), 1, INT_MAX, &reader->version);
    }
    reader->next = text;
    for (int from = reader->version; from > 0 && from < format_version(format); from++) {
        Buffer newer = {0};
        format->migrations[from - 1](reader, &newer);
        buffer_free(&reader->migrated);
        reader->migrated = newer;
        reader->next = buffer_text(&newer);
        reader->end = reader->next + newer.length;
    }
}

bool rows_next(RowReader *reader, Row *row)
{
    while (reader->next < reader->end && *reader->next == '\n') {
        reader->next++;
    }
    const char *newline = memchr(reader->next, '\n', (size_t)(reader->end - reader->next));
    if (!newline) {
        return false;
    }
    buffer_cut(&reader->line, 0);
    buffer_add(&reader->line, reader->next, (size_t)(newline - reader->next));
    reader->next = newline + 1;
    row_split(reader->line.bytes, row);
    return true;
}

void rows_close(RowReader *reader)
{
    buffer_free(&reader->line);
    buffer_free(&reader->migrated);
}
