/* The bot subcommand. Standard output has a line for each game and nothing else; progress and the
 * summary go to standard error. */
#include <inttypes.h>
#include <unistd.h>

#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/cli/tally.h"
#include "pilot/bot.h"
#include "rules/game.h"

static const char *const RESULTS[OUTCOME_COUNT] = {
    [OUTCOME_PLAYING] = "stuck",
    [OUTCOME_WON] = "won",
    [OUTCOME_DIED] = "died",
    [OUTCOME_GAVE_UP] = "stuck",
};

/* The kits go round from the first at seed 1. Since the seed picks the kit, any game of a batch
 * can be played again by itself. */
static DefId kit_in_turn(const Content *content, uint64_t seed)
{
    uint64_t kits = (uint64_t)content->counts[DEF_KIT];
    return (DefId)((seed % kits + kits - 1) % kits);
}

static void play_out(Game *game, BotStyle style, Tally *tally)
{
    Bot *bot = bot_new(game->world.content, style);
    Command command;
    while (game->view.ending.outcome == OUTCOME_PLAYING && bot_choose(bot, &game->view, &command)) {
        tally_command(tally, &game->view, command);
        if (game_play(game, command) != REFUSAL_NONE) {
            break;
        }
    }
    tally_game(tally, &game->view);
    bot_free(bot);
}

static void print_game(const Game *game)
{
    const World *world = &game->world;
    printf("seed=%" PRIu64 " result=%s depth=%d turns=%d hash=%016" PRIx64 " kit=%s\n", world->seed,
           RESULTS[world->ending.outcome], world->place.depth, world->turn, game_hash(game),
           world->content->kits[world->hero.kit].def.id);
}

static Result play_games(const Options *options, const Content *content, Error *error)
{
    DefId kit = inputs_kit(options, content, error);
    if (kit == NO_DEF) {
        return RESULT_USAGE;
    }
    int games = options_int(options, OPTION_GAMES);
    bool watched = isatty(STDERR_FILENO);
    Tally tally = {.content = content};
    Result result = RESULT_OK;
    for (int i = 0; i < games && result == RESULT_OK; i++) {
        uint64_t seed = options->number[OPTION_SEED] + (uint64_t)i;
        int shown = watched ? fprintf(stderr, "playing game %d of %d", i + 1, games) : 0;
        Game *game = game_new(content, seed,
                              options_have(options, OPTION_KIT) ? kit : kit_in_turn(content, seed));
        play_out(game, (BotStyle)options_int(options, OPTION_STYLE), &tally);
        if (shown > 0) {
            fprintf(stderr, "\r%*s\r", shown, "");
        }
        print_game(game);
        result = result_of_output(error);
        game_free(game);
    }
    if (result == RESULT_OK) {
        fputs(watched ? "\n" : "", stderr);
        tally_print(&tally, stderr);
    }
    return result;
}

Result subcommand_bot(const Options *options, Error *error)
{
    return inputs_with_content(options, play_games, error);
}
