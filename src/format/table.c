#include "format/table.h"

#include <string.h>

#include "base/text.h"

enum {
    HEX_LIMIT = 4 * GRID_MAX_SIDE,
    WORD_SIZE = 48,
};

/* One member on its way to or from text. */
typedef struct {
    const Column *column;
    const void *member;
    const Content *content;
    Buffer *out;
} Writing;

typedef struct {
    const Column *column;
    void *member;
    TableContext context;
    const char *text;
} Reading;

/* An enum is stored as the int that it is the size of. */
static int int_of(const Writing *writing)
{
    int value = 0;
    memcpy(&value, writing->member, sizeof value);
    return value;
}

static void set_int(const Reading *reading, int value)
{
    memcpy(reading->member, &value, sizeof value);
}

/* Copies what comes before a separator or the end, and returns what comes after. */
static const char *take_word(const char *text, char separator, char word[WORD_SIZE])
{
    size_t length = strcspn(text, (char[]){separator, '\0'});
    size_t kept = length < WORD_SIZE ? length : 0;
    memcpy(word, text, kept);
    word[kept] = '\0';
    return text + length + (text[length] != '\0');
}

static int find_name(const Column *column, const char *name)
{
    return text_find(name, column->names, column->high + 1);
}

static void write_int(const Writing *writing)
{
    row_add_int(writing->out, int_of(writing));
}

static bool read_int(const Reading *reading)
{
    int value = 0;
    bool good = text_to_int(reading->text, reading->column->low, reading->column->high, &value);
    set_int(reading, value);
    return good;
}

static void write_u64(const Writing *writing)
{
    row_add_u64(writing->out, *(const uint64_t *)writing->member);
}

static bool read_u64(const Reading *reading)
{
    return text_to_u64(reading->text, reading->member);
}

static void write_bool(const Writing *writing)
{
    row_add_int(writing->out, *(const bool *)writing->member);
}

static bool read_bool(const Reading *reading)
{
    return text_to_bool(reading->text, reading->member);
}

static void write_name(const Writing *writing)
{
    buffer_add_text(writing->out, writing->column->names[int_of(writing)]);
}

static bool read_name(const Reading *reading)
{
    int index = find_name(reading->column, reading->text);
    set_int(reading, int_max(index, 0));
    return index >= 0;
}

static void add_listed_name(const Writing *writing, int index)
{
    Buffer *out = writing->out;
    if (out->bytes[out->length - 1] != '=') {
        buffer_add_char(out, ',');
    }
    buffer_add_text(out, writing->column->names[index]);
}

static void write_flags(const Writing *writing)
{
    for (int bit = 0; bit <= writing->column->high; bit++) {
        if (int_of(writing) >> bit & 1) {
            add_listed_name(writing, bit);
        }
    }
}

static bool read_flags(const Reading *reading)
{
    int flags = 0;
    for (const char *rest = reading->text; *rest;) {
        char name[WORD_SIZE];
        rest = take_word(rest, ',', name);
        int bit = find_name(reading->column, name);
        if (bit < 0) {
            return false;
        }
        flags |= 1 << bit;
    }
    set_int(reading, flags);
    return true;
}

static bool tallies_bytes(const Column *column)
{
    return column->size == (size_t)column->high + 1;
}

static void write_tally(const Writing *writing)
{
    for (int i = 0; i <= writing->column->high; i++) {
        int amount = tallies_bytes(writing->column) ? ((const uint8_t *)writing->member)[i]
                                                    : ((const int16_t *)writing->member)[i];
        if (amount != 0) {
            add_listed_name(writing, i);
            buffer_add_char(writing->out, ':');
            row_add_int(writing->out, amount);
        }
    }
}

static bool read_tally(const Reading *reading)
{
    bool bytes = tallies_bytes(reading->column);
    for (const char *rest = reading->text; *rest;) {
        char name[WORD_SIZE], number[WORD_SIZE];
        rest = take_word(take_word(rest, ':', name), ',', number);
        int index = find_name(reading->column, name);
        int amount = 0;
        if (index < 0 ||
            !text_to_int(number, bytes ? 0 : INT16_MIN, bytes ? UINT8_MAX : INT16_MAX, &amount)) {
            return false;
        }
        if (bytes) {
            ((uint8_t *)reading->member)[index] = (uint8_t)amount;
        } else {
            ((int16_t *)reading->member)[index] = (int16_t)amount;
        }
    }
    return true;
}

static void write_hex(const Writing *writing)
{
    const Hex *hex = writing->member;
    row_add_int(writing->out, hex->x);
    buffer_add_char(writing->out, ',');
    row_add_int(writing->out, hex->y);
}

