#include "store/run.h"

#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "store/duties.h"

static bool is_over(const Run *run)
{
    return run->game->world.ending.outcome != OUTCOME_PLAYING;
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
    run->untouched = run->announced = run->played = run->last_frame_added = false;
}

static void adopt_game(Run *run, Game *game, const RunInfo *info)
{
    char name[64];
    run->game = game;
    run->info = *info;
    if (!is_over(run)) {
        run->info.modified |= run->setup.content->modified;
        text_copy(run->info.name, sizeof run->info.name, run->setup.name);
    }
    text_format(name, sizeof name, "recordings/%s.hbr", info->id);
    path_join(run->recording_path, run->folder, name);
    text_format(name, sizeof name, "morgue/%s.txt", info->id);
    path_join(run->morgue_path, run->folder, name);
    run->recorder = recorder_new(run->recording_path, run->setup.kept_bytes / 2);
}

/* Each step can be done twice, so after a kill the next launch does them all again. */
static bool conclude(Run *run, Error *error)
{
    run->due |= duty_bit(DUTY_RECORD) | duty_bit(DUTY_SLOT) | duty_bit(DUTY_DURABLE) |
                duty_bit(DUTY_LAST_FRAME) | duty_bit(DUTY_SCORE) | duty_bit(DUTY_MORGUE) |
                duty_bit(DUTY_REMOVE) | duty_bit(DUTY_PRUNE);
    bool done = duties_do(run, error);
    live_withdraw(&run->presence);
    return done;
}

static unsigned scoring(void)
{
    return duty_bit(DUTY_SCORE) | duty_bit(DUTY_MORGUE);
}

/* A run that is over but not scored, as on a full disk, waits on a shelf for a later launch. */
static void put_away(Run *run)
{
    Error ignored;
    if ((run->due & scoring()) && run->lock >= 0) {
        saves_shelve(&run->saves, run->info.id, &ignored);
    }
    drop_game(run);
}

static void score_shelved(Run *run)
{
    Listing listing;
    Error ignored;
    bool going = folder_list(run->save_folder, &listing, &ignored) == FILE_READ && run->lock >= 0;
    for (int i = 0; going && i < listing.count; i++) {
        char path[PATH_SIZE];
        Snapshot snapshot;
        path_join(path, run->save_folder, listing.names[i]);
        if (strncmp(listing.names[i], SAVES_SHELVED_PREFIX, strlen(SAVES_SHELVED_PREFIX)) != 0 ||
            !saves_load_shelved(&run->saves, path, run->setup.content, &snapshot)) {
            continue;
        }
        adopt_game(run, snapshot.game, &snapshot.info);
        run->due = is_over(run) ? scoring() : 0;
        going = duties_do(run, &ignored) && unlink(path) == 0;
        drop_game(run);
    }
    listing_free(&listing);
}

static void tell(Error *notice, const char *words, const char *detail)
{
    Error earlier = *notice;
    error_set(notice, "%s%s%s%s", earlier.text, *earlier.text ? " " : "", words, detail);
}

static void resume(Run *run, const Snapshot *snapshot, Error *notice)
{
    if (snapshot->lacks_its_data) {
        tell(notice, "This run was saved under other --data. Quit now to leave it as it was.", "");
    }
    if (*snapshot->lost) {
        tell(notice, "Gone from the data, and so from the run: ", snapshot->lost);
    }
    if (snapshot->lacks_its_data || *snapshot->lost) {
        run->untouched = true;
        run->due |= duty_bit(DUTY_KEEP_OLD);
    }
    if (recorder_size(run->recorder) != run->info.recorded || run->info.recorded == 0) {
        recorder_add(run->recorder, run->game, &run->info, RECORD_RESUMED);
        run->due |= duty_bit(DUTY_RECORD) | duty_bit(DUTY_SLOT);
    }
    /* A kill may have come before it was written, and a read-only folder is best found at once. */
    if (run->saves.latest != COPY_DURABLE || saves_any_unusable(&run->saves) || run->lock < 0 ||
        access(run->save_folder, W_OK) != 0) {
        run->due |= duty_bit(DUTY_DURABLE) | duty_bit(DUTY_PRUNE);
    }
}

