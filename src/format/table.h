/* The fields of a struct. One table reads it from INI keys, writes it as rows, reads those back,
 * and checks its ranges. Tables nest:
 *
 *     {PART(World, ending), AS_TABLE(ENDING_TABLE)}                    more cells of this row
 *     {ONE_ROW("hero", World, hero), AS_TABLE(HERO_TABLE)}             a row after this one
 *     {ROWS("item", World, items, item_count), AS_TABLE(ITEM_TABLE)}   a row for each
 *
 * Keys are unique within a row, and tags within a file. A cell that is clear is left out, and one
 * that no field names is ignored. */
#ifndef HEXBARROW_FORMAT_TABLE_H
#define HEXBARROW_FORMAT_TABLE_H

#include "format/field.h"
#include "format/row.h"

typedef struct Table {
    const Field *fields;
    int count;
} Table;

/* Takes a braced list of fields. */
#define TABLE_OF(...)                                                       \
    {                                                                       \
        (const Field[]) __VA_ARGS__, COUNT_OF(((const Field[])__VA_ARGS__)) \
    }

#define PART(Struct, member) FIELD("", Struct, member), .type = FIELD_PART
#define ONE_ROW(tag, Struct, member) FIELD(tag, Struct, member), .type = FIELD_ROW
#define ROWS(tag, Struct, array, count) LIST(tag, Struct, array, count), .type = FIELD_ROW
#define OWN_PART .key = "", .type = FIELD_PART /* another table of the same struct */
#define AS_TABLE(inner) .table = (&(inner))

/* Rows whose table is of the struct that they are in: one, or `count` of them. In the nth of those,
 * EACH and EACH_PART stand for the nth element of an array. */
#define OWN_ROW(tag) .key = (tag), .type = FIELD_ROW
#define OWN_ROWS(tag, Struct, count, most) \
    OWN_ROW(tag), .form = FORM_LIST, .capacity = (most), .count_at = offsetof(Struct, count)
#define EACH(name, Struct, array) ELEMENTS(name, Struct, array, FORM_EACH)
#define EACH_PART(Struct, array) EACH("", Struct, array), .type = FIELD_PART

/* Sets the field of one INI key. The error has no file or line. */
bool table_set(const Table *table, void *object, const char *key, const char *value,
               const Lexicon *lexicon, Error *error);

/* Adds the keys of the table's cells to a list of `const char *`. */
void table_keys(const Table *table, Buffer *keys);

/* Adds cells to the row being written; table_write_all, also those that are clear. */
void table_write(const Table *table, const void *object, const Lexicon *lexicon, Buffer *out);
void table_write_all(const Table *table, const void *object, Buffer *out);

/* A whole row, and then the rows that belong to it; table_write_rows, only those. */
void table_write_row(const char *tag, const Table *table, const void *object,
                     const Lexicon *lexicon, Buffer *out);
void table_write_rows(const Table *table, const void *object, const Lexicon *lexicon, Buffer *out);

/* Sets every member that has a cell in this row, and empties the lists of rows that belong to it.
 * False if a value is malformed or out of range; that member is then clear. */
bool table_read(const Table *table, const Row *row, void *object, const Lexicon *lexicon);

/* Takes in a row that belongs to the table, at any depth, and ignores any other. One of a list is
 * left out if it needs an id that is lost, or is malformed or one too many, which returns false. */
bool table_read_rows(const Table *table, const Row *row, void *object, const Lexicon *lexicon);

/* Whether every member, at any depth, is in its range. The error names the first that is not. */
bool table_check(const char *tag, const Table *table, const void *object, const Lexicon *lexicon,
                 Error *error);

#endif
