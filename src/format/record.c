/* inih says what each line is: a comment, a section, a setting or a fault, and finds its name. It
 * is given one at a time, so that it reports every fault and joins no indented line to the one
 * above.
 *
 * Its value cannot be used. A system's inih may be built, as it is by default, to read only 200
 * bytes of a line and to cut a value at " ;", even between quotes, and only Debian's can be told
 * otherwise at run time. A value here may fill 4,096 bytes, so it is taken from the line. */
#include "format/record.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct Name {
    const char *text;
    int line;
    struct Name *next;
    struct Name *keys; /* of a section */
} Name;

struct RecordReader {
    LineReader lines;
    Name *sections, *section;         /* all that have been opened, and the open one */
    int keys_found;                   /* by inih, on the line and the made-up one after it */
    char parsed[RECORD_MAX_NAME + 2]; /* the line's section or key */
    Arena arena;
};

RecordReader *record_open(Source source)
{
    RecordReader *reader = memory_new(1, sizeof *reader);
    lines_open(&reader->lines, source);
    reader->sections = reader->section = arena_new(&reader->arena, 1, sizeof(Name));
    reader->section->text = "";
    return reader;
}

void record_close(RecordReader *reader)
{
    arena_free(&reader->arena);
    free(reader);
}

static bool starts_comment(char character)
{
    return character == '#' || character == ';';
}

static char *skip_blanks(char *text)
{
    while (*text == ' ') {
        text++;
    }
    return text;
}

void record_tidy_name(char *name)
{
    char *out = name;
    for (const char *in = skip_blanks(name); *in; in++) {
        if (*in != ' ' || (in[1] != ' ' && in[1] != '\0')) {
            *out++ = text_fold(*in);
        }
    }
    *out = '\0';
}

static bool is_blank_or_comment(char *rest)
{
    rest = skip_blanks(rest);
    return !*rest || starts_comment(*rest);
}

static bool is_prose(const char *key)
{
    const char *last_word = strrchr(key, '_');
    return strcmp(key, "name") == 0 || strcmp(last_word ? last_word + 1 : key, "text") == 0;
}

/* Searches from `at`. In prose, "the #1 pest" holds no comment. */
static char *find_comment(const char *value, char *at, bool prose)
{
    for (; *(at += strcspn(at, "#;")); at++) {
        bool is_word = prose && *at == '#' && at[1] && !strchr(" #", at[1]);
        if ((at == value || at[-1] == ' ') && !is_word) {
            break;
        }
    }
    return at;
}

bool record_read_value(char *text, Record *record, Error *error)
{
    char *value = skip_blanks(text);
    bool prose = is_prose(record->key);
    bool quoted = (*value == '"' || *value == '\'') && value[1];
    char *close = quoted ? strchr(value + 1, *value) : NULL;
    char *end = close;
    if (close && is_blank_or_comment(close + 1)) {
        record->comment = skip_blanks(close + 1);
        value++;
    } else if (quoted && !prose && (close || value[1] != ' ')) {
        return error_set(error, "the value has %s closing %c", close ? "more after its" : "no",
                         *value);
    } else {
        end = find_comment(value, close ? close : value + (strlen(value) == 1), prose);
        record->comment = end;
        while (end > value && end[-1] == ' ') {
            end--;
        }
    }
    record->value = end == value ? "" : value;
    if (end > value) {
        *end = '\0';
        text_normalise(value, (size_t)(end - value) + 1);
    }
    return lines_check(record->value, "value", error);
}

static int keep_name(void *user, const char *section, const char *key, const char *value)
{
    (void)value;
    RecordReader *reader = user;
    if (reader->keys_found++ == 0) {
        text_copy(reader->parsed, sizeof reader->parsed, *section ? section : key);
        record_tidy_name(reader->parsed);
    }
    return 1;
}

/* Finds a name in a list, or adds it as one of this line. NULL on error. */
static Name *remember(RecordReader *reader, Name **list, const char *text, Error *error)
{
    for (int count = 0; *list && !text_equal((*list)->text, text); list = &(*list)->next) {
        if (++count == RECORD_MAX_NAMES) {
            error_set(error, "more than the limit of %d sections or keys", RECORD_MAX_NAMES);
            return NULL;
        }
    }
    if (!*list && lines_check(text, "name", error)) {
        *list = arena_new(&reader->arena, 1, sizeof **list);
        (*list)->text = arena_copy(&reader->arena, text);
        (*list)->line = reader->lines.number;
    }
    return *list;
}

static bool read_section(RecordReader *reader, Record *record, Error *error)
{
    char *line = reader->lines.text;
    char *close = strchr(line, ']');
    if (close - line - 1 > RECORD_MAX_NAME || !*reader->parsed) {
        return error_set(error, "a section's name must have 1 to %d characters", RECORD_MAX_NAME);
    }
    if (!is_blank_or_comment(close + 1)) {
        return error_set(error, "unexpected '%s' after the closing ]", skip_blanks(close + 1));
    }
    Name *section = remember(reader, &reader->sections, reader->parsed, error);
    if (section) {
        reader->section = section;
        record->section = section->text;
    }
    return section;
}

static bool read_setting(RecordReader *reader, Record *record, Error *error)
{
    record->key = reader->parsed;
    if (strlen(record->key) > RECORD_MAX_NAME) {
        return error_set(error, "the key is longer than the limit of %d bytes", RECORD_MAX_NAME);
    }
    if (!record_read_value(strpbrk(reader->lines.text, "=:") + 1, record, error)) {
        return false;
    }
    const Name *key = remember(reader, &reader->section->keys, record->key, error);
    return key && (key->line == record->line ||
                   error_set(error, "duplicate key '%s': it is already set on line %d", key->text,
                             key->line));
}

/* RECORD_END for a line that holds nothing. */
static RecordResult read_line(RecordReader *reader, Record *record, Error *error)
{
    const char *line = reader->lines.text;
    char head[INI_MAX_LINE];
    /* inih tells of a section only with a key of it, so one is made up. */
    text_format(head, sizeof head, "%.*s\n=", (int)(sizeof head - sizeof "\n=\r\n"), line);
    reader->keys_found = 0;
    bool parsed = ini_parse_string(head, keep_name, reader) == 0;
    if (parsed && reader->keys_found == 1) {
        if (!reader->parsed[0] && *line != '[') {
            return RECORD_END;
        }
        return read_section(reader, record, error) ? RECORD_SECTION : RECORD_BAD;
    }
    if (parsed && reader->parsed[0]) {
        return read_setting(reader, record, error) ? RECORD_VALUE : RECORD_BAD;
    }
    error_set(error, "expected 'key = value' or '[section]', not '%.60s'", line);
    return RECORD_BAD;
}

RecordResult record_next(RecordReader *reader, Record *record, Error *error)
{
    RecordResult result = RECORD_END;
    while (result == RECORD_END) {
        LineResult line = lines_next(&reader->lines, error);
        *record = (Record){reader->lines.number, reader->section->text, "", "", ""};
        if (line != LINE_READ) {
            return line == LINE_END ? RECORD_END : RECORD_BAD;
        }
        result = read_line(reader, record, error);
    }
    if (result == RECORD_BAD) {
        error_at(error, reader->lines.source.name, record->line, "%s", error->text);
    }
    return result;
}
