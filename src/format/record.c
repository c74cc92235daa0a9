/* inih tells keys from values. It is shown only the head of one line at a time, as left alone it
 * splits long lines, joins indented ones, cuts quoted values and hides empty sections. */
#include "format/record.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum {
    NAME_SIZE = RECORD_MAX_NAME + 1,
    HEAD_SIZE = 190, /* within inih's limit on a line */
};

typedef struct {
    char name[NAME_SIZE];
    int line;
} Key;

struct RecordReader {
    LineReader lines;
    char section[NAME_SIZE];
    char key[HEAD_SIZE];
    int key_count;
    Key *keys; /* those of the open section */
};

RecordReader *record_open(Source source)
{
    RecordReader *reader = memory_new(1, sizeof *reader);
    lines_open(&reader->lines, source);
    return reader;
}

void record_close(RecordReader *reader)
{
    free(reader->keys);
    free(reader);
}

static bool starts_comment(char character)
{
    return character == '#' || character == ';';
}

static char *skip_blanks(char *text)
{
    return text + strspn(text, " ");
}

void record_tidy_name(char *name)
{
    char *out = name;
    for (const char *in = skip_blanks(name); *in; in++) {
        if (*in != ' ' || (in[1] != ' ' && in[1] != '\0')) {
            *out++ = (char)(*in >= 'A' && *in <= 'Z' ? *in - 'A' + 'a' : *in);
        }
    }
    *out = '\0';
}

/* Ends a quoted value or a section's name at `close`, after which only a comment may come. */
static bool end_at(char *close, Record *record, Error *error)
{
    record->comment = skip_blanks(close + 1);
    if (*record->comment && !starts_comment(*record->comment)) {
        return error_set(error, "unexpected '%s' after the closing %c", record->comment, *close);
    }
    *close = '\0';
    return true;
}

static void cut_comment(char *value, Record *record)
{
    char *end = value;
    while (*end && !(starts_comment(*end) && (end == value || end[-1] == ' '))) {
        end++;
    }
    record->comment = end;
    record->value = end == value ? "" : value;
    while (end > value && end[-1] == ' ') {
        *--end = '\0';
    }
}

bool record_read_value(char *text, Record *record, Error *error)
{
    char *value = skip_blanks(text);
    record->value = value;
    record->comment = "";
    if (strlen(value) <= 1) {
        return true;
    }
    if (*value == '"' || *value == '\'') {
        char *close = strchr(value + 1, *value);
        if (close) {
            record->value = value + 1;
            return end_at(close, record, error);
        }
        if (value[1] != ' ') {
            return error_set(error, "the value has no closing %c", *value);
        }
    }
    cut_comment(value, record);
    return true;
}

static bool read_section(RecordReader *reader, Record *record, Error *error)
{
    char *name = reader->lines.text + 1;
    char *close = strchr(name, ']');
    if (!close) {
        return error_set(error, "the section's name has no closing ]");
    }
    if (!end_at(close, record, error)) {
        return false;
    }
    record_tidy_name(name);
    if (*name == '\0' || strlen(name) > RECORD_MAX_NAME) {
        return error_set(error, "a section's name must have 1 to %d characters", RECORD_MAX_NAME);
    }
    text_copy(reader->section, sizeof reader->section, name);
    reader->key_count = 0;
    return true;
}

static int keep_key(void *user, const char *section, const char *key, const char *value)
{
    (void)section;
    (void)value;
    RecordReader *reader = user;
    text_copy(reader->key, sizeof reader->key, key);
    return 1;
}

static bool remember_key(RecordReader *reader, Error *error)
{
    for (int i = 0; i < reader->key_count; i++) {
        if (strcmp(reader->keys[i].name, reader->key) == 0) {
            return error_set(error, "duplicate key '%s': it is already set on line %d", reader->key,
                             reader->keys[i].line);
        }
    }
    if (reader->key_count == RECORD_MAX_KEYS) {
        return error_set(error, "the section has more than the limit of %d keys", RECORD_MAX_KEYS);
    }
    reader->keys = memory_resize(reader->keys, (size_t)reader->key_count + 1, sizeof(Key));
    Key *key = &reader->keys[reader->key_count++];
    text_copy(key->name, sizeof key->name, reader->key);
    key->line = reader->lines.number;
    return true;
}

static bool refuse_long_key(Error *error)
{
    return error_set(error, "the key is longer than the limit of %d characters", RECORD_MAX_NAME);
}

static bool read_setting(RecordReader *reader, Record *record, Error *error)
{
    char *line = reader->lines.text;
    size_t key_length = strcspn(line, "=:");
    char head[HEAD_SIZE];
    text_copy(head, sizeof head, line);
    reader->key[0] = '\0';
    if (line[key_length] && key_length >= strlen(head)) {
        return refuse_long_key(error);
    }
    if (ini_parse_string(head, keep_key, reader) != 0 || !reader->key[0]) {
        return error_set(error, "expected 'key = value' or '[section]', not '%.60s'", line);
    }
    record_tidy_name(reader->key);
    if (strlen(reader->key) > RECORD_MAX_NAME) {
        return refuse_long_key(error);
    }
    record->key = reader->key;
    return record_read_value(line + key_length + 1, record, error) && remember_key(reader, error);
}

RecordResult record_next(RecordReader *reader, Record *record, Error *error)
{
    const char *line = reader->lines.text;
    LineResult result;
    do {
        result = lines_next(&reader->lines, error);
    } while (result == LINE_READ && (*line == '\0' || starts_comment(*line)));

    *record = (Record){reader->lines.number, reader->section, "", "", ""};
    if (result != LINE_READ) {
        return result == LINE_END ? RECORD_END : RECORD_BAD;
    }
    bool is_section = *line == '[';
    if (is_section ? read_section(reader, record, error) : read_setting(reader, record, error)) {
        return is_section ? RECORD_SECTION : RECORD_VALUE;
    }
    error_at(error, reader->lines.source.name, record->line, "%s", error->text);
    return RECORD_BAD;
}
