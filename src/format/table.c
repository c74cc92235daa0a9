#include "format/table.h"

#include <string.h>

#include "base/text.h"
#include "format/words.h"

/* A struct and its table; `nth` says which of a list of rows it is being taken as. */
typedef struct {
    const Table *table;
    char *object; /* changed only by the functions that read */
    int nth;
} Subject;

static const Field *end_of(const Table *table)
{
    return table->fields + table->count;
}

static Subject subject_of(const Table *table, const void *object)
{
    return (Subject){table, (char *)object, 0};
}

static char *member_of(Subject subject, const Field *field)
{
    size_t nth = field->form == FORM_EACH ? (size_t)subject.nth : 0;
    return subject.object + field->offset + nth * field->size;
}

/* What a part is, or the nth of a field's rows. */
static Subject inner(Subject subject, const Field *field, int nth)
{
    return (Subject){field->table, member_of(subject, field) + (size_t)nth * field->size, nth};
}

static bool is_cell(const Field *field, const Lexicon *lexicon)
{
    return !field_has_table(field) && (field->type != FIELD_ID || lexicon->name);
}

void table_keys(const Table *table, Buffer *keys)
{
    for (const Field *field = table->fields; field < end_of(table); field++) {
        if (field->type == FIELD_PART) {
            table_keys(field->table, keys);
        } else if (!field_has_table(field)) {
            buffer_add(keys, &field->key, sizeof field->key);
        }
    }
}

static const Field *find_key(Subject subject, const char *key, char **member)
{
    const Field *found = NULL;
    for (const Field *field = subject.table->fields; !found && field < end_of(subject.table);
         field++) {
        if (field->type == FIELD_PART) {
            found = find_key(inner(subject, field, 0), key, member);
        } else if (!field_has_table(field) && text_same(field->key, key)) {
            *member = member_of(subject, field);
            found = field;
        }
    }
    return found;
}

bool table_set(const Table *table, void *object, const char *key, const char *value,
               const Lexicon *lexicon, Error *error)
{
    char *member = NULL;
    const Field *field = find_key(subject_of(table, object), key, &member);
    if (!field) {
        Buffer keys = {0};
        table_keys(table, &keys);
        words_unknown(key, (Choices){"key", (void *)keys.bytes, (int)(keys.length / sizeof key)},
                      error);
        buffer_free(&keys);
        return false;
    }
    if (value[strspn(value, " ")] == '\0') {
        return error_set(error, "%s has no value", field->key);
    }
    return field_read(field, value, member, lexicon, error) != FIELD_BAD;
}

static void write_cells(Subject subject, bool all, const Lexicon *lexicon, Buffer *out)
{
    for (const Field *field = subject.table->fields; field < end_of(subject.table); field++) {
        const char *member = member_of(subject, field);
        if (field->type == FIELD_PART) {
            write_cells(inner(subject, field, 0), all, lexicon, out);
        } else if (is_cell(field, lexicon) && (all || !field_is_clear(field, member))) {
            row_key(out, field->key);
            field_write(field, member, lexicon, out);
        }
    }
}

static void write_row(const char *tag, Subject subject, const Lexicon *lexicon, Buffer *out)
{
    if (*tag) {
        row_begin(out, tag);
        write_cells(subject, false, lexicon, out);
        row_end(out);
    }
    for (const Field *field = subject.table->fields; field < end_of(subject.table); field++) {
        for (int i = 0; field_has_table(field) && i < field_count(field, member_of(subject, field));
             i++) {
            write_row(field->key, inner(subject, field, i), lexicon, out);
        }
    }
}

void table_write(const Table *table, const void *object, const Lexicon *lexicon, Buffer *out)
{
    write_cells(subject_of(table, object), false, lexicon, out);
}

void table_write_all(const Table *table, const void *object, Buffer *out)
{
    write_cells(subject_of(table, object), true, NO_LEXICON, out);
}

