/* docs/modding.md is followed to the letter, and docs/data.md names every word of the format. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/text.h"
#include "content/load/schema.h"
#include "content/names.h"
#include "support/pty.h"
#include "support/test.h"

#define FILE_OPENS "`:\n\n```"
#define COMMAND "\nhexbarrow "

static const char *read_page(const char *path, char text[SOURCE_MAX_BYTES])
{
    if (!*text) {
        FILE *file = fopen(path, "r");
        REQUIRE(file, "cannot open %s", path);
        ck_assert_uint_gt(fread(text, 1, SOURCE_MAX_BYTES - 1, file), 0);
        fclose(file);
    }
    return text;
}

static const char *guide(void)
{
    static char text[SOURCE_MAX_BYTES];
    return read_page("docs/modding.md", text);
}

static const char *reference(void)
{
    static char text[SOURCE_MAX_BYTES];
    return read_page("docs/data.md", text);
}

/* Writes each block that comes after a line "`path`:", and moves to the folder that holds them. */
static void write_examples(void)
{
    const char *text = guide();
    ck_assert_int_eq(chdir(pty_home()), 0);
    ck_assert(mkdir("mod", 0700) == 0 && mkdir("mod/vaults", 0700) == 0);
    for (const char *end; (end = strstr(text, FILE_OPENS));) {
        const char *path = end;
        while (path[-1] != '`') {
            path--;
        }
        const char *body = strchr(end + strlen(FILE_OPENS), '\n') + 1;
        text = strstr(body, "```\n");
        char name[64];
        char contents[2048];
        text_format(name, sizeof name, "%.*s", (int)(end - path), path);
        text_format(contents, sizeof contents, "%.*s", (int)(text - body), body);
        pty_file(name, contents);
    }
}

/* Starts the nth command that the guide shows. */
static Pty *run_example(int nth)
{
    write_examples();
    const char *start = guide();
    for (int i = 0; i <= nth; i++) {
        start = strstr(start, COMMAND);
        REQUIRE(start, "the guide has too few commands");
        start += strlen(COMMAND);
    }
    char line[256];
    text_format(line, sizeof line, "%.*s", (int)strcspn(start, "\n"), start);
    const char *args[12] = {strtok(line, " ")};
    for (int i = 1; args[i - 1] && i < COUNT_OF(args) - 1; i++) {
        args[i] = strtok(NULL, " ");
    }
    return pty_start((PtySetup){.args = args, .columns = 80, .rows = nth == 4 ? 200 : 24});
}

TEST(the_example_data_passes_the_check)
{
    Pty *check = run_example(0);
    pty_expect(check, "monsters=");
    ck_assert_int_eq(pty_wait(check), 0);
}

TEST(the_example_vault_holds_the_imp_and_the_sickle)
{
    Pty *game = run_example(1);
    pty_expect(game, "imp");
    pty_keys(game, "/");
    pty_expect(game, "ickle");
}

TEST(the_example_imp_attacks_as_it_is_defined)
{
    Pty *game = run_example(2);
    pty_expect(game, "Sickle");
    pty_keys(game, ".");
    pty_expect(game, "Turn 2");
    pty_keys(game, ".");
    pty_expect(game, "singes you");
}

TEST(the_example_land_is_entered_under_its_omen_and_with_its_rite)
{
    Pty *game = run_example(3);
    pty_expect(game, "Wildfire");
    pty_expect(game, "The Long Drop");
}

TEST(a_bot_plays_from_the_example_land)
{
    pty_expect(run_example(4), "route=mire");
}

static void expect_named(const char *word)
{
    char alone[64];
    char leading[64];
    text_format(alone, sizeof alone, "`%s`", word);
    text_format(leading, sizeof leading, "`%s ", word);
    REQUIRE(strstr(reference(), alone) || strstr(reference(), leading), "the reference lacks %s",
            alone);
}

TEST(the_reference_names_every_key_and_word)
{
    const Choices lists[] = {
        CHOICES("", COLOR_NAMES),     CHOICES("", STAT_NAMES),      CHOICES("", TRAIT_NAMES),
        CHOICES("", STATUS_NAMES),    CHOICES("", TRIGGER_NAMES),   CHOICES("", CONDITION_NAMES),
        CHOICES("", MIND_NAMES),      CHOICES("", AWARENESS_NAMES), CHOICES("", ITEM_KIND_NAMES),
        CHOICES("", GENERATOR_NAMES), CHOICES("", DEED_NAMES),      CHOICES("", TERRAIN_FLAG_NAMES),
    };
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list].count; i++) {
            expect_named(lists[list].names[i]);
        }
    }
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++) {
        expect_named(kind == EFFECT_STATUS ? "STATUS" : EFFECTS[kind].name);
    }
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        Buffer keys = {0};
        table_keys(SCHEMAS[kind].keys, &keys);
        for (size_t i = 0; i < keys.length / sizeof(char *); i++) {
            const char *key = ((const char **)keys.bytes)[i];
            expect_named(strncmp(key, "foe_", strlen("foe_")) == 0 ? key + strlen("foe_") : key);
        }
        buffer_free(&keys);
    }
}
