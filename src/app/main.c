#include <stdlib.h>
#include <string.h>

#include "app/cli/subcommands.h"
#include "app/server/visit_words.h"
#include "os/process.h"

static Result (*const SUBCOMMAND_RUNNERS[SUBCOMMAND_COUNT])(const Options *, Error *) = {
    [SUBCOMMAND_PLAY] = subcommand_play,       [SUBCOMMAND_REPLAY] = subcommand_replay,
    [SUBCOMMAND_WATCH] = subcommand_watch,     [SUBCOMMAND_SCORES] = subcommand_scores,
    [SUBCOMMAND_MAP] = subcommand_map,         [SUBCOMMAND_SIGHT] = subcommand_sight,
    [SUBCOMMAND_CHECK] = subcommand_check,     [SUBCOMMAND_BOT] = subcommand_bot,
    [SUBCOMMAND_REVIEW] = subcommand_review,   [SUBCOMMAND_HELP] = subcommand_help,
    [SUBCOMMAND_VERSION] = subcommand_version, [SUBCOMMAND_EXPORT] = subcommand_export,
    [SUBCOMMAND_SOLVE] = subcommand_solve,     [SUBCOMMAND_PUZZLE] = subcommand_puzzle,
};

int main(int argc, char *argv[])
{
    Options options;
    Error error;
    if (!process_reserve_standard_files()) {
        return EXIT_FAILURE;
    }
    process_survive_file_limit();
    if (argc > 1 && strcmp(argv[1], "--complete") == 0) {
        complete_words(argc - 2, argv + 2);
        return 0;
    }
    if (!options_parse(&options, argc, argv, &error)) {
        return result_report(RESULT_USAGE, &error);
    }
    const char *command = process_variable("SSH_ORIGINAL_COMMAND");
    if (options_have(&options, OPTION_SERVER) && command &&
        !visit_words_apply(&options, command, &error)) {
        return result_report(RESULT_FAILED, &error);
    }
    return result_report(SUBCOMMAND_RUNNERS[options.subcommand](&options, &error), &error);
}
