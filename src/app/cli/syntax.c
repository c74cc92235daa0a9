#include "app/cli/syntax.h"

#include <string.h>

#include "config/settings.h"
#include "hex/sight.h"
#include "pilot/bot.h"

const SubcommandSpec SUBCOMMAND_SPECS[SUBCOMMAND_COUNT] = {
    [SUBCOMMAND_PLAY] = {NULL, "", NULL},
    [SUBCOMMAND_PUZZLE] = {"puzzle", "[ID]", "play the puzzles; on a pipe, list them"},
    [SUBCOMMAND_REPLAY] = {"replay", "FILE", "play a recording back"},
    [SUBCOMMAND_REVIEW] = {"review", "FILE", "find the costliest moments of a recording"},
    [SUBCOMMAND_EXPORT] = {"export", "FILE", "print a recording as asciicast v2"},
    [SUBCOMMAND_WATCH] = {"watch", "[NAME]", "list the live games in --shared, or follow one"},
    [SUBCOMMAND_SCORES] = {"scores", "", "print the best runs, and your latest"},
    [SUBCOMMAND_MAP] = {"map", "", "print the level of a --seed and a --depth"},
    [SUBCOMMAND_SIGHT] = {"sight", "FILE", "print a level, with '?' where '@' cannot see"},
    [SUBCOMMAND_CHECK] = {"check", "[DIR]", "validate the built-in data, with DIR on top"},
    [SUBCOMMAND_SOLVE] = {"solve", "FILE", "find the ways to win a level unharmed"},
    [SUBCOMMAND_BOT] = {"bot", "", "have a bot play, and print a line for each game"},
    [SUBCOMMAND_HELP] = {NULL, "", NULL},
    [SUBCOMMAND_VERSION] = {NULL, "", NULL},
};

enum {
    IN_PLAY = 1 << SUBCOMMAND_PLAY,
    IN_PUZZLE = 1 << SUBCOMMAND_PUZZLE,
    IN_REPLAY = 1 << SUBCOMMAND_REPLAY,
    IN_REVIEW = 1 << SUBCOMMAND_REVIEW,
    IN_WATCH = 1 << SUBCOMMAND_WATCH,
    IN_SCORES = 1 << SUBCOMMAND_SCORES,
    IN_MAP = 1 << SUBCOMMAND_MAP,
    IN_SIGHT = 1 << SUBCOMMAND_SIGHT,
    IN_CHECK = 1 << SUBCOMMAND_CHECK,
    IN_EXPORT = 1 << SUBCOMMAND_EXPORT,
    IN_SOLVE = 1 << SUBCOMMAND_SOLVE,
    IN_BOT = 1 << SUBCOMMAND_BOT,
    IN_SCREENS = IN_PLAY | IN_PUZZLE | IN_REPLAY | IN_WATCH,
    IN_TRIALS = IN_PLAY | IN_BOT | IN_MAP,
    IN_ALL = (1 << SUBCOMMAND_COUNT) - 1,
};

#define CHOICES(names) .choices = (names), .choice_count = COUNT_OF(names)

