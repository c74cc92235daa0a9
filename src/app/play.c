/* All that comes before and after a session: who plays, and which run. Whatever can be refused is
 * refused before the terminal is touched. */
#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/server/account.h"
#include "app/session.h"
#include "os/process.h"

static bool open_console(Session *session, unsigned features, Error *error)
{
    features |= FEATURE_SCORES | (session->player.shared[0] ? FEATURE_WATCHING : 0) |
                (options_have(session->options, OPTION_ACCOUNT) ? FEATURE_KEYS : 0);
    return console_open(&session->console, session->options, &session->player, features, error);
}

static Result practise(Session *session, DefId kit, Error *error)
{
    const Options *options = session->options;
    Arena arena = {0};
    Plan plan;
    Result result = RESULT_OK;
    if (!inputs_read_level(session->content, options->text[OPTION_LEVEL], &arena, &plan, error)) {
        result = RESULT_BAD_FILE;
    } else if (!open_console(session, 0, error)) {
        result = RESULT_FAILED;
    } else {
        session->practice =
            game_practice(session->content, options->number[OPTION_SEED], kit, &plan);
        session_play(session, "");
        game_free(session->practice);
    }
    arena_free(&arena);
    return result;
}

static bool resume_or_start(Session *session, DefId kit, Error *news)
{
    RunChoice choice = runs_choice(session->options, kit);
    LoadResult result = runs_take(session->run, &session->player, choice, news);
    /* A visitor has no flags with which to start anew. */
    if (result == LOAD_UNUSABLE && (choice.kind == CHOOSE_NEW || !session->player.is_visitor)) {
        return choice.kind != CHOOSE_NEW && error_add(news, "To start another: hexbarrow --kit %s",
                                                      session->content->kits[kit].def.id);
    }
    if (!open_console(session, FEATURE_LAST_TURNS | FEATURE_NEW_RUN, news)) {
        return false;
    }
    if (result == LOAD_LACKS_MODS) {
        result = session_offer_without_mods(session, choice, news);
    } else if (result != LOAD_RESUMED) {
        choice.kind = CHOOSE_NEW;
        result = runs_take(session->run, &session->player, choice, news);
    }
    if (result == LOAD_RESUMED) {
        session_play(session, news->text);
    }
    return result == LOAD_RESUMED;
}

/* The run is put away before the terminal is, which may be slow or gone. */
static Result play_stored_run(Session *session, DefId kit, Error *error)
{
    if (!console_is_possible(error)) {
        return RESULT_FAILED;
    }
    session->run = runs_open(session->options, session->content, &session->player, error);
    if (!session->run) {
        return RESULT_FAILED;
    }
    bool played = resume_or_start(session, kit, error);
    const Game *game = session_game(session);
    bool under_way = game && game->view.ending.outcome == OUTCOME_PLAYING;
    Error second_error;
    if (!run_close(session->run, played ? error : &second_error) || !played) {
        return RESULT_FAILED;
    }
    if (under_way) {
        buffer_add_text(&session->farewell, "Your run is saved.\n");
    }
    console_close(&session->console, buffer_text(&session->farewell));
    return RESULT_OK;
}

/* Leaves the player's name empty if they go without choosing one. */
static bool ask_name(Session *session, Error *error)
{
    Player *player = &session->player;
    if (!console_open(&session->console, session->options, player, 0, error)) {
        return false;
    }
    char name[PLAYER_NAME_SIZE];
    Claim claim = CLAIM_REFUSED;
    for (const char *problem = NULL; claim == CLAIM_REFUSED; problem = error->text) {
        ui_ask_name(session->console.ui, problem);
        Request request = console_answer(&session->console);
        if (request.kind != REQUEST_NAME) {
            return true;
        }
        claim = account_claim(player->shared, session->options->text[OPTION_ACCOUNT], request.name,
                              name, error);
    }
    return claim == CLAIM_GRANTED && player_find(player, session->options, name, error);
}

static bool identify(Session *session, Error *error)
{
    return account_identify(&session->player, session->options, error) &&
           (*session->player.name || ask_name(session, error));
}

static Result play(const Options *options, const Content *content, Error *error)
{
    DefId kit = inputs_kit(options, content, error);
    if (kit == NO_DEF) {
        return RESULT_USAGE;
    }
    Session session = {.options = options, .content = content};
    session.playback.console = &session.console;
    Result result = identify(&session, error) ? RESULT_OK : RESULT_FAILED;
    if (result == RESULT_OK && session.player.name[0]) {
        result = options_have(options, OPTION_LEVEL) ? practise(&session, kit, error)
                                                     : play_stored_run(&session, kit, error);
    }
    console_close(&session.console, NULL);
    playback_close(&session.playback);
    player_free(&session.player);
    buffer_free(&session.farewell);
    return result;
}

Result subcommand_play(const Options *options, Error *error)
{
    process_return_large_blocks();
    return inputs_with_content(options, play, error);
}
