#include "content/precompile/initialiser.h"

#include <inttypes.h>
#include <string.h>

void initialisers_free(Initialisers *out)
{
    buffer_free(&out->strings);
    buffer_free(&out->text);
    buffer_free(&out->defined);
}

void write_number(Initialisers *out, int64_t number)
{
    buffer_printf(&out->text, "%" PRId64 ", ", number);
}

void write_bits(Initialisers *out, uint64_t bits)
{
    buffer_printf(&out->text, "%#" PRIx64 ", ", bits);
}

void write_struct(Initialisers *out, const void *value, ValueWriter *writer)
{
    buffer_add_char(&out->text, '{');
    writer(out, value);
    buffer_add_text(&out->text, "}, ");
}

void write_structs(Initialisers *out, const void *values, int count, ValueType type)
{
    buffer_add_char(&out->text, '{');
    for (int i = 0; i < count; i++) {
        write_struct(out, (const char *)values + (size_t)i * type.size, type.write);
    }
    buffer_add_text(&out->text, "}, ");
}

void write_pointer(Initialisers *out, const void *values, int count, ValueType type)
{
    if (count == 0) {
        buffer_add_text(&out->text, "NULL, ");
        return;
    }
    buffer_printf(&out->text, "(const %s[])", type.name);
    write_structs(out, values, count, type);
}

/* A '?' could start a trigraph. */
static void quote(const char *string, Buffer *out)
{
    buffer_add_char(out, '"');
    for (; *string; string++) {
        if (*string >= ' ' && *string <= '~' && !strchr("\"\\?", *string)) {
            buffer_add_char(out, *string);
        } else {
            buffer_printf(out, "\\%03o", (unsigned char)*string);
        }
    }
    buffer_add_char(out, '"');
}

void write_string(Initialisers *out, const char *string)
{
    if (!string || !*string) {
        buffer_add_text(&out->text, string ? "\"\", " : "NULL, ");
        return;
    }
    const char *const *defined = (const void *)out->defined.bytes;
    size_t count = out->defined.length / sizeof string;
    size_t index = 0;
    while (index < count && defined[index] != string) {
        index++;
    }
    if (index == count) {
        buffer_add(&out->defined, &string, sizeof string);
        buffer_printf(&out->strings, "static const char STRING_%zu[] = ", index);
        quote(string, &out->strings);
        buffer_add_text(&out->strings, ";\n");
    }
    buffer_printf(&out->text, "STRING_%zu, ", index);
}
