/* Writes C initialisers. They give the members of a struct in order and not by name, so that the
 * compiler can tell if one is left out. */
#ifndef HEXBARROW_CONTENT_PRECOMPILE_INITIALISER_H
#define HEXBARROW_CONTENT_PRECOMPILE_INITIALISER_H

#include <stdint.h>

#include "base/buffer.h"

/* A zeroed one is empty. */
typedef struct {
    Buffer strings; /* their definitions, which go before `text` */
    Buffer text;
    Buffer defined; /* the address of each of `strings` */
} Initialisers;

void initialisers_free(Initialisers *out);

/* Writes what goes between the braces of one value. */
typedef void ValueWriter(Initialisers *out, const void *value);

typedef struct {
    const char *name;
    size_t size;
    ValueWriter *write;
} ValueType;

#define VALUE_TYPE(Type, writer) ((ValueType){#Type, sizeof(Type), writer})

/* Each of these writes a member of `*it` to `out`. A number is any integer, enum or bool. */
#define NUMBER(member) write_number(out, it->member)
#define BITS(member) write_bits(out, it->member)
#define STRING(member) write_string(out, it->member)
#define STRUCT(member, writer) write_struct(out, &it->member, writer)
#define STRUCTS(array, Type, writer) \
    write_structs(out, it->array, COUNT_OF(it->array), VALUE_TYPE(Type, writer))
#define POINTER(member, count, Type, writer) \
    write_pointer(out, it->member, count, VALUE_TYPE(Type, writer))
#define NUMBERS(array)                                        \
    do {                                                      \
        buffer_add_char(&out->text, '{');                     \
        for (int nth = 0; nth < COUNT_OF(it->array); nth++) { \
            write_number(out, it->array[nth]);                \
        }                                                     \
        buffer_add_text(&out->text, "}, ");                   \
    } while (0)

void write_number(Initialisers *out, int64_t number);
void write_bits(Initialisers *out, uint64_t bits);
void write_struct(Initialisers *out, const void *value, ValueWriter *writer);
void write_structs(Initialisers *out, const void *values, int count, ValueType type);

/* A pointer to a copy of an array, or NULL if that is empty. */
void write_pointer(Initialisers *out, const void *values, int count, ValueType type);

/* It may be NULL. Two that are not empty come out as one only if they are one, since the game tells
 * verbs and names apart by their addresses. */
void write_string(Initialisers *out, const char *string);

#endif
