#include "config/settings_file.h"

#include <string.h>

#include "base/text.h"
#include "config/keyname.h"
#include "config/preference.h"
#include "format/record.h"

static const char *const SECTIONS[] = {"display", "interface", "keys"};

enum {
    COMPLAINTS_SHOWN = 6
};

typedef struct {
    Settings *settings;
    const char *file;
    Record record;
    int binding_lines[VERB_COUNT];
    Buffer *complaints;
    int mistakes;
} SettingsReader;

static void complain(SettingsReader *reading, const Error *error)
{
    if (reading->mistakes++ < COMPLAINTS_SHOWN) {
        buffer_printf(reading->complaints, "%s\n", error->text);
    }
}

static bool refuse_name(const SettingsReader *reading, const char *what, const char *name,
                        const char *nearest, Error *error)
{
    return error_at(error, reading->file, reading->record.line,
                    "unknown %s '%.24s'; did you mean '%s'?", what, name, nearest);
}

static bool read_key(const SettingsReader *reading, Verb verb, const char *name, uint32_t *code,
                     Error *error)
{
    int line = reading->record.line;
    if (!keyname_read(name, code)) {
        return refuse_name(reading, "key", name, keyname_nearest(name), error);
    }
    if (key_is_reserved(*code, verb)) {
        return error_at(error, reading->file, line, "%s cannot be rebound", name);
    }
    Keymap keymap = keymap_make(&reading->settings->keys, false);
    Input holder = keymap_read(&keymap, (Key){.code = *code});
    if (holder.verb != VERB_NONE && holder.verb != verb && reading->binding_lines[holder.verb] &&
        reading->settings->keys.own[holder.verb].codes[holder.pad] == *code) {
        return error_at(error, reading->file, line, "'%s' clashes with '%s' on line %d", name,
                        verb_info(holder.verb)->name, reading->binding_lines[holder.verb]);
    }
    return true;
}

/* "x F2 Ctrl-E", "none" or "default". */
static bool read_binding(SettingsReader *reading, Verb verb, Error *error)
{
    KeyList keys = {0};
    const char *rest = reading->record.value;
    if (text_same(rest, "default")) {
        keymap_rebind(&reading->settings->keys, verb, NO_KEY);
        return true;
    }
    if (!*rest) {
        return error_at(error, reading->file, reading->record.line, "'%s' needs a key, or 'none'",
                        reading->record.key);
    }
    for (int count = 0; *rest && !text_same(rest, "none"); count++) {
        char name[32];
        size_t length = strcspn(rest, " ");
        bool comma_follows = length > 1 && rest[length - 1] == ',';
        text_format(name, sizeof name, "%.*s", (int)length - comma_follows, rest);
        rest += length + strspn(rest + length, " ");
        if (count == VERB_MAX_OWN_KEYS) {
            return error_at(error, reading->file, reading->record.line, "more than %d keys",
                            VERB_MAX_OWN_KEYS);
        }
        if (!read_key(reading, verb, length ? name : "Space", &keys.codes[count], error)) {
            return false;
        }
    }
    reading->settings->keys.rebound[verb] = true;
    reading->settings->keys.own[verb] = keys;
    reading->binding_lines[verb] = reading->record.line;
    return true;
}

static bool read_preference(const SettingsReader *reading, const Preference *preference,
                            Error *error)
{
    const Record *record = &reading->record;
    const Field *field = &preference->field;
    if (!text_same(preference->section, record->section)) {
        return error_at(error, reading->file, record->line, "'%s' belongs under [%s]", record->key,
                        preference->section);
    }
    return preference_set(reading->settings, preference, record->value) ||
           refuse_name(reading, field->key, record->value,
                       text_nearest(record->value, field->names, field->high + 1), error);
}

static bool read_value(SettingsReader *reading, Error *error)
{
    const Record *record = &reading->record;
    const char *names[2 * VERB_COUNT] = {0};
    for (Verb verb = 0; verb < VERB_COUNT && text_same(record->section, "keys"); verb++) {
        names[verb] = verb_info(verb)->name;
    }
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        names[VERB_COUNT + i] = PREFERENCES[i].field.key;
    }
    int found = text_find(record->key, names, COUNT_OF(names));
    if (found < 0) {
        return refuse_name(reading, "setting", record->key,
                           text_nearest(record->key, names, COUNT_OF(names)), error);
    }
    return found < VERB_COUNT ? read_binding(reading, (Verb)found, error)
                              : read_preference(reading, &PREFERENCES[found - VERB_COUNT], error);
}

/* An unknown section is reported once, not again for each of its lines. */
static bool read_record(SettingsReader *reading, RecordResult result, Error *error)
{
    const char *section = reading->record.section;
    if (result == RECORD_BAD) {
        return false;
    }
    if (*section && text_find(section, SECTIONS, COUNT_OF(SECTIONS)) < 0) {
        return result == RECORD_VALUE ||
               refuse_name(reading, "section", section,
                           text_nearest(section, SECTIONS, COUNT_OF(SECTIONS)), error);
    }
    return result == RECORD_SECTION || read_value(reading, error);
}

/* A key that is taken from a verb which the player has not rebound may be missed. */
static void report_clashes(SettingsReader *reading)
{
    const KeyChoices *choices = &reading->settings->keys;
    Keymap preset = keymap_make(&(KeyChoices){.preset = choices->preset}, false);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        for (int i = 0; i < VERB_MAX_KEYS && reading->binding_lines[verb]; i++) {
            uint32_t code = choices->own[verb].codes[i];
            Input loser = keymap_read(&preset, (Key){.code = code});
            if (loser.verb != VERB_NONE && !choices->rebound[loser.verb]) {
                Error error;
                error_at(&error, reading->file, reading->binding_lines[verb],
                         "'%s' clashes with '%s', which loses it; rebind that too",
                         keyname_of(code).text, verb_info(loser.verb)->name);
                complain(reading, &error);
            }
        }
    }
}

void settings_read(Settings *settings, Source source, Buffer *complaints)
{
    const char *slash = strrchr(source.name, '/');
    source.name = slash ? slash + 1 : source.name; /* a path would crowd the message area */
    SettingsReader reading = {.settings = settings, .file = source.name, .complaints = complaints};
    RecordReader *reader = record_open(source);
    Error error;
    RecordResult result;
    while ((result = record_next(reader, &reading.record, &error)) != RECORD_END) {
        if (!read_record(&reading, result, &error)) {
            complain(&reading, &error);
        }
    }
    record_close(reader);
    report_clashes(&reading);
    if (reading.mistakes > COMPLAINTS_SHOWN) {
        buffer_printf(complaints, "%s: and %d more\n", source.name,
                      reading.mistakes - COMPLAINTS_SHOWN);
    }
}
