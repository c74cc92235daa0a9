#include "store/duties.h"

#include <string.h>
#include <unistd.h>

#include "store/scores/morgue.h"
#include "store/scores/scores.h"

enum {
    KEPT_COPIES = 12,
    MORGUE_SHARE = 8, /* morgue files may take this many times less room than recordings */
};

static bool keep_old(Run *run, Error *error)
{
    return saves_keep_loaded(&run->saves, error);
}

static bool record(Run *run, Error *error)
{
    bool done = recorder_flush(run->recorder, run->compass, error);
    run->info.recorded = recorder_size(run->recorder);
    return done;
}

static bool write_slot(Run *run, Error *error)
{
    return saves_write_slot(&run->saves, run->game, &run->info, error);
}

static bool sync_record(Run *run, Error *error)
{
    return recorder_sync(run->recorder, error);
}

static bool write_durable(Run *run, Error *error)
{
    return saves_write_durable(&run->saves, run->game, &run->info, error);
}

static bool record_last_frame(Run *run, Error *error)
{
    if (!run->last_frame_added) {
        recorder_add(run->recorder, run->game, &run->info, RECORD_PLAYED);
        recorder_end_segment(run->recorder);
        run->last_frame_added = true;
    }
    return record(run, error) && sync_record(run, error);
}

static bool add_score(Run *run, Error *error)
{
    Score score = score_of(run->game, &run->info);
    return scores_add(run->setup.shared ? run->setup.shared : run->folder, &score, error);
}

static bool write_morgue(Run *run, Error *error)
{
    Score score = score_of(run->game, &run->info);
    Buffer text = {0};
    morgue_write(&run->game->view, &score, &text);
    bool done = file_replace(run->morgue_path, text.bytes, text.length, FILE_DURABLE, error);
    buffer_free(&text);
    return done;
}

static bool remove_saves(Run *run, Error *error)
{
    return saves_remove(&run->saves, error);
}

/* Half of the bytes are left for the current recording to grow into. */
static bool prune(Run *run, Error *error)
{
    (void)error;
    char folder[PATH_SIZE];
    Quota quota = {run->setup.kept_runs, run->setup.kept_bytes / 2};
    if (quota.files > 0 || quota.bytes > 0) {
        path_split(run->recording_path, folder);
        folder_prune(folder, "", quota, run->recording_path);
        path_split(run->morgue_path, folder);
        folder_prune(folder, "", (Quota){quota.files, quota.bytes / MORGUE_SHARE},
                     run->morgue_path);
        folder_prune(run->save_folder, SAVES_KEPT_PREFIX, (Quota){KEPT_COPIES, 0}, "");
        folder_prune(run->save_folder, SAVES_SHELVED_PREFIX, (Quota){KEPT_COPIES, 0}, "");
    }
    return true;
}

typedef struct {
    bool (*work)(Run *, Error *);
    const char *trouble;
} DutyKind;

static const DutyKind DUTIES[DUTY_COUNT] = {
    [DUTY_KEEP_OLD] = {keep_old, "Cannot save"},
    [DUTY_RECORD] = {record, "Cannot record"},
    [DUTY_SLOT] = {write_slot, "Cannot save"},
    [DUTY_SYNC_RECORD] = {sync_record, "Cannot record"},
    [DUTY_DURABLE] = {write_durable, "Cannot save"},
    [DUTY_LAST_FRAME] = {record_last_frame, "Cannot record"},
    [DUTY_SCORE] = {add_score, "Cannot save the score"},
    [DUTY_MORGUE] = {write_morgue, "Cannot save the morgue file"},
    [DUTY_REMOVE] = {remove_saves, "Cannot remove the finished save"},
    [DUTY_PRUNE] = {prune, ""},
};

/* An end is told to others only once it is stored. Its save goes last of all, as that is what a
 * later launch would finish the work from. */
static bool must_wait(const Run *run, Duty duty)
{
    const unsigned saving = duty_bit(DUTY_SLOT) | duty_bit(DUTY_DURABLE);
    if (duty_bit(duty) & saving) {
        return run->due & duty_bit(DUTY_KEEP_OLD);
    }
    if (duty == DUTY_REMOVE) {
        return run->due &
               (saving | duty_bit(DUTY_LAST_FRAME) | duty_bit(DUTY_SCORE) | duty_bit(DUTY_MORGUE));
    }
    return duty >= DUTY_LAST_FRAME && (run->due & saving) == saving;
}

/* The cause goes before the path, which may not fit on the screen. */
static bool word_trouble(const char *trouble, const Error *failure, Error *error)
{
    const char *cause = strrchr(failure->text, ':');
    if (!cause) {
        return error_set(error, "%s: %s.", trouble, failure->text);
    }
    return error_set(error, "%s%s (%.*s).", trouble, cause, (int)(cause - failure->text),
                     failure->text);
}

/* Without the lock from the start, another process may have played on since this one loaded. */
bool duties_hold_lock(Run *run, Error *error)
{
    if (run->lock >= 0) {
        return true;
    }
    if (lock_take(run->save_folder, NULL, &run->lock, error) != LOCK_TAKEN) {
        return false;
    }
    if (saves_were_overtaken(&run->saves)) {
        close(run->lock);
        run->lock = -1;
        return error_set(error, "another game has been saved here since this one began");
    }
    return true;
}

bool duties_do(Run *run, Error *error)
{
    Error failure;
    if (run->due == 0 || run->untouched) {
        return true;
    }
    if (!duties_hold_lock(run, &failure)) {
        return word_trouble(DUTIES[DUTY_SLOT].trouble, &failure, error);
    }
    bool done = true;
    for (Duty duty = DUTY_KEEP_OLD; duty < DUTY_COUNT; duty++) {
        if (!(run->due & duty_bit(duty)) || must_wait(run, duty)) {
            continue;
        }
        if (DUTIES[duty].work(run, &failure)) {
            run->due &= ~duty_bit(duty);
        } else if (done || DUTIES[duty].trouble == DUTIES[DUTY_SLOT].trouble) {
            done = word_trouble(DUTIES[duty].trouble, &failure, error);
        }
    }
    return done;
}
