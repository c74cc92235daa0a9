#include "pilot/balance/heat.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "rules/combat/pack.h"
#include "rules/run/shrine.h"

enum {
    MOST_THREADS = 64
};

typedef struct {
    atomic_int next;
    int count;
    void (*job)(void *context, int nth);
    void *context;
} Jobs;

static void *work(void *context)
{
    Jobs *jobs = context;
    for (int nth; (nth = atomic_fetch_add(&jobs->next, 1)) < jobs->count;) {
        jobs->job(jobs->context, nth);
    }
    return NULL;
}

void in_parallel(int count, void (*job)(void *context, int nth), void *context)
{
    Jobs jobs = {0, count, job, context};
    pthread_t threads[MOST_THREADS];
    int wanted = int_min((int)sysconf(_SC_NPROCESSORS_ONLN) - 1, MOST_THREADS);
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work, &jobs) == 0) {
        started++;
    }
    work(&jobs);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}

void gift_give(Game *game, Gift gift)
{
    World *world = &game->world;
    if (gift.kind == DEF_BOON) {
        shrine_bless(world, gift.def);
    } else if (gift.kind == DEF_ITEM) {
        pack_give(world, (Item){.def = gift.def, .count = world->content->items[gift.def].count});
        pack_refresh_gain(world);
    }
    Error error;
    if (!game_resume(game, &error)) {
        fprintf(stderr, "%s: %s\n", content_def(world->content, gift.kind, gift.def)->id,
                error.text);
        abort();
    }
}

static void play_game(const Content *content, const Heat *heat, int nth, Experience *experience)
{
    BotSetup bot = bot_setup(heat->style);
    bot.boons = heat->boons;
    bot.seed = (uint64_t)heat->first + (uint64_t)nth;
    bot.experience = experience;
    if (heat->gift && heat->gift->kind == DEF_STRATUM) {
        bot.land = heat->gift->def;
    }
    Terms terms = PLAIN_TERMS;
    terms.rank = heat->rank;
    Game *game = game_start(content, bot.seed, trial_kit(content, bot, bot.seed), terms);
    if (heat->gift) {
        gift_give(game, *heat->gift);
    }
    trial_play(game, bot, (Onlooker){0}, &heat->games[nth]);
    game_free(game);
}

typedef struct {
    const Content *content;
    const Heat *heats;
} Meeting;

/* The expert learns as it goes, so all its games are one job. */
static int jobs_of(const Heat *heat)
{
    return heat->style == BOT_EXPERT ? 1 : heat->count;
}

static void play_job(void *context, int nth)
{
    const Meeting *meeting = context;
    const Heat *heat = meeting->heats;
    for (; nth >= jobs_of(heat); heat++) {
        nth -= jobs_of(heat);
    }
    if (heat->style != BOT_EXPERT) {
        play_game(meeting->content, heat, nth, NULL);
        return;
    }
    Experience *experience = memory_new(1, sizeof *experience);
    for (int game = 0; game < heat->count; game++) {
        play_game(meeting->content, heat, game, experience);
    }
    free(experience);
}

void heats_play(const Content *content, Heat heats[], int count)
{
    int jobs = 0;
    for (int i = 0; i < count; i++) {
        heats[i].games = memory_new((size_t)heats[i].count, sizeof(Measures));
        jobs += jobs_of(&heats[i]);
    }
    in_parallel(jobs, play_job, &(Meeting){content, heats});
}

Tally *heat_tally(const Heat *heat)
{
    Tally *tally = memory_new(1, sizeof *tally);
    for (int i = 0; i < heat->count; i++) {
        tally_add(tally, &heat->games[i]);
    }
    return tally;
}

double heat_wins(const Heat *heat)
{
    int wins = 0;
    for (int i = 0; i < heat->count; i++) {
        wins += heat->games[i].ending.outcome == OUTCOME_WON;
    }
    return percent(wins, heat->count);
}
