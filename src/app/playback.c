#include "app/playback.h"

#include <string.h>

#include "app/daily.h"
#include "app/past_runs.h"
#include "base/text.h"
#include "os/clock.h"
#include "ui/screens/lobby/morgue_page.h"

enum {
    /* A look for new frames is one read. inotify would allow a server only 128 spectators. */
    LOOK_MS = 50,
    LOOK_AT_ENTRY_MS = 500, /* for whether the player has stopped, come back or moved on */
    LOOK_AT_LIST_MS = 2000,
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
    buffer_free(&playback->followed);
    playback->withheld = playback->is_live = false;
}

void playback_close(Playback *playback)
{
    buffer_free(&playback->followed_run);
    close_replay(playback);
    live_list_free(&playback->games);
}

static void start_replay(Playback *playback, Recording *recording, int first, bool is_live)
{
    Recording *replaced = playback->recording;
    playback->recording = recording;
    playback->is_live = is_live;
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
    recording_close(replaced);
}

void playback_show(Playback *playback, Recording *recording, int first)
{
    buffer_free(&playback->followed);
    start_replay(playback, recording, first, false);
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

bool playback_follow(Playback *playback, const LiveGame *game, Error *error)
{
    buffer_set_text(&playback->followed_run, game->recording);
    playback->withheld =
        !daily_permits(playback->console->player, game->mode, game->started, error);
    Recording *recording = playback->withheld ? NULL : recording_open(game->recording, error);
    if (recording) {
        buffer_set_text(&playback->followed, game->entry);
        start_replay(playback, recording, recording_count(recording) - 1, true);
    } else if (!playback->withheld) {
        buffer_free(&playback->followed_run); /* so that it is tried again */
    }
    return recording != NULL;
}

/* Each of these returns whether there is anything new to show. */

static bool look_at_entry(Playback *playback)
{
    Ui *ui = playback->console->ui;
    Arena arena = {0};
    LiveGame game;
    Error error;
    bool playing = live_read(playback->followed.bytes, &arena, &game);
    bool moved_on = playing && strcmp(game.recording, buffer_text(&playback->followed_run)) != 0;
    bool changed = recording_refresh(playback->recording);
    if (moved_on && playback_follow(playback, &game, &error)) {
        changed = true;
    } else {
        bool is_live = playing && !moved_on && !playback->withheld;
        changed |= is_live != playback->is_live;
        playback->is_live = is_live;
        if (changed) {
            ui_replay_changed(ui, is_live);
        }
        if (moved_on && playback->withheld) {
            ui_notice(ui, TONE_WARNING, error.text);
            changed = true;
        }
    }
    arena_free(&arena);
    playback->entry_due_ms = clock_milliseconds() + LOOK_AT_ENTRY_MS;
    return changed;
}

static bool keep_up(Playback *playback)
{
    bool changed = false;
    if (!playback->is_live || clock_milliseconds() >= playback->entry_due_ms) {
        changed = look_at_entry(playback);
    } else if (recording_refresh(playback->recording)) {
        ui_replay_changed(playback->console->ui, true);
        changed = true;
    }
    if (changed) {
        console_stir(playback->console);
    }
    return changed;
}

static bool list_games(Playback *playback, Error *error)
{
    bool found = playback_find_games(playback, playback->console->player->shared, error);
    ui_show_live_games(playback->console->ui, playback->games.games, playback->games.count);
    return found;
}

static bool show_morgue(const Console *console, const Score *score, Error *error)
{
    Buffer text = {0};
    bool found = past_run_morgue(console->player, score, &text, error);
    if (found) {
        ui_show_morgue(console->ui, score, buffer_text(&text));
    }
    buffer_free(&text);
    return found;
}

static bool show_recording(Playback *playback, const Score *score, Error *error)
{
    Recording *recording = past_run_recording(playback->console->player, score, error);
    if (recording) {
        playback_show(playback, recording, 0);
    }
    return recording != NULL;
}

/* Returns false if the request is not the playback's. */
static bool carry_out(Playback *playback, Request request)
{
    Error error;
    bool done = true;
    switch (request.kind) {
    case REQUEST_LIVE_GAMES:
        done = list_games(playback, &error);
        break;
    case REQUEST_WATCH:
        done = playback_follow(playback, &playback->games.games[request.row], &error);
        break;
    case REQUEST_MORGUE:
        done = show_morgue(playback->console, request.score, &error);
        break;
    case REQUEST_RECORDING:
        done = show_recording(playback, request.score, &error);
        break;
    case REQUEST_CLOSE_REPLAY:
        close_replay(playback);
        break;
    default:
        return false;
    }
    if (!done) {
        ui_notice(playback->console->ui, TONE_WARNING, error.text);
    }
    return true;
}

Request playback_wait(Playback *playback)
{
    bool listing = ui_shows_live_games(playback->console->ui);
    int timeout = listing                     ? LOOK_AT_LIST_MS
                  : !playback->followed.bytes ? TERM_FOREVER
                  : playback->is_live         ? LOOK_MS
                                              : LOOK_AT_ENTRY_MS;
    Request request;
    while (!console_wait(playback->console, timeout, &request)) {
        if (listing) {
            request = (Request){.kind = REQUEST_LIVE_GAMES};
            break;
        }
        if (playback->followed.bytes && keep_up(playback)) {
            return (Request){.kind = REQUEST_NONE};
        }
    }
    return carry_out(playback, request) ? (Request){.kind = REQUEST_NONE} : request;
}
