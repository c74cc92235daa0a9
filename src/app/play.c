/* All that comes before and after a session: who plays, and which run. Whatever can be refused is
 * refused before the terminal is touched. */
#include <stdlib.h> /* defines __GLIBC__ */
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/server/account.h"
#include "app/session.h"
#include "term/signals.h"

enum {
    SERVER_KEPT_RUNS = 50,
    OWN_MAPPING_BYTES = 16 * 1024,
};

static bool open_console(Session *session, unsigned features, Error *error)
{
    features |= FEATURE_SCORES | (session->player.shared[0] ? FEATURE_WATCHING : 0);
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

static void evict(long pid, Eviction how)
{
    if (how == EVICT_ASK) {
        signals_ask_to_end(pid);
    } else {
        signals_kill(pid);
    }
}

static bool open_run(Session *session, Error *error)
{
    const Options *options = session->options;
    bool takes_over =
        options_have(options, OPTION_TAKE_OVER) || options_have(options, OPTION_SERVER);
    if (takes_over && !console_is_possible(error)) {
        return false;
    }
    int megabytes = options_int(options, OPTION_DISK_LIMIT);
    RunSetup setup = {
        .content = session->content,
        .folder = session->player.folder,
        .shared = session->player.shared[0] ? session->player.shared : NULL,
        .name = session->player.name,
        .evict = takes_over ? evict : NULL,
        .kept_runs = megabytes && options_have(options, OPTION_SERVER) ? SERVER_KEPT_RUNS : 0,
        .kept_bytes = (int64_t)megabytes << 20,
    };
    session->run = run_open(&setup, error);
    return session->run != NULL;
}

static bool chooses_run(const Options *options)
{
    return options_have(options, OPTION_SEED) || options_have(options, OPTION_DAILY) ||
           options_have(options, OPTION_KIT);
}

static RunMode chosen_mode(const Options *options)
{
    return options_have(options, OPTION_SEED)    ? RUN_SEEDED
           : options_have(options, OPTION_DAILY) ? RUN_DAILY
                                                 : RUN_RANDOM;
}

static bool may_start_anew(Session *session)
{
    static const char *const CHOICES[] = {"Leave", "Set it aside unchanged, and start anew"};
    ui_ask(session->console.ui,
           &(Question){"Hexbarrow", "Your saved run is damaged, or is from a newer release.",
                       COUNT_OF(CHOICES), CHOICES});
    return console_answer(&session->console).row == 1;
}

static bool resume_or_start(Session *session, DefId kit, Error *error)
{
    const Options *options = session->options;
    Error notice;
    LoadResult loaded = run_load(session->run, &notice);
    /* A visitor has no flags with which to start anew, so they are always asked. */
    if (loaded == LOAD_UNUSABLE && !chooses_run(options) && !options_have(options, OPTION_SERVER)) {
        return error_set(error, "%s. To have it set aside: hexbarrow --kit %s", notice.text,
                         session->content->kits[kit].def.id);
    }
    if (!open_console(session, FEATURE_LAST_TURNS | FEATURE_NEW_RUN, error)) {
        return false;
    }
    if (loaded == LOAD_UNUSABLE && !may_start_anew(session)) {
        return true;
    }
    if ((loaded != LOAD_RESUMED || chooses_run(options)) &&
        !session_start(session, chosen_mode(options), kit, error)) {
        return false;
    }
    session_play(session, loaded == LOAD_UNUSABLE ? "" : notice.text);
    return true;
}

/* The run is put away before the terminal is, which may be slow or gone. */
static Result play_stored_run(Session *session, DefId kit, Error *error)
{
    if (!open_run(session, error)) {
        return RESULT_FAILED;
    }
    bool played = resume_or_start(session, kit, error);
    const Game *game = session_game(session);
    bool under_way = game && game->view.ending.outcome == OUTCOME_PLAYING;
    Error second_error;
    if (!run_close(session->run, played ? error : &second_error) || !played) {
        return RESULT_FAILED;
    }
    console_close(&session->console, under_way ? "Your run is saved." : NULL);
    return RESULT_OK;
}

/* Leaves `name` empty if the visitor goes without choosing one. */
static bool ask_name(Session *session, char name[PACT_SIZE], Error *error)
{
    if (!console_open(&session->console, session->options, NULL, 0, error)) {
        return false;
    }
    Claim claim = CLAIM_REFUSED;
    for (const char *problem = NULL; claim == CLAIM_REFUSED; problem = error->text) {
        ui_ask_name(session->console.ui, problem);
        Request request = console_answer(&session->console);
        if (request.kind != REQUEST_NAME) {
            name[0] = '\0';
            return true;
        }
        claim = account_claim(session->player.shared, session->options->text[OPTION_ACCOUNT],
                              request.name, name, error);
    }
    return claim == CLAIM_GRANTED;
}

/* Leaves the player's name empty if they go without choosing one. */
static bool identify(Session *session, Error *error)
{
    const char *fingerprint = session->options->text[OPTION_ACCOUNT];
    if (!player_find(&session->player, session->options, NULL, error)) {
        return false;
    }
    if (!fingerprint) {
        return true;
    }
    char name[PACT_SIZE];
    FileResult found = account_find(session->player.shared, fingerprint, name, error);
    return (found == FILE_READ || (found == FILE_MISSING && ask_name(session, name, error))) &&
           player_find(&session->player, session->options, name, error);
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
    return result;
}

/* Each level's arrays differ in size from the last's, so in the heap they would leave holes that
 * stay resident. A block with a mapping of its own goes back to the system when it is freed. */
static void keep_large_blocks_apart(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_BYTES);
#endif
}

Result subcommand_play(const Options *options, Error *error)
{
    keep_large_blocks_apart();
    return inputs_with_content(options, play, error);
}
