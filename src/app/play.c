/* All that comes before and after a session: who plays, and which run. Whatever can be refused is
 * refused before the terminal is touched. */
#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/server/account.h"
#include "app/session.h"
#include "os/process.h"

static Result practise(Session *session, DefId kit, Error *error)
{
    const Options *options = session->options;
    Arena arena = {0};
    Plan plan;
    Result result = RESULT_OK;
    if (!inputs_read_level(session->content, options->text[OPTION_LEVEL], &arena, &plan, error)) {
        result = RESULT_BAD_FILE;
    } else if (!session_open_console(session, 0, error)) {
        result = RESULT_FAILED;
    } else {
        Error news = {""};
        player_arrive(&session->player, &news);
        session_practise(session,
                         game_practice(session->content, options->number[OPTION_SEED], kit, &plan));
        session_play(session, news.text);
    }
    arena_free(&arena);
    return result;
}

static Result try_out(Session *session, DefId kit, Terms terms, Error *error)
{
    const Options *options = session->options;
    if (!session_open_console(session, 0, error)) {
        return RESULT_FAILED;
    }
    uint64_t seed =
        options_have(options, OPTION_SEED) ? options->number[OPTION_SEED] : process_entropy();
    Error news = {""};
    player_arrive(&session->player, &news);
    session_practise(session, game_start(session->content, seed, kit, terms));
    session_play(session, news.text);
    return RESULT_OK;
}

/* At home, a run that cannot be had ends the launch, so that the player can put it right. A visitor
 * could do nothing about it, and goes on to the title. */
static bool resume_or_start(Session *session, DefId kit, Error *news)
{
    bool insists = !session->player.is_visitor;
    RunChoice choice = runs_choice(session->options, kit);
    LoadResult result = runs_take(session->run, &session->player, choice, news);
    if (result == LOAD_UNUSABLE && insists) {
        return choice.kind != CHOOSE_NEW && error_add(news, "To start another: hexbarrow --kit %s",
                                                      session->content->kits[kit].def.id);
    }
    if (!session_open_console(session, FEATURE_LAST_TURNS | FEATURE_NEW_RUN, news)) {
        return false;
    }
    if (result == LOAD_LACKS_MODS &&
        session_offer_without_mods(session, choice, news) != LOAD_RESUMED && insists) {
        return false;
    }
    session_go_home(session);
    session_play(session, news->text);
    return true;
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
    Error second_error;
    if (!run_close(session->run, played ? error : &second_error) || !played) {
        buffer_cut(&session->farewell, 0);
        return RESULT_FAILED;
    }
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
    Terms terms;
    if (kit == NO_DEF || !inputs_terms(options, content, &terms, error)) {
        return RESULT_USAGE;
    }
    Session session = {.options = options, .content = content};
    Result result = identify(&session, error) ? RESULT_OK : RESULT_FAILED;
    if (result == RESULT_OK && session.player.name[0]) {
        result = options_have(options, OPTION_LEVEL) ? practise(&session, kit, error)
                 : terms_are_trial(terms)            ? try_out(&session, kit, terms, error)
                                                     : play_stored_run(&session, kit, error);
    }
    session_close(&session);
    return result;
}

Result subcommand_play(const Options *options, Error *error)
{
    process_return_large_blocks();
    return inputs_with_content(options, play, error);
}
