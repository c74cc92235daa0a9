/* Changing a setting in config.ini, and no other byte of it. */
#include <string.h>

#include "base/text.h"
#include "config/preference.h"
#include "config/settings_file.h"
#include "format/record.h"

/* Where a preference is in the file, or would go. */
typedef struct {
    int line;         /* its own, or 0; of several the last, which is the one that counts */
    int section_line; /* the last that its section uses, or 0 */
    size_t comment_length;
} FilePosition;

static FilePosition find_place(Source source, const PreferenceInfo *info)
{
    FilePosition place = {0};
    RecordReader *reader = record_open(source);
    Record record;
    Error error;
    RecordResult result;
    while ((result = record_next(reader, &record, &error)) != RECORD_END) {
        if (result != RECORD_BAD && text_same(record.section, info->section)) {
            place.section_line = record.line;
            if (text_same(record.key, info->name)) {
                place.line = record.line;
                place.comment_length = strlen(record.comment);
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

static void replace_value(Source source, FilePosition place, const char *value, Buffer *out)
{
    size_t start = skip_to(source, line_offset(source, place.line), "=:") + 1;
    size_t end = skip_back_blanks(source, skip_to(source, start, "\r\n"), start);
    end = skip_back_blanks(source, end - place.comment_length, start);
    while (start < end && is_one_of(source, start, " \t")) {
        start++;
    }
    buffer_add(out, source.bytes, start);
    buffer_printf(out, "%s%s%s", start == end ? " " : "", value,
                  is_one_of(source, end, "#;") ? " " : "");
    buffer_add(out, source.bytes + end, source.length - end);
}

static void set_preference(Source source, const PreferenceInfo *info, const char *value,
                           Buffer *out)
{
    FilePosition place = find_place(source, info);
    const char *ending = ending_at(source, skip_to(source, 0, "\r\n"));
    if (place.line) {
        replace_value(source, place, value, out);
    } else if (place.section_line) {
        size_t end = skip_to(source, line_offset(source, place.section_line), "\r\n");
        buffer_add(out, source.bytes, end);
        buffer_printf(out, "%s%s = %s", ending, info->name, value);
        buffer_add(out, source.bytes + end, source.length - end);
    } else {
        buffer_add(out, source.bytes, source.length);
        if (source.length > 0) {
            bool ended = is_one_of(source, source.length - 1, "\r\n");
            buffer_printf(out, "%s%s", ended ? "" : ending, ending);
        }
        buffer_printf(out, "[%s]%s%s = %s%s", info->section, ending, info->name, value, ending);
    }
}

static bool has_the_changes(Source source, const Settings *before, const Settings *after)
{
    Settings found = *before;
    Buffer complaints = {0};
    settings_read(&found, source, &complaints);
    buffer_free(&complaints);
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        int value = preference_get(after, preference);
        if (value != preference_get(before, preference) &&
            value != preference_get(&found, preference)) {
            return false;
        }
    }
    return true;
}

bool settings_rewrite(Source old, const Settings *before, const Settings *after, Buffer *out)
{
    Buffer text = {0};
    buffer_add(&text, old.length ? old.bytes : "", old.length);
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        int value = preference_get(after, preference);
        if (value != preference_get(before, preference)) {
            const PreferenceInfo *info = preference_info(preference);
            Source source = {old.name, buffer_text(&text), text.length};
            Buffer changed = {0};
            set_preference(source, info, info->choices[value], &changed);
            buffer_free(&text);
            text = changed;
        }
    }
    buffer_add(out, buffer_text(&text), text.length);
    bool kept = has_the_changes((Source){old.name, buffer_text(&text), text.length}, before, after);
    buffer_free(&text);
    return kept;
}
