/* Writes the C initialisers of structs. They name each member, so they suit any machine. */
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

/* The macros below write a member of `*it` to `out`. A number is any integer, enum or bool. */
#define NUMBER(member) write_number(out, #member, it->member)
#define NUMBERS(array)                                                            \
    for (int nth = 0; nth < COUNT_OF(it->array); nth++) {                         \
        buffer_printf(&out->text, ".%s[%d] = %d, ", #array, nth, it->array[nth]); \
    }
#define BITS(member) \
    buffer_printf(&out->text, ".%s = %#llx, ", #member, (unsigned long long)it->member)
#define STRING(member) write_string(out, #member, it->member)
#define STRUCT(member, writer) write_struct(out, #member, &it->member, writer)
#define STRUCTS(array, Type, writer) \
    write_structs(out, #array, it->array, COUNT_OF(it->array), VALUE_TYPE(Type, writer))
#define POINTER(member, count, Type, writer) \
    write_pointer(out, #member, it->member, count, VALUE_TYPE(Type, writer))

void write_number(Initialisers *out, const char *member, int64_t number);
void write_string(Initialisers *out, const char *member, const char *string);
void write_struct(Initialisers *out, const char *member, const void *value, ValueWriter *writer);
void write_structs(Initialisers *out, const char *member, const void *values, int count,
                   ValueType type);

/* A pointer to a copy of an array, or NULL if that is empty. */
void write_pointer(Initialisers *out, const char *member, const void *values, int count,
                   ValueType type);

/* Just the value: a string, or an array in braces. Two strings come out as one only if they are
 * one, since the game tells verbs and names apart by their addresses. */
void write_string_value(Initialisers *out, const char *string);
void write_array_value(Initialisers *out, const void *values, int count, ValueType type);

#endif
