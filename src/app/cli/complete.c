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

static void offer_values(Option option)
{
    DefKind kind = option == OPTION_KIT    ? DEF_KIT
                   : option == OPTION_LAND ? DEF_STRATUM
                   : option == OPTION_OMEN ? DEF_OMEN
                   : option == OPTION_RITE ? DEF_RITE
                                           : DEF_KIND_COUNT;
    for (int i = 0; kind != DEF_KIND_COUNT && i < BUILT_IN_CONTENT.counts[kind]; i++) {
        puts(content_id(&BUILT_IN_CONTENT, kind, i));
    }
    for (int i = 0; i < OPTION_SPECS[option].choice_count; i++) {
        puts(OPTION_SPECS[option].choices[i]);
    }
    offer_path(OPTION_SPECS[option].placeholder);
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
        offer_values(valued);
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
