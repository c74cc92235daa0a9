#include "support/reviewed.h"

#include <stdlib.h>
#include <string.h>

#include "app/cli/trial.h"
#include "base/buffer.h"

Reviewed reviewed_of(const Game *start, const Command commands[], int count)
{
    Command *copy = memory_new((size_t)count + 1, sizeof *copy);
    memcpy(copy, commands, (size_t)count * sizeof *copy);
    Rerun *rerun = rerun_new(game_copy(start), copy, count);
    Review *review = review_new(rerun_source(rerun));
    while (review_work(review)) {
    }
    return (Reviewed){rerun, review, review_findings(review)};
}

void reviewed_release(Reviewed *reviewed)
{
    review_free(reviewed->review);
    rerun_free(reviewed->rerun);
}

static void keep_command(void *context, const Game *game, const Command *next)
{
    (void)game;
    if (next) {
        buffer_add(context, next, sizeof *next);
    }
}

/* -1 if an act is refused. */
static int life_after(const Game *from, const Command acts[], int count)
{
    Game *game = game_copy(from);
    bool allowed = true;
    for (int i = 0; i < count; i++) {
        allowed = allowed && game_play(game, acts[i]) == REFUSAL_NONE;
    }
    int life = game->view.ending.outcome == OUTCOME_DIED ? 0 : game->view.player.life;
    game_free(game);
    return allowed ? life : -1;
}

static bool check_moment(const Game *start, const Command run[], const Moment *moment, Error *error)
{
    Game *game = game_copy(start);
    for (int step = 0; step < moment->step; step++) {
        game_play(game, run[step]);
    }
    int played = life_after(game, &run[moment->step], moment->act_count);
    int better = life_after(game, moment->better.acts, moment->act_count);
    int turn = game->view.turn;
    game_free(game);
    return (better > played && better - played == moment->cost && turn == moment->before.turn &&
            moment->fatal == (played == 0)) ||
           error_set(error, "turn %d: a cost of %d is claimed, but the lines leave %d and %d life",
                     turn, moment->cost, played, better);
}

bool reviewed_check_seed(const Content *content, uint64_t seed, ReviewCounts *counts, Error *error)
{
    static const BotStyle STYLES[] = {BOT_CAREFUL, BOT_RECKLESS, BOT_CAREFUL, BOT_DIVER,
                                      BOT_CAREFUL};
    BotSetup bot = bot_setup(STYLES[seed % COUNT_OF(STYLES)]);
    Game *start = game_start(content, seed, trial_kit(content, bot, seed), PLAIN_TERMS);
    Game *game = game_copy(start);
    Buffer played = {0};
    Measures measures;
    trial_play(game, bot, (Onlooker){keep_command, &played}, &measures);
    const Command *run = (const void *)played.bytes;
    Reviewed reviewed = reviewed_of(start, run, (int)(played.length / sizeof *run));
    const Findings *findings = reviewed.findings;
    bool true_to_the_game = true;
    for (int i = 0; i < findings->moment_count && true_to_the_game; i++) {
        true_to_the_game = check_moment(start, run, findings->moments[i], error);
        counts->deaths_averted += findings->moments[i]->fatal;
    }
    counts->runs++;
    counts->moments += findings->moment_count;
    counts->deaths += measures.ending.outcome == OUTCOME_DIED;
    counts->fights_lost += findings->lost[0] != '\0';
    reviewed_release(&reviewed);
    buffer_free(&played);
    game_free(game);
    game_free(start);
    return true_to_the_game;
}
