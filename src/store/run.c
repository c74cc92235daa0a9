#include "store/run.h"

#include <string.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/lock.h"
#include "os/process.h"

enum {
    LIMITED_SAVES = 12,  /* for a player whose runs are pruned */
    PAUSE_SECONDS = 300, /* the most that one command adds to the time played */
};

struct Run {
    RunSetup setup;
    int lock;
    RunWriter *open;   /* or NULL */
    uint64_t sequence; /* the highest in any of the player's saves */
    bool announced;    /* the list of live games is up to date */
    const char *root;  /* save/ */
    Arena paths;
};

static bool is_over(const RunWriter *writer)
{
    return writer->game->world.ending.outcome != OUTCOME_PLAYING;
}

static RunWriter *resume_in(Run *run, const char *id, ModNeed need, LoadResult *result, Error *news)
{
    RunWriter start = {.setup = &run->setup, .lock = &run->lock};
    start.saves = saves_open(run->root, id);
    return resume_run(&start, need, result, news);
}

/* Spectators, who may be in any folder, are given paths from the root. */
Run *run_open(const RunSetup *setup, Error *news)
{
    Run *run = memory_new(1, sizeof *run);
    char path[PATH_SIZE];
    path_absolute(setup->folder, path);
    run->setup = *setup;
    run->setup.folder = arena_copy(&run->paths, path);
    path_join(path, run->setup.folder, "save");
    run->root = arena_copy(&run->paths, path);
    if (lock_take(run->root, setup->lock_manner, &run->lock, news) == LOCK_HELD) {
        arena_free(&run->paths);
        free(run);
        return NULL;
    }
    *news = (Error){""};
    if (run->lock >= 0) {
        saved_runs_tidy(run->root, news);
    }
    SavedRuns saved = saved_runs_list(run->setup.folder);
    run->sequence = saved.count > 0 ? saved.runs[0].sequence : 0;
    for (int i = 0; i < saved.count; i++) {
        LoadResult result;
        const char *id = saved.runs[i].info.id;
        if (saved.runs[i].ending.outcome != OUTCOME_PLAYING) {
            id = strcmp(id, saved.usual) == 0 ? NULL : id;
            writer_free(resume_in(run, id, MODS_WAIVED, &result, news));
        }
    }
    free(saved.runs);
    return run;
}

SavedRuns run_others(const Run *run)
{
    SavedRuns list = saved_runs_list(run->setup.folder);
    int kept = 0;
    for (int i = 0; i < list.count; i++) {
        const SaveSummary *saved = &list.runs[i];
        if (saved->ending.outcome == OUTCOME_PLAYING &&
            (!run->open || strcmp(saved->info.id, run->open->info.id) != 0)) {
            list.runs[kept++] = *saved;
        }
    }
    list.count = kept;
    return list;
}

/* A frame is made as late as it can be, which for a single key is after the screen is drawn. */
static bool catch_up(RunWriter *writer, const Compass *compass, Error *error)
{
    if (writer->frame_owed) {
        recorder_add(writer->recorder, writer->game, &writer->info, RECORD_PLAYED);
        writer->frame_owed = false;
        writer->due |= saves_slot_is_astray(writer->saves) ? WRITE_SLOT : 0;
    }
    int deeds = profile_deeds(&writer->game->view);
    writer->due |= deeds != writer->deeds ? WRITE_PROFILE : 0;
    writer->deeds = deeds;
    writer->compass = compass;
    bool done = writer_flush(writer, error);
    writer->compass = NULL;
    return done;
}

static bool store_durably(RunWriter *writer, Error *error)
{
    bool done = catch_up(writer, NULL, error);
    if (!is_over(writer) && recorder_end_segment(writer->recorder)) {
        writer->due |= WRITE_FRAMES | WRITE_SYNCED_FRAMES | WRITE_DURABLE;
    }
    if (!is_over(writer) && writer->saves->latest != COPY_DURABLE) {
        writer->due |= WRITE_DURABLE;
    }
    return writer->due ? writer_flush(writer, error) : done;
}

