/* Changing a setting in config.ini, and no other byte of it. */
#include <string.h>

#include "base/text.h"
#include "config/keyname.h"
#include "config/preference.h"
#include "config/settings_file.h"
#include "format/record.h"

/* Where a preference is in the file, or would go. */
typedef struct {
    int line;          /* its own, or 0 */
    int section_line;  /* the last that its section uses, or 0 */
    int comment_signs; /* how many '#' and ';' its comment has, the first included */
} FilePosition;

static int count_comment_signs(const char *comment)
{
    int count = 0;
    for (; *comment; comment++) {
        count += *comment == '#' || *comment == ';';
    }
    return count;
}

static FilePosition find_place(Source source, const char *section, const char *name)
{
    FilePosition place = {0};
    RecordReader *reader = record_open(source);
    Record record;
    Error error;
    RecordResult result;
    while ((result = record_next(reader, &record, &error)) != RECORD_END) {
        if (result != RECORD_BAD && text_same(record.section, section)) {
            place.section_line = record.line;
            if (text_same(record.key, name)) {
                place.line = record.line;
                place.comment_signs = count_comment_signs(record.comment);
            }
        }
    }
    record_close(reader);
    return place;
}

static bool is_one_of(Source source, size_t at, const char *characters)
{
    return at < source.length && source.bytes[at] && strchr(characters, source.bytes[at]);
}

static size_t skip_to(Source source, size_t at, const char *characters)
{
    while (at < source.length && !is_one_of(source, at, characters)) {
        at++;
    }
    return at;
}

/* The line ending at `at`, which is the end of a line. */
static const char *ending_at(Source source, size_t at)
{
    if (!is_one_of(source, at, "\r")) {
        return "\n";
    }
    return is_one_of(source, at + 1, "\n") ? "\r\n" : "\r";
}

static size_t line_offset(Source source, int line)
{
    size_t at = 0;
    for (int number = 1; number < line; number++) {
        at = skip_to(source, at, "\r\n");
        at += strlen(ending_at(source, at));
    }
    return at;
}

static size_t skip_back_blanks(Source source, size_t at, size_t limit)
{
    while (at > limit && is_one_of(source, at - 1, " \t")) {
        at--;
    }
    return at;
}

/* The reader tidies a comment, so it is found again by its signs and not by its length. */
static void replace_value(Source source, FilePosition place, const char *value, Buffer *out)
{
    size_t start = skip_to(source, line_offset(source, place.line), "=:") + 1;
    size_t end = skip_to(source, start, "\r\n");
    for (int left = place.comment_signs; left > 0 && end > start; end--) {
        left -= is_one_of(source, end - 1, "#;");
    }
    end = skip_back_blanks(source, end, start);
    while (start < end && is_one_of(source, start, " \t")) {
        start++;
    }
    buffer_add(out, source.bytes, start);
    buffer_printf(out, "%s%s%s", start == end ? " " : "", value,
                  is_one_of(source, end, "#;") ? " " : "");
    buffer_add(out, source.bytes + end, source.length - end);
}

static void set_value(Source source, const char *section, const char *name, const char *value,
                      Buffer *out)
{
    FilePosition place = find_place(source, section, name);
    const char *ending = ending_at(source, skip_to(source, 0, "\r\n"));
    if (place.line) {
        replace_value(source, place, value, out);
    } else if (place.section_line) {
        size_t end = skip_to(source, line_offset(source, place.section_line), "\r\n");
        buffer_add(out, source.bytes, end);
        buffer_printf(out, "%s%s = %s", ending, name, value);
        buffer_add(out, source.bytes + end, source.length - end);
    } else {
        buffer_add(out, source.bytes, source.length);
        if (source.length > 0) {
            bool ended = is_one_of(source, source.length - 1, "\r\n");
            buffer_printf(out, "%s%s", ended ? "" : ending, ending);
        }
        buffer_printf(out, "[%s]%s%s = %s%s", section, ending, name, value, ending);
    }
}

/* Changes `text`, and returns whether the value then reads back. */
static bool change(Buffer *text, const char *file, const char *section, const char *name,
                   const char *value)
{
    Buffer changed = {0};
    set_value((Source){file, buffer_text(text), text->length}, section, name, value, &changed);
    buffer_free(text);
    *text = changed;
    return find_place((Source){file, text->bytes, text->length}, section, name).line > 0;
}

/* As config.ini has it. A key that would start a comment or a quotation goes by its name. */
static void spell_binding(const KeyChoices *choices, Verb verb, Buffer *out)
{
    for (int i = 0; i < VERB_MAX_KEYS && choices->rebound[verb]; i++) {
        uint32_t code = choices->own[verb].codes[i];
        if (code != NO_KEY) {
            buffer_printf(out, "%s%s", out->length ? " " : "", keyname_in_words(code).text);
        }
    }
    buffer_add_text(out, out->length ? "" : choices->rebound[verb] ? "none" : "default");
}

bool settings_rewrite(Source old, const Settings *before, const Settings *after, Buffer *out)
{
    bool kept = true;
    buffer_add(out, old.bytes, old.length);
    for (const Preference *each = PREFERENCES; each < PREFERENCES + PREFERENCE_COUNT; each++) {
        int value = preference_get(after, each);
        if (value != preference_get(before, each)) {
            kept &= change(out, old.name, each->section, each->field.key, each->field.names[value]);
        }
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        Buffer was = {0};
        Buffer now = {0};
        spell_binding(&before->keys, verb, &was);
        spell_binding(&after->keys, verb, &now);
        if (strcmp(was.bytes, now.bytes) != 0) {
            kept &= change(out, old.name, "keys", verb_info(verb)->name, now.bytes);
        }
        buffer_free(&was);
        buffer_free(&now);
    }
    return kept;
}