void table_write_row(const char *tag, const Table *table, const void *object,
                     const Lexicon *lexicon, Buffer *out)
{
    write_row(tag, subject_of(table, object), lexicon, out);
}

void table_write_rows(const Table *table, const void *object, const Lexicon *lexicon, Buffer *out)
{
    write_row("", subject_of(table, object), lexicon, out);
}

static FieldResult read_cell(const Field *field, const Row *row, char *member,
                             const Lexicon *lexicon)
{
    Error unused;
    const char *text = row_value(row, field->key);
    bool needed = field->type == FIELD_ID && !field->optional && field->form <= FORM_EACH;
    FieldResult result = text     ? field_read(field, text, member, lexicon, &unused)
                         : needed ? FIELD_BAD
                                  : FIELD_READ;
    if (!text || result == FIELD_BAD) {
        field_clear(field, member);
    }
    return result;
}

/* Returns the worst that befell a cell. */
static FieldResult read_cells(Subject subject, const Row *row, const Lexicon *lexicon)
{
    FieldResult worst = FIELD_READ;
    for (const Field *field = subject.table->fields; field < end_of(subject.table); field++) {
        FieldResult result = FIELD_READ;
        if (field->type == FIELD_PART) {
            result = read_cells(inner(subject, field, 0), row, lexicon);
        } else if (is_cell(field, lexicon)) {
            result = read_cell(field, row, member_of(subject, field), lexicon);
        } else {
            field_clear(field, member_of(subject, field));
        }
        worst = result > worst ? result : worst;
    }
    return worst;
}

bool table_read(const Table *table, const Row *row, void *object, const Lexicon *lexicon)
{
    return read_cells(subject_of(table, object), row, lexicon) != FIELD_BAD;
}

static bool read_element(Subject subject, const Field *field, const Row *row,
                         const Lexicon *lexicon)
{
    char *list = member_of(subject, field);
    int count = field_count(field, list);
    if (count == field->capacity) {
        return false;
    }
    Subject element = inner(subject, field, count);
    memset(element.object, 0, field->size);
    FieldResult result = read_cells(element, row, lexicon);
    field_set_count(field, list, count + (result == FIELD_READ));
    return result != FIELD_BAD;
}

/* A row that belongs to an element of a list belongs to its latest. */
static bool read_row(Subject subject, const Row *row, const Lexicon *lexicon)
{
    bool good = true;
    for (const Field *field = subject.table->fields; field < end_of(subject.table); field++) {
        if (!field_has_table(field)) {
            continue;
        }
        int count = field_count(field, member_of(subject, field));
        if (field->type == FIELD_ROW && row_is(row, field->key)) {
            return field->form == FORM_LIST
                       ? read_element(subject, field, row, lexicon)
                       : read_cells(inner(subject, field, 0), row, lexicon) != FIELD_BAD;
        }
        good = good && (count == 0 || read_row(inner(subject, field, count - 1), row, lexicon));
    }
    return good;
}

bool table_read_rows(const Table *table, const Row *row, void *object, const Lexicon *lexicon)
{
    return read_row(subject_of(table, object), row, lexicon);
}

static bool check(const char *tag, Subject subject, const Lexicon *lexicon, Error *error)
{
    for (const Field *field = subject.table->fields; field < end_of(subject.table); field++) {
        const char *member = member_of(subject, field);
        if (!field_holds(field, member, lexicon)) {
            return error_set(error, "the %s's %s is out of range", tag, field->key);
        }
        for (int i = 0; field_has_table(field) && i < field_count(field, member); i++) {
            if (!check(*field->key ? field->key : tag, inner(subject, field, i), lexicon, error)) {
                return false;
            }
        }
    }
    return true;
}

bool table_check(const char *tag, const Table *table, const void *object, const Lexicon *lexicon,
                 Error *error)
{
    return check(tag, subject_of(table, object), lexicon, error);
}
