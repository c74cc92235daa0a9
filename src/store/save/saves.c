#include "store/save/saves.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "os/clock.h"

static const char *const COPY_NAMES[COPY_COUNT] = {"slot-a.sav", "slot-b.sav", "durable.sav"};

static Copy other_slot(Copy slot)
{
    return slot == COPY_SLOT_A ? COPY_SLOT_B : COPY_SLOT_A;
}

static FileResult read_copy(Saves *saves, Copy copy, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, saves->folder, COPY_NAMES[copy]);
    FileResult result = file_read(path, SNAPSHOT_MAX_BYTES, &saves->text, error);
    /* Where there is no folder, there is no file to protect. */
    bool is_astray = result == FILE_FAILED && (errno == ENOTDIR || file_size(saves->folder) < 0);
    return is_astray ? FILE_MISSING : result;
}

/* A closed copy is the greater fault. */
static void find_fault(Saves *saves, Copy copy, CopyState state, const char *cause)
{
    if (state == COPY_CLOSED || !saves_any(saves, COPY_CLOSED)) {
        error_set(&saves->fault, "The save %s: %s. Its files are unchanged.",
                  state == COPY_CLOSED ? "cannot be opened" : "is damaged", cause);
    }
    saves->states[copy] = state;
}

static void examine(Saves *saves, Copy copy)
{
    Error cause;
    FileResult result = read_copy(saves, copy, &cause);
    if (result != FILE_READ) {
        if (result == FILE_FAILED) {
            find_fault(saves, copy, errno == EFBIG ? COPY_DAMAGED : COPY_CLOSED, cause.text);
        }
        return;
    }
    const Buffer *text = &saves->text;
    SnapshotState state = summary_read(text->bytes, text->length, &saves->summaries[copy]);
    if (state != SNAPSHOT_WHOLE) {
        bool newer = state == SNAPSHOT_NEWER;
        error_set(&cause, "%s/%s is %s", saves->folder, COPY_NAMES[copy],
                  newer ? "from a newer release" : "cut short or altered");
        find_fault(saves, copy, newer ? COPY_CLOSED : COPY_DAMAGED, cause.text);
        return;
    }
    saves->states[copy] = COPY_WHOLE;
    if (copy != COPY_DURABLE && text->length > saves->slot_size) {
        saves->slot_size = text->length;
    }
}

static bool is_own(const Saves *saves, Copy copy)
{
    return !*saves->id || strcmp(saves->summaries[copy].info.id, saves->id) == 0;
}

/* Of the first `count` copies; COPY_COUNT if none is whole. */
static Copy newest(const Saves *saves, Copy count)
{
    Copy best = COPY_COUNT;
    for (Copy copy = COPY_SLOT_A; copy < count; copy++) {
        if (saves->states[copy] == COPY_WHOLE && is_own(saves, copy) &&
            (best == COPY_COUNT ||
             saves->summaries[copy].sequence > saves->summaries[best].sequence)) {
            best = copy;
        }
    }
    return best;
}

const SaveSummary *saves_summary(const Saves *saves)
{
    Copy copy = newest(saves, COPY_COUNT);
    return copy == COPY_COUNT ? NULL : &saves->summaries[copy];
}

Saves *saves_open(const char *root, const char *id)
{
    Saves *saves = memory_new(1, sizeof *saves);
    saves->root = root;
    saves->slots[COPY_SLOT_A] = saves->slots[COPY_SLOT_B] = -1;
    saves->folder = root;
    if (id) {
        saves->folder = arena_format(&saves->paths, "%s/%s", root, id);
        text_copy(saves->id, RUN_ID_SIZE, id);
    }
    for (Copy copy = COPY_SLOT_A; copy < COPY_COUNT; copy++) {
        examine(saves, copy);
    }
    const SaveSummary *summary = saves_summary(saves);
    saves->sequence = summary ? summary->sequence : 0;
    if (!id) {
        RunInfo unknown = runinfo_new("", RUN_RANDOM);
        text_copy(saves->id, RUN_ID_SIZE, summary ? summary->info.id : unknown.id);
    }
    /* A closed copy stays with those beside it. */
    for (Copy copy = COPY_SLOT_A; copy < COPY_COUNT; copy++) {
        if (saves->states[copy] != COPY_WHOLE) {
            text_copy(saves->summaries[copy].info.id, RUN_ID_SIZE, saves->id);
        }
    }
    return saves;
}

