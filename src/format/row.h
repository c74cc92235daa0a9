/* The one syntax of all that is stored. A row is a line: a tag, then "key=value" cells, with tabs
 * between them. In a value, a control character or a backslash is written "\xHH". */
#ifndef HEXBARROW_FORMAT_ROW_H
#define HEXBARROW_FORMAT_ROW_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

enum {
    ROW_MAX_CELLS = 96
};

/* To write a row: row_begin, unless it has no tag; for each cell, row_key and then the value in
 * one or more pieces; row_end. */
void row_begin(Buffer *out, const char *tag);
void row_key(Buffer *out, const char *key);
void row_add_text(Buffer *out, const char *text);
void row_add_int(Buffer *out, int number);
void row_add_u64(Buffer *out, uint64_t number);
void row_end(Buffer *out);

typedef struct {
    const char *key, *value;
} RowCell;

/* A row that has been read. Its values are unescaped, and safe to show. */
typedef struct {
    const char *tag; /* "" if it has none */
    int count;
    RowCell cells[ROW_MAX_CELLS];
} Row;

/* Takes a line apart in place. What is no cell, and cells past the limit, are dropped. */
void row_split(char *line, Row *row);

bool row_is(const Row *row, const char *tag);

/* NULL if there is no such cell. */
const char *row_value(const Row *row, const char *key);

/* Starts a row with the cells of one that was read. Of two cells with one key, the first counts. */
void row_copy(Buffer *out, const char *tag, const Row *row);

typedef struct RowReader RowReader;

/* Takes every row of a text in one version of a format, and writes the text of the next. */
typedef void Migration(RowReader *old, Buffer *out);

/* A file's first row has the format's tag, and the version in which the rest is written. */
typedef struct {
    const char *tag;
    Migration *const *migrations; /* from version 1 to 2, from 2 to 3..., then NULL */
} Format;

/* The version that is written: one more than there are migrations. */
int format_version(const Format *format);

/* Starts the first row, which the caller adds to and ends. */
void format_begin(const Format *format, Buffer *out);

struct RowReader {
    const Format *format;
    int version; /* of the text; 0 until a first row says */
    const char *next, *end;
    Buffer line, migrated;
};

/* Starts on a text, or moves on to more of the same file, and migrates it to the current version.
 * Give `reader` its format first. */
void rows_open(RowReader *reader, const char *text, size_t length);

/* The next whole row. It lasts until the next call. */
bool rows_next(RowReader *reader, Row *row);

void rows_close(RowReader *reader);

#endif
