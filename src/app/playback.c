#include "app/playback.h"

#include <string.h>

enum {
    /* Looking costs a few system calls. inotify would allow a server only 128 spectators. */
    LOOK_MS = 50,
    LOOK_FOR_RETURN_MS = 1000,
};

static int replay_count(void *recording)
{
    return recording_count(recording);
}

static ReplayFrame replay_frame(void *recording, int index)
{
    RecordedFrame frame = recording_frame(recording, index);
    return (ReplayFrame){frame.view, frame.compass, frame.remark};
}

static int replay_find_turn(void *recording, int turn)
{
    return recording_find_turn(recording, turn);
}

static int replay_find_depth(void *recording, int depth)
{
    return recording_find_depth(recording, depth);
}

static void close_replay(Playback *playback)
{
    recording_close(playback->recording);
    playback->recording = NULL;
    playback->followed = NULL;
    playback->is_live = false;
}

void playback_close(Playback *playback)
{
    close_replay(playback);
    live_list_free(&playback->games);
}

static void start_replay(Playback *playback, Recording *recording, int first,
                         const LiveGame *followed)
{
    close_replay(playback);
    playback->recording = recording;
    playback->followed = followed;
    playback->is_live = followed != NULL;
    ui_show_replay(playback->console->ui, &(Replay){
                                              .source = recording,
                                              .count = replay_count,
                                              .frame = replay_frame,
                                              .find_turn = replay_find_turn,
                                              .find_depth = replay_find_depth,
                                              .name = recording_name(recording),
                                              .first = first,
                                              .live = playback->is_live,
                                          });
}

void playback_show(Playback *playback, Recording *recording, int first)
{
    start_replay(playback, recording, first, NULL);
    int damage = recording_find_damage(recording);
    if (damage >= 0) {
        Error notice;
        error_set(&notice, "This recording is damaged or incomplete, first at turn %d.",
                  recording_frame(recording, damage).view->turn);
        ui_notice(playback->console->ui, TONE_WARNING, notice.text);
    }
}

bool playback_find_games(Playback *playback, const char *shared, Error *error)
{
    playback->followed = NULL;
    live_list_free(&playback->games);
    bool found = live_list(shared, &playback->games, error);
    LiveGames *list = &playback->games;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (!playback->own_run || !strstr(list->games[i].recording, playback->own_run->id)) {
            list->games[kept++] = list->games[i];
        }
    }
    list->count = kept;
    return found;
}

bool playback_follow(Playback *playback, int game, Error *error)
{
    const LiveGame *followed = &playback->games.games[game];
    Recording *recording = recording_open(followed->recording, error);
    if (recording) {
        start_replay(playback, recording, recording_count(recording) - 1, followed);
    }
    return recording != NULL;
}

/* Returns whether there is anything new to show. */
static bool keep_up(Playback *playback)
{
    bool was_live = playback->is_live;
    playback->is_live = live_is_playing(playback->followed);
    if (!recording_refresh(playback->recording) && playback->is_live == was_live) {
        return false;
    }
    ui_replay_changed(playback->console->ui, playback->is_live);
    console_stir(playback->console);
    return true;
}

/* Returns false if the request is not the playback's. */
static bool carry_out(Playback *playback, Request request)
{
    Error error;
    bool done = true;
    if (request.kind == REQUEST_LIVE_GAMES) {
        done = playback_find_games(playback, playback->console->player->shared, &error);
        ui_show_live_games(playback->console->ui, playback->games.games, playback->games.count);
    } else if (request.kind == REQUEST_WATCH) {
        done = playback_follow(playback, request.row, &error);
    } else if (request.kind == REQUEST_CLOSE_REPLAY) {
        close_replay(playback);
    } else {
        return false;
    }
    if (!done) {
        ui_notice(playback->console->ui, TONE_WARNING, error.text);
    }
    return true;
}

Request playback_wait(Playback *playback)
{
    int timeout = !playback->followed ? TERM_FOREVER
                  : playback->is_live ? LOOK_MS
                                      : LOOK_FOR_RETURN_MS;
    Request request;
    while (!console_wait(playback->console, timeout, &request)) {
        if (playback->followed && keep_up(playback)) {
            return (Request){.kind = REQUEST_NONE};
        }
    }
    return carry_out(playback, request) ? (Request){.kind = REQUEST_NONE} : request;
}