static bool read_hex(const Reading *reading)
{
    Hex *hex = reading->member;
    char x[WORD_SIZE];
    const char *y = take_word(reading->text, ',', x);
    return text_to_int(x, -HEX_LIMIT, HEX_LIMIT, &hex->x) &&
           text_to_int(y, -HEX_LIMIT, HEX_LIMIT, &hex->y);
}

static void write_glyph(const Writing *writing)
{
    row_add_text(writing->out, (char[]){*(const char *)writing->member, '\0'});
}

/* A value is safe UTF-8, so one of a single byte is printable ASCII. */
static bool read_glyph(const Reading *reading)
{
    *(char *)reading->member = reading->text[0];
    return strlen(reading->text) == 1;
}

static void write_text(const Writing *writing)
{
    row_add_text(writing->out, writing->member);
}

static bool read_text(const Reading *reading)
{
    text_copy(reading->member, reading->column->size, reading->text);
    return true;
}

static void write_string(const Writing *writing)
{
    row_add_text(writing->out, *(const char *const *)writing->member);
}

static bool read_string(const Reading *reading)
{
    *(const char **)reading->member =
        arena_text(reading->context.strings, reading->text, strlen(reading->text));
    return true;
}

static void write_def(const Writing *writing)
{
    DefKind kind = (DefKind)writing->column->low;
    row_add_text(writing->out, content_def(writing->content, kind, int_of(writing))->id);
}

static bool read_def(const Reading *reading)
{
    DefKind kind = (DefKind)reading->column->low;
    set_int(reading, content_find(reading->context.content, kind, reading->text));
    return true;
}

static void write_action(const Writing *writing)
{
    row_add_text(writing->out, writing->content->actions[int_of(writing)]->id);
}

static bool read_action(const Reading *reading)
{
    set_int(reading, content_find_action(reading->context.content, reading->text));
    return true;
}

static const struct {
    void (*write)(const Writing *);
    bool (*read)(const Reading *);
    bool required; /* zero means nothing lasting, so it is always written and must be there */
} TYPES[COLUMN_TYPE_COUNT] = {
    [COLUMN_INT] = {write_int, read_int, false},
    [COLUMN_U64] = {write_u64, read_u64, false},
    [COLUMN_BOOL] = {write_bool, read_bool, false},
    [COLUMN_NAME] = {write_name, read_name, false},
    [COLUMN_FLAGS] = {write_flags, read_flags, false},
    [COLUMN_TALLY] = {write_tally, read_tally, false},
    [COLUMN_HEX] = {write_hex, read_hex, false},
    [COLUMN_GLYPH] = {write_glyph, read_glyph, false},
    [COLUMN_TEXT] = {write_text, read_text, false},
    [COLUMN_STRING] = {write_string, read_string, false},
    [COLUMN_DEF] = {write_def, read_def, true},
    [COLUMN_ACTION] = {write_action, read_action, true},
};

static bool is_zero(const char *bytes, size_t size)
{
    while (size > 0 && *bytes == 0) {
        bytes++;
        size--;
    }
    return size == 0;
}

static void write_cell(const Column *column, const void *object, const Content *content,
                       Buffer *out)
{
    row_key(out, column->key);
    TYPES[column->type].write(
        &(Writing){column, (const char *)object + column->offset, content, out});
}

void table_write(const Table *table, const void *object, const Content *content, Buffer *out)
{
    for (int i = 0; i < table->count; i++) {
        const Column *column = &table->columns[i];
        if (TYPES[column->type].required ||
            !is_zero((const char *)object + column->offset, column->size)) {
            write_cell(column, object, content, out);
        }
    }
}

void table_write_all(const Table *table, const void *object, Buffer *out)
{
    for (int i = 0; i < table->count; i++) {
        write_cell(&table->columns[i], object, NULL, out);
    }
}

void table_write_row(const char *tag, const Table *table, const void *object,
                     const Content *content, Buffer *out)
{
    row_begin(out, tag);
    table_write(table, object, content, out);
    row_end(out);
}

bool table_read(const Table *table, const Row *row, void *object, TableContext context)
{
    bool all_good = true;
    for (int i = 0; i < table->count; i++) {
        const Column *column = &table->columns[i];
        Reading reading = {column, (char *)object + column->offset, context,
                           row_value(row, column->key)};
        memset(reading.member, 0, column->size);
        if (reading.text ? !TYPES[column->type].read(&reading) : TYPES[column->type].required) {
            memset(reading.member, 0, column->size);
            all_good = false;
        }
    }
    return all_good;
}