static void close_slots(Saves *saves)
{
    for (Copy slot = COPY_SLOT_A; slot <= COPY_SLOT_B; slot++) {
        file_close(saves->slots[slot]);
        saves->slots[slot] = -1;
    }
}

void saves_close(Saves *saves)
{
    close_slots(saves);
    arena_free(&saves->paths);
    buffer_free(&saves->text);
    snapshot_writer_free(&saves->writer);
    free(saves);
}

bool saves_any(const Saves *saves, CopyState state)
{
    const CopyState *states = saves->states;
    return states[COPY_SLOT_A] == state || states[COPY_SLOT_B] == state ||
           states[COPY_DURABLE] == state;
}

bool saves_load(Saves *saves, const Content *content, Snapshot *snapshot)
{
    for (Copy copy = newest(saves, COPY_COUNT); copy < COPY_COUNT && !saves_any(saves, COPY_CLOSED);
         copy = newest(saves, COPY_COUNT)) {
        Error cause;
        if (read_copy(saves, copy, &cause) == FILE_READ &&
            snapshot_read(content, saves->text.bytes, saves->text.length, snapshot, &cause)) {
            saves->next_slot = other_slot(newest(saves, COPY_DURABLE));
            saves->latest = copy;
            buffer_free(&saves->text);
            return true;
        }
        find_fault(saves, copy, COPY_DAMAGED, cause.text);
    }
    return false;
}

bool saves_were_overtaken(const Saves *saves)
{
    Saves *now = saves_open(saves->folder, NULL);
    bool overtaken = false;
    for (Copy copy = COPY_SLOT_A; copy < COPY_COUNT; copy++) {
        overtaken |= now->summaries[copy].sequence != saves->summaries[copy].sequence;
    }
    saves_close(now);
    return overtaken;
}

/* A name that no file has yet, and that sorts by age. */
static void name_kept(const Saves *saves, Copy copy, const char *why, char path[PATH_SIZE])
{
    Date stamp = clock_stamp(clock_now());
    char name[128];
    int attempt = 0;
    do {
        text_format(name, sizeof name, "kept-%s-%d-%s.%s", stamp.text, ++attempt, COPY_NAMES[copy],
                    why);
        path_join(path, saves->root, name);
    } while (file_size(path) >= 0);
}

static bool keep_damaged(Saves *saves, Error *error)
{
    for (Copy copy = COPY_SLOT_A; copy < COPY_COUNT; copy++) {
        char path[PATH_SIZE], kept[PATH_SIZE];
        if (saves->states[copy] == COPY_DAMAGED) {
            path_join(path, saves->folder, COPY_NAMES[copy]);
            name_kept(saves, copy, "damaged", kept);
            if (!file_move(path, kept, error)) {
                return false;
            }
            saves->states[copy] = COPY_MISSING;
        }
    }
    return true;
}

/* Of two copies of one run that want the same name, the older goes. */
static bool hand_over(Saves *from, Copy copy, Saves *to, Error *error)
{
    char path[PATH_SIZE], target[PATH_SIZE];
    path_join(path, from->folder, COPY_NAMES[copy]);
    path_join(target, to->folder, COPY_NAMES[copy]);
    if (!folder_make(to->folder, error) || !keep_damaged(to, error)) {
        return false;
    }
    bool clashes = to->states[copy] != COPY_MISSING;
    if (clashes &&
        (to->states[copy] != COPY_WHOLE || from->states[copy] != COPY_WHOLE || !is_own(to, copy))) {
        return error_at(error, target, 0, "a copy that cannot be replaced is in the way");
    }
    bool stale = clashes && to->summaries[copy].sequence > from->summaries[copy].sequence;
    if (!(stale ? file_remove(path, error) : file_move(path, target, error))) {
        return false;
    }
    from->states[copy] = COPY_MISSING;
    return folder_sync(to->folder, error) && folder_sync(to->root, error);
}

