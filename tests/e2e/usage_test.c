/* The command line: what it refuses, and how it describes itself. */
#include <string.h>

#include "app/cli/syntax.h"
#include "base/buffer.h"
#include "support/shell.h"
#include "support/test.h"

typedef struct {
    const char *commands;
    const char *message;
} Mistake;

static void expect_refusal(Mistake mistake, int status)
{
    Ran ran = shell_run("%s", mistake.commands);
    ck_assert_msg(strstr(ran.err, mistake.message), "'%s' said: %s", mistake.commands, ran.err);
    ck_assert_ptr_eq(strchr(ran.err, '\n'), ran.err + strlen(ran.err) - 1);
    ck_assert_int_eq(ran.status, status);
    ck_assert_str_eq(ran.out, "");
}

static const Mistake WRONG_USAGE[] = {
    {"hexbarrow --sede 1", "unknown option '--sede'; did you mean '--seed'?"},
    {"hexbarrow --see=1", "unknown option '--see'"},
    {"hexbarrow -seed 1", "did you mean '--seed'?"},
    {"hexbarrow -x", "unknown option '-x'"},
    {"hexbarrow -hx", "unknown option '-hx'"},
    {"hexbarrow \"$(printf -- '--\\033[2J')\"", "unknown option '--?[2J'"},
    {"hexbarrow score", "unknown subcommand 'score'; did you mean 'scores'?"},
    {"hexbarrow ''", "unknown subcommand ''"},
    {"hexbarrow --seed", "--seed needs a value: --seed N"},
    {"hexbarrow --ascii=no", "--ascii takes no value"},
    {"hexbarrow --seed -1", "from 0 to 18446744073709551615, not '-1'"},
    {"hexbarrow --seed 18446744073709551616", "not '18446744073709551616'"},
    {"hexbarrow --seed 12x", "not '12x'"},
    {"hexbarrow --seed ' 1'", "not ' 1'"},
    {"hexbarrow --seed=", "not ''"},
    {"hexbarrow --home ''", "--home '': it must not be empty"},
    {"hexbarrow --view square",
     "--view takes auto, compact, close, wide, grand or honeycomb, not 'square'"},
    {"hexbarrow --color 88", "--color takes auto, true, 256, 16, 8 or none, not '88'"},
    {"hexbarrow --kit wizard", "unknown kit 'wizard'; the kits are "},
    {"hexbarrow --name ../ada", "a name starts with a letter or a digit"},
    {"hexbarrow --name a/b", "a name has only letters"},
    {"hexbarrow --seed 1 --daily", "--seed does not go with --daily"},
    {"hexbarrow --account SHA256:x", "--account needs --server"},
    {"hexbarrow --server --account ..", "a fingerprint is"},
    {"hexbarrow --radius 2", "--radius goes only with 'sight'"},
    {"hexbarrow --daily map", "--daily does not go with 'map'"},
    {"hexbarrow map --depth 0", "from 1 to the last depth, not '0'"},
    {"hexbarrow map --depth 13", "from 1 to 12, not '13'"},
    {"hexbarrow map 3", "'3' is one word too many for 'map'"},
    {"hexbarrow sight", "'sight' needs a FILE"},
    {"hexbarrow sight a b", "'b' is one word too many"},
    {"hexbarrow sight a --radius -1", "not '-1'"},
    {"hexbarrow replay --verify", "'replay' needs a FILE"},
    {"hexbarrow check ''", "must not be empty"},
    {"hexbarrow check $(seq -f --data=%g 33)", "at most 32 data folders"},
    {"hexbarrow bot --games 0", "not '0'"},
    {"hexbarrow bot --style bold", "--style takes careful, reckless, diver or expert"},
    {"hexbarrow bot --kit wizard", "unknown kit 'wizard'"},
};

TEST_EACH(wrong_usage_gets_one_line_and_status_2, COUNT_OF(WRONG_USAGE))
{
    expect_refusal(WRONG_USAGE[nth], 2);
    ck_assert_str_eq(shell_output("ls"), "");
}

static const Mistake FAILURES[] = {
    {"hexbarrow", "must be a terminal"},
    {"hexbarrow --level nowhere", "nowhere: No such file"},
    {"hexbarrow sight .", ".: Is a directory"},
    {"hexbarrow sight /dev/zero", "/dev/zero: "},
    {"printf '@ .\\n. . .\\n' >a; hexbarrow --level a", "a:2: "},
    {"echo '. .' >a; hexbarrow sight a", "'@'"},
    {"hexbarrow check nowhere", "nowhere: No such file"},
    {"mkdir m; printf '\\n[monster a]\\nlief = 1' >m/a.ini; hexbarrow check m", "m/a.ini:3: "},
    {"mkdir m; printf '\\n[monster a]\\nlief = 1' >m/a.ini; hexbarrow --data m", "m/a.ini:3: "},
    {"mkdir -p m/vaults; echo 'x = y' >m/vaults/a.level; hexbarrow check m", "vaults/a.level:1: "},
    {"mkdir m; cd m; for i in $(seq 2001); do echo >$i.ini; done; hexbarrow check .",
     "at most 2000 files"},
    {"hexbarrow replay nowhere", "nowhere: No such file"},
    {"echo words >a; hexbarrow replay a --verify", "a: "},
    {"hexbarrow watch ada --shared .", "nobody named 'ada' is playing"},
    {"SSH_ORIGINAL_COMMAND=id hexbarrow --server --home .", "this server runs no commands"},
    {"hexbarrow --help >/dev/full", "cannot write the output: No space"},
    {"hexbarrow --version >&-", "cannot write the output"},
    {"hexbarrow map >/dev/full", "cannot write the output: No space"},
    {"hexbarrow check >/dev/full", "cannot write the output"},
    {"hexbarrow scores >/dev/full", "cannot write the output"},
    {"hexbarrow bot --style reckless --games 1000 >/dev/full", "cannot write the output"},
};