const OptionSpec OPTION_SPECS[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", IN_PLAY | IN_MAP | IN_BOT, VALUE_NUMBER, "N",
                     "start the run that this number gives", .high = UINT64_MAX, .preset = 1,
                     .heading = "Choosing a run"},
    [OPTION_DAILY] = {"daily", IN_PLAY, .help = "start or resume today's run, the same for all"},
    [OPTION_KIT] = {"kit", IN_PLAY | IN_SOLVE | IN_BOT, VALUE_ID, "ID", "start with this kit",
                    .names = DEF_KIT},
    [OPTION_RANK] = {"rank", IN_PLAY | IN_BOT, VALUE_NUMBER, "N",
                     "start at this rank: each adds a rule", .high = RANK_MAX,
                     .high_words = "the highest rank"},
    [OPTION_SHORT] = {"short", IN_PLAY | IN_BOT, .help = "start a run of four levels"},
    [OPTION_LEVEL] = {"level", IN_PLAY, VALUE_TEXT, "FILE",
                      .help = "practise on a level file, unsaved and unscored"},
    [OPTION_TAKE_OVER] = {"take-over", IN_PLAY,
                          .help = "go on with a run that is open in another terminal"},

    [OPTION_DEPTH] = {"depth", IN_TRIALS, VALUE_NUMBER, "D", "start on this level", .low = 1,
                      .high = DEPTH_MAX, .high_words = "the last depth", .preset = 1,
                      .heading = "Trying out a part of a run, unsaved and unscored"},
    [OPTION_LAND] = {"land", IN_TRIALS, VALUE_ID, "ID", "start in this land", .names = DEF_STRATUM},
    [OPTION_OMEN] = {"omen", IN_TRIALS, VALUE_ID, "ID", "start under this omen", .names = DEF_OMEN},
    [OPTION_RITE] = {"rite", IN_TRIALS, VALUE_ID, "ID", "start with this rite", .names = DEF_RITE},

    [OPTION_VIEW] = {"view", IN_ALL, VALUE_CHOICE, "VIEW", "", CHOICES(VIEW_NAMES),
                     .heading = "Display"},
    [OPTION_LINES] = {"lines", IN_PLAY,
                      .help = "play in plain lines, for a screen reader or a script"},
    [OPTION_COLOR] = {"color", IN_ALL, VALUE_CHOICE, "COLORS", "", CHOICES(COLORS_NAMES)},
    [OPTION_ASCII] = {"ascii", IN_ALL, .help = "draw with ASCII alone"},
    [OPTION_LEAN] = {"lean", IN_ALL, .help = "send as few bytes as can be, for a slow link"},

    [OPTION_NAME] = {"name", IN_ALL, VALUE_NAME, "NAME", "your name in scores and to spectators",
                     .heading = "Name and files"},
    [OPTION_HOME] = {"home", IN_ALL, VALUE_TEXT, "DIR",
                     .help = "keep all your files in DIR, as HEXBARROW_HOME does"},
    [OPTION_SHARED] = {"shared", IN_ALL, VALUE_TEXT, "DIR",
                       .help = "share scores, live games and the daily run in DIR"},
    [OPTION_CONFIG] = {"config", IN_ALL, VALUE_TEXT, "FILE",
                       .help = "use FILE in place of config.ini"},
    [OPTION_DATA] = {"data",
                     IN_PLAY | IN_REPLAY | IN_REVIEW | IN_MAP | IN_SIGHT | IN_CHECK | IN_SOLVE |
                         IN_BOT,
                     VALUE_TEXT, "DIR", .help = "add to or override the data; may be repeated"},

    [OPTION_SERVER] = {"server", IN_SCREENS | IN_SCORES, .help = "be safe to put before strangers",
                       .heading = "Hosting"},
    [OPTION_ACCOUNT] = {"account", IN_PLAY | IN_PUZZLE | IN_WATCH | IN_SCORES, VALUE_KEY, "KEY",
                        .help = "play as the owner of this SSH key fingerprint"},
    [OPTION_IDLE_LIMIT] = {"idle-limit", IN_SCREENS, VALUE_NUMBER, "SECONDS",
                           "save and exit when left idle; 0 for never", .high = 1000000},
    [OPTION_DISK_LIMIT] = {"disk-limit", IN_PLAY, VALUE_NUMBER, "MB",
                           "keep at most so much of recordings; 0 for all", .high = 1000000},

    [OPTION_VERIFY] = {"verify", IN_REPLAY, .help = "replay: run the commands again, and compare",
                       .heading = "For one subcommand"},
    [OPTION_FROM] = {"from", IN_EXPORT, VALUE_NUMBER, "TURN", "export: the first turn",
                     .high = INT32_MAX},
    [OPTION_TO] = {"to", IN_EXPORT, VALUE_NUMBER, "TURN", "export: the last turn",
                   .high = INT32_MAX, .preset = INT32_MAX},
    [OPTION_RADIUS] = {"radius", IN_SIGHT, VALUE_NUMBER, "R", "sight: how far '@' sees",
                       .high = 1000, .preset = SIGHT_RADIUS},
    [OPTION_GAMES] = {"games", IN_BOT, VALUE_NUMBER, "K",
                      "bot: how many seeds to play, from --seed", .low = 1, .high = 1000000,
                      .preset = 1},
    [OPTION_STYLE] = {"style", IN_BOT, VALUE_CHOICE, "STYLE", "bot: ", CHOICES(BOT_STYLE_NAMES)},
    [OPTION_BOONS] = {"boons", IN_BOT, VALUE_CHOICE, "HOW",
                      "bot: which it takes: ", CHOICES(BOON_CHOICE_NAMES)},
    [OPTION_RECORD] = {"record", IN_BOT, VALUE_TEXT, "DIR",
                       .help = "bot: leave each game's recording in DIR"},

    [OPTION_HELP] = {"help", IN_ALL, .help = "print this; also -h", .heading = "About"},
    [OPTION_VERSION] = {"version", IN_ALL, .help = "print the release"},
};

Option syntax_option(const char *word)
{
    Option option = 0;
    while (option < OPTION_COUNT &&
           (strncmp(word, "--", 2) != 0 || strcmp(word + 2, OPTION_SPECS[option].name) != 0)) {
        option++;
    }
    return strcmp(word, "-h") == 0 ? OPTION_HELP : option;
}

Subcommand syntax_subcommand(const char *word)
{
    for (Subcommand i = 0; i < SUBCOMMAND_COUNT; i++) {
        if (SUBCOMMAND_SPECS[i].name && strcmp(SUBCOMMAND_SPECS[i].name, word) == 0) {
            return i;
        }
    }
    return SUBCOMMAND_PLAY;
}
