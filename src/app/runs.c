#include "app/runs.h"

#include <string.h>

#include "app/cli/inputs.h"
#include "app/daily.h"
#include "base/text.h"
#include "os/process.h"

enum {
    SERVER_KEPT_RUNS = 50
};

Run *runs_open(const Options *options, const Content *content, Player *player, Error *news)
{
    int megabytes = options_int(options, OPTION_DISK_LIMIT);
    bool evicts = options_have(options, OPTION_TAKE_OVER) || player->is_visitor;
    RunSetup setup = {
        .content = content,
        .mods = options->data,
        .mod_count = options->data_count,
        .load_mods = inputs_content,
        .folder = player->folder,
        .shared = *player->shared ? player->shared : NULL,
        .name = player->name,
        .profile = &player->profile,
        .publishes = *player->shared && !player->is_visitor,
        .lock_manner = evicts ? LOCK_EVICTING : LOCK_YIELDING,
        .kept_runs = megabytes && player->is_visitor ? SERVER_KEPT_RUNS : 0,
        .kept_bytes = (int64_t)megabytes << 20,
    };
    Error trouble = {""};
    player_arrive(player, &trouble);
    Run *run = run_open(&setup, news);
    error_add(news, "%s", trouble.text);
    return run;
}

RunChoice runs_choice(const Options *options, DefId kit)
{
    RunMode mode = options_have(options, OPTION_DAILY)  ? RUN_DAILY
                   : options_have(options, OPTION_SEED) ? RUN_SEEDED
                                                        : RUN_RANDOM;
    bool chosen = mode != RUN_RANDOM || options_have(options, OPTION_KIT) ||
                  options_have(options, OPTION_RANK) || options_have(options, OPTION_SHORT);
    return (RunChoice){chosen ? CHOOSE_NEW : CHOOSE_UNDER_WAY,
                       .names_kit = options_have(options, OPTION_KIT),
                       .start = {.seed = options->number[OPTION_SEED],
                                 .kit = kit,
                                 .mode = mode,
                                 .rank = options_int(options, OPTION_RANK),
                                 .short_run = options_have(options, OPTION_SHORT)}};
}

RunChoice runs_choice_of(Request request)
{
    RunStart start = {.kit = request.kit,
                      .mode = request.daily ? RUN_DAILY : RUN_RANDOM,
                      .rank = request.rank,
                      .short_run = request.short_run};
    return (RunChoice){CHOOSE_NEW, .start = start, .names_kit = true};
}

/* The last saved of the daily runs that began at that time or later; or NULL. */
static const SaveSummary *daily_since(const SavedRuns *saved, uint64_t time)
{
    for (int i = 0; i < saved->count; i++) {
        if (saved->runs[i].info.mode == RUN_DAILY && saved->runs[i].info.started >= time) {
            return &saved->runs[i];
        }
    }
    return NULL;
}

/* A visitor has most likely lost their connection, and so comes back to what they played last. */
static LoadResult resume_under_way(Run *run, const Player *player, ModNeed need, Error *news)
{
    SavedRuns saved = run_others(run);
    const SaveSummary *daily = daily_since(&saved, clock_now() - SECONDS_A_DAY);
    LoadResult result = LOAD_NOTHING;
    if (!daily || daily != saved.runs || !player->is_visitor) {
        result = run_load(run, NULL, need, news);
    }
    if (daily && result == LOAD_NOTHING) {
        result = run_load(run, daily->info.id, need, news);
    } else if (daily && result == LOAD_RESUMED && strcmp(daily->info.id, saved.usual) != 0) {
        error_add(news, "Your daily run is among your other saved runs.");
    }
    free(saved.runs);
    return result;
}

static LoadResult resume_daily(Run *run, uint64_t midnight, ModNeed need, Error *news)
{
    const RunInfo *open = run_info(run);
    if (open && open->mode == RUN_DAILY && open->started >= midnight && !open->ended) {
        return LOAD_RESUMED;
    }
    SavedRuns saved = run_others(run);
    const SaveSummary *daily = daily_since(&saved, midnight);
    LoadResult result = daily ? run_load(run, daily->info.id, need, news) : LOAD_NOTHING;
    free(saved.runs);
    return result;
}

/* Today's try is open. Until its first act it can begin again with another kit, as the same try. */
static void offer_kit(Run *run, RunStart start, Error *news)
{
    const World *world = &run_game(run)->world;
    const RunInfo *info = run_info(run);
    if (world->hero.kit == start.kit) {
        return;
    }
    if (info->steps > 0) {
        error_add(news, "Your try at today's run is under way, so it keeps its kit.");
        return;
    }
    start.seed = world->seed;
    start.retry = info->retry;
    start.streak = info->streak;
    run_start(run, &start, news);
}

static LoadResult take_daily(Run *run, const Player *player, RunChoice choice, Error *news)
{
    RunStart start = choice.start;
    start.rank = 0; /* it is the same for everyone */
    start.short_run = false;
    LoadResult result =
        resume_daily(run, start.time - start.time % SECONDS_A_DAY, choice.need, news);
    if (result == LOAD_RESUMED && choice.names_kit) {
        offer_kit(run, start, news);
    }
    if (result != LOAD_NOTHING) {
        return result;
    }
    Error error;
    if (!daily_seed(player->shared, clock_day(start.time), &start.seed, &error)) {
        error_add(news, "%s", error.text);
        return LOAD_UNUSABLE;
    }
    daily_enter(player, &start);
    if (start.retry) {
        error_add(news, "You have had your try at today's run, so this one is not ranked.");
    } else if (!choice.names_kit) {
        error_add(news, "For another kit, choose a new daily run before your first act.");
    }
    return run_start(run, &start, news) ? LOAD_RESUMED : LOAD_UNUSABLE;
}

LoadResult runs_take(Run *run, const Player *player, RunChoice choice, Error *news)
{
    if (choice.kind != CHOOSE_NEW) {
        return choice.kind == CHOOSE_SAVED ? run_load(run, choice.id, choice.need, news)
                                           : resume_under_way(run, player, choice.need, news);
    }
    choice.start.secret = player->is_visitor;
    choice.start.time = clock_now();
    if (choice.start.mode == RUN_DAILY) {
        return take_daily(run, player, choice, news);
    }
    if (choice.start.mode == RUN_RANDOM) {
        choice.start.seed = process_entropy();
    }
    return run_start(run, &choice.start, news) ? LOAD_RESUMED : LOAD_UNUSABLE;
}

void runs_describe(const SaveSummary *saved, char *text, size_t size)
{
    const RunInfo *info = &saved->info;
    text_format(text, size, "%s  %-10s depth %-2d turn %-5d %s%s", clock_day(info->started).text,
                saved->kit, saved->depth, saved->turn, info->mode == RUN_DAILY ? "daily " : "",
                info->modified ? "modded" : "");
}
