#include "app/session.h"

#include <inttypes.h>
#include <string.h>

#include "app/boards.h"
#include "app/daily.h"
#include "app/server/key_code.h"
#include "base/text.h"
#include "os/clock.h"
#include "store/scores/scores.h"

enum {
    LAST_TURNS = 20
};

const Game *session_game(const Session *session)
{
    return session->run ? run_game(session->run) : session->practice;
}

LoadResult session_offer_without_mods(Session *session, RunChoice choice, Error *news)
{
    static const char *const CHOICES[] = {"Leave it as it is", "Go on without them"};
    ui_ask(session->console.ui, &(Question){"Missing mods", news->text, 2, CHOICES});
    if (console_answer(&session->console).row != 1) {
        return LOAD_LACKS_MODS;
    }
    choice.need = MODS_WAIVED;
    *news = (Error){""};
    return runs_take(session->run, &session->player, choice, news);
}

/* A whole path is too long for a line of the last screen. */
static const char *path_within(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 ? path + length + (path[length] == '/') : path;
}

/* A visitor is told no paths. A daily run's lines to paste are left on the terminal too. */
static void write_epilogue(Session *session)
{
    const Run *run = session->run;
    Score score = score_of(run_game(run), run_info(run));
    Buffer text = {0};
    buffer_printf(&text, "Score %d.", score.points);
    if (score.mode != RUN_DAILY) {
        buffer_printf(&text, " Seed %" PRIu64 ".", score.seed);
    }
    if (score.mode == RUN_DAILY) {
        size_t start = session->farewell.length;
        bool ascii = term_abilities(session->console.terminal).charset != CHARSET_UNICODE;
        daily_summarise(&score, run_info(run), ascii, &session->farewell);
        buffer_printf(&text, "\n%s", session->farewell.bytes + start);
        buffer_add_text(&session->farewell, "\n");
    } else if (!session->player.is_visitor) {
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

static void change_run(Session *session, RunChoice choice)
{
    Error news = {""};
    LoadResult result = runs_take(session->run, &session->player, choice, &news);
    if (result == LOAD_LACKS_MODS) {
        result = session_offer_without_mods(session, choice, &news);
    }
    if (result == LOAD_RESUMED) {
        begin(session);
    }
    ui_notice(session->console.ui, TONE_WARNING, news.text);
}

static const char *describe_saved(const SaveSummary *saved, Arena *arena)
{
    char text[160];
    text_format(text, sizeof text, "%s  %-10s depth %-2d turn %-5d %s%s",
                clock_day(saved->info.started).text, saved->kit, saved->depth, saved->turn,
                saved->info.mode == RUN_DAILY ? "daily " : "",
                saved->info.modified ? "modded" : "");
    return arena_text(arena, text, strlen(text));
}

static void offer_saved_runs(Session *session)
{
    SavedRuns saved = run_others(session->run);
    Arena arena = {0};
    const char **choices = arena_new(&arena, (size_t)saved.count, sizeof *choices);
    for (int i = 0; i < saved.count; i++) {
        choices[i] = describe_saved(&saved.runs[i], &arena);
    }
    const char *text = saved.count > 0 ? "Take one up. Any run that you leave is kept here."
                                       : "There are none. A run that you leave is kept here.";
    ui_ask(session->console.ui, &(Question){"Saved runs", text, saved.count, choices});
    Request answer = console_answer(&session->console);
    if (answer.kind == REQUEST_ANSWER && answer.row >= 0 && answer.row < saved.count) {
        change_run(session, (RunChoice){CHOOSE_SAVED, .id = saved.runs[answer.row].info.id});
    }
    arena_free(&arena);
    free(saved.runs);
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

static void offer_key_code(Session *session)
{
    static const char *const CHOICES[] = {"Back"};
    char code[KEY_CODE_SIZE];
    Error text;
    if (key_code_make(session->player.shared, session->player.name, code, &text)) {
        error_set(&text,
                  "Connect with the other key within %d minutes. Where it asks for a name, type "
                  "%s. That key then plays as %s too, so give the code to nobody else.",
                  KEY_CODE_MINUTES, code, session->player.name);
    }
    ui_ask(session->console.ui, &(Question){"Add an SSH key", text.text, 1, CHOICES});
}

static void carry_out(Session *session, Request request)
{
    switch (request.kind) {
    case REQUEST_PLAY:
        play_command(session, request.command);
        break;
    case REQUEST_NEW_RUN:
        change_run(session, (RunChoice){CHOOSE_NEW,
                                        .start = {.kit = request.kit,
                                                  .mode = request.daily ? RUN_DAILY : RUN_RANDOM}});
        break;
    case REQUEST_SAVED_RUNS:
        offer_saved_runs(session);
        break;
    case REQUEST_LAST_TURNS:
        show_last_turns(session);
        break;
    case REQUEST_SCORES:
        boards_show(&session->player, session->content, (BoardTab)request.tab, request.row,
                    session->console.ui);
        break;
    case REQUEST_PAST_RUNS:
        boards_show(&session->player, session->content, TAB_OWN, 0, session->console.ui);
        break;
    case REQUEST_KEYS:
        offer_key_code(session);
        break;
    default:
        break;
    }
}

/* The turn is saved by now. The recording and any wait for the disk come after drawing. */
static void show_and_record(Session *session)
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

static bool may_quit(Session *session)
{
    Error error;
    if (!session->run || session->console.ended || run_secure(session->run, &error)) {
        return true;
    }
    console_warn(&session->console, error.text);
    ui_notice(session->console.ui, TONE_HARM, "So the game stays open. Ctrl-C quits unsaved.");
    return false;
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
        show_and_record(session);
        request = playback_wait(&session->playback);
        carry_out(session, request);
    } while (request.kind != REQUEST_QUIT || !may_quit(session));
}