bool run_secure(Run *run, Error *error)
{
    RunWriter *writer = run->open;
    return !writer || store_durably(writer, error) || !writer->played ||
           !(writer->due & WRITE_DURABLE);
}

static bool may_leave(Run *run, Error *news)
{
    Error error;
    return run_secure(run, &error) || error_add(news, "%s", error.text);
}

static void switch_to(Run *run, RunWriter *writer)
{
    if (run->open && run->open->saves->sequence > run->sequence) {
        run->sequence = run->open->saves->sequence;
    }
    writer_free(run->open);
    run->open = writer;
    run->announced = false;
    if (writer->saves->sequence < run->sequence) {
        writer->saves->sequence = run->sequence;
        writer->due |= WRITE_SLOT; /* so that it is known to be the latest */
    }
}

LoadResult run_load(Run *run, const char *id, ModNeed need, Error *news)
{
    if (!may_leave(run, news)) {
        return LOAD_UNUSABLE;
    }
    char folder[PATH_SIZE];
    path_join(folder, run->root, id ? id : "");
    id = file_size(folder) >= 0 ? id : NULL; /* with no folder, it is the usual run */
    LoadResult result;
    RunWriter *writer = resume_in(run, id, need, &result, news);
    if (writer) {
        Error ignored; /* it can as well be played where it is */
        switch_to(run, writer);
        if (id && writer->info.mode != RUN_DAILY && run->lock >= 0) {
            saves_make_usual(writer->saves, &ignored);
        }
    }
    return result;
}

/* A run in which nothing has been done is not worth keeping, nor is its recording. */
static void forget_unplayed(const Run *run, Saves *saves)
{
    Error ignored;
    char recording[PATH_SIZE];
    text_format(recording, sizeof recording, "%s/recordings/%s.hbr", run->setup.folder, saves->id);
    if (run->lock >= 0 && saves_remove(saves, &ignored)) {
        file_remove(recording, &ignored);
    }
}

static void make_room(const Run *run, Saves *saves, Error *news)
{
    const SaveSummary *usual = saves_summary(saves);
    if (saves_any(saves, COPY_CLOSED) || (saves_any(saves, COPY_DAMAGED) && !usual)) {
        error_add(news, "The save that could not be opened is kept in %s.", run->root);
    } else if (usual && usual->info.steps == 0 && usual->info.mode != RUN_DAILY && run->lock >= 0) {
        forget_unplayed(run, saves);
    } else if (usual && usual->ending.outcome == OUTCOME_PLAYING) {
        error_add(news, "Your other run is set aside, among your saved runs.");
    }
}

static bool has_room(const Run *run, Error *news)
{
    SavedRuns saved = saved_runs_list(run->setup.folder);
    free(saved.runs);
    return run->setup.kept_runs == 0 || saved.count < LIMITED_SAVES ||
           error_add(news, "You have %d saved runs. Finish or give up one first.", saved.count);
}

bool run_start(Run *run, const RunStart *start, Error *news)
{
    const RunSetup *setup = &run->setup;
    if (!may_leave(run, news) || !has_room(run, news)) {
        return false;
    }
    RunWriter fresh = {.setup = setup, .lock = &run->lock};
    fresh.info = runinfo_new(setup->name, start->mode);
    fresh.info.started = start->time ? start->time : fresh.info.started;
    fresh.info.retry = start->retry;
    fresh.info.streak = start->streak;
    fresh.info.salt = start->secret ? process_entropy() | 1 : 0;
    fresh.info.modified = setup->content->modified;
    mods_name(setup->mods, setup->mod_count, fresh.info.mods);
    Terms terms = PLAIN_TERMS;
    terms.rank = start->rank;
    terms.short_run = start->short_run;
    fresh.game = game_start(setup->content, start->seed, start->kit, terms);
    fresh.saves = saves_open(run->root, start->mode == RUN_DAILY ? fresh.info.id : NULL);
    make_room(run, fresh.saves, news);
    text_copy(fresh.saves->id, RUN_ID_SIZE, fresh.info.id);
    const RunInfo *open = run_info(run);
    if (open && open->steps == 0 && open->mode == RUN_DAILY && start->mode == RUN_DAILY) {
        forget_unplayed(run, run->open->saves);
    }
    switch_to(run, writer_new(&fresh));

    Error reported_at_checkpoint;
    run->open->due = WRITE_SLOT;
    writer_flush(run->open, &reported_at_checkpoint);
    run->open->frame_owed = true;
    run->open->due |= WRITE_FRAMES | WRITE_DURABLE | WRITE_PRUNING;
    return true;
}

