/* Reads "key = value" into a struct, by a table that says where each key goes and what it takes. */
#ifndef HEXBARROW_FORMAT_FIELDS_H
#define HEXBARROW_FORMAT_FIELDS_H

#include "format/words.h"

/* What is stored, and how it is written. */
typedef enum {
    FIELD_TEXT,       /* const char *: at most `high` bytes */
    FIELD_NUMBER,     /* int: from `low` to `high` */
    FIELD_STAT,       /* int16_t: the same */
    FIELD_BOOL,       /* bool */
    FIELD_CHOICE,     /* an enum: one of the `high` `names` */
    FIELD_FLAGS,      /* unsigned: a bit for each of the `high` `names` that is listed */
    FIELD_GLYPH,      /* char */
    FIELD_SYMBOL,     /* uint32_t: one character, one cell wide */
    FIELD_DEPTHS,     /* two ints: "4-6", "4-" or "4" */
    FIELD_DEF,        /* DefId: an id of `kind` */
    FIELD_QUANTITIES, /* Quantities of `kind`: "rat 3, ghoul" */
} FieldType;

typedef struct {
    const char *key;
    size_t offset;
    FieldType type;
    int low, high;
    DefKind kind;
    const char *const *names;
} Field;

typedef struct {
    const Field *fields;
    int count;
    void *object; /* what the offsets are into */
} FieldTable;

#define FIELD_TABLE(fields, object) ((FieldTable){fields, COUNT_OF(fields), object})

/* The tables that one section or file may use, and what reading them needs. */
typedef struct {
    const Content *content;
    Arena *arena;
    int table_count;
    FieldTable tables[4];
} Form;

void form_add(Form *form, FieldTable table);

/* The error has no file or line. */
bool form_set(const Form *form, const char *key, const char *value, Error *error);

#endif
