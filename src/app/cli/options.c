#include "app/cli/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

#include "app/server/name.h"
#include "base/text.h"

enum {
    GETOPT_WORD = 1,     /* what getopt_long returns for a word that is no option */
    GETOPT_FIRST = 1000, /* and for the first of OPTION_SPECS */
    TYPO_MAX_SLIPS = 2,
};

static const Option CLASHES[][2] = {
    {OPTION_SEED, OPTION_DAILY},   {OPTION_LEVEL, OPTION_DAILY},  {OPTION_LEVEL, OPTION_TAKE_OVER},
    {OPTION_ACCOUNT, OPTION_NAME}, {OPTION_ACCOUNT, OPTION_HOME},
};

void options_word_choices(const OptionSpec *spec, char out[CHOICES_TEXT_SIZE])
{
    out[0] = '\0';
    for (int i = 0; i < spec->choice_count; i++) {
        const char *joint = i == 0 ? "" : i == spec->choice_count - 1 ? " or " : ", ";
        size_t used = strlen(out);
        text_format(out + used, CHOICES_TEXT_SIZE - used, "%s%s", joint, spec->choices[i]);
    }
}

/* `prefix` is what the user types before a name. */
static bool refuse_unknown(const char *kind, const char *prefix, const char *word,
                           const char *const names[], int count, Error *error)
{
    const char *bare = word + strspn(word, "-");
    const char *nearest = text_nearest(bare, names, count);
    if (strlen(bare) > 1 && text_edit_distance(bare, nearest) <= TYPO_MAX_SLIPS) {
        return error_set(error, "unknown %s '%s'; did you mean '%s%s'?", kind, word, prefix,
                         nearest);
    }
    return error_set(error, "unknown %s '%s'", kind, word);
}

static bool read_number(const OptionSpec *spec, const char *text, uint64_t *number, Error *error)
{
    if (text_to_u64(text, number) && *number >= spec->low && *number <= spec->high) {
        return true;
    }
    char high[24];
    text_format(high, sizeof high, "%" PRIu64, spec->high);
    return error_set(error, "--%s takes a whole number from %" PRIu64 " to %s, not '%s'",
                     spec->name, spec->low, spec->high_words ? spec->high_words : high, text);
}

static bool read_choice(const OptionSpec *spec, const char *text, uint64_t *number, Error *error)
{
    int index = text_find(text, spec->choices, spec->choice_count);
    if (index < 0) {
        char choices[CHOICES_TEXT_SIZE];
        options_word_choices(spec, choices);
        return error_set(error, "--%s takes %s, not '%s'", spec->name, choices, text);
    }
    *number = (uint64_t)index;
    return true;
}

static bool read_value(const OptionSpec *spec, const char *text, uint64_t *number, Error *error)
{
    const char *problem = NULL;
    switch (spec->kind) {
    case VALUE_NUMBER:
        return read_number(spec, text, number, error);
    case VALUE_CHOICE:
        return read_choice(spec, text, number, error);
    case VALUE_NAME:
        problem = name_problem(text);
        break;
    case VALUE_KEY:
        problem = fingerprint_problem(text);
        break;
    case VALUE_TEXT:
        problem = text[0] ? NULL : "it must not be empty";
        break;
    case VALUE_NONE:
        break;
    }
    return !problem || error_set(error, "--%s '%.80s': %s", spec->name, text, problem);
}

static bool add_data_folder(Options *options, const char *folder, Error *error)
{
    if (options->data_count == DATA_FOLDER_MAX) {
        return error_set(error, "there may be at most %d data folders", DATA_FOLDER_MAX);
    }
    options->data[options->data_count++] = folder;
    return true;
}

/* Finds the option that "--name" or "--name=value" spells in full. getopt_long would also take
 * an abbreviation, which a later release's new option could make ambiguous. */
static int find_option(const char *word, Error *error)
{
    char spelt[80];
    text_copy(spelt, sizeof spelt, word);
    spelt[strcspn(spelt, "=")] = '\0';

    const char *names[OPTION_COUNT];
    for (int i = 0; i < OPTION_COUNT; i++) {
        names[i] = OPTION_SPECS[i].name;
        if (strncmp(spelt, "--", 2) == 0 && strcmp(spelt + 2, names[i]) == 0) {
            return i;
        }
    }
    refuse_unknown("option", "--", spelt, names, OPTION_COUNT, error);
    return -1;
}

/* `result` is what getopt_long made of `word`. */
static bool take_option(Options *options, const char *word, int result, Error *error)
{
    int option = strcmp(word, "-h") == 0 ? OPTION_HELP : find_option(word, error);
    if (option < 0) {
        return false;
    }
    const OptionSpec *spec = &OPTION_SPECS[option];
    if (result == ':') {
        return error_set(error, "--%s needs a value: --%s %s", spec->name, spec->name,
                         spec->placeholder);
    }
    if (result == '?') {
        return error_set(error, "--%s takes no value", spec->name);
    }
    const char *text = spec->kind == VALUE_NONE ? "" : optarg;
    options->text[option] = text;
    return read_value(spec, text, &options->number[option], error) &&
           (option != OPTION_DATA || add_data_folder(options, text, error));
}

