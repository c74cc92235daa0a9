/* Tables that say how the members of a struct become the cells of a row, and back. A member that
 * is zero is left out, and a cell that is missing reads as zero. Cells that no column names are
 * ignored, so that one row can hold several tables. */
#ifndef HEXBARROW_FORMAT_TABLE_H
#define HEXBARROW_FORMAT_TABLE_H

#include <stddef.h>

#include "content/content.h"
#include "format/row.h"

typedef enum {
    COLUMN_INT,    /* from `low` to `high` */
    COLUMN_U64,    /* uint64_t */
    COLUMN_BOOL,   /* "1" */
    COLUMN_NAME,   /* an enum, by its name */
    COLUMN_FLAGS,  /* a bit for each name: "solid,opaque" */
    COLUMN_TALLY,  /* an array of uint8_t or int16_t, one for each name: "held:1,burning:3" */
    COLUMN_HEX,    /* "4,12" */
    COLUMN_GLYPH,  /* a char */
    COLUMN_TEXT,   /* an array of char */
    COLUMN_STRING, /* a pointer to text, which may be NULL */
    COLUMN_DEF,    /* a DefId of kind `low`, by its id; NO_DEF if the data lacks it */
    COLUMN_ACTION, /* the same for one of Content.actions */
    COLUMN_TYPE_COUNT,
} ColumnType;

typedef struct {
    const char *key;
    size_t offset, size;
    ColumnType type;
    int low, high;
    const char *const *names; /* `high` + 1 of them */
} Column;

/* A column is {COLUMN("life", Actor, life), AS_INT(0, 99)}. */
#define COLUMN(key, Struct, member) key, offsetof(Struct, member), sizeof(((Struct *)0)->member)
#define AS(type) COLUMN_##type, 0, 0, NULL
#define AS_INT(low, high) COLUMN_INT, low, high, NULL
#define AS_NAMED(type, names, count) COLUMN_##type, 0, (count)-1, names
#define AS_DEF(kind) COLUMN_DEF, kind, 0, NULL

typedef struct {
    const Column *columns;
    int count;
} Table;

/* Takes a braced list of columns. */
#define TABLE_OF(...)                                                         \
    {                                                                         \
        (const Column[]) __VA_ARGS__, COUNT_OF(((const Column[])__VA_ARGS__)) \
    }

/* What some types of column need. Either may be NULL if the table has no such column. */
typedef struct {
    const Content *content; /* for definitions and actions */
    Arena *strings;         /* owns the strings that are read */
} TableContext;

#define NO_CONTEXT ((TableContext){NULL, NULL})

/* Adds cells to the row being written. */
void table_write(const Table *table, const void *object, const Content *content, Buffer *out);

/* The same, with the members that are zero. */
void table_write_all(const Table *table, const void *object, Buffer *out);

/* A whole row of one table. */
void table_write_row(const char *tag, const Table *table, const void *object,
                     const Content *content, Buffer *out);

/* Sets every member that the table names. False if a value is malformed or out of range; that
 * member is then zero. */
bool table_read(const Table *table, const Row *row, void *object, TableContext context);

#endif
