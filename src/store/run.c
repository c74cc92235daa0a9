#include "store/run.h"

#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "store/live.h"
#include "store/morgue.h"
#include "store/recorder.h"
#include "store/saves.h"
#include "store/scores.h"

/* What is still to be written, in the order in which it is done. A chore that fails stays due. */
typedef enum {
    CHORE_KEEP_OLD, /* a duplicate of a save that was loaded without its data */
    CHORE_RECORD,   /* before the save, so that a kill leaves no gap in the recording */
    CHORE_SLOT,
    CHORE_SYNC_RECORD,
    CHORE_DURABLE,
    CHORE_LAST_FRAME, /* only after the end is stored, as it gives the seed away */
    CHORE_SCORE,
    CHORE_MORGUE,
    CHORE_REMOVE, /* only when nothing else is due: the save is what a later launch would redo it
                     from */
    CHORE_PRUNE,
    CHORE_COUNT,
} Chore;

enum {
    KEPT_COPIES = 12
};

struct Run {
    RunSetup setup;
    int lock; /* -1 while the folder cannot be written */
    Saves saves;
    Game *game;
    RunInfo info;
    Recorder *recorder;
    Presence presence;
    unsigned due;           /* a bit for each Chore */
    const Compass *compass; /* during run_checkpoint */
    bool untouched;         /* nothing is written until a command is played */
    bool announced;
    bool durable_is_behind;
    bool last_frame_added;
    char folder[PATH_SIZE], save_folder[PATH_SIZE];
    char recording_path[PATH_SIZE], morgue_path[PATH_SIZE];
};

static unsigned bit(Chore chore)
{
    return 1U << chore;
}

static bool is_over(const Run *run)
{
    return run->game->world.ending.outcome != OUTCOME_PLAYING;
}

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
    run->durable_is_behind = !saves_write_durable(&run->saves, run->game, &run->info, error);
    return !run->durable_is_behind;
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

static bool prune(Run *run, Error *error)
{
    (void)error;
    char folder[PATH_SIZE];
    Quota quota = {run->setup.kept_runs, run->setup.kept_bytes};
    if (quota.files > 0 || quota.bytes > 0) {
        path_split(run->recording_path, folder);
        folder_prune(folder, "", quota, run->recording_path);
        path_split(run->morgue_path, folder);
        folder_prune(folder, "", quota, run->morgue_path);
        folder_prune(run->save_folder, SAVES_KEPT_PREFIX, (Quota){KEPT_COPIES, 0}, "");
    }
    return true;
}

typedef struct {
    bool (*work)(Run *, Error *);
    const char *trouble;
} ChoreKind;

static const ChoreKind CHORES[CHORE_COUNT] = {
    [CHORE_KEEP_OLD] = {keep_old, "Cannot save"},
    [CHORE_RECORD] = {record, "Cannot record"},
    [CHORE_SLOT] = {write_slot, "Cannot save"},
    [CHORE_SYNC_RECORD] = {sync_record, "Cannot record"},
    [CHORE_DURABLE] = {write_durable, "Cannot save"},
    [CHORE_LAST_FRAME] = {record_last_frame, "Cannot record"},
    [CHORE_SCORE] = {add_score, "Cannot save the score"},
    [CHORE_MORGUE] = {write_morgue, "Cannot save the morgue file"},
    [CHORE_REMOVE] = {remove_saves, "Cannot remove the finished save"},
    [CHORE_PRUNE] = {prune, ""},
};

