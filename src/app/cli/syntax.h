/* The command line's subcommands and options, as the tables that both parsing and --help read. */
#ifndef HEXBARROW_APP_CLI_SYNTAX_H
#define HEXBARROW_APP_CLI_SYNTAX_H

#include <stdint.h>

#include "content/defs.h"

typedef enum {
    SUBCOMMAND_PLAY, /* what is done when none is named */
    SUBCOMMAND_PUZZLE,
    SUBCOMMAND_REPLAY,
    SUBCOMMAND_REVIEW,
    SUBCOMMAND_EXPORT,
    SUBCOMMAND_WATCH,
    SUBCOMMAND_SCORES,
    SUBCOMMAND_MAP,
    SUBCOMMAND_SIGHT,
    SUBCOMMAND_CHECK,
    SUBCOMMAND_SOLVE,
    SUBCOMMAND_BOT,
    SUBCOMMAND_HELP, /* the last two are chosen by options */
    SUBCOMMAND_VERSION,
    SUBCOMMAND_COUNT,
} Subcommand;

typedef struct {
    const char *name;    /* NULL if it is not chosen by name */
    const char *operand; /* "FILE"; "[NAME]" if it may be left out; "" if it takes none */
    const char *help;
} SubcommandSpec;

typedef enum {
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_KIT,
    OPTION_RANK,
    OPTION_SHORT,
    OPTION_LEVEL,
    OPTION_TAKE_OVER,
    OPTION_DEPTH,
    OPTION_LAND,
    OPTION_OMEN,
    OPTION_RITE,
    OPTION_VIEW,
    OPTION_LINES,
    OPTION_COLOR,
    OPTION_ASCII,
    OPTION_LEAN,
    OPTION_NAME,
    OPTION_HOME,
    OPTION_SHARED,
    OPTION_CONFIG,
    OPTION_DATA,
    OPTION_SERVER,
    OPTION_ACCOUNT,
    OPTION_IDLE_LIMIT,
    OPTION_DISK_LIMIT,
    OPTION_VERIFY,
    OPTION_FROM,
    OPTION_TO,
    OPTION_RADIUS,
    OPTION_GAMES,
    OPTION_STYLE,
    OPTION_BOONS,
    OPTION_RECORD,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

typedef enum {
    VALUE_NONE,
    VALUE_TEXT,   /* anything but "" */
    VALUE_NUMBER, /* from `low` to `high` */
    VALUE_CHOICE, /* one of `choices`; its number is its index there */
    VALUE_ID,     /* of a definition of the kind `names` */
    VALUE_NAME,   /* a player's */
    VALUE_KEY,    /* the fingerprint of an SSH key */
} ValueKind;

typedef struct {
    const char *name;
    unsigned subcommands; /* a bit for each Subcommand that takes it */
    ValueKind kind;
    const char *placeholder; /* what --help calls its value */
    const char *help;
    uint64_t low, high;
    const char *high_words; /* in place of `high` in a message, if the data sets a lower limit */
    uint64_t preset;        /* its number if it is not given */
    const char *const *choices;
    int choice_count;
    DefKind names;
    const char *heading; /* in --help, of the group that it starts */
} OptionSpec;

enum {
    SERVER_IDLE_SECONDS = 1800,
    SERVER_DISK_MEGABYTES = 8,
};

extern const SubcommandSpec SUBCOMMAND_SPECS[SUBCOMMAND_COUNT];
extern const OptionSpec OPTION_SPECS[OPTION_COUNT];

/* The one that a word such as "--seed" names in full, or OPTION_COUNT. An abbreviation will not do,
 * as a later release's new option could make it ambiguous. */
Option syntax_option(const char *word);

/* SUBCOMMAND_PLAY if it names none. */
Subcommand syntax_subcommand(const char *word);

#endif
