#include "store/save/saves.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"

static const char *const COPY_NAMES[COPY_COUNT] = {"slot-a.sav", "slot-b.sav", "durable.sav"};

typedef struct {
    bool whole;
    uint64_t sequence;
} Found;

static Copy other_slot(Copy slot)
{
    return slot == COPY_SLOT_A ? COPY_SLOT_B : COPY_SLOT_A;
}

static FileResult read_copy(Saves *saves, Copy copy, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, saves->folder, COPY_NAMES[copy]);
    FileResult result = file_read(path, SNAPSHOT_MAX_BYTES, &saves->text, error);
    /* Where there is no folder, or none that can be entered, there is no file to protect. */
    bool reachable = result != FILE_FAILED || access(path, F_OK) == 0;
    return reachable ? result : FILE_MISSING;
}

static void condemn(Saves *saves, Copy copy, const char *cause, Error *error)
{
    saves->unusable[copy] = true;
    error_set(error, "%s/%s: %s", saves->folder, COPY_NAMES[copy], cause);
}

/* Returns the last, in the order of SnapshotState, that any copy is in. */
static SnapshotState examine_all(Saves *saves, Found found[COPY_COUNT], Error *error)
{
    SnapshotState worst = SNAPSHOT_WHOLE;
    for (Copy copy = COPY_SLOT_A; copy < COPY_COUNT; copy++) {
        Error failure;
        FileResult result = read_copy(saves, copy, &failure);
        if (result == FILE_FAILED) {
            saves->unusable[copy] = true;
            *error = failure;
        }
        if (result != FILE_READ) {
            continue;
        }
        const Buffer *text = &saves->text;
        SnapshotState state = snapshot_examine(text->bytes, text->length, &found[copy].sequence);
        worst = state > worst ? state : worst;
        found[copy].whole = state == SNAPSHOT_WHOLE;
        if (!found[copy].whole) {
            condemn(saves, copy, "it is cut short or altered", error);
        } else if (copy != COPY_DURABLE && text->length > saves->slot_size) {
            saves->slot_size = text->length;
        }
    }
    return worst;
}

/* COPY_COUNT if none is whole. */
static Copy newest(const Found found[COPY_COUNT])
{
    Copy best = COPY_COUNT;
    for (Copy copy = COPY_SLOT_A; copy < COPY_COUNT; copy++) {
        if (found[copy].whole &&
            (best == COPY_COUNT || found[copy].sequence > found[best].sequence)) {
            best = copy;
        }
    }
    return best;
}

static bool load_copy(Saves *saves, Copy copy, const Content *content, Snapshot *snapshot,
                      Error *error)
{
    Error cause;
    if (read_copy(saves, copy, &cause) == FILE_READ &&
        snapshot_read(content, saves->text.bytes, saves->text.length, snapshot, &cause)) {
        return true;
    }
    condemn(saves, copy, cause.text, error);
    return false;
}

SavesResult saves_load(Saves *saves, const Content *content, Snapshot *snapshot, Error *error)
{
    Found found[COPY_COUNT] = {{0}};
    SnapshotState worst = examine_all(saves, found, error);
    saves->sequence = newest(found) == COPY_COUNT ? 0 : found[newest(found)].sequence;
    for (Copy copy = newest(found); copy != COPY_COUNT; copy = newest(found)) {
        if (worst == SNAPSHOT_NEWER) {
            saves->unusable[copy] = true;
        } else if (load_copy(saves, copy, content, snapshot, error)) {
            found[COPY_DURABLE].whole = false;
            saves->next_slot = other_slot(newest(found));
            saves->latest = copy;
            return SAVES_LOADED;
        }
        found[copy].whole = false;
    }
    if (worst >= SNAPSHOT_MAYBE_NEWER) {
        return SAVES_NEWER;
    }
    return saves_any_unusable(saves) ? SAVES_DAMAGED : SAVES_NONE;
}

bool saves_any_unusable(const Saves *saves)
{
    return saves->unusable[COPY_SLOT_A] || saves->unusable[COPY_SLOT_B] ||
           saves->unusable[COPY_DURABLE];
}

bool saves_were_overtaken(const Saves *saves)
{
    Saves fresh = {.folder = saves->folder};
    Found found[COPY_COUNT] = {{0}};
    Error ignored;
    examine_all(&fresh, found, &ignored);
    saves_release(&fresh);
    return (newest(found) == COPY_COUNT ? 0 : found[newest(found)].sequence) != saves->sequence;
}

