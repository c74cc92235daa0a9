#include "app/cli/options.h"

#include <inttypes.h>
#include <string.h>

#include "app/server/name.h"
#include "base/text.h"

enum {
    TYPO_MAX_SLIPS = 2
};

static const Option CLASHES[][2] = {
    {OPTION_SEED, OPTION_DAILY},   {OPTION_LEVEL, OPTION_DAILY},  {OPTION_LEVEL, OPTION_TAKE_OVER},
    {OPTION_ACCOUNT, OPTION_NAME}, {OPTION_ACCOUNT, OPTION_HOME}, {OPTION_RANK, OPTION_DAILY},
    {OPTION_SHORT, OPTION_DAILY},  {OPTION_RANK, OPTION_LEVEL},   {OPTION_SHORT, OPTION_LEVEL},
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
    case VALUE_ID:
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

/* Takes "--name", "--name=value" or "--name value", and moves `*at` to the last word of it. */
static bool take_option(Options *options, char *argv[], int *at, Error *error)
{
    char word[80];
    const char *equals = strchr(argv[*at], '=');
    text_format(word, sizeof word, "%.*s", (int)strcspn(argv[*at], "="), argv[*at]);
    Option option = syntax_option(word);
    if (option == OPTION_COUNT) {
        const char *names[OPTION_COUNT];
        for (int i = 0; i < OPTION_COUNT; i++) {
            names[i] = OPTION_SPECS[i].name;
        }
        return refuse_unknown("option", "--", word, names, OPTION_COUNT, error);
    }
    const OptionSpec *spec = &OPTION_SPECS[option];
    if (spec->kind == VALUE_NONE && equals) {
        return error_set(error, "--%s takes no value", spec->name);
    }
    const char *text = spec->kind == VALUE_NONE ? "" : equals ? equals + 1 : argv[++*at];
    if (!text) {
        return error_set(error, "--%s needs a value: --%s %s", spec->name, spec->name,
                         spec->placeholder);
    }
    options->text[option] = text;
    return read_value(spec, text, &options->number[option], error) &&
           (option != OPTION_DATA || add_data_folder(options, text, error));
}

static bool take_subcommand(Options *options, const char *word, Error *error)
{
    const char *names[SUBCOMMAND_HELP];
    for (int i = 0; i < SUBCOMMAND_HELP; i++) {
        names[i] = SUBCOMMAND_SPECS[i].name;
    }
    options->subcommand = syntax_subcommand(word);
    return options->subcommand != SUBCOMMAND_PLAY ||
           refuse_unknown("subcommand", "", word, names + 1, SUBCOMMAND_HELP - 1, error);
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
    bool good = true, only_words = false;
    for (int at = 1; good && at < argc; at++) {
        if (only_words || argv[at][0] != '-' || !argv[at][1]) {
            good = take_word(options, argv[at], error);
        } else {
            only_words = strcmp(argv[at], "--") == 0;
            good = only_words || take_option(options, argv, &at, error);
        }
    }
    return good;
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
