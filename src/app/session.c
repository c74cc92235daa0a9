#include "app/session.h"

#include "app/boards.h"
#include "app/daily.h"
#include "app/epilogue.h"
#include "app/past_runs.h"
#include "app/server/reception.h"
#include "os/process.h"
#include "ui/screens/study/retry.h"
#include "ui/screens/study/review.h"

enum {
    LAST_TURNS = 20,
    TIDYING_INTERVAL = 32,
};

bool session_open_console(Session *session, unsigned features, Error *error)
{
    features |= FEATURE_SCORES | (*session->player.shared ? FEATURE_WATCHING : 0) |
                (options_have(session->options, OPTION_ACCOUNT) ? FEATURE_KEYS : 0);
    session->playback.console = &session->console;
    if (!console_open(&session->console, session->options, &session->player, features, error)) {
        return false;
    }
    ui_set_profile(session->console.ui, &session->player.profile);
    return true;
}

static bool run_is_under_way(const Session *session)
{
    return session->run && run_info(session->run) && !run_info(session->run)->ended;
}

/* Call it once the Ui has let go of the old game. */
static void replace_practice(Session *session, Game *game)
{
    game_free(session->practice);
    session->practice = game;
    session->is_puzzling = false;
}

void session_practise(Session *session, Game *game)
{
    ui_begin(session->console.ui, &game->view);
    replace_practice(session, game);
}

static void lay_graves(Session *session)
{
    Graves graves;
    daily_graves(&session->player, run_info(session->run), &run_game(session->run)->view, &graves);
    ui_set_graves(session->console.ui, &graves);
}

