#include "app/line_session.h"

#include <stdio.h>

#include "app/cli/subcommands.h"
#include "app/daily.h"
#include "app/runs.h"
#include "app/server/account.h"
#include "app/study/reviewing.h"
#include "os/process.h"
#include "store/scores/scores.h"
#include "term/line_input.h"
#include "ui/lines/dialogue.h"
#include "ui/lines/typed.h"

typedef struct {
    const Options *options;
    Player player;
    LineInput input;
    Dialogue *dialogue;
    Run *run; /* one of these two is NULL */
    Game *practice;
    Buffer news; /* lines of the program's own, to follow the dialogue's answer */
} LineSession;

static void add_news(LineSession *session, const char *text)
{
    buffer_printf(&session->news, "%s%s", text, *text ? "\n" : "");
}

static bool read_line(LineSession *session)
{
    fputs(process_has_terminal() ? "> " : "", stdout);
    return fflush(stdout) == 0 &&
           line_input_read(&session->input, options_int(session->options, OPTION_IDLE_LIMIT));
}

/* As runs_take(), but a run that lacks its mods is offered without them. */
static LoadResult take_or_ask(LineSession *session, RunChoice choice, Error *news)
{
    LoadResult result = runs_take(session->run, &session->player, choice, news);
    if (result != LOAD_LACKS_MODS) {
        return result;
    }
    printf("%s\nSay 'yes' to go on without them, or 'no' to leave it as it is.\n\n", news->text);
    Typed typed;
    if (!read_line(session) || !typed_split(session->input.line, &typed) ||
        !typed_take(&typed, "yes")) {
        return result;
    }
    choice.need = MODS_WAIVED;
    *news = (Error){""};
    return runs_take(session->run, &session->player, choice, news);
}

static void take_run(LineSession *session, RunChoice choice)
{
    Error news = {""};
    if (take_or_ask(session, choice, &news) == LOAD_RESUMED) {
        dialogue_begin(session->dialogue, &run_game(session->run)->view);
    }
    add_news(session, news.text);
}

static void start_run(LineSession *session, Request request)
{
    int open = profile_rank(&session->player.profile);
    if (request.rank > open) {
        buffer_printf(&session->news, "A win opens the next rank. Your highest is %d.\n", open);
        return;
    }
    take_run(session, runs_choice_of(request));
}

static void offer_saved_runs(LineSession *session, int number)
{
    SavedRuns saved = run_others(session->run);
    if (number >= 1 && number <= saved.count) {
        take_run(session, (RunChoice){CHOOSE_SAVED, .id = saved.runs[number - 1].info.id});
    } else {
        add_news(session, saved.count == 0 ? "You have no other saved run." : "");
        for (int i = 0; i < saved.count; i++) {
            char text[160];
            runs_describe(&saved.runs[i], text, sizeof text);
            buffer_printf(&session->news, "Resume %d: %s\n", i + 1, text);
        }
    }
    free(saved.runs);
}

static void tell_review(LineSession *session)
{
    Error error = {"A run is reviewed once it is over."};
    Reviewing reviewing = {0};
    const Run *run = session->run;
    Recording *recording =
        run_info(run)->ended ? recording_open(run_recording_path(run), &error) : NULL;
    if (recording && reviewing_open(&reviewing, recording, run_game(run)->world.content,
                                    &session->player, &error)) {
        reviewing_tell(&reviewing, &session->news);
        reviewing_close(&reviewing);
    } else {
        add_news(session, error.text);
    }
}

static Refusal play(LineSession *session, Command command)
{
    Run *run = session->run;
    if (!run) {
        return game_play(session->practice, command);
    }
    Refusal refusal = run_play(run, command);
    if (refusal == REFUSAL_NONE && run_info(run)->ended) {
        Score score = score_of(run_game(run), run_info(run));
        buffer_printf(&session->news, "Score %d. Say 'review', 'new' or 'quit'.\n", score.points);
        if (score.mode == RUN_DAILY) {
            daily_summarise(run, true, &session->news);
            buffer_add_char(&session->news, '\n');
        }
    }
    return refusal;
}

static void carry_out(LineSession *session, Request request)
{
    while (request.kind == REQUEST_PLAY) {
        request = dialogue_played(session->dialogue, play(session, request.command));
    }
    bool needs_run = request.kind == REQUEST_NEW_RUN || request.kind == REQUEST_SAVED_RUNS ||
                     request.kind == REQUEST_REVIEW;
    if (needs_run && !session->run) {
        add_news(session, "Not in practice.");
    } else if (request.kind == REQUEST_NEW_RUN) {
        start_run(session, request);
    } else if (request.kind == REQUEST_SAVED_RUNS) {
        offer_saved_runs(session, request.row);
    } else if (request.kind == REQUEST_REVIEW) {
        tell_review(session);
    }
}

