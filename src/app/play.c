/* All that comes before and after a session: who plays, and which run. Whatever can be refused is
 * refused before the terminal is touched. */
#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/line_session.h"
#include "app/server/reception.h"
#include "app/session.h"
#include "os/process.h"

/* The game of a --level, or of a run that skips its beginning. Leaves it NULL for a stored run. */
static bool make_practice(const Options *options, const Content *content, DefId kit, Terms terms,
                          Game **game, Error *error)
{
    if (options_have(options, OPTION_LEVEL)) {
        Arena arena = {0};
        Plan plan;
        if (inputs_read_level(content, options->text[OPTION_LEVEL], &arena, &plan, error)) {
            *game = game_practice(content, options->number[OPTION_SEED], kit, &plan);
        }
        arena_free(&arena);
        return *game != NULL;
    }
    if (terms_are_trial(terms)) {
        bool is_seeded = options_have(options, OPTION_SEED);
        *game = game_start(content, is_seeded ? options->number[OPTION_SEED] : process_entropy(),
                           kit, terms);
    }
    return true;
}

static Result practise(Session *session, Game *game, Error *error)
{
    if (!session_open_console(session, 0, error)) {
        game_free(game);
        return RESULT_FAILED;
    }
    Error news = {""};
    player_arrive(&session->player, &news);
    session_practise(session, game);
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
        if (choice.kind != CHOOSE_NEW) {
            error_add(news, "To start another: hexbarrow --kit %s",
                      session->content->kits[kit].def.id);
        }
        return false;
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

static Result play(const Options *options, const Content *content, Error *error)
{
    DefId kit = inputs_kit(options, content, error);
    Terms terms;
    if (kit == NO_DEF || !inputs_terms(options, content, &terms, error)) {
        return RESULT_USAGE;
    }
    Game *practice = NULL;
    if (!make_practice(options, content, kit, terms, &practice, error)) {
        return RESULT_BAD_FILE;
    }
    if (options_have(options, OPTION_LINES)) {
        return line_session_play(options, content, kit, practice, error);
    }
    Session session = {.options = options, .content = content};
    Result result = reception_identify(&session.console, options, &session.player, error)
                        ? RESULT_OK
                        : RESULT_FAILED;
    if (result == RESULT_OK && session.player.name[0]) {
        result =
            practice ? practise(&session, practice, error) : play_stored_run(&session, kit, error);
    } else {
        game_free(practice);
    }
    session_close(&session);
    return result;
}

Result subcommand_play(const Options *options, Error *error)
{
    process_return_large_blocks();
    return inputs_with_content(options, play, error);
}
