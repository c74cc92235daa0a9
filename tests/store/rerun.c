/* rerun FOLDER GAMES: bots play stored runs there, and every state's hash goes into one printed for
 * each game. make check-determinism compares what differently built copies of this print. */
#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "pilot/bot.h"
#include "store/run.h"

static bool play(Run *run, const Content *content, int seed, Error *error)
{
    run_start(run, &(RunStart){.seed = (uint64_t)seed, .kit = seed % content->counts[DEF_KIT]});
    const Game *game = run_game(run);
    Bot *bot = bot_new(content, seed % 4 == 0 ? BOT_RECKLESS : BOT_CAREFUL);
    uint64_t hash = 0;
    Command command;
    while (game->view.ending.outcome == OUTCOME_PLAYING && bot_choose(bot, &game->view, &command)) {
        run_play(run, command);
        hash = hash_number(hash, game_hash(game));
    }
    bot_free(bot);
    printf("seed=%d depth=%d turns=%d hash=%016" PRIx64 "\n", seed, game->view.depth,
           game->view.turn, hash);
    return run_checkpoint(run, NULL, error);
}

int main(int argc, char **argv)
{
    int games = 0;
    if (argc != 3 || !text_to_int(argv[2], 1, 100000, &games)) {
        fputs("usage: rerun FOLDER GAMES\n", stderr);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    RunSetup setup = {.content = content, .folder = argv[1], .name = "bot"};
    Run *run = content ? run_open(&setup, &error) : NULL;
    bool good = run && run_load(run, &error) != LOAD_UNUSABLE;
    for (int seed = 1; good && seed <= games; seed++) {
        good = play(run, content, seed, &error);
    }
    if (!good || !run_close(run, &error)) {
        fprintf(stderr, "rerun: %s\n", error.text);
        return 1;
    }
    content_free(content);
    return 0;
}
