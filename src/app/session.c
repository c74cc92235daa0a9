#include "app/session.h"

#include <inttypes.h>
#include <string.h>

#include "app/scoreboard.h"
#include "app/seed.h"
#include "store/scores/scores.h"

enum {
    LAST_TURNS = 20
};

const Game *session_game(const Session *session)
{
    return session->run ? run_game(session->run) : session->practice;
}

static bool is_server(const Session *session)
{
    return options_have(session->options, OPTION_SERVER);
}

bool session_start(Session *session, RunMode mode, DefId kit, Error *error)
{
    RunStart start = {.kit = kit, .mode = mode, .secret = is_server(session)};
    if (mode != RUN_DAILY) {
        start.seed = mode == RUN_SEEDED ? session->options->number[OPTION_SEED] : seed_random();
    } else if (!seed_daily(session->player.shared, calendar_today(), &start.seed, error)) {
        return false;
    }
    run_start(session->run, &start);
    return true;
}

/* A whole path is too long for a line of the last screen. */
static const char *path_within(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 ? path + length + (path[length] == '/') : path;
}

/* A visitor is told no paths, nor the seed of a daily run, which others have yet to play. */
static void write_epilogue(Session *session)
{
    const Run *run = session->run;
    Score score = score_of(run_game(run), run_info(run));
    Buffer text = {0};
    buffer_printf(&text, "Score %d.", score.points);
    if (!is_server(session) || score.run.mode != RUN_DAILY) {
        buffer_printf(&text, " Seed %" PRIu64 ".", score.seed);
    }
    if (!is_server(session)) {
        const char *folder = session->player.folder;
        buffer_printf(&text, "\nMorgue file and recording, in %s:\n%s\n%s", folder,
                      path_within(folder, run_morgue_path(run)),
                      path_within(folder, run_recording_path(run)));
    }
    ui_set_epilogue(session->console.ui, buffer_text(&text));
    buffer_free(&text);
}

static void play_command(Session *session, Command command)
{
    Refusal refusal =
        session->run ? run_play(session->run, command) : game_play(session->practice, command);
    if (refusal != REFUSAL_NONE) {
        ui_refused(session->console.ui, refusal);
        return;
    }
    if (session->run && session_game(session)->view.ending.outcome != OUTCOME_PLAYING) {
        write_epilogue(session);
    }
    ui_played(session->console.ui);
}

static void begin(Session *session)
{
    session->playback.own_run = session->run ? run_info(session->run) : NULL;
    ui_begin(session->console.ui, &session_game(session)->view);
}

static void start_again(Session *session, Request request)
{
    Error error;
    if (session_start(session, request.daily ? RUN_DAILY : RUN_RANDOM, request.kit, &error)) {
        begin(session);
    } else {
        ui_notice(session->console.ui, TONE_WARNING, error.text);
    }
}

static void show_last_turns(Session *session)
{
    Error error;
    Recording *recording = recording_open(run_recording_path(session->run), &error);
    if (!recording) {
        ui_notice(session->console.ui, TONE_WARNING, error.text);
        return;
    }
    int turn = session_game(session)->view.turn - LAST_TURNS;
    playback_show(&session->playback, recording, recording_find_turn(recording, turn));
}

static void carry_out(Session *session, Request request)
{
    switch (request.kind) {
    case REQUEST_PLAY:
        play_command(session, request.command);
        break;
    case REQUEST_NEW_RUN:
        start_again(session, request);
        break;
    case REQUEST_LAST_TURNS:
        show_last_turns(session);
        break;
    case REQUEST_SCORES:
        scoreboard_show(&session->player, session->console.ui);
        break;
    default:
        break;
    }
}

/* Saving comes after drawing, so that the player never waits for the disk. */
static void show_and_save(Session *session)
{
    Console *console = &session->console;
    console_show(console);
    if (!session->run) {
        return;
    }
    Error error;
    bool saved = run_checkpoint(session->run, ui_compass(console->ui), &error);
    if (console_warn(console, saved ? "" : error.text)) {
        if (saved) {
            ui_notice(console->ui, TONE_GOOD, "All is well again: your run is saved.");
        }
        console_show(console);
    }
}

void session_play(Session *session, const char *notice)
{
    begin(session);
    console_complain(&session->console);
    if (notice[0]) {
        ui_notice(session->console.ui, TONE_WARNING, notice);
    }
    Request request;
    do {
        show_and_save(session);
        request = playback_wait(&session->playback);
        carry_out(session, request);
    } while (request.kind != REQUEST_QUIT);
}