static bool must_wait(const Run *run, Chore chore)
{
    const unsigned saving = bit(CHORE_SLOT) | bit(CHORE_DURABLE);
    if (bit(chore) & saving) {
        return run->due & bit(CHORE_KEEP_OLD);
    }
    if (chore == CHORE_REMOVE) {
        return run->due & (saving | bit(CHORE_LAST_FRAME) | bit(CHORE_SCORE) | bit(CHORE_MORGUE));
    }
    return chore >= CHORE_LAST_FRAME && (run->due & saving) == saving;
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
static bool hold_lock(Run *run, Error *error)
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

/* Does those of `wanted` that are due. Of several failures, one to save is what is reported. */
static bool do_chores(Run *run, unsigned wanted, Error *error)
{
    Error failure;
    if ((run->due & wanted) == 0 || run->untouched) {
        return true;
    }
    if (!hold_lock(run, &failure)) {
        return word_trouble(CHORES[CHORE_SLOT].trouble, &failure, error);
    }
    bool done = true;
    for (Chore chore = CHORE_KEEP_OLD; chore < CHORE_COUNT; chore++) {
        if (!(run->due & wanted & bit(chore)) || must_wait(run, chore)) {
            continue;
        }
        if (CHORES[chore].work(run, &failure)) {
            run->due &= ~bit(chore);
        } else if (done || CHORES[chore].trouble == CHORES[CHORE_SLOT].trouble) {
            done = word_trouble(CHORES[chore].trouble, &failure, error);
        }
    }
    return done;
}

static bool do_all_chores(Run *run, Error *error)
{
    return do_chores(run, ~0U, error);
}

/* Spectators, who may be in any folder, are given paths from the root. */
static void make_absolute(const char *path, char absolute[PATH_SIZE])
{
    char here[PATH_SIZE];
    if (path[0] != '/' && getcwd(here, sizeof here)) {
        path_join(absolute, here, path);
    } else {
        text_copy(absolute, PATH_SIZE, path);
    }
}

Run *run_open(const RunSetup *setup, Error *error)
{
    Run *run = memory_new(1, sizeof *run);
    run->setup = *setup;
    make_absolute(setup->folder, run->folder);
    path_join(run->save_folder, run->folder, "save");
    run->saves.folder = run->save_folder;
    if (lock_take(run->save_folder, setup->evict, &run->lock, error) == LOCK_HELD) {
        free(run);
        return NULL;
    }
    return run;
}

static void drop_game(Run *run)
{
    recorder_free(run->recorder);
    game_free(run->game);
    run->recorder = NULL;
    run->game = NULL;
    run->due = 0;
    run->untouched = run->announced = run->last_frame_added = false;
}

static void adopt_game(Run *run, Game *game, const RunInfo *info)
{
    char name[64];
    run->game = game;
    run->info = *info;
    run->info.modified |= run->setup.content->modified;
    text_copy(run->info.name, sizeof run->info.name, run->setup.name);
    text_format(name, sizeof name, "recordings/%s.hbr", info->id);
    path_join(run->recording_path, run->folder, name);
    text_format(name, sizeof name, "morgue/%s.txt", info->id);
    path_join(run->morgue_path, run->folder, name);
    run->recorder = recorder_new(run->recording_path, run->setup.kept_bytes);
}

/* Each step can be done twice, so after a kill the next launch does them all again. */
static void conclude(Run *run)
{
    Error reported_at_checkpoint;
    run->due |= bit(CHORE_RECORD) | bit(CHORE_SLOT) | bit(CHORE_DURABLE) | bit(CHORE_LAST_FRAME) |
                bit(CHORE_SCORE) | bit(CHORE_MORGUE) | bit(CHORE_REMOVE) | bit(CHORE_PRUNE);
    do_all_chores(run, &reported_at_checkpoint);
    live_withdraw(&run->presence);
}

static void tell(Error *notice, const char *format, const char *detail)
{
    char sentence[sizeof notice->text];
    Error earlier = *notice;
    text_format(sentence, sizeof sentence, "%s%s", format, detail);
    error_set(notice, "%s%s%s", earlier.text, *earlier.text ? " " : "", sentence);
}

static void resume(Run *run, const Snapshot *snapshot, Error *notice)
{
    if (snapshot->lacks_its_data) {
        tell(notice, "This run was played with other --data: quit now to leave it as it was.", "");
    }
    if (*snapshot->lost) {
        tell(notice, "Gone from the data, and so from the run: ", snapshot->lost);
    }
    if (snapshot->lacks_its_data || *snapshot->lost) {
        run->untouched = true;
        run->due |= bit(CHORE_KEEP_OLD);
    }
    if (recorder_size(run->recorder) != run->info.recorded || run->info.recorded == 0) {
        recorder_add(run->recorder, run->game, &run->info, RECORD_RESUMED);
        run->due |= bit(CHORE_RECORD) | bit(CHORE_SLOT);
    }
    /* A kill may have come before it was written, and a read-only folder is best found at once. */
    if (run->saves.loaded != COPY_DURABLE || saves_any_unusable(&run->saves) || run->lock < 0 ||
        access(run->save_folder, W_OK) != 0) {
        run->due |= bit(CHORE_DURABLE) | bit(CHORE_PRUNE);
    }
}

/* A morgue file also shows that a run is over, whatever older copy of it turns up. */
static LoadResult take_up(Run *run, const Snapshot *snapshot, Error *notice)
{
    adopt_game(run, snapshot->game, &snapshot->info);
    if (is_over(run)) {
        conclude(run);
        tell(notice, "Your last run is over. ", run->game->world.ending.story);
    } else if (access(run->morgue_path, F_OK) == 0) {
        Error ignored;
        run->due = bit(CHORE_REMOVE);
        do_all_chores(run, &ignored);
        tell(notice, "The saved run had already ended.", "");
    } else {
        resume(run, snapshot, notice);
        return LOAD_RESUMED;
    }
    drop_game(run);
    return LOAD_NOTHING;
}

LoadResult run_load(Run *run, Error *notice)
{
    Snapshot snapshot;
    Error cause;
    *notice = (Error){""};
    SavesResult result = saves_load(&run->saves, run->setup.content, &snapshot, &cause);
    if (result == SAVES_NONE) {
        return LOAD_NOTHING;
    }
    if (result == SAVES_NEWER) {
        error_set(notice, "the run in %s was saved by a newer release; its files are unchanged",
                  run->save_folder);
        return LOAD_UNUSABLE;
    }
    if (result == SAVES_DAMAGED) {
        error_set(notice,
                  "the save is damaged, and no copy is good (%s); the files are unchanged: move "
                  "them away to start a new run",
                  cause.text);
        return LOAD_UNUSABLE;
    }
    if (saves_any_unusable(&run->saves)) {
        tell(notice, "A copy of the save was damaged; this is the newest good one.", "");
    }
    return take_up(run, &snapshot, notice);
}

/* A run in which nothing was done is not worth a score, or a recording. */
static void abandon(Run *run)
{
    Error ignored;
    if (!is_over(run) && run->info.steps > 0) {
        run_play(run, (Command){.kind = COMMAND_GIVE_UP});
    } else if (!is_over(run) && hold_lock(run, &ignored)) {
        saves_remove(&run->saves, &ignored);
        unlink(run->recording_path);
    }
    if (is_over(run)) {
        do_all_chores(run, &ignored);
    }
    drop_game(run);
}

void run_start(Run *run, const RunStart *start)
{
    if (run->game) {
        abandon(run);
    }
    RunInfo info = runinfo_new(run->setup.name, start->mode);
    if (start->secret) {
        runinfo_make_secret(&info);
    }
    adopt_game(run, game_new(run->setup.content, start->seed, start->kit), &info);
    recorder_add(run->recorder, run->game, &run->info, RECORD_PLAYED);

    Error reported_at_checkpoint;
    run->due = bit(CHORE_SLOT);
    do_all_chores(run, &reported_at_checkpoint);
    run->due |= bit(CHORE_RECORD) | bit(CHORE_DURABLE) | bit(CHORE_PRUNE);
}

const Game *run_game(const Run *run)
{
    return run->game;
}

const RunInfo *run_info(const Run *run)
{
    return run->game ? &run->info : NULL;
}

const char *run_recording_path(const Run *run)
{
    return run->recording_path;
}

const char *run_morgue_path(const Run *run)
{
    return run->morgue_path;
}

Refusal run_play(Run *run, Command command)
{
    int depth = run->game->world.depth;
    Refusal refusal = game_play(run->game, command);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    run->info.steps++;
    run->info.latest = command;
    run->untouched = run->announced = false;
    run->durable_is_behind = true;
    if (is_over(run)) {
        run->info.ended = runinfo_now();
        conclude(run);
        return REFUSAL_NONE;
    }
    recorder_add(run->recorder, run->game, &run->info, RECORD_PLAYED);
    run->due |= bit(CHORE_RECORD) | bit(CHORE_SLOT);
    if (run->game->world.depth != depth) {
        run->due |= bit(CHORE_SYNC_RECORD) | bit(CHORE_DURABLE) | bit(CHORE_PRUNE);
    }
    return REFUSAL_NONE;
}

static void announce(Run *run)
{
    const View *view = &run->game->view;
    LiveGame game = {.depth = view->depth, .turn = view->turn, .recording = run->recording_path};
    text_copy(game.name, sizeof game.name, run->info.name);
    live_announce(&run->presence, run->setup.shared, run->folder, &game);
    run->announced = run->presence.path != NULL;
}

bool run_checkpoint(Run *run, const Compass *compass, Error *error)
{
    run->compass = compass;
    bool done = do_all_chores(run, error);
    run->compass = NULL;
    if (run->setup.shared && run->game && run->lock >= 0 && !is_over(run) && !run->announced) {
        announce(run);
    }
    return done;
}

bool run_close(Run *run, Error *error)
{
    if (run->game && !is_over(run) &&
        (run->durable_is_behind || run->due != 0 ||
         recorder_size(run->recorder) != run->info.recorded)) {
        recorder_end_segment(run->recorder);
        run->due |= bit(CHORE_RECORD) | bit(CHORE_SYNC_RECORD) | bit(CHORE_DURABLE);
    }
    bool done = do_all_chores(run, error);
    live_withdraw(&run->presence);
    drop_game(run);
    saves_release(&run->saves);
    if (run->lock >= 0) {
        close(run->lock);
    }
    free(run);
    return done;
}
