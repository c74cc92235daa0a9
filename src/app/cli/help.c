/* --help and --version. */
#include <inttypes.h>
#include <stdio.h>

#include "app/cli/subcommands.h"
#include "base/text.h"

static void print_entry(const char *prefix, const char *name, const char *value, const char *help)
{
    char usage[40];
    text_format(usage, sizeof usage, "%s%s %s", prefix, name, value ? value : "");
    printf("  %-22s%s", usage, help);
}

static void print_option(const OptionSpec *spec)
{
    char choices[CHOICES_TEXT_SIZE];
    options_word_choices(spec, choices);
    if (spec->heading) {
        printf("\n%s:\n", spec->heading);
    }
    print_entry("--", spec->name, spec->placeholder, spec->help);
    if (spec->preset && spec->preset != spec->high && !(spec->subcommands >> SUBCOMMAND_PLAY & 1)) {
        printf(" (default %" PRIu64 ")", spec->preset);
    }
    puts(choices);
}

Result subcommand_help(const Options *options, Error *error)
{
    (void)options;
    puts("Usage: hexbarrow [OPTION]...\n"
         "       hexbarrow SUBCOMMAND [OPTION]...\n\n"
         "A roguelike on hexes. By itself it resumes your run, or shows the title.\n"
         "In the game, ? shows the keys.\n\n"
         "Subcommands:");
    for (int i = 0; i < SUBCOMMAND_COUNT; i++) {
        const SubcommandSpec *spec = &SUBCOMMAND_SPECS[i];
        if (spec->name) {
            print_entry("", spec->name, spec->operand, spec->help);
            putchar('\n');
        }
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        print_option(&OPTION_SPECS[i]);
    }
    puts("\nExit status: 0 success, 1 failure, 2 wrong usage. The manual: man hexbarrow");
    return result_of_output(error);
}

Result subcommand_version(const Options *options, Error *error)
{
    (void)options;
    puts("hexbarrow " HEXBARROW_VERSION);
    return result_of_output(error);
}
