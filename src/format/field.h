/* How one member of a struct is spelled as text, and what it may hold. A field is where the
 * member is and then what it is:
 *
 *     {FIELD("life", Actor, life), AS_NUMBER(0, 999)}                 life=7
 *     {FIELD("facing", Actor, facing), AS_CHOICE(DIRECTION_NAMES)}    facing=sw
 *     {LIST("lands", Monster, lands, land_count), AS_ID(DEF_STRATUM)} lands=tombs caves
 *
 * format/table.h puts fields together. Enums and ids are always spelled by name. */
#ifndef HEXBARROW_FORMAT_FIELD_H
#define HEXBARROW_FORMAT_FIELD_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"

/* A name that was retired from a list of names, and the one that took its place. */
typedef struct {
    const char *const *names;
    const char *retired, *successor;
} Alias;

/* What fields need from the layers above. Without `find` and `name`, ids are left alone. */
typedef struct {
    const void *data;
    int (*find)(const void *data, int kind, const char *id, Error *error); /* -1 if there is none */
    const char *(*name)(const void *data, int kind, int index);            /* NULL likewise */
    const Alias *aliases; /* ending in a zeroed one; may be NULL */
    const void *scope;    /* for Field.fits, which is not asked without it */
    Arena *arena;         /* owns the strings that are read */
    Buffer *lost; /* if there is one, unknown names and ids are no error, but are listed in it */
} Lexicon;

#define NO_LEXICON (&(const Lexicon){0})

/* Lists a name as lost, once: "imp, pike". */
void lexicon_lose(const Lexicon *lexicon, const char *name);

typedef enum {
    FIELD_NUMBER,
    FIELD_U64,
    FIELD_BOOL,
    FIELD_CHOICE,
    FIELD_FLAGS,
    FIELD_PAIR,
    FIELD_GLYPH,
    FIELD_TEXT,
    FIELD_STRING,
    FIELD_ID,
    FIELD_CUSTOM,
    FIELD_PART,
    FIELD_ROW,
} FieldType;

typedef enum {
    FORM_ONE,
    FORM_EACH,
    FORM_ARRAY,
    FORM_LIST,
    FORM_TALLY,
} FieldForm;

typedef struct Field Field;

/* One member on its way in from text. */
typedef struct {
    const Field *field;
    const Lexicon *lexicon;
    Error *error;
    bool lost; /* an id that it needs is */
} Parsing;

struct Field {
    const char *key;
    unsigned offset, size; /* the size is that of one value */
    int count_at;          /* from a list to the int that counts it */
    int low, high;
    int16_t capacity; /* of an array */
    FieldForm form : 4;
    FieldType type : 4;
    bool optional;
    union {
        const char *const *names;  /* of a choice, flags or a tally */
        const struct Table *table; /* of a part or a row */
        bool (*read)(Parsing *parsing, const char *text, void *member); /* of FIELD_CUSTOM */
    };
    bool (*fits)(const void *member, const void *scope); /* a further limit */
};

#define MEMBER(Struct, member) (((Struct *)0)->member)
#define ELEMENTS(name, Struct, array, how)                                                   \
    .key = (name), .offset = offsetof(Struct, array), .size = sizeof *MEMBER(Struct, array), \
    .form = (how), .capacity = COUNT_OF(MEMBER(Struct, array))

/* Where it is: one value; a whole array; the first `count` of an array; or an array of numbers
 * with a name for each, spelled "held:1,burning:3". */
#define FIELD(name, Struct, member) \
    .key = (name), .offset = offsetof(Struct, member), .size = sizeof MEMBER(Struct, member)
#define ARRAY(name, Struct, array) ELEMENTS(name, Struct, array, FORM_ARRAY)
#define LIST(name, Struct, array, count)      \
    ELEMENTS(name, Struct, array, FORM_LIST), \
        .count_at = (int)offsetof(Struct, count) - (int)offsetof(Struct, array)
#define TALLY(name, Struct, array, list) ELEMENTS(name, Struct, array, FORM_TALLY), .names = (list)

/* What it is. Numbers, choices and flags may be of any width; one or two bytes are unsigned unless
 * the least is negative. */
#define AS_NUMBER(least, most) .type = FIELD_NUMBER, .low = (least), .high = (most)
#define AS_COUNT AS_NUMBER(0, COUNT_MAX)
#define COUNT_MAX (1 << 30) /* beyond any run, and far from overflow */
#define AS_AMOUNT AS_NUMBER(-(1 << 20), 1 << 20)
#define AS_U64 .type = FIELD_U64
#define AS_BOOL .type = FIELD_BOOL
#define AS_CHOICE(list) .type = FIELD_CHOICE, .names = (list), .high = COUNT_OF(list) - 1
#define AS_FLAGS(list) .type = FIELD_FLAGS, .names = (list), .high = COUNT_OF(list) - 1
#define AS_PAIR(least, most) .type = FIELD_PAIR, .low = (least), .high = (most) /* two ints */
#define AS_GLYPH .type = FIELD_GLYPH                                            /* a char */
#define AS_TEXT .type = FIELD_TEXT                               /* an array of char */
#define AS_STRING(most) .type = FIELD_STRING, .high = (most)     /* a pointer to `most` bytes */
#define AS_ID(kind) .type = FIELD_ID, .low = (kind)              /* an int, by the Lexicon */
#define AS_CUSTOM(reader) .type = FIELD_CUSTOM, .read = (reader) /* and never written */

/* An id that may be -1, a string that may be NULL, or a choice whose zero means none. Their cell is
 * then left out. */
#define OPTIONAL .optional = true

static inline bool field_has_table(const Field *field)
{
    return field->type == FIELD_PART || field->type == FIELD_ROW;
}

typedef enum {
    FIELD_READ,
    FIELD_LOST, /* it needs an id that is now listed as lost, and has been given the first */
    FIELD_BAD,
} FieldResult;

/* The error names the key, but no file or line. */
FieldResult field_read(const Field *field, const char *text, void *member, const Lexicon *lexicon,
                       Error *error);

/* Gives a member what a missing cell means: zero, or as near to it as the field allows. */
void field_clear(const Field *field, void *member);

/* Whether its cell can be left out. Any other choice is spelled, wherever it is in its enum. */
bool field_is_clear(const Field *field, const void *member);

void field_write(const Field *field, const void *member, const Lexicon *lexicon, Buffer *out);

/* Whether a member holds what could have been read. */
bool field_holds(const Field *field, const void *member, const Lexicon *lexicon);

/* How many values a member has. */
int field_count(const Field *field, const void *member);
void field_set_count(const Field *field, void *member, int count);

#endif
