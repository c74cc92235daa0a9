#include "format/fields.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* One value on its way into one field. */
typedef struct {
    const Form *form;
    const Field *field;
    const char *value;
    Words words;
    void *place;
} Reading;

static Choices choices_of(const Field *field)
{
    return (Choices){field->key, field->names, field->high};
}

static bool read_text(Reading *reading)
{
    const Field *field = reading->field;
    size_t length = strlen(reading->value);
    if (length > (size_t)field->high) {
        return error_set(reading->words.error, "%s is longer than the limit of %d bytes",
                         field->key, field->high);
    }
    *(const char **)reading->place = arena_text(reading->form->arena, reading->value, length);
    return true;
}

static bool read_number(Reading *reading)
{
    const Field *field = reading->field;
    int number = 0;
    if (!text_to_int(reading->value, field->low, field->high, &number)) {
        return error_set(reading->words.error, "%s must be a whole number from %d to %d, not '%s'",
                         field->key, field->low, field->high, reading->value);
    }
    if (field->type == FIELD_STAT) {
        *(int16_t *)reading->place = (int16_t)number;
    } else {
        *(int *)reading->place = number;
    }
    return true;
}

static bool read_bool(Reading *reading)
{
    return text_to_bool(reading->value, reading->place) ||
           error_set(reading->words.error, "%s must be yes or no, not '%s'", reading->field->key,
                     reading->value);
}

static bool read_choice(Reading *reading)
{
    return words_choice(&reading->words, choices_of(reading->field), reading->place) &&
           words_end(&reading->words);
}

static bool read_flags(Reading *reading)
{
    Choices choices = choices_of(reading->field);
    choices.what = "word";
    while (!words_are_done(&reading->words)) {
        int bit = 0;
        if (!words_choice(&reading->words, choices, &bit)) {
            return false;
        }
        *(unsigned *)reading->place |= 1U << bit;
        words_take(&reading->words, ",");
    }
    return true;
}

static bool read_glyph(Reading *reading)
{
    const char *value = reading->value;
    if (value[1] || *value <= ' ' || *value > '~') {
        return error_set(reading->words.error, "glyph must be one ASCII character, not '%s'",
                         value);
    }
    if (strchr("@*0123456789", *value)) {
        return error_set(reading->words.error, "the glyph '%s' is kept for %s", value,
                         *value == '@' ? "the player" : "threat marks");
    }
    *(char *)reading->place = *value;
    return true;
}

/* The blocks of Unicode whose characters terminals draw in one cell, short of those drawn as emoji.
 */
static bool is_one_cell(uint32_t character)
{
    static const uint32_t BLOCKS[][2] = {
        {0x00A1, 0x00AC}, {0x00AE, 0x02FF}, {0x0391, 0x0482}, {0x2010, 0x2027}, {0x2030, 0x205E},
        {0x2190, 0x2319}, {0x2320, 0x2321}, {0x2500, 0x25FC}, {0x2660, 0x266F},
    };
    for (int i = 0; i < COUNT_OF(BLOCKS); i++) {
        if (character >= BLOCKS[i][0] && character <= BLOCKS[i][1]) {
            return true;
        }
    }
    return false;
}

static bool read_symbol(Reading *reading)
{
    uint32_t *symbol = reading->place;
    size_t length = strlen(reading->value);
    return (utf8_decode(reading->value, length, symbol) == length && is_one_cell(*symbol)) ||
           error_set(reading->words.error,
                     "symbol must be one character beyond ASCII and one cell wide, not '%s'",
                     reading->value);
}

static bool read_depths(Reading *reading)
{
    Words *words = &reading->words;
    int first = 0;
    if (!words_number(words, "the first depth", 1, DEPTH_MAX, &first)) {
        return false;
    }
    int last = words_take(words, "-") ? DEPTH_MAX : first;
    if (last != first && !words_are_done(words) &&
        !words_number(words, "the last depth", first, DEPTH_MAX, &last)) {
        return false;
    }
    memcpy(reading->place, (int[]){first, last}, sizeof(int[2]));
    return words_end(words);
}

static bool read_def(Reading *reading)
{
    return words_def(&reading->words, reading->form->content, reading->field->kind,
                     reading->place) &&
           words_end(&reading->words);
}

static bool read_quantities(Reading *reading)
{
    Words *words = &reading->words;
    Quantity entries[QUANTITIES_MAX];
    int count = 0;
    do {
        if (count == QUANTITIES_MAX) {
            return error_set(words->error, "a list has at most %d entries", QUANTITIES_MAX);
        }
        Quantity *entry = &entries[count++];
        entry->count = 1;
        if (!words_def(words, reading->form->content, reading->field->kind, &entry->def) ||
            (words_at_number(words) &&
             !words_number(words, "a count", 1, QUANTITY_MAX, &entry->count))) {
            return false;
        }
    } while (words_take(words, ",") && !words_are_done(words));
    Quantity *kept = arena_new(reading->form->arena, (size_t)count, sizeof *kept);
    memcpy(kept, entries, (size_t)count * sizeof *kept);
    *(Quantities *)reading->place = (Quantities){count, kept};
    return words_end(words);
}

static bool (*const READERS[])(Reading *) = {
    [FIELD_TEXT] = read_text,   [FIELD_NUMBER] = read_number,         [FIELD_STAT] = read_number,
    [FIELD_BOOL] = read_bool,   [FIELD_CHOICE] = read_choice,         [FIELD_FLAGS] = read_flags,
    [FIELD_GLYPH] = read_glyph, [FIELD_SYMBOL] = read_symbol,         [FIELD_DEPTHS] = read_depths,
    [FIELD_DEF] = read_def,     [FIELD_QUANTITIES] = read_quantities,
};

static bool refuse_key(const Form *form, const char *key, Error *error)
{
    const char **keys = NULL;
    int count = 0;
    for (int t = 0; t < form->table_count; t++) {
        const FieldTable *table = &form->tables[t];
        keys = memory_resize(keys, (size_t)count + (size_t)table->count, sizeof *keys);
        for (int i = 0; i < table->count; i++) {
            keys[count++] = table->fields[i].key;
        }
    }
    words_unknown(key, (Choices){"key", keys, count}, error);
    free(keys);
    return false;
}

void form_add(Form *form, FieldTable table)
{
    form->tables[form->table_count++] = table;
}

bool form_set(const Form *form, const char *key, const char *value, Error *error)
{
    for (int t = 0; t < form->table_count; t++) {
        const FieldTable *table = &form->tables[t];
        for (const Field *field = table->fields; field < table->fields + table->count; field++) {
            if (!text_same(field->key, key)) {
                continue;
            }
            Reading reading = {form, field, value, words_of(value, error),
                               (char *)table->object + field->offset};
            if (words_are_done(&reading.words)) {
                return error_set(error, "%s has no value", field->key);
            }
            return READERS[field->type](&reading);
        }
    }
    return refuse_key(form, key, error);
}
