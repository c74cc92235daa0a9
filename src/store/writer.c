#include "store/writer.h"

#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/lock.h"
#include "store/profile_file.h"
#include "store/prune.h"
#include "store/scores/morgue.h"
#include "store/scores/scores.h"

RunWriter *writer_new(const RunWriter *start)
{
    RunWriter *writer = memory_new(1, sizeof *writer);
    *writer = *start;
    const char *folder = start->setup->folder, *id = start->info.id;
    writer->recording_path = arena_format(&writer->paths, "%s/recordings/%s.hbr", folder, id);
    writer->morgue_path = arena_format(&writer->paths, "%s/morgue/%s.txt", folder, id);
    writer->active = clock_now();
    writer->recorder = recorder_new(writer->recording_path, start->setup->kept_bytes / 2);
    return writer;
}

void writer_free(RunWriter *writer)
{
    if (writer) {
        live_withdraw(&writer->presence);
        recorder_free(writer->recorder);
        game_free(writer->game);
        content_free(writer->content);
        saves_close(writer->saves);
        arena_free(&writer->paths);
        free(writer);
    }
}

/* Play does not depend on it, so a failure is only tried again next time. */
static void publish(const RunSetup *setup, const char *path, const char *kind, char copy[PATH_SIZE])
{
    Error ignored;
    char folder[PATH_SIZE];
    const char *name = path_split(path, folder);
    folder_share(setup->shared, kind, folder, &ignored);
    path_join(copy, folder, name);
    file_mirror(path, copy);
}

const char *writer_publish(RunWriter *writer)
{
    if (!writer->setup->publishes) {
        return writer->recording_path;
    }
    char copy[PATH_SIZE];
    publish(writer->setup, writer->recording_path, "recordings", copy);
    if (!writer->published_path) {
        writer->published_path = arena_copy(&writer->paths, copy);
    }
    return writer->published_path;
}

static bool write_frames(RunWriter *writer, Error *error)
{
    bool done = recorder_flush(writer->recorder, writer->compass, error);
    writer->info.recorded = done && !writer->frame_owed ? recorder_size(writer->recorder) : 0;
    return done;
}

static bool write_last_frame(RunWriter *writer, Error *error)
{
    if (!writer->last_frame_added) {
        recorder_add(writer->recorder, writer->game, &writer->info, RECORD_PLAYED);
        recorder_end_segment(writer->recorder);
        writer->last_frame_added = true;
    }
    return write_frames(writer, error) && recorder_sync(writer->recorder, error);
}

static bool write_score(const RunWriter *writer, Error *error)
{
    const RunSetup *setup = writer->setup;
    Score score = score_of(writer->game, &writer->info);
    return scores_add(setup->shared ? setup->shared : setup->folder, &score, error);
}

static bool write_morgue(RunWriter *writer, Error *error)
{
    Score score = score_of(writer->game, &writer->info);
    Buffer text = {0};
    morgue_write(&writer->game->view, &score, &text);
    bool done = file_replace(writer->morgue_path, text.bytes, text.length, FILE_DURABLE, error);
    buffer_free(&text);
    if (writer->setup->publishes) {
        char copy[PATH_SIZE];
        publish(writer->setup, writer->morgue_path, "morgue", copy);
        writer_publish(writer);
    }
    return done;
}

static bool carry_out(RunWriter *writer, Write write, Error *error)
{
    const RunSetup *setup = writer->setup;
    switch (write) {
    case WRITE_OLD_SAVE:
        return saves_keep_loaded(writer->saves, error);
    case WRITE_FRAMES:
        return write_frames(writer, error);
    case WRITE_SLOT:
        return saves_write_slot(writer->saves, writer->game, &writer->info, error);
    case WRITE_SYNCED_FRAMES:
        return recorder_sync(writer->recorder, error);
    case WRITE_DURABLE:
        return saves_write_durable(writer->saves, writer->game, &writer->info, error);
    case WRITE_LAST_FRAME:
        return write_last_frame(writer, error);
    case WRITE_SCORE:
        return write_score(writer, error);
    case WRITE_MORGUE:
        return write_morgue(writer, error);
    case WRITE_PROFILE:
        if (setup->profile) {
            profile_add_run(setup->profile, &writer->game->view);
        }
        return !setup->profile || profile_save(setup->folder, setup->profile, error);
    case WRITE_PRUNING:
        prune_folder(setup);
        return true;
    default:
        return saves_remove(writer->saves, error);
    }
}

static bool is_saving(Write write)
{
    return write & (WRITE_OLD_SAVE | WRITE_SLOT | WRITE_DURABLE);
}

static const char *trouble_with(Write write)
{
    switch (write) {
    case WRITE_SCORE:
        return "Cannot save the score";
    case WRITE_MORGUE:
        return "Cannot save the morgue file";
    case WRITE_PROFILE:
        return "Cannot save the profile";
    case WRITE_REMOVAL:
        return "Cannot remove the finished save";
    default:
        return is_saving(write) ? "Cannot save" : "Cannot record";
    }
}

/* An end is told to others only once it is stored. Its save goes last of all, as that is what a
 * later launch would finish the work from. */
static bool must_wait(Write write, unsigned due)
{
    const unsigned saving = WRITE_SLOT | WRITE_DURABLE;
    const unsigned telling = WRITE_LAST_FRAME | WRITE_SCORE | WRITE_MORGUE;
    if (write & saving) {
        return due & WRITE_OLD_SAVE;
    }
    if (write == WRITE_REMOVAL) {
        return due & (saving | telling | WRITE_PROFILE);
    }
    return (write & (telling | WRITE_PRUNING)) && (due & saving) == saving;
}

/* The cause goes before the path, which may not fit on the screen. */
static bool word_trouble(Write write, const Error *failure, Error *error)
{
    const char *trouble = trouble_with(write);
    const char *cause = strrchr(failure->text, ':');
    if (!cause) {
        return error_set(error, "%s: %s.", trouble, failure->text);
    }
    return error_set(error, "%s%s (%.*s).", trouble, cause, (int)(cause - failure->text),
                     failure->text);
}

/* Without the lock from the start, another process may have played on since this one loaded. */
static bool take_lock_late(RunWriter *writer, Error *error)
{
    if (lock_take(writer->saves->root, LOCK_YIELDING, writer->lock, error) != LOCK_TAKEN) {
        return false;
    }
    if (saves_were_overtaken(writer->saves)) {
        close(*writer->lock);
        *writer->lock = -1;
        return error_set(error, "another game has been saved here since this one began");
    }
    return true;
}

bool writer_flush(RunWriter *writer, Error *error)
{
    Error failure;
    if (writer->due != 0 && *writer->lock < 0 && !take_lock_late(writer, &failure)) {
        return word_trouble(WRITE_SLOT, &failure, error);
    }
    bool done = true;
    for (Write write = WRITE_OLD_SAVE; write <= WRITE_REMOVAL; write <<= 1) {
        if (!(writer->due & write) || must_wait(write, writer->due)) {
            continue;
        }
        if (carry_out(writer, write, &failure)) {
            writer->due &= ~(unsigned)write;
        } else if (done || is_saving(write)) {
            done = word_trouble(write, &failure, error);
        }
    }
    return done;
}