/* A morgue file also shows that a run is over, whatever older copy of it turns up. */
static LoadResult take_up(Run *run, const Snapshot *snapshot, Error *notice)
{
    Error failure;
    adopt_game(run, snapshot->game, &snapshot->info);
    if (is_over(run)) {
        tell(notice, "Your last run is over. ", run->game->world.ending.story);
        if (!conclude(run, &failure)) {
            tell(notice, failure.text, "");
        }
    } else if (access(run->morgue_path, F_OK) == 0) {
        run->due = duty_bit(DUTY_REMOVE);
        duties_do(run, &failure);
        tell(notice, "The saved run had already ended.", "");
    } else {
        resume(run, snapshot, notice);
        return LOAD_RESUMED;
    }
    put_away(run);
    return LOAD_NOTHING;
}

LoadResult run_load(Run *run, Error *notice)
{
    Snapshot snapshot;
    Error cause;
    *notice = (Error){""};
    score_shelved(run);
    SavesResult result = saves_load(&run->saves, run->setup.content, &snapshot, &cause);
    if (result == SAVES_NONE) {
        return LOAD_NOTHING;
    }
    if (result == SAVES_NEWER) {
        error_set(notice, "The run in %s was saved by a newer release. Its files are unchanged.",
                  run->save_folder);
        return LOAD_UNUSABLE;
    }
    if (result == SAVES_DAMAGED) {
        error_set(notice, "The save is damaged, and no copy is good (%s). Its files are unchanged.",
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
    } else if (!is_over(run) && duties_hold_lock(run, &ignored)) {
        saves_remove(&run->saves, &ignored);
        unlink(run->recording_path);
    }
    if (is_over(run)) {
        duties_do(run, &ignored);
    }
    put_away(run);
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
    run->due = duty_bit(DUTY_SLOT);
    duties_do(run, &reported_at_checkpoint);
    run->due |= duty_bit(DUTY_RECORD) | duty_bit(DUTY_DURABLE) | duty_bit(DUTY_PRUNE);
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

/* A frame is made as late as it can be, which for a single key is after the screen is drawn. */
static void add_owed_frame(Run *run)
{
    if (run->frame_owed) {
        recorder_add(run->recorder, run->game, &run->info, RECORD_PLAYED);
        run->frame_owed = false;
    }
}

Refusal run_play(Run *run, Command command)
{
    add_owed_frame(run);
    int depth = run->game->world.place.depth;
    Refusal refusal = game_play(run->game, command);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    run->info.steps++;
    run->info.latest = command;
    run->untouched = run->announced = false;
    run->played = true;
    if (is_over(run)) {
        Error reported_at_checkpoint;
        run->info.ended = runinfo_now();
        conclude(run, &reported_at_checkpoint);
        return REFUSAL_NONE;
    }
    run->frame_owed = true;
    run->due |= duty_bit(DUTY_RECORD) | duty_bit(DUTY_SLOT);
    if (run->game->world.place.depth != depth) {
        run->due |= duty_bit(DUTY_SYNC_RECORD) | duty_bit(DUTY_DURABLE) | duty_bit(DUTY_PRUNE);
    }
    return REFUSAL_NONE;
}

static void announce(Run *run)
{
    const View *view = &run->game->view;
    LiveGame game = {
        .depth = view->place.depth, .turn = view->turn, .recording = run->recording_path};
    text_copy(game.name, sizeof game.name, run->info.name);
    live_announce(&run->presence, run->setup.shared, run->folder, &game);
    run->announced = run->presence.path[0] != '\0';
}

bool run_checkpoint(Run *run, const Compass *compass, Error *error)
{
    add_owed_frame(run);
    run->compass = compass;
    bool done = duties_do(run, error);
    run->compass = NULL;
    if (run->setup.shared && run->game && run->lock >= 0 && !is_over(run) && !run->announced) {
        announce(run);
    }
    return done;
}

bool run_close(Run *run, Error *error)
{
    add_owed_frame(run);
    if (run->game && !is_over(run) && (recorder_end_segment(run->recorder) || run->played)) {
        run->due |= duty_bit(DUTY_RECORD) | duty_bit(DUTY_SYNC_RECORD) | duty_bit(DUTY_DURABLE);
    }
    bool done = duties_do(run, error);
    live_withdraw(&run->presence);
    drop_game(run);
    saves_release(&run->saves);
    if (run->lock >= 0) {
        close(run->lock);
    }
    free(run);
    return done;
}
