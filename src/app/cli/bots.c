/* The bot subcommand. Standard output has a line for each game and nothing else; progress and the
 * summary go to standard error. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/cli/summary.h"
#include "app/cli/trial.h"
#include "base/text.h"
#include "os/file.h"
#include "store/replay/recorder.h"

static const char *const RESULTS[OUTCOME_COUNT] = {
    [OUTCOME_PLAYING] = "stuck",
    [OUTCOME_WON] = "won",
    [OUTCOME_DIED] = "died",
    [OUTCOME_GAVE_UP] = "stuck",
};

typedef struct {
    const Options *options;
    const Content *content;
    DefId kit; /* or NO_DEF, if the command line names none */
    Terms terms;
    Experience experience;
    Tally tally;
} Batch;

/* The recording of one game. */
typedef struct {
    char path[PATH_SIZE];
    RunInfo info;
    Recorder *recorder;
    bool failed;
    Error *error;
} Taping;

static void tape(void *context, const Game *game, const Command *next)
{
    Taping *taping = context;
    recorder_add(taping->recorder, game, &taping->info, RECORD_PLAYED);
    if (next) {
        taping->info.latest = *next;
        taping->info.steps++;
    } else {
        recorder_end_segment(taping->recorder);
    }
    taping->failed = taping->failed || !recorder_flush(taping->recorder, NULL, taping->error);
}

/* A run's id is its own, so no recording is ever written over. */
static bool play_recorded(const char *folder, Game *game, BotSetup bot, Measures *measures,
                          Error *error)
{
    Taping taping = {.info = runinfo_new(BOT_STYLE_NAMES[bot.style], RUN_SEEDED), .error = error};
    taping.info.modified = game->world.content->modified;
    char name[2 * RUN_ID_SIZE];
    text_format(name, sizeof name, "%" PRIu64 "-%s.hbr", game->world.seed, taping.info.id);
    path_join(taping.path, folder, name);
    if (!folder_make(folder, error)) {
        return false;
    }
    taping.recorder = recorder_new(taping.path, 0);
    trial_play(game, bot, (Onlooker){tape, &taping}, measures);
    recorder_free(taping.recorder);
    return !taping.failed;
}

static void print_id(const Content *content, DefKind kind, DefId def, const char **separator)
{
    printf("%s%s", *separator, content_id(content, kind, def));
    *separator = ",";
}

static void print_lists(const Content *content, const Measures *game)
{
    const char *separator = "";
    fputs(" route=", stdout);
    DefId last = NO_DEF;
    for (int depth = game->first_depth; depth <= game->depth; depth++) {
        const LevelMeasures *level = &game->levels[depth];
        if (level->visited && level->stratum != last) {
            last = level->stratum;
            print_id(content, DEF_STRATUM, last, &separator);
        }
    }
    separator = "";
    fputs(" met=", stdout);
    for (DefId monster = 0; monster < content->counts[DEF_MONSTER]; monster++) {
        if (game->met[monster]) {
            print_id(content, DEF_MONSTER, monster, &separator);
        }
    }
    separator = "";
    fputs(" boons=", stdout);
    for (int i = 0; i < game->boon_count; i++) {
        print_id(content, DEF_BOON, game->boons[i], &separator);
    }
}

static void print_game(const Game *game, const Measures *measures)
{
    const World *world = &game->world;
    LevelMeasures total = measures_total(measures);
    printf("seed=%" PRIu64 " result=%s depth=%d turns=%d hash=%016" PRIx64 " kit=%s", world->seed,
           RESULTS[world->ending.outcome], world->place.depth, world->turn, game_hash(game),
           world->content->kits[world->hero.kit].def.id);
    printf(" kills=%d fight_turns=%d threat_turns=%d footwork_acts=%d", total.kills,
           total.fight_turns, total.threat_turns, total.footwork_acts);
    print_lists(world->content, measures);
    putchar('\n');
}

static BotSetup bot_for(Batch *batch, uint64_t seed)
{
    BotSetup bot = bot_setup((BotStyle)options_int(batch->options, OPTION_STYLE));
    bot.boons = (BoonChoice)options_int(batch->options, OPTION_BOONS);
    bot.seed = seed;
    bot.experience = bot.style == BOT_EXPERT ? &batch->experience : NULL;
    return bot;
}

static Result play_game(Batch *batch, int nth, Error *error)
{
    const Options *options = batch->options;
    int shown = isatty(STDERR_FILENO) ? fprintf(stderr, "playing game %d of %d", nth + 1,
                                                options_int(options, OPTION_GAMES))
                                      : 0;
    uint64_t seed = options->number[OPTION_SEED] + (uint64_t)nth;
    BotSetup bot = bot_for(batch, seed);
    DefId kit = batch->kit != NO_DEF ? batch->kit : trial_kit(batch->content, bot, seed);
    Game *game = game_start(batch->content, seed, kit, batch->terms);
    Measures measures;
    bool played = true;
    if (options_have(options, OPTION_RECORD)) {
        played = play_recorded(options->text[OPTION_RECORD], game, bot, &measures, error);
    } else {
        trial_play(game, bot, (Onlooker){0}, &measures);
    }
    if (shown > 0) {
        fprintf(stderr, "\r%*s\r", shown, "");
    }
    if (played) {
        print_game(game, &measures);
        tally_add(&batch->tally, &measures);
    }
    game_free(game);
    return played ? result_of_output(error) : RESULT_FAILED;
}

static Result play_games(const Options *options, const Content *content, Error *error)
{
    DefId kit = inputs_kit(options, content, error);
    Terms terms;
    if (kit == NO_DEF || !inputs_terms(options, content, &terms, error)) {
        return RESULT_USAGE;
    }
    Batch *batch = memory_new(1, sizeof *batch);
    batch->options = options;
    batch->content = content;
    batch->terms = terms;
    batch->kit = options_have(options, OPTION_KIT) ? kit : NO_DEF;
    Result result = RESULT_OK;
    for (int i = 0; i < options_int(options, OPTION_GAMES) && result == RESULT_OK; i++) {
        result = play_game(batch, i, error);
    }
    if (result == RESULT_OK) {
        fputs(isatty(STDERR_FILENO) ? "\n" : "", stderr);
        summary_print(&batch->tally, content, stderr);
    }
    free(batch);
    return result;
}

Result subcommand_bot(const Options *options, Error *error)
{
    return inputs_with_content(options, play_games, error);
}
