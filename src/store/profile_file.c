#include "store/profile_file.h"

#include <unistd.h>

#include "format/table.h"
#include "os/file.h"

enum {
    PROFILE_MAX_BYTES = 1 << 20
};

static Migration *const MIGRATIONS[] = {NULL};
static const Format PROFILE_FORMAT = {"hexbarrow-profile", MIGRATIONS};

static const char *const KIND_NAMES[PROFILE_KIND_COUNT] = {
    [PROFILE_LESSON] = "lesson", [PROFILE_RANK] = "rank",     [PROFILE_FEAT] = "feat",
    [PROFILE_MET] = "met",       [PROFILE_PUZZLE] = "puzzle",
};

/* The value comes last, so that a torn row gives too little and never too much. */
static const Table ENTRY_TABLE = TABLE_OF({
    {FIELD("kind", ProfileEntry, kind), AS_CHOICE(KIND_NAMES)},
    {FIELD("id", ProfileEntry, id), AS_TEXT},
    {FIELD("value", ProfileEntry, value), AS_COUNT},
});

void profile_read(const char *text, size_t length, Profile *profile)
{
    bool had_unsaved = profile->unsaved;
    RowReader reader = {.format = &PROFILE_FORMAT};
    rows_open(&reader, text, length);
    for (Row row; rows_next(&reader, &row);) {
        ProfileEntry read = {0};
        if (row_is(&row, "entry") && table_read(&ENTRY_TABLE, &row, &read, NO_LEXICON)) {
            ProfileEntry *raised = profile_raise(profile, read.kind, read.id, read.value);
            if (raised) {
                raised->unsaved = false;
            }
        }
    }
    rows_close(&reader);
    profile->unsaved = had_unsaved;
}

bool profile_load(const char *folder, Profile *profile, Error *error)
{
    char path[PATH_SIZE];
    Buffer text = {0};
    path_join(path, folder, "profile");
    FileResult result = file_read(path, PROFILE_MAX_BYTES, &text, error);
    profile_read(buffer_text(&text), text.length, profile);
    buffer_free(&text);
    return result != FILE_FAILED;
}

/* The codex is not worth a wait for the disk: the run's save has it too. */
static bool append(const char *path, const Profile *profile, Error *error)
{
    Buffer text = {0};
    if (file_size(path) <= 0) {
        format_begin(&PROFILE_FORMAT, &text);
    }
    buffer_add_char(&text, '\n'); /* which also ends a row that was torn */
    bool precious = false;
    for (int i = 0; i < profile->count; i++) {
        if (profile->entries[i].unsaved) {
            table_write_row("entry", &ENTRY_TABLE, &profile->entries[i], NO_LEXICON, &text);
            precious |= profile->entries[i].kind != PROFILE_MET;
        }
    }
    int descriptor = file_open_to_append(path, 0, error);
    bool done = descriptor >= 0;
    if (done) {
        done = (file_write(descriptor, text.bytes, text.length) == text.length &&
                (!precious || file_sync(descriptor))) ||
               file_error(error, path);
        close(descriptor);
    }
    buffer_free(&text);
    return done;
}

bool profile_save(const char *folder, Profile *profile, Error *error)
{
    if (!profile->unsaved) {
        return true;
    }
    char path[PATH_SIZE];
    path_join(path, folder, "profile");
    if (!folder_make(folder, error) || !append(path, profile, error)) {
        return false;
    }
    for (int i = 0; i < profile->count; i++) {
        profile->entries[i].unsaved = false;
    }
    profile->unsaved = false;
    return true;
}
