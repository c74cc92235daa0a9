/* The manual, the help screen and the menu, held to the tables that the game itself reads. */
#include <stdio.h>
#include <string.h>

#include "app/cli/syntax.h"
#include "base/text.h"
#include "config/keyname.h"
#include "config/preference.h"
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"

static char manual[1 << 16];

/* With mdoc's escapes undone. */
static void read_manual(void)
{
    FILE *file = fopen("man/hexbarrow.6", "r");
    REQUIRE(file, "the manual is missing");
    size_t length = 0;
    for (int next; (next = fgetc(file)) != EOF && length + 1 < sizeof manual;) {
        int escaped = next == '\\' ? fgetc(file) : 0;
        if (escaped != '&') {
            manual[length++] = (char)(escaped && escaped != 'e' ? escaped : next);
        }
    }
    fclose(file);
}

static void expect_in_manual(Buffer *text)
{
    REQUIRE(strstr(manual, buffer_text(text)), "the manual lacks:\n%s", buffer_text(text));
    buffer_free(text);
}

static void write_keys(Verb verb, Buffer *out)
{
    Keymap keymap = keymap_make(&(KeyChoices){0}, false);
    for (int i = 0; i < VERB_MAX_KEYS; i++) {
        if (keymap.keys[verb].codes[i] != NO_KEY) {
            buffer_printf(out, "%s ", keyname_of(keymap.keys[verb].codes[i]).text);
        }
    }
}

TEST(the_manual_has_exactly_the_key_tables_commands_and_keys)
{
    read_manual();
    int bound = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        Buffer keys = {0};
        Buffer entry = {0};
        write_keys(verb, &keys);
        if (keys.length > 0) {
            buffer_printf(&entry, ".It Ic %.*s\n.Pq ", (int)keys.length - 1, keys.bytes);
            bound++;
        } else {
            buffer_add_text(&entry, ".It ");
        }
        buffer_printf(&entry, "Cm %s\n", verb_info(verb)->name);
        buffer_free(&keys);
        expect_in_manual(&entry);
    }
    for (const char *entry = manual; (entry = strstr(entry + 1, "\n.Pq Cm "));) {
        bound--;
    }
    ck_assert_int_eq(bound, 0);
}

TEST(the_manual_has_every_setting_with_its_default_first)
{
    read_manual();
    Settings defaults = settings_default();
    for (const Preference *preference = PREFERENCES; preference < PREFERENCES + PREFERENCE_COUNT;
         preference++) {
        const Field *info = &preference->field;
        int first = preference_get(&defaults, preference);
        Buffer entry = {0};
        buffer_printf(&entry, ".It Cm %s No = Cm ", info->key);
        for (int i = 0; i < info->high + 1; i++) {
            buffer_printf(&entry, "%s%s", info->names[(first + i) % (info->high + 1)],
                          i + 1 < info->high + 1 ? " | " : "\n");
        }
        expect_in_manual(&entry);
    }
}

TEST(the_manual_has_every_option_subcommand_and_kit)
{
    read_manual();
    Buffer entry = {0};
    for (int i = 0; i < OPTION_COUNT; i++) {
        buffer_printf(&entry, "Fl -%s", OPTION_SPECS[i].name);
        expect_in_manual(&entry);
    }
    for (int i = 0; i < SUBCOMMAND_COUNT; i++) {
        if (SUBCOMMAND_SPECS[i].name) {
            buffer_printf(&entry, ".It Cm %s", SUBCOMMAND_SPECS[i].name);
            expect_in_manual(&entry);
        }
    }
    for (DefId kit = 0; kit < scene_content()->counts[DEF_KIT]; kit++) {
        buffer_add_text(&entry, scene_content()->kits[kit].def.id);
        expect_in_manual(&entry);
    }
}

/* The text of the first example after a heading. */
static const char *example(const char *heading)
{
    read_manual();
    char *start = strchr(strstr(strstr(manual, heading), ".Bd -literal"), '\n');
    *strstr(start, ".Ed") = '\0';
    return start;
}

TEST(the_manuals_config_file_has_no_mistake)
{
    Desk *desk = desk_configured(example(".Sh CONFIGURATION"), "@ .\n");
    desk_expect_no(desk, "config.ini");
    desk_expect(desk, "Space explore");
}

TEST(the_manuals_level_file_can_be_played)
{
    desk_expect(desk_open(example(".Sh LEVEL FILES")), "ghoul");
}

TEST_EACH(the_help_has_every_bound_command_on_one_screen, 2)
{
    Desk *desk = desk_open("@ .\n");
    desk_resize(desk, nth ? 50 : 80, nth ? 20 : 24);
    desk_type(desk, "?");
    desk_expect_no(desk, "↓");
    desk_expect(desk, "y k u q w e 7 8 9 Home Up PgUp");
    desk_expect(desk, "h . l a s d 4 5 6 Left Centre Right");
    desk_expect(desk, "b j n z x c 1 2 3 End Down PgDn");
    for (Verb verb = VERB_TAKE; verb < VERB_COUNT; verb++) {
        Buffer entry = {0};
        write_keys(verb, &entry);
        if (entry.length > 0) {
            buffer_cut(&entry, nth ? strcspn(entry.bytes, " ") + 1 : entry.length);
            buffer_add_text(&entry, verb_info(verb)->label);
            desk_expect(desk, buffer_text(&entry));
        }
        buffer_free(&entry);
    }
}

/* The same command, reached once by a key bound to it and once by the arrows in the menu. */
TEST(the_menu_reaches_every_command)
{
    static const char LEVEL[] = "carry = dart 2, rod 2\n( = item cudgel\n@ . . ( . >\n";
    for (Verb verb = VERB_WAIT; verb < VERB_MENU; verb++) {
        char config[64];
        text_format(config, sizeof config, "[keys]\n%s = F9\n", verb_info(verb)->name);
        Desk *desk = desk_configured(config, LEVEL);
        desk_press(desk, KEYCODE_F1 + 8);
        RequestKind request = desk->request.kind;
        uint64_t screen = desk_hash(desk);

        desk = desk_configured(config, LEVEL);
        desk_press(desk, KEYCODE_ESCAPE);
        desk_type(desk, desk_shows(desk, "F9") ? "" : "\t");
        desk_choose(desk, "F9");
        ck_assert_int_eq(desk->request.kind, request);
        REQUIRE(desk_hash(desk) == screen, "%s", verb_info(verb)->name);
    }
}