static bool take_subcommand(Options *options, const char *word, Error *error)
{
    const char *names[SUBCOMMAND_COUNT];
    int count = 0;
    for (Subcommand i = 0; i < SUBCOMMAND_COUNT; i++) {
        const char *name = SUBCOMMAND_SPECS[i].name;
        if (name && strcmp(name, word) == 0) {
            options->subcommand = i;
            return true;
        }
        if (name) {
            names[count++] = name;
        }
    }
    return refuse_unknown("subcommand", "", word, names, count, error);
}

static bool take_word(Options *options, const char *word, Error *error)
{
    if (options->subcommand == SUBCOMMAND_PLAY) {
        return take_subcommand(options, word, error);
    }
    const SubcommandSpec *spec = &SUBCOMMAND_SPECS[options->subcommand];
    if (options->operand || !spec->operand[0]) {
        return error_set(error, "'%s' is one word too many for '%s'", word, spec->name);
    }
    if (!word[0]) {
        return error_set(error, "the word after '%s' must not be empty", spec->name);
    }
    options->operand = word;
    return options->subcommand != SUBCOMMAND_CHECK || add_data_folder(options, word, error);
}

static bool take_arguments(Options *options, int argc, char *argv[], Error *error)
{
    struct option table[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++) {
        int takes = OPTION_SPECS[i].kind == VALUE_NONE ? no_argument : required_argument;
        table[i] = (struct option){OPTION_SPECS[i].name, takes, NULL, GETOPT_FIRST + i};
    }
    /* The '-' keeps the words in order, whatever POSIXLY_CORRECT says; the ':' keeps it quiet. */
    for (int at = optind, result; (result = getopt_long(argc, argv, "-:h", table, NULL)) != -1;
         at = optind) {
        if (result == GETOPT_WORD ? !take_word(options, argv[at], error)
                                  : !take_option(options, argv[at], result, error)) {
            return false;
        }
    }
    for (int at = optind; at < argc; at++) { /* those after "--" */
        if (!take_word(options, argv[at], error)) {
            return false;
        }
    }
    return true;
}

static bool refuse_misplaced(const OptionSpec *spec, Subcommand subcommand, Error *error)
{
    if (subcommand != SUBCOMMAND_PLAY) {
        return error_set(error, "--%s does not go with '%s'", spec->name,
                         SUBCOMMAND_SPECS[subcommand].name);
    }
    int owner = 0;
    while (!(spec->subcommands >> owner & 1)) {
        owner++;
    }
    return error_set(error, "--%s goes only with '%s'", spec->name, SUBCOMMAND_SPECS[owner].name);
}

static bool check_together(const Options *options, Error *error)
{
    const SubcommandSpec *subcommand = &SUBCOMMAND_SPECS[options->subcommand];
    for (Option i = 0; i < OPTION_COUNT; i++) {
        if (options_have(options, i) && !(OPTION_SPECS[i].subcommands >> options->subcommand & 1)) {
            return refuse_misplaced(&OPTION_SPECS[i], options->subcommand, error);
        }
    }
    for (int i = 0; i < COUNT_OF(CLASHES); i++) {
        if (options_have(options, CLASHES[i][0]) && options_have(options, CLASHES[i][1])) {
            return error_set(error, "--%s does not go with --%s", OPTION_SPECS[CLASHES[i][0]].name,
                             OPTION_SPECS[CLASHES[i][1]].name);
        }
    }
    if (options_have(options, OPTION_ACCOUNT) && !options_have(options, OPTION_SERVER)) {
        return error_set(error, "--account needs --server");
    }
    if (!options->operand && subcommand->operand[0] && subcommand->operand[0] != '[') {
        return error_set(error, "'%s' needs a %s", subcommand->name, subcommand->operand);
    }
    return true;
}

static void limit_server(Options *options)
{
    if (!options_have(options, OPTION_IDLE_LIMIT)) {
        options->number[OPTION_IDLE_LIMIT] = SERVER_IDLE_SECONDS;
    }
    if (!options_have(options, OPTION_DISK_LIMIT)) {
        options->number[OPTION_DISK_LIMIT] = SERVER_DISK_MEGABYTES;
    }
}

bool options_parse(Options *options, int argc, char *argv[], Error *error)
{
    *options = (Options){.subcommand = SUBCOMMAND_PLAY};
    for (int i = 0; i < OPTION_COUNT; i++) {
        options->number[i] = OPTION_SPECS[i].preset;
    }
    if (!take_arguments(options, argc, argv, error)) {
        return false;
    }
    if (options_have(options, OPTION_HELP) || options_have(options, OPTION_VERSION)) {
        options->subcommand =
            options_have(options, OPTION_HELP) ? SUBCOMMAND_HELP : SUBCOMMAND_VERSION;
        return true;
    }
    if (options_have(options, OPTION_SERVER)) {
        limit_server(options);
    }
    return check_together(options, error);
}