TEST_EACH(a_failure_gets_one_line_and_status_1, COUNT_OF(FAILURES))
{
    expect_refusal(FAILURES[nth], 1);
}

TEST(an_error_in_a_file_starts_with_its_place)
{
    Ran ran = shell_run("printf '@ .\\n. . .\\n' >a.level; hexbarrow sight a.level");
    ck_assert_mem_eq(ran.err, "a.level:2: ", strlen("a.level:2: "));
}

TEST(options_may_come_before_or_after_the_subcommand_and_the_last_counts)
{
    const char *map = shell_output("hexbarrow map --seed 5 --depth 2");
    ck_assert(strcmp(map, shell_output("hexbarrow --depth=2 --seed 4 map --seed=5")) == 0);
    ck_assert(strcmp(map, shell_output("POSIXLY_CORRECT=1 hexbarrow map --seed 5 --depth 2")) == 0);
    ck_assert(strcmp(map, shell_output("hexbarrow map --seed 4 --depth 2")) != 0);
}

TEST(two_dashes_end_the_options)
{
    ck_assert_str_eq(shell_output("echo @ >./-a; hexbarrow sight -- -a"), "@\n");
}

TEST(version_names_the_release)
{
    ck_assert_str_eq(shell_output("hexbarrow --version"), "hexbarrow " HEXBARROW_VERSION "\n");
}

TEST(help_fits_80_columns_and_is_there_for_every_subcommand)
{
    ck_assert_str_eq(shell_output("hexbarrow --help | awk 'length > 80'"), "");
    ck_assert_str_eq(shell_output("hexbarrow sight -h | head -1"),
                     "Usage: hexbarrow [OPTION]...\n");
}

static const struct {
    const char *commands; /* print it */
    const char *prefix;   /* of an option there */
} DESCRIPTIONS[] = {
    {"hexbarrow --help", "--"},
    {"sed 's/\\\\//g' \"$top/man/hexbarrow.6\"", "-"},
};

static void expect_word(const char *text, const char *prefix, const char *word)
{
    Buffer wanted = {0};
    buffer_printf(&wanted, "%s%s", prefix, word);
    ck_assert_msg(strstr(text, wanted.bytes), "it does not name %s", wanted.bytes);
    buffer_free(&wanted);
}

TEST_EACH(help_and_manual_name_every_word, COUNT_OF(DESCRIPTIONS))
{
    const char *text = shell_output("%s", DESCRIPTIONS[nth].commands);
    for (int i = 0; i < OPTION_COUNT; i++) {
        expect_word(text, DESCRIPTIONS[nth].prefix, OPTION_SPECS[i].name);
        for (int choice = 0; choice < OPTION_SPECS[i].choice_count; choice++) {
            expect_word(text, "", OPTION_SPECS[i].choices[choice]);
        }
    }
    for (int i = 0; i < SUBCOMMAND_COUNT; i++) {
        if (SUBCOMMAND_SPECS[i].name) {
            expect_word(text, "", SUBCOMMAND_SPECS[i].name);
        }
    }
}

TEST_EACH(options_kept_in_an_alias_change_no_listing, 4)
{
    const char *call = (const char *[]){"map", "check", "scores", "watch"}[nth];
    ck_assert_str_eq(shell_output("hexbarrow --view compact --color none --ascii --lean --name Ada "
                                  "--shared . --config mine.ini %s",
                                  call),
                     shell_output("hexbarrow --name Ada --shared . %s", call));
}

/* What bash offers for the last of `words`, in byte order. */
static const char *complete(const char *words)
{
    return shell_output("bash -c 'hexbarrow() { \"$HEXBARROW\" \"$@\"; };"
                        ". \"$0\"; COMP_WORDS=(hexbarrow %s);"
                        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hexbarrow;"
                        "printf \"%%s\\n\" \"${COMPREPLY[@]}\"' "
                        "\"$top/src/app/cli/completions/hexbarrow.bash\" | LC_ALL=C sort",
                        words);
}

TEST_EACH(bash_offers_just_the_options_that_a_subcommand_takes, SUBCOMMAND_HELP)
{
    Buffer words = {0};
    Buffer taken = {0};
    buffer_printf(&words, "%s --", nth == SUBCOMMAND_PLAY ? "" : SUBCOMMAND_SPECS[nth].name);
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (OPTION_SPECS[i].subcommands >> nth & 1) {
            buffer_printf(&taken, " --%s", OPTION_SPECS[i].name);
        }
    }
    ck_assert_str_eq(complete(words.bytes),
                     shell_output("printf '%%s\\n' %s | LC_ALL=C sort", taken.bytes));
    buffer_free(&words);
    buffer_free(&taken);
}

TEST(bash_completes_subcommands_values_and_files)
{
    shell_output("touch 'my run.rec'");
    ck_assert_str_eq(complete("s"), "scores\nsight\nsolve\n");
    ck_assert_str_eq(complete("--view h"), "honeycomb\n");
    ck_assert_str_eq(complete("--view = co"), "compact\n");
    ck_assert_str_eq(complete("bot --kit war"), "warden\n");
    ck_assert_str_eq(complete("replay m"), "my run.rec\n");
}
