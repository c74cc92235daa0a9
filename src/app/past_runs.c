#include "app/past_runs.h"

#include "app/daily.h"
#include "app/server/name.h"
#include "base/text.h"

enum {
    MORGUE_MAX_BYTES = 1 << 18
};

typedef struct {
    const char *folder, *suffix, *called;
} RunFile;

/* It is in the player's own folder, in its player's on a server, or among the shared copies. */
static bool locate(const Player *player, const Score *score, RunFile file, char path[PATH_SIZE],
                   Error *error)
{
    if (!score->own && !daily_permits(player, score->mode, score->started, error)) {
        return false;
    }
    char visitors[PATH_SIZE] = "";
    if (*player->server && !name_problem(score->name)) {
        player_server_folder(player->server, score->name, visitors);
    }
    const char *homes[] = {player->folder, visitors, player->server, player->shared};
    for (int i = 0; i < COUNT_OF(homes); i++) {
        text_format(path, PATH_SIZE, "%s/%s/%s%s", homes[i], file.folder, score->id, file.suffix);
        if (*homes[i] && file_size(path) >= 0) {
            return true;
        }
    }
    return error_set(error, "The %s of that run is not kept here.", file.called);
}

bool past_run_morgue(const Player *player, const Score *score, Buffer *text, Error *error)
{
    char path[PATH_SIZE];
    return locate(player, score, (RunFile){"morgue", ".txt", "morgue file"}, path, error) &&
           file_read(path, MORGUE_MAX_BYTES, text, error) == FILE_READ;
}

Recording *past_run_recording(const Player *player, const Score *score, Error *error)
{
    char path[PATH_SIZE];
    return locate(player, score, (RunFile){"recordings", ".hbr", "recording"}, path, error)
               ? recording_open(path, error)
               : NULL;
}

Recording *past_run_named(const Options *options, Error *error)
{
    Recording *recording = recording_open(options->operand, error);
    if (!recording || !options_have(options, OPTION_SHARED)) {
        return recording;
    }
    Player player = {0};
    const Byline *byline = &recording_index(recording)->byline;
    bool permitted = player_find(&player, options, NULL, error) &&
                     (text_same(byline->name, player.name) ||
                      daily_permits(&player, byline->mode, byline->started, error));
    player_free(&player);
    if (permitted) {
        return recording;
    }
    recording_close(recording);
    return NULL;
}