void session_go_home(Session *session)
{
    Ui *ui = session->console.ui;
    session->playback.own_run = session->run ? run_info(session->run) : NULL;
    if (run_is_under_way(session)) {
        ui_begin(ui, &run_game(session->run)->view);
        lay_graves(session);
    } else if (*session->player.shared) {
        ServerNews news;
        boards_gather_news(&session->player, &news);
        ui_show_title(ui, session->content, &news);
    } else {
        ui_show_title(ui, session->content, NULL);
    }
    replace_practice(session, NULL);
    session->until_tidying = 0;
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

static void change_run(Session *session, RunChoice choice)
{
    Error news = {""};
    LoadResult result = runs_take(session->run, &session->player, choice, &news);
    if (result == LOAD_LACKS_MODS) {
        result = session_offer_without_mods(session, choice, &news);
    }
    if (result == LOAD_RESUMED) {
        session_go_home(session);
    }
    ui_notice(session->console.ui, TONE_WARNING, news.text);
}

static void offer_saved_runs(Session *session)
{
    SavedRuns saved = run_others(session->run);
    Arena arena = {0};
    const char **choices = arena_new(&arena, (size_t)saved.count, sizeof *choices);
    for (int i = 0; i < saved.count; i++) {
        char text[160];
        runs_describe(&saved.runs[i], text, sizeof text);
        choices[i] = arena_copy(&arena, text);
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

static Refusal play_in_run(Session *session, Command command)
{
    const View *view = &run_game(session->run)->view;
    Place place = view->place;
    Refusal refusal = run_play(session->run, command);
    if (refusal == REFUSAL_NONE && !run_is_under_way(session)) {
        epilogue_write(&session->console, session->run, &session->farewell);
    } else if (!place_equal(view->place, place)) {
        lay_graves(session);
        session->until_tidying = 0;
    }
    return refusal;
}

static void play_command(Session *session, Command command)
{
    if (session->is_puzzling) {
        puzzling_play(&session->puzzling, session->practice, command, &session->player.profile,
                      session->console.ui);
        return;
    }
    Refusal refusal =
        session->practice ? game_play(session->practice, command) : play_in_run(session, command);
    if (refusal == REFUSAL_NONE) {
        ui_played(session->console.ui);
    } else {
        ui_refused(session->console.ui, refusal);
    }
}

static void show_last_turns(Session *session)
{
    Error error = {"Practice is not recorded."};
    Recording *recording =
        session->practice ? NULL : recording_open(run_recording_path(session->run), &error);
    if (!recording) {
        ui_notice(session->console.ui, TONE_WARNING, error.text);
        return;
    }
    int turn = run_game(session->run)->view.turn - LAST_TURNS;
    playback_show(&session->playback, recording, recording_find_turn(recording, turn));
}

static bool open_review(Session *session, const Score *score, Error *error)
{
    if (!score && session->practice) {
        return error_set(error, "Practice is not recorded.");
    }
    Recording *recording = score ? past_run_recording(&session->player, score, error)
                                 : recording_open(run_recording_path(session->run), error);
    const Content *content = score ? session->content : run_game(session->run)->world.content;
    return recording &&
           reviewing_open(&session->reviewing, recording, content, &session->player, error);
}

/* Any request about the review or the puzzles. */
static bool study(Session *session, Request request, Error *error)
{
    Ui *ui = session->console.ui;
    Reviewing *reviewing = &session->reviewing;
    Game *game = NULL;
    switch (request.kind) {
    case REQUEST_REVIEW:
    case REQUEST_REVIEW_AGAIN:
        if (request.kind == REQUEST_REVIEW && !open_review(session, request.score, error)) {
            return false;
        }
        ui_show_review(ui, reviewing->review, request.row, reviewing->no_retry);
        return true;
    case REQUEST_RETRY:
        ui_expect_retry(ui, request.row);
        session_practise(session, reviewing_retry(reviewing, request.row));
        return true;
    case REQUEST_PUZZLES:
        return puzzling_show_list(&session->puzzling, &session->player.profile, request.row, ui,
                                  error);
    case REQUEST_PUZZLE:
    case REQUEST_REWIND:
    case REQUEST_HINT:
        game = puzzling_next_game(&session->puzzling, request, ui);
        if (game) {
            session_practise(session, game);
            session->is_puzzling = true;
        }
        return game || error_set(error, "This puzzle has no solution.");
    default:
        return true;
    }
}

/* Where the open run is, or would be, listed. */
static BoardTab nearest_tab(const Session *session)
{
    const RunInfo *info = session->run ? run_info(session->run) : NULL;
    return info && info->mode == RUN_DAILY ? TAB_DAILY : TAB_BEST;
}

static void carry_out(Session *session, Request request)
{
    Ui *ui = session->console.ui;
    Error error;
    switch (request.kind) {
    case REQUEST_PLAY:
        play_command(session, request.command);
        break;
    case REQUEST_NEW_RUN:
        change_run(session, runs_choice_of(request));
        break;
    case REQUEST_PRACTICE:
        session_practise(session, game_practice(request.content, 1, request.kit, request.plan));
        break;
    case REQUEST_TITLE:
        session_go_home(session);
        break;
    case REQUEST_SAVED_RUNS:
        offer_saved_runs(session);
        break;
    case REQUEST_LAST_TURNS:
        show_last_turns(session);
        break;
    case REQUEST_SCORES:
        boards_show(&session->player, session->content, nearest_tab(session), 0, ui);
        break;
    case REQUEST_BOARD:
        boards_show(&session->player, session->content, (BoardTab)request.tab, request.row, ui);
        break;
    case REQUEST_PAST_RUNS:
        boards_show(&session->player, session->content, TAB_OWN, 0, ui);
        break;
    case REQUEST_KEYS:
        reception_offer_code(&session->console);
        break;
    default:
        if (!study(session, request, &error)) {
            ui_notice(ui, TONE_WARNING, error.text);
        }
        break;
    }
}

/* The turn is saved by now. The recording and any wait for the disk come after drawing, and after
 * whatever reads the terminal has had its chance to pass the screen on. On a server it
 * would be other games that took that chance. */
static void show_and_record(Session *session)
{
    Console *console = &session->console;
    console_show(console);
    if (!session->player.is_visitor) {
        process_give_way();
    }
    const Compass *compass = session->practice ? NULL : ui_compass(console->ui);
    Error error;
    bool saved = (!session->run || run_checkpoint(session->run, compass, &error)) &&
                 player_save_profile(&session->player, &error);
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

void session_play(Session *session, const char *news)
{
    console_complain(&session->console);
    ui_notice(session->console.ui, TONE_WARNING, news);
    Request request;
    do {
        show_and_record(session);
        if (session->until_tidying-- == 0) {
            session->until_tidying = TIDYING_INTERVAL;
            process_return_free_pages();
        }
        request = playback_wait(&session->playback);
        carry_out(session, request);
    } while (request.kind != REQUEST_QUIT || !may_quit(session));
    if (run_is_under_way(session)) {
        buffer_add_text(&session->farewell, "Your run is saved.\n");
    }
}

Result session_study(Session *session, Request request, Error *error)
{
    if (!reception_identify(&session->console, session->options, &session->player, error)) {
        return RESULT_FAILED;
    }
    if (!*session->player.name) {
        return RESULT_OK;
    }
    Error news = {""};
    player_arrive(&session->player, &news);
    if (!session_open_console(session, 0, error) || !study(session, request, error)) {
        return RESULT_FAILED;
    }
    session_play(session, news.text);
    return RESULT_OK;
}

void session_close(Session *session)
{
    console_close(&session->console, buffer_text(&session->farewell));
    playback_close(&session->playback);
    game_free(session->practice);
    reviewing_close(&session->reviewing);
    puzzling_close(&session->puzzling);
    player_free(&session->player);
    buffer_free(&session->farewell);
}
