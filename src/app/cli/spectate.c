/* The replay and watch subcommands. */
#include <stdio.h>

#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/daily.h"
#include "app/past_runs.h"
#include "app/playback.h"
#include "app/server/account.h"
#include "base/text.h"
#include "store/replay/verify.h"

static void attend(Playback *playback)
{
    console_complain(playback->console);
    do {
        console_show(playback->console);
    } while (playback_wait(playback).kind != REQUEST_QUIT);
}

/* Any verdict but a match is a failure. */
static Result verify(const Options *options, const Content *content, Error *error)
{
    Recording *recording = recording_open(options->operand, error);
    if (!recording) {
        return RESULT_BAD_FILE;
    }
    Error report;
    RecordingVerdict verdict = verify_recording(recording, content, &report);
    recording_close(recording);
    if (verdict != VERDICT_SAME) {
        error_at(error, options->operand, 0, "%s", report.text);
        return RESULT_BAD_FILE;
    }
    printf("%s\n", report.text);
    return result_of_output(error);
}

Result subcommand_replay(const Options *options, Error *error)
{
    if (options_have(options, OPTION_VERIFY)) {
        return inputs_with_content(options, verify, error);
    }
    Recording *recording = past_run_named(options, error);
    if (!recording) {
        return RESULT_BAD_FILE;
    }
    Player player = {0};
    Console console = {0};
    if (!player_find(&player, options, NULL, error) ||
        !console_open(&console, options, &player, 0, error)) {
        recording_close(recording);
        player_free(&player);
        return RESULT_FAILED;
    }
    Playback playback = {.console = &console};
    playback_show(&playback, recording, 0);
    attend(&playback);
    console_close(&console, NULL);
    playback_close(&playback);
    player_free(&player);
    return RESULT_OK;
}

static Result print_games(const LiveGames *list, const Player *player, Error *error)
{
    for (int i = 0; i < list->count; i++) {
        const LiveGame *game = &list->games[i];
        printf("%s\tdepth=%d\tturn=%d\tidle=%d\n", game->name, game->depth, game->turn, game->idle);
    }
    if (list->count == 0) {
        fprintf(stderr, "Nobody is playing.%s\n",
                player->shared[0] ? "" : " Games are watched through their --shared folder.");
    }
    return result_of_output(error);
}

static const LiveGame *find_game(const LiveGames *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (text_same(list->games[i].name, name)) {
            return &list->games[i];
        }
    }
    return NULL;
}

static bool follow(Playback *playback, const Options *options, const Player *player, Error *error)
{
    const LiveGame *game = find_game(&playback->games, options->operand);
    if (!game) {
        return error_set(error, "nobody named '%.80s' is playing%s", options->operand,
                         player->shared[0] ? "" : "; name the players' folder with --shared DIR");
    }
    return daily_permits(player, game->mode, game->started, error) &&
           console_open(playback->console, options, player, 0, error) &&
           playback_follow(playback, game, error);
}

static Result watch(Playback *playback, const Options *options, const Player *player, Error *error)
{
    if (player->shared[0] && !playback_find_games(playback, player->shared, error)) {
        return RESULT_FAILED;
    }
    if (options->operand) {
        if (!follow(playback, options, player, error)) {
            return RESULT_FAILED;
        }
    } else if (!player->shared[0] || !console_is_possible(error)) {
        return print_games(&playback->games, player, error);
    } else if (console_open(playback->console, options, player, 0, error)) {
        ui_show_live_games(playback->console->ui, playback->games.games, playback->games.count);
    } else {
        return RESULT_FAILED;
    }
    attend(playback);
    return RESULT_OK;
}

Result subcommand_watch(const Options *options, Error *error)
{
    Player player = {0};
    Console console = {0};
    Playback playback = {.console = &console};
    Result result = account_identify(&player, options, error)
                        ? watch(&playback, options, &player, error)
                        : RESULT_FAILED;
    console_close(&console, NULL);
    playback_close(&playback);
    player_free(&player);
    return result;
}
