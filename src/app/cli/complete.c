/* What the scripts in completions/ offer, from the same tables that the command line is read by. */
#include <stdio.h>
#include <string.h>

#include "app/cli/subcommands.h"
#include "content/content.h"

/* The shell knows best how to offer a path. */
static void offer_path(const char *placeholder)
{
    if (strstr(placeholder, "FILE") || strstr(placeholder, "DIR")) {
        puts(strstr(placeholder, "DIR") ? "DIR" : "FILE");
    }
}

static void offer_values(const OptionSpec *spec)
{
    for (int i = 0; spec->kind == VALUE_ID && i < BUILT_IN_CONTENT.counts[spec->names]; i++) {
        puts(content_id(&BUILT_IN_CONTENT, spec->names, i));
    }
    for (int i = 0; i < spec->choice_count; i++) {
        puts(spec->choices[i]);
    }
    offer_path(spec->placeholder);
}

void complete_words(int count, char *const words[])
{
    Subcommand subcommand = SUBCOMMAND_PLAY;
    Option valued = OPTION_COUNT; /* whose value comes next */
    for (int i = 0; i < count - 1; i++) {
        if (valued != OPTION_COUNT) {
            valued = strcmp(words[i], "=") == 0 ? valued : OPTION_COUNT; /* bash splits at '=' */
        } else if (syntax_option(words[i]) != OPTION_COUNT) {
            valued = syntax_option(words[i]);
            valued = OPTION_SPECS[valued].kind == VALUE_NONE ? OPTION_COUNT : valued;
        } else if (subcommand == SUBCOMMAND_PLAY) {
            subcommand = syntax_subcommand(words[i]);
        }
    }
    if (valued != OPTION_COUNT) {
        offer_values(&OPTION_SPECS[valued]);
    } else if (count > 0 && words[count - 1][0] == '-') {
        for (int i = 0; i < OPTION_COUNT; i++) {
            if (OPTION_SPECS[i].subcommands >> subcommand & 1) {
                printf("--%s\t%s\n", OPTION_SPECS[i].name, OPTION_SPECS[i].help);
            }
        }
    } else {
        offer_path(SUBCOMMAND_SPECS[subcommand].operand);
        for (int i = 0; subcommand == SUBCOMMAND_PLAY && i < SUBCOMMAND_COUNT; i++) {
            if (SUBCOMMAND_SPECS[i].name) {
                printf("%s\t%s\n", SUBCOMMAND_SPECS[i].name, SUBCOMMAND_SPECS[i].help);
            }
        }
    }
}