const Game *run_game(const Run *run)
{
    return run->open ? run->open->game : NULL;
}

const RunInfo *run_info(const Run *run)
{
    return run->open ? &run->open->info : NULL;
}

const char *run_recording_path(const Run *run)
{
    return run->open->recording_path;
}

const char *run_morgue_path(const Run *run)
{
    return run->open->morgue_path;
}

static void note_command(RunWriter *writer, Command command, bool arrived)
{
    RunInfo *info = &writer->info;
    uint64_t now = clock_now(), pause = now > writer->active ? now - writer->active : 0;
    writer->active = now;
    info->seconds += pause < PAUSE_SECONDS ? (int)pause : PAUSE_SECONDS;
    info->ended = is_over(writer) ? now : 0;
    info->steps++;
    info->latest = command;
    info->recorded = 0;

    const Actor *player = &writer->game->view.player;
    int most = int_max(actor_stat(player, STAT_LIFE), 1);
    char low = (char)('0' + int_clamp((8 * player->life + most - 1) / most, 0, 8));
    size_t levels = strlen(info->lows);
    if ((arrived || levels == 0) && levels + 1 < sizeof info->lows) {
        info->lows[levels] = low;
    } else if (low < info->lows[levels - 1]) {
        info->lows[levels - 1] = low;
    }
}

/* The recording is never more than one command behind the save, which names that command. */
Refusal run_play(Run *run, Command command)
{
    RunWriter *writer = run->open;
    Error reported_at_checkpoint;
    catch_up(writer, NULL, &reported_at_checkpoint);
    Place place = writer->game->world.place;
    Refusal refusal = game_play(writer->game, command);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    bool arrived = !place_equal(writer->game->world.place, place);
    note_command(writer, command, arrived);
    writer->played = true;
    writer->frame_owed = !is_over(writer);
    run->announced = false;
    writer->due |= is_over(writer) ? WRITE_ENDING : WRITE_SLOT;
    writer_flush(writer, &reported_at_checkpoint);
    if (is_over(writer)) {
        live_withdraw(&writer->presence);
        return REFUSAL_NONE;
    }
    writer->due |= WRITE_FRAMES;
    if (arrived) {
        writer->due |= WRITE_SYNCED_FRAMES | WRITE_DURABLE | WRITE_PRUNING;
    }
    return REFUSAL_NONE;
}

static void announce(Run *run)
{
    RunWriter *writer = run->open;
    const View *view = &writer->game->view;
    LiveGame game = {.depth = view->place.depth,
                     .turn = view->turn,
                     .mode = writer->info.mode,
                     .started = writer->info.started,
                     .recording = writer_publish(writer)};
    text_copy(game.name, sizeof game.name, writer->info.name);
    live_announce(&writer->presence, run->setup.shared, run->setup.folder, &game);
    run->announced = writer->presence.path.length > 0;
}

bool run_checkpoint(Run *run, const Compass *compass, Error *error)
{
    bool done = !run->open || catch_up(run->open, compass, error);
    if (run->setup.shared && run->open && run->lock >= 0 && !is_over(run->open) &&
        !run->announced) {
        announce(run);
    }
    return done;
}

bool run_close(Run *run, Error *error)
{
    bool done = !run->open || store_durably(run->open, error);
    writer_free(run->open);
    file_close(run->lock);
    arena_free(&run->paths);
    free(run);
    return done;
}