bool saves_sort_out(Saves *saves, Error *error)
{
    bool done = true;
    for (Copy copy = COPY_SLOT_A; done && copy < COPY_COUNT; copy++) {
        CopyState state = saves->states[copy];
        if ((state == COPY_WHOLE || state == COPY_CLOSED) && !is_own(saves, copy)) {
            Saves *own = saves_open(saves->root, saves->summaries[copy].info.id);
            done = hand_over(saves, copy, own, error);
            saves_close(own);
        }
    }
    return done;
}

bool saves_make_usual(Saves *saves, Error *error)
{
    Saves *usual = saves_open(saves->root, NULL);
    text_copy(usual->id, RUN_ID_SIZE, saves->id);
    bool done = saves_sort_out(usual, error) && keep_damaged(saves, error);
    for (Copy copy = COPY_SLOT_A; done && copy < COPY_COUNT; copy++) {
        done = saves->states[copy] == COPY_MISSING || hand_over(saves, copy, usual, error);
    }
    saves_close(usual);
    if (done) {
        rmdir(saves->folder);
        saves->folder = saves->root;
    }
    return done;
}

bool saves_keep_loaded(Saves *saves, Error *error)
{
    char kept[PATH_SIZE];
    name_kept(saves, saves->latest, "old-data", kept);
    FileResult result = read_copy(saves, saves->latest, error);
    return result == FILE_MISSING ||
           (result == FILE_READ && file_replace(kept, saves->text.bytes, saves->text.length,
                                                FILE_DURABLE | FILE_PRIVATE, error));
}

static bool make_way(Saves *saves, Error *error)
{
    return saves_sort_out(saves, error) && keep_damaged(saves, error);
}

bool saves_write_slot(Saves *saves, const Game *game, const RunInfo *info, Error *error)
{
    char path[PATH_SIZE];
    const Buffer *text = &saves->writer.text;
    path_join(path, saves->folder, COPY_NAMES[saves->next_slot]);
    snapshot_write(&saves->writer, game, info, ++saves->sequence, saves->slot_size);
    int *slot = &saves->slots[saves->next_slot];
    if (!make_way(saves, error) || !file_overwrite(path, slot, text->bytes, text->length, error)) {
        return false;
    }
    saves->slot_size = text->length;
    saves->latest = saves->next_slot;
    saves->next_slot = other_slot(saves->next_slot);
    return true;
}

bool saves_slot_is_astray(Saves *saves)
{
    Copy slot = other_slot(saves->next_slot);
    char path[PATH_SIZE];
    path_join(path, saves->folder, COPY_NAMES[slot]);
    bool is_astray = saves->slots[slot] >= 0 && !file_is_at(saves->slots[slot], path);
    if (is_astray) {
        close_slots(saves);
    }
    return is_astray;
}

bool saves_write_durable(Saves *saves, const Game *game, const RunInfo *info, Error *error)
{
    char path[PATH_SIZE];
    const Buffer *text = &saves->writer.text;
    path_join(path, saves->folder, COPY_NAMES[COPY_DURABLE]);
    snapshot_write(&saves->writer, game, info, ++saves->sequence, 0);
    if (!make_way(saves, error) ||
        !file_replace(path, text->bytes, text->length, FILE_DURABLE | FILE_PRIVATE, error)) {
        return false;
    }
    saves->latest = COPY_DURABLE;
    return true;
}

/* The latest copy goes last, so that whatever a kill leaves still says that the run is over. */
bool saves_remove(Saves *saves, Error *error)
{
    bool done = make_way(saves, error);
    for (int i = 1; done && i <= COPY_COUNT; i++) {
        char path[PATH_SIZE];
        path_join(path, saves->folder, COPY_NAMES[((int)saves->latest + i) % COPY_COUNT]);
        done = file_remove(path, error);
    }
    bool gone = strcmp(saves->folder, saves->root) != 0 && rmdir(saves->folder) == 0;
    return done && folder_sync(gone ? saves->root : saves->folder, error);
}
