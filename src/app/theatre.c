#include "app/theatre.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Looking costs a few system calls. inotify would allow a server only 128 spectators. */
    LOOK_MS = 50,
    LOOK_FOR_RETURN_MS = 1000,
};

static int film_count(void *recording)
{
    return recording_count(recording);
}

static Still film_frame(void *recording, int index)
{
    Frame frame = recording_frame(recording, index);
    return (Still){frame.view, frame.compass};
}

static int film_find_turn(void *recording, int turn)
{
    return recording_find_turn(recording, turn);
}

static int film_find_depth(void *recording, int depth)
{
    return recording_find_depth(recording, depth);
}

static void close_film(Theatre *theatre)
{
    if (theatre->recording) {
        recording_close(theatre->recording);
    }
    theatre->recording = NULL;
    theatre->followed = NULL;
    theatre->is_live = false;
}

void theatre_close(Theatre *theatre)
{
    close_film(theatre);
    live_list_free(&theatre->games);
}

static void start_film(Theatre *theatre, Recording *recording, int first, const LiveGame *followed)
{
    close_film(theatre);
    theatre->recording = recording;
    theatre->followed = followed;
    theatre->is_live = followed != NULL;
    ui_show_film(theatre->console->ui, &(Film){
                                           .source = recording,
                                           .count = film_count,
                                           .frame = film_frame,
                                           .find_turn = film_find_turn,
                                           .find_depth = film_find_depth,
                                           .name = recording_name(recording),
                                           .first = first,
                                           .live = theatre->is_live,
                                       });
}

void theatre_show(Theatre *theatre, Recording *recording, int first)
{
    start_film(theatre, recording, first, NULL);
}

bool theatre_find_games(Theatre *theatre, const char *shared, Error *error)
{
    theatre->followed = NULL;
    live_list_free(&theatre->games);
    bool found = live_list(shared, &theatre->games, error);
    LiveGames *list = &theatre->games;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (!theatre->own_run || !strstr(list->games[i].recording, theatre->own_run->id)) {
            list->games[kept++] = list->games[i];
        }
    }
    list->count = kept;
    return found;
}

void theatre_list_games(Theatre *theatre)
{
    LiveRow *rows = memory_new((size_t)theatre->games.count, sizeof *rows);
    for (int i = 0; i < theatre->games.count; i++) {
        const LiveGame *game = &theatre->games.games[i];
        rows[i] = (LiveRow){game->name, game->depth, game->turn, game->idle};
    }
    ui_show_live_games(theatre->console->ui, rows, theatre->games.count);
    free(rows);
}

bool theatre_follow(Theatre *theatre, int game, Error *error)
{
    const LiveGame *followed = &theatre->games.games[game];
    Recording *recording = recording_open(followed->recording, error);
    if (recording) {
        start_film(theatre, recording, recording_count(recording) - 1, followed);
    }
    return recording != NULL;
}

/* Returns whether there is anything new to show. */
static bool keep_up(Theatre *theatre)
{
    bool was_live = theatre->is_live;
    theatre->is_live = live_is_playing(theatre->followed);
    if (!recording_refresh(theatre->recording) && theatre->is_live == was_live) {
        return false;
    }
    ui_film_changed(theatre->console->ui, theatre->is_live);
    console_stir(theatre->console);
    return true;
}

/* Returns false if the request is not the theatre's. */
static bool carry_out(Theatre *theatre, Request request)
{
    Error error;
    bool done = true;
    if (request.kind == REQUEST_LIVE_GAMES) {
        done = theatre_find_games(theatre, theatre->console->player->shared, &error);
        theatre_list_games(theatre);
    } else if (request.kind == REQUEST_WATCH) {
        done = theatre_follow(theatre, request.row, &error);
    } else if (request.kind == REQUEST_CLOSE_FILM) {
        close_film(theatre);
    } else {
        return false;
    }
    if (!done) {
        ui_notice(theatre->console->ui, TONE_WARNING, error.text);
    }
    return true;
}

Request theatre_wait(Theatre *theatre)
{
    int timeout = !theatre->followed ? TERM_FOREVER
                  : theatre->is_live ? LOOK_MS
                                     : LOOK_FOR_RETURN_MS;
    Request request;
    while (!console_wait(theatre->console, timeout, &request)) {
        if (theatre->followed && keep_up(theatre)) {
            return (Request){.kind = REQUEST_NONE};
        }
    }
    return carry_out(theatre, request) ? (Request){.kind = REQUEST_NONE} : request;
}
