#include "store/one_row.h"

#include "os/file.h"

enum {
    ONE_ROW_MAX_BYTES = 1024
};

bool one_row_save(const char *path, const Format *format, const Table *table, const void *object,
                  unsigned flags, Error *error)
{
    Buffer text = {0};
    format_begin(format, &text);
    table_write(table, object, NO_LEXICON, &text);
    row_end(&text);
    bool done = file_replace(path, text.bytes, text.length, flags, error);
    buffer_free(&text);
    return done;
}

bool one_row_load(const char *path, const Format *format, const Table *table, void *object)
{
    Buffer text = {0};
    Error ignored;
    Row row;
    RowReader reader = {.format = format};
    file_read(path, ONE_ROW_MAX_BYTES, &text, &ignored);
    rows_open(&reader, text.bytes, text.length);
    bool good = rows_next(&reader, &row) && reader.version > 0 &&
                table_read(table, &row, object, NO_LEXICON);
    rows_close(&reader);
    buffer_free(&text);
    return good;
}
