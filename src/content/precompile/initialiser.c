#include "content/precompile/initialiser.h"

#include <inttypes.h>
#include <string.h>

void initialisers_free(Initialisers *out)
{
    buffer_free(&out->strings);
    buffer_free(&out->text);
    buffer_free(&out->defined);
}

void write_number(Initialisers *out, const char *member, int64_t number)
{
    buffer_printf(&out->text, ".%s = %" PRId64 ", ", member, number);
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

void write_string_value(Initialisers *out, const char *string)
{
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

void write_string(Initialisers *out, const char *member, const char *string)
{
    if (string) {
        buffer_printf(&out->text, ".%s = ", member);
        write_string_value(out, string);
    }
}

void write_struct(Initialisers *out, const char *member, const void *value, ValueWriter *writer)
{
    buffer_printf(&out->text, ".%s = {", member);
    writer(out, value);
    buffer_add_text(&out->text, "}, ");
}

void write_array_value(Initialisers *out, const void *values, int count, ValueType type)
{
    buffer_add_char(&out->text, '{');
    for (int i = 0; i < count; i++) {
        buffer_add_text(&out->text, "\n{");
        type.write(out, (const char *)values + (size_t)i * type.size);
        buffer_add_text(&out->text, "},");
    }
    buffer_add_char(&out->text, '}');
}

void write_structs(Initialisers *out, const char *member, const void *values, int count,
                   ValueType type)
{
    buffer_printf(&out->text, ".%s = ", member);
    write_array_value(out, values, count, type);
    buffer_add_text(&out->text, ", ");
}

void write_pointer(Initialisers *out, const char *member, const void *values, int count,
                   ValueType type)
{
    if (count > 0) {
        buffer_printf(&out->text, ".%s = (const %s[])", member, type.name);
        write_array_value(out, values, count, type);
        buffer_add_text(&out->text, ", ");
    }
}