/* A blank line ends each answer, so that a script knows when to speak. */
static void answer(LineSession *session, bool with_scores)
{
    Error error;
    if (session->run && (!run_checkpoint(session->run, NULL, &error) ||
                         !player_save_profile(&session->player, &error))) {
        add_news(session, error.text);
    }
    Buffer text = {0};
    dialogue_answer(session->dialogue, &text);
    printf("%s%s", buffer_text(&text), buffer_text(&session->news));
    buffer_free(&text);
    buffer_cut(&session->news, 0);
    if (with_scores && subcommand_scores(session->options, &error) != RESULT_OK) {
        puts(error.text);
    }
    putchar('\n');
}

static bool may_quit(LineSession *session)
{
    Error error;
    if (!session->run || run_secure(session->run, &error)) {
        return true;
    }
    buffer_printf(&session->news, "%s\nSo the game stays open.\n", error.text);
    return false;
}

static void converse(LineSession *session)
{
    Request request = {0};
    add_news(session, "Say 'help' for the commands.");
    do {
        carry_out(session, request);
        answer(session, request.kind == REQUEST_SCORES);
        if (!read_line(session)) {
            return;
        }
        request = dialogue_hear(session->dialogue, session->input.line);
    } while (request.kind != REQUEST_QUIT || !may_quit(session));
}

/* A visitor could do nothing about a run that cannot be had, so it is kept and they start another.
 */
static bool resume_or_start(LineSession *session, const Content *content, DefId kit, Error *news)
{
    RunChoice choice = runs_choice(session->options, kit);
    LoadResult result = take_or_ask(session, choice, news);
    if (result == LOAD_RESUMED || choice.kind == CHOOSE_NEW) {
        return result == LOAD_RESUMED;
    }
    if (result != LOAD_NOTHING && !session->player.is_visitor) {
        return error_add(news, "To start another: hexbarrow --lines --kit %s",
                         content_id(content, DEF_KIT, kit));
    }
    choice.kind = CHOOSE_NEW;
    return runs_take(session->run, &session->player, choice, news) == LOAD_RESUMED;
}

static bool play_stored_run(LineSession *session, const Content *content, DefId kit, Error *error)
{
    Run *run = session->run = runs_open(session->options, content, &session->player, error);
    if (!run) {
        return false;
    }
    if (!resume_or_start(session, content, kit, error)) {
        run_close(run, &(Error){""});
        return false;
    }
    add_news(session, error->text);
    dialogue_begin(session->dialogue, &run_game(run)->view);
    converse(session);
    int turn = run_game(run)->view.turn;
    bool is_under_way = !run_info(run)->ended;
    bool is_saved = run_close(run, error);
    if (is_saved && is_under_way && process_can_print()) {
        printf("Turn %d. Your run is saved.\n", turn);
    }
    return is_saved;
}

/* Leaves the player's name empty if they go without choosing one. */
static bool identify(LineSession *session, Error *error)
{
    Player *player = &session->player;
    if (!account_identify(player, session->options, error)) {
        return false;
    }
    char name[PLAYER_NAME_SIZE];
    Claim claim = *player->name ? CLAIM_GRANTED : CLAIM_REFUSED;
    for (const char *prompt = "Welcome. What name will you play under?"; claim == CLAIM_REFUSED;
         prompt = error->text) {
        puts(prompt);
        if (!read_line(session)) {
            return true;
        }
        claim = account_claim(player->shared, session->options->text[OPTION_ACCOUNT],
                              session->input.line, name, error);
    }
    return claim == CLAIM_GRANTED &&
           (*player->name || player_find(player, session->options, name, error));
}

Result line_session_play(const Options *options, const Content *content, DefId kit, Game *practice,
                         Error *error)
{
    LineSession session = {options, .dialogue = dialogue_new(), .practice = practice};
    bool good = line_input_open(&session.input, !options_have(options, OPTION_SERVER), error);
    if (good) {
        good = identify(&session, error);
        if (good && practice) {
            dialogue_begin(session.dialogue, &practice->view);
            converse(&session);
        } else if (good && *session.player.name) {
            good = play_stored_run(&session, content, kit, error);
        }
        line_input_close();
    }
    dialogue_free(session.dialogue);
    game_free(practice);
    player_free(&session.player);
    buffer_free(&session.news);
    return good ? RESULT_OK : RESULT_FAILED;
}
