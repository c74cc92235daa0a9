/* The command line, read and checked. Options may come before or after the subcommand; of one that
 * is repeated the last counts, except that every --data does. */
#ifndef HEXBARROW_APP_CLI_OPTIONS_H
#define HEXBARROW_APP_CLI_OPTIONS_H

#include <stddef.h>

#include "app/cli/syntax.h"
#include "base/error.h"

enum {
    DATA_FOLDER_MAX = 32,
    CHOICES_TEXT_SIZE = 80,
};

/* Its text belongs to argv. */
typedef struct {
    Subcommand subcommand;
    const char *operand;            /* or NULL */
    const char *text[OPTION_COUNT]; /* NULL if it was not given; "" if it takes no value */
    uint64_t number[OPTION_COUNT];
    int data_count;
    const char *data[DATA_FOLDER_MAX];
} Options;

/* Every failure is wrong usage. */
bool options_parse(Options *options, int argc, char *argv[], Error *error);

static inline bool options_have(const Options *options, Option option)
{
    return options->text[option] != NULL;
}

/* The number of any option but --seed. */
static inline int options_int(const Options *options, Option option)
{
    return (int)options->number[option];
}

/* "auto, compact or honeycomb"; "" if the option's value is no choice. */
void options_word_choices(const OptionSpec *spec, char out[CHOICES_TEXT_SIZE]);

#endif
