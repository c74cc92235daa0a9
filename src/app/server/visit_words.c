#include "app/server/visit_words.h"

#include <string.h>

#include "app/server/name.h"

static const struct {
    const char *word;
    Subcommand subcommand;
    Option option; /* or OPTION_COUNT */
} VISIT_WORDS[] = {
    {"watch", SUBCOMMAND_WATCH, OPTION_COUNT}, {"scores", SUBCOMMAND_SCORES, OPTION_COUNT},
    {"daily", SUBCOMMAND_PLAY, OPTION_DAILY},  {"puzzle", SUBCOMMAND_PUZZLE, OPTION_COUNT},
    {"lines", SUBCOMMAND_PLAY, OPTION_LINES},
};

bool visit_words_apply(Options *options, const char *command, Error *error)
{
    size_t length = strcspn(command, " ");
    const char *rest = command + length + strspn(command + length, " ");
    for (int i = 0; i < COUNT_OF(VISIT_WORDS) && options->subcommand == SUBCOMMAND_PLAY; i++) {
        const char *word = VISIT_WORDS[i].word;
        bool takes_name = VISIT_WORDS[i].subcommand == SUBCOMMAND_WATCH;
        if (strlen(word) != length || strncmp(command, word, length) != 0 ||
            (*rest && (!takes_name || name_problem(rest)))) {
            continue;
        }
        options->subcommand = VISIT_WORDS[i].subcommand;
        options->operand = *rest ? rest : NULL;
        if (VISIT_WORDS[i].option != OPTION_COUNT) {
            options->text[VISIT_WORDS[i].option] = "";
        }
        return true;
    }
    return error_set(error, "this server runs no commands but watch [NAME], daily, puzzle, lines "
                            "and scores; connect without one to play");
}