/* A name that no file has yet, and that sorts by age. */
static void name_aside(const Saves *saves, Copy copy, const char *why, char path[PATH_SIZE])
{
    char stamp[RUN_ID_SIZE], name[128];
    runinfo_stamp(runinfo_now(), stamp);
    int attempt = 0;
    do {
        text_format(name, sizeof name, SAVES_KEPT_PREFIX "%s-%d-%s.%s", stamp, ++attempt,
                    COPY_NAMES[copy], why);
        path_join(path, saves->folder, name);
    } while (access(path, F_OK) == 0);
}

bool saves_move_aside(Saves *saves, Error *error)
{
    for (Copy copy = COPY_SLOT_A; copy < COPY_COUNT; copy++) {
        char path[PATH_SIZE], aside[PATH_SIZE];
        if (!saves->unusable[copy]) {
            continue;
        }
        path_join(path, saves->folder, COPY_NAMES[copy]);
        name_aside(saves, copy, "damaged", aside);
        if (rename(path, aside) != 0 && errno != ENOENT) {
            return file_error(error, path);
        }
        saves->unusable[copy] = false;
    }
    return true;
}

bool saves_keep_loaded(Saves *saves, Error *error)
{
    char aside[PATH_SIZE];
    name_aside(saves, saves->latest, "old-data", aside);
    FileResult result = read_copy(saves, saves->latest, error);
    return result == FILE_MISSING ||
           (result == FILE_READ && file_replace(aside, saves->text.bytes, saves->text.length,
                                                FILE_DURABLE | FILE_PRIVATE, error));
}

/* In place, which is far cheaper than a rename. A slot first appears by a rename all the same, or
 * a kill could leave an empty one, which would pass for damage. So could one that is half written
 * when the disk fills, and that is removed. */
static bool overwrite(const char *path, const Buffer *text, Error *error)
{
    int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return file_replace(path, text->bytes, text->length, FILE_PRIVATE, error);
    }
    size_t written = file_write(descriptor, text->bytes, text->length);
    if (written < text->length) {
        file_error(error, path);
        if (written > 0) {
            unlink(path);
        }
    }
    close(descriptor);
    return written == text->length;
}

bool saves_write_slot(Saves *saves, const Game *game, const RunInfo *info, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, saves->folder, COPY_NAMES[saves->next_slot]);
    snapshot_write(game, info, ++saves->sequence, saves->slot_size, &saves->text);
    if (!saves_move_aside(saves, error) || !overwrite(path, &saves->text, error)) {
        return false;
    }
    saves->slot_size = saves->text.length;
    saves->latest = saves->next_slot;
    saves->next_slot = other_slot(saves->next_slot);
    return true;
}

bool saves_write_durable(Saves *saves, const Game *game, const RunInfo *info, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, saves->folder, COPY_NAMES[COPY_DURABLE]);
    snapshot_write(game, info, ++saves->sequence, 0, &saves->text);
    if (!saves_move_aside(saves, error) ||
        !file_replace(path, saves->text.bytes, saves->text.length, FILE_DURABLE | FILE_PRIVATE,
                      error)) {
        return false;
    }
    saves->latest = COPY_DURABLE;
    return true;
}

bool saves_load_shelved(Saves *saves, const char *path, const Content *content, Snapshot *snapshot)
{
    const Buffer *text = &saves->text;
    Error ignored;
    uint64_t sequence = 0;
    return file_read(path, SNAPSHOT_MAX_BYTES, &saves->text, &ignored) == FILE_READ &&
           snapshot_examine(text->bytes, text->length, &sequence) == SNAPSHOT_WHOLE &&
           snapshot_read(content, text->bytes, text->length, snapshot, &ignored);
}

/* The latest copy goes last, so that whatever a kill leaves still says that the run is over. It is
 * renamed to `shelf`, unless that is NULL. */
static bool clear(Saves *saves, const char *shelf, Error *error)
{
    if (!saves_move_aside(saves, error)) {
        return false;
    }
    for (int i = 1; i <= COPY_COUNT; i++) {
        char path[PATH_SIZE];
        path_join(path, saves->folder, COPY_NAMES[((int)saves->latest + i) % COPY_COUNT]);
        int status = i == COPY_COUNT && shelf ? rename(path, shelf) : unlink(path);
        if (status != 0 && errno != ENOENT) {
            return file_error(error, path);
        }
    }
    saves->slot_size = 0;
    return folder_sync(saves->folder, error);
}

bool saves_remove(Saves *saves, Error *error)
{
    return clear(saves, NULL, error);
}

bool saves_shelve(Saves *saves, const char *id, Error *error)
{
    char name[64], shelf[PATH_SIZE];
    text_format(name, sizeof name, SAVES_SHELVED_PREFIX "%s", id);
    path_join(shelf, saves->folder, name);
    return clear(saves, shelf, error);
}

void saves_release(Saves *saves)
{
    buffer_free(&saves->text);
}
