/* Whether each boon changes which act is best. Positions are taken from the careful bot's fights,
 * and each is searched as it is, and then with each boon that a shrine could offer there. */
#include <stdio.h>
#include <stdlib.h>

#include "pilot/balance/targets.h"
#include "pilot/menace.h"
#include "pilot/search/search.h"
#include "rules/run/offer.h"

enum {
    SEEDS_PER_GAME = 16, /* it plays this fraction of the seeds */
    SPACING = 5,         /* fight turns from one position to the next */
    LEAST_PERCENT = 5,
};

typedef struct {
    Previewer *previewer;
    int fight_turns;
    Share changed[DEF_MAX];
} Sampler;

typedef struct {
    const Content *content;
    Sampler *samplers; /* one for each game */
} Sampling;

static Command best_act(Previewer *previewer, const View *view)
{
    Judge judge = judge_of(view);
    preview_begin(previewer, view);
    return search_best(previewer, &judge, (Effort){3, 2, .dearest = SMALL_CHANGE}).acts[0];
}

/* A capstone is taken as soon as it is earned, so it is tried on the kit of its school. */
static bool suits(const World *world, DefId boon)
{
    const BoonDef *def = &world->content->boons[boon];
    for (int i = 0; i < world->hero.boon_count; i++) {
        if (world->hero.boons[i] == boon) {
            return false;
        }
    }
    return offer_is_open(world, boon) ||
           (def->capstone && world->content->kits[world->hero.kit].school == def->school);
}

static void sample(void *context, const Game *game, const Command *next)
{
    Sampler *sampler = context;
    if (!next || menace_life(&game->view) == 0 || ++sampler->fight_turns % SPACING != 0) {
        return;
    }
    Command plain = best_act(sampler->previewer, &game->view);
    for (DefId boon = 0; boon < game->world.content->counts[DEF_BOON]; boon++) {
        if (suits(&game->world, boon)) {
            Game *blessed = game_copy(game);
            gift_give(blessed, (Gift){DEF_BOON, boon});
            sampler->changed[boon].whole++;
            sampler->changed[boon].part +=
                !command_equal(plain, best_act(sampler->previewer, &blessed->view));
            game_free(blessed);
        }
    }
}

static void sample_game(void *context, int nth)
{
    const Sampling *sampling = context;
    Sampler *sampler = &sampling->samplers[nth];
    BotSetup bot = bot_setup(BOT_CAREFUL);
    uint64_t seed = (uint64_t)nth + 1;
    Game *game =
        game_start(sampling->content, seed, trial_kit(sampling->content, bot, seed), PLAIN_TERMS);
    Measures measures;
    sampler->previewer = preview_new(sampling->content);
    trial_play(game, bot, (Onlooker){sample, sampler}, &measures);
    preview_free(sampler->previewer);
    game_free(game);
}

void inquire_boons(Inquiry *inquiry)
{
    const Content *content = inquiry->content;
    int games = int_max(inquiry->seeds / SEEDS_PER_GAME, content->counts[DEF_KIT]);
    Sampling sampling = {content, memory_new((size_t)games, sizeof(Sampler))};
    in_parallel(games, sample_game, &sampling);
    int telling = 0;
    for (DefId boon = 0; boon < content->counts[DEF_BOON]; boon++) {
        Share share = {0};
        for (int game = 0; game < games; game++) {
            share.part += sampling.samplers[game].changed[boon].part;
            share.whole += sampling.samplers[game].changed[boon].whole;
        }
        double changed = percent(share.part, share.whole);
        telling += changed >= LEAST_PERCENT;
        if (changed < LEAST_PERCENT) {
            printf("  %s changes only %.1f%% of %d positions\n", content->boons[boon].def.id,
                   changed, share.whole);
        }
    }
    hold(inquiry, percent(telling, content->counts[DEF_BOON]), AT_LEAST(75),
         "boons that change the best act in %d%% of positions, %%", LEAST_PERCENT);
    free(sampling.samplers);
}
