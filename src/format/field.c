#include "format/field.h"

#include <string.h>

#include "base/text.h"
#include "format/row.h"
#include "format/words.h"

enum {
    WORD_SIZE = 64,
    LOST_MAX = 400, /* bytes: more than a message can show */
};

static inline int64_t load(const Field *field, const void *value)
{
    switch (field->size) {
    case 1:
        return field->low < 0 ? *(const int8_t *)value : *(const uint8_t *)value;
    case 2:
        return field->low < 0 ? *(const int16_t *)value : *(const uint16_t *)value;
    case 4:
        return *(const int32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

static void store(const Field *field, void *value, uint64_t bits)
{
    if (field->size == 1) {
        *(uint8_t *)value = (uint8_t)bits;
    } else if (field->size == 2) {
        *(uint16_t *)value = (uint16_t)bits;
    } else if (field->size == 4) {
        *(uint32_t *)value = (uint32_t)bits;
    } else {
        *(uint64_t *)value = bits;
    }
}

static bool is_single(const Field *field)
{
    return field->form == FORM_ONE || field->form == FORM_EACH;
}

int field_count(const Field *field, const void *member)
{
    if (field->form == FORM_LIST) {
        return *(const int *)((const char *)member + field->count_at);
    }
    return is_single(field) ? 1 : field->capacity;
}

void field_set_count(const Field *field, void *member, int count)
{
    if (field->form == FORM_LIST) {
        *(int *)((char *)member + field->count_at) = count;
    }
}

void lexicon_lose(const Lexicon *lexicon, const char *name)
{
    size_t length = strlen(name);
    for (const char *entry = buffer_text(lexicon->lost); *entry; entry += strspn(entry, ", ")) {
        if (strcspn(entry, ",") == length && strncmp(entry, name, length) == 0) {
            return;
        }
        entry += strcspn(entry, ",");
    }
    if (lexicon->lost->length < LOST_MAX) {
        buffer_printf(lexicon->lost, "%s%s", lexicon->lost->length > 0 ? ", " : "", name);
    }
}

/* Copies what comes before any of the separators, and returns what comes after them. */
static const char *take_word(const char *text, const char *separators, char word[WORD_SIZE])
{
    size_t length = strcspn(text, separators);
    size_t kept = length < WORD_SIZE ? length : WORD_SIZE - 1;
    memcpy(word, text, kept);
    word[kept] = '\0';
    return text + length + strspn(text + length, separators);
}

static bool forgive(const Parsing *parsing, const char *name)
{
    if (parsing->lexicon->lost) {
        lexicon_lose(parsing->lexicon, name);
    }
    return parsing->lexicon->lost;
}

/* The index is -1 for a name that is lost. */
static bool read_name(const Parsing *parsing, const char *name, int *index)
{
    const Field *field = parsing->field;
    Choices choices = {field->type == FIELD_CHOICE ? field->key : "word", field->names,
                       field->form == FORM_TALLY ? field->capacity : field->high + 1};
    *index = text_find(name, choices.names, choices.count);
    for (const Alias *alias = parsing->lexicon->aliases; *index < 0 && alias && alias->names;
         alias++) {
        if (alias->names == field->names && text_same(alias->retired, name)) {
            *index = text_find(alias->successor, choices.names, choices.count);
        }
    }
    if (strchr(name, ' ')) {
        return error_set(parsing->error, "unexpected '%s'", strchr(name, ' ') + 1);
    }
    return *index >= 0 || forgive(parsing, name) || words_unknown(name, choices, parsing->error);
}

static bool read_number(const Parsing *parsing, const char *text, int *number)
{
    const Field *field = parsing->field;
    return text_to_int(text, field->low, field->high, number) ||
           error_set(parsing->error, "%s must be a whole number from %d to %d, not '%s'",
                     field->key, field->low, field->high, text);
}

static bool read_flags(const Parsing *parsing, const char *text, void *value)
{
    uint64_t flags = 0;
    while (*text) {
        char name[WORD_SIZE];
        int bit = 0;
        text = take_word(text, ", ", name);
        if (!read_name(parsing, name, &bit)) {
            return false;
        }
        flags |= bit < 0 ? 0 : UINT64_C(1) << bit;
    }
    store(parsing->field, value, flags);
    return true;
}

static bool read_text(const Parsing *parsing, const char *text, void *value)
{
    const Field *field = parsing->field;
    size_t length = strlen(text);
    size_t most = field->type == FIELD_TEXT ? field->size - 1 : (size_t)field->high;
    if (length > most) {
        return error_set(parsing->error, "%s is longer than the limit of %zu bytes", field->key,
                         most);
    }
    if (field->type == FIELD_TEXT) {
        memcpy(value, text, length + 1);
    } else {
        *(const char **)value = arena_text(parsing->lexicon->arena, text, length);
    }
    return true;
}

/* "-" holds the place of no id in an array. */
static bool read_id(Parsing *parsing, const char *text, int *index)
{
    const Field *field = parsing->field;
    const Lexicon *lexicon = parsing->lexicon;
    bool none = field->optional && strcmp(text, "-") == 0;
    *index = none ? -1 : lexicon->find(lexicon->data, field->low, text, parsing->error);
    if (*index >= 0 || none) {
        return true;
    }
    parsing->lost |= !field->optional;
    *index = field->optional ? -1 : 0;
    return forgive(parsing, text);
}

static bool read_value(Parsing *parsing, const char *text, void *value)
{
    const Field *field = parsing->field;
    char first[WORD_SIZE];
    int number = 0;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_CHOICE:
        if (!(field->type == FIELD_NUMBER ? read_number : read_name)(parsing, text, &number)) {
            return false;
        }
        store(field, value, (uint64_t)int_max(number, field->low));
        return true;
    case FIELD_U64:
        return text_to_u64(text, value) ||
               error_set(parsing->error, "%s must be a whole number, not '%s'", field->key, text);
    case FIELD_BOOL:
        return text_to_bool(text, value) ||
               error_set(parsing->error, "%s must be yes or no, not '%s'", field->key, text);
    case FIELD_FLAGS:
        return read_flags(parsing, text, value);
    case FIELD_PAIR:
        text = take_word(text, ", ", first);
        return read_number(parsing, first, value) && read_number(parsing, text, (int *)value + 1);
    case FIELD_GLYPH:
        *(char *)value = *text;
        return (*text >= ' ' && *text <= '~' && !text[1]) ||
               error_set(parsing->error, "%s must be one ASCII character, not '%s'", field->key,
                         text);
    case FIELD_ID:
        return read_id(parsing, text, value);
    case FIELD_CUSTOM:
        return field->read(parsing, text, value);
    default:
        return read_text(parsing, text, value);
    }
}

static bool read_tally(Parsing *parsing, const char *text, char *member)
{
    while (*text) {
        char name[WORD_SIZE], amount[WORD_SIZE];
        int index = 0;
        text = take_word(take_word(text, ": ", name), ", ", amount);
        if (!read_name(parsing, name, &index) ||
            (index >= 0 &&
             !read_value(parsing, amount, member + (size_t)index * parsing->field->size))) {
            return false;
        }
    }
    return true;
}

/* An id that is lost drops out. */
static bool read_list(Parsing *parsing, const char *text, char *member)
{
    const Field *field = parsing->field;
    for (int count = 0; *text; parsing->lost = false) {
        char word[WORD_SIZE];
        text = take_word(text, field->type == FIELD_PAIR ? " " : ", ", word);
        if (count == field->capacity) {
            return error_set(parsing->error, "a list has at most %d entries", count);
        }
        if (!read_value(parsing, word, member + (size_t)count * field->size)) {
            return false;
        }
        count += !parsing->lost;
        field_set_count(field, member, count);
    }
    return true;
}

FieldResult field_read(const Field *field, const char *text, void *member, const Lexicon *lexicon,
                       Error *error)
{
    Parsing parsing = {field, lexicon, error, false};
    field_clear(field, member);
    bool good = is_single(field)            ? read_value(&parsing, text, member)
                : field->form == FORM_TALLY ? read_tally(&parsing, text, member)
                                            : read_list(&parsing, text, member);
    if (good && field->fits && !field_holds(field, member, lexicon)) {
        good = error_set(error, "%s is out of range", field->key);
    }
    return !good ? FIELD_BAD : parsing.lost ? FIELD_LOST : FIELD_READ;
}

void field_clear(const Field *field, void *member)
{
    field_set_count(field, member, 0);
    for (int i = 0; field->type < FIELD_CUSTOM && i < field_count(field, member); i++) {
        void *value = (char *)member + (size_t)i * field->size;
        memset(value, 0, field->size);
        if (field->type == FIELD_NUMBER) {
            store(field, value, (uint64_t)int_clamp(0, field->low, field->high));
        } else if (field->type == FIELD_ID && field->optional) {
            *(int *)value = -1;
        } else if (field->type == FIELD_STRING) {
            *(const char **)value = field->optional ? NULL : "";
        }
    }
}

static inline bool is_blank(const Field *field, const void *value)
{
    const char *const *string = value;
    switch (field->type) {
    case FIELD_CHOICE:
        return field->optional && load(field, value) == 0;
    case FIELD_ID:
        return *(const int *)value < 0;
    case FIELD_TEXT:
        return *(const char *)value == '\0';
    case FIELD_STRING:
        return !*string || (!field->optional && **string == '\0');
    case FIELD_PAIR:
        return ((const int *)value)[0] == 0 && ((const int *)value)[1] == 0;
    default:
        return field->type == FIELD_CUSTOM || load(field, value) == 0;
    }
}

/* How many values are written: of an array, those up to its last that is not blank. */
static int count_written(const Field *field, const char *member)
{
    int count = field_count(field, member);
    if (field->form == FORM_LIST) {
        return count;
    }
    if (field->type == FIELD_NUMBER) { /* long arrays of them are mostly zeroes */
        size_t bytes = (size_t)count * field->size;
        while (bytes > 0 && member[bytes - 1] == 0) {
            bytes--;
        }
        return (int)((bytes + field->size - 1) / field->size);
    }
    while (count > 0 && is_blank(field, member + (size_t)(count - 1) * field->size)) {
        count--;
    }
    return count;
}

bool field_is_clear(const Field *field, const void *member)
{
    return is_single(field) ? is_blank(field, member) : count_written(field, member) == 0;
}

static void write_flags(const Field *field, uint64_t flags, Buffer *out)
{
    for (int bit = 0, written = 0; bit <= field->high && flags >> bit != 0; bit++) {
        if (flags >> bit & 1) {
            buffer_add(out, ",", written++ > 0);
            buffer_add_text(out, field->names[bit]);
        }
    }
}

static void write_value(const Field *field, const void *value, const Lexicon *lexicon, Buffer *out)
{
    const int *number = value;
    switch (field->type) {
    case FIELD_U64:
        row_add_u64(out, *(const uint64_t *)value);
        break;
    case FIELD_CHOICE:
        buffer_add_text(out, field->names[load(field, value)]);
        break;
    case FIELD_FLAGS:
        write_flags(field, (uint64_t)load(field, value), out);
        break;
    case FIELD_PAIR:
        row_add_int(out, number[0]);
        buffer_add_char(out, ',');
        row_add_int(out, number[1]);
        break;
    case FIELD_GLYPH:
        row_add_text(out, (char[]){*(const char *)value, '\0'});
        break;
    case FIELD_TEXT:
    case FIELD_STRING:
        row_add_text(out, field->type == FIELD_TEXT ? value : *(const char *const *)value);
        break;
    case FIELD_ID:
        row_add_text(out, *number < 0 ? "-" : lexicon->name(lexicon->data, field->low, *number));
        break;
    default:
        row_add_int(out, (int)load(field, value));
    }
}

void field_write(const Field *field, const void *member, const Lexicon *lexicon, Buffer *out)
{
    if (is_single(field)) {
        write_value(field, member, lexicon, out);
        return;
    }
    bool tally = field->form == FORM_TALLY;
    int count = count_written(field, member);
    for (int i = 0, written = 0; i < count; i++) {
        const char *value = (const char *)member + (size_t)i * field->size;
        if (tally && is_blank(field, value)) {
            continue;
        }
        if (written++ > 0) {
            buffer_add_char(out, tally ? ',' : ' ');
        }
        if (tally) {
            buffer_add_text(out, field->names[i]);
            buffer_add_char(out, ':');
        }
        write_value(field, value, lexicon, out);
    }
}

static bool within(const Field *field, int64_t number)
{
    return number >= field->low && number <= field->high;
}

static bool value_holds(const Field *field, const void *value, const Lexicon *lexicon)
{
    const int *number = value;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_CHOICE:
        return within(field, load(field, value));
    case FIELD_PAIR:
        return within(field, number[0]) && within(field, number[1]);
    case FIELD_TEXT:
        return memchr(value, '\0', field->size);
    case FIELD_ID:
        return (field->optional && *number == -1) ||
               lexicon->name(lexicon->data, field->low, *number);
    default:
        return true;
    }
}

bool field_holds(const Field *field, const void *member, const Lexicon *lexicon)
{
    int count = field_count(field, member);
    bool holds = is_single(field) || (count >= 0 && count <= field->capacity);
    for (int i = 0; holds && i < count; i++) {
        const char *value = (const char *)member + (size_t)i * field->size;
        holds = value_holds(field, value, lexicon) &&
                (!field->fits || !lexicon->scope || field->fits(value, lexicon->scope));
    }
    return holds;
}
