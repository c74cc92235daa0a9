/* The part of the game that make check-determinism builds in several ways.
 *
 *     rerun FOLDER GAMES COMMANDS RECORDING...
 *
 * Bots play stored runs in the folder, of at most that many commands, and the hashes of all the
 * states of each are printed as one. Then the recordings are verified, as `replay --verify` does.
 */
#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "pilot/bot.h"
#include "store/replay/verify.h"
#include "store/run.h"

static bool play(Run *run, const Content *content, int seed, int commands, Error *error)
{
    RunStart start = {.seed = (uint64_t)seed, .kit = seed % content->counts[DEF_KIT]};
    if (!run_start(run, &start, error)) {
        return false;
    }
    const Game *game = run_game(run);
    Bot *bot = bot_new(content, bot_setup(seed % 4 == 0 ? BOT_RECKLESS : BOT_CAREFUL));
    uint64_t hash = 0;
    Command command;
    bool stored = true;
    while (stored && game->view.ending.outcome == OUTCOME_PLAYING &&
           run_info(run)->steps < commands && bot_choose(bot, &game->view, &command)) {
        run_play(run, command);
        stored = run_checkpoint(run, NULL, error);
        hash = hash_number(hash, game_hash(game));
    }
    bot_free(bot);
    printf("seed=%d depth=%d turns=%d hash=%016" PRIx64 "\n", seed, game->view.place.depth,
           game->view.turn, hash);
    return stored;
}

static bool play_all(const Content *content, const char *folder, int games, int commands,
                     Error *error)
{
    Run *run = run_open(&(RunSetup){.content = content, .folder = folder, .name = "bot"}, error);
    bool good = run != NULL;
    for (int seed = 1; good && seed <= games; seed++) {
        good = play(run, content, seed, commands, error);
    }
    return run && run_close(run, error) && good;
}

static bool verify(const Content *content, const char *path, Error *error)
{
    Recording *recording = recording_open(path, error);
    bool same = recording && verify_recording(recording, content, error) == VERDICT_SAME;
    recording_close(recording);
    return same && puts(error->text) >= 0;
}

int main(int argc, char **argv)
{
    int games = 0, commands = 0;
    if (argc < 4 || !text_to_int(argv[2], 1, INT32_MAX, &games) ||
        !text_to_int(argv[3], 1, INT32_MAX, &commands)) {
        fputs("usage: rerun FOLDER GAMES COMMANDS RECORDING...\n", stderr);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    bool good = content && play_all(content, argv[1], games, commands, &error);
    for (int i = 4; good && i < argc; i++) {
        good = verify(content, argv[i], &error);
    }
    if (!good) {
        fprintf(stderr, "%s: %s\n", argv[0], error.text);
    }
    content_free(content);
    return good ? 0 : 1;
}
