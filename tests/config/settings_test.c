/* config.ini: reading it, its mistakes, key bindings, and rewriting it. */
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "config/keyname.h"
#include "config/preference.h"
#include "config/settings_file.h"
#include "support/desk.h"
#include "support/test.h"

static const char HALL[] = ". . . . .\n. . . . .\n. . @ . .\n. . . . .\n. . . . .\n";

static Source source_of(const char *text)
{
    return (Source){"/home/me/config.ini", text, strlen(text)};
}

/* Fails unless there are exactly those complaints. */
static Settings read_config(const char *text, const char *expected)
{
    Settings settings = settings_default();
    Buffer complaints = {0};
    settings_read(&settings, source_of(text), &complaints);
    ck_assert_str_eq(buffer_text(&complaints), expected);
    buffer_free(&complaints);
    return settings;
}

static Verb verb_of(const Settings *settings, uint32_t code)
{
    Keymap keymap = keymap_make(&settings->keys, false);
    return keymap_read(&keymap, (Key){.code = code}).verb;
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    Settings settings =
        read_config("\xef\xbb\xbf; mine\r\n[Display]\r\n\tVIEW = \"Honeycomb\"\r\n"
                    "  color=16 # few\r\n\r\nascii = ON\r\n[keys]\r\npreset = DVORAK",
                    "");
    ck_assert_int_eq(settings.view, VIEW_HONEYCOMB);
    ck_assert_int_eq(settings.palette.colors, COLORS_16);
    ck_assert(settings.palette.ascii);
    ck_assert_int_eq(settings.keys.preset, PRESET_DVORAK);
}

static const char *const MISTAKES[][2] = {
    {"[display]\nveiw = compact", "2: unknown setting 'veiw'; did you mean 'view'?"},
    {"[display]\nview = honycomb", "2: unknown view 'honycomb'; did you mean 'honeycomb'?"},
    {"[dispaly]\nview = compact", "1: unknown section 'dispaly'; did you mean 'display'?"},
    {"view = compact", "1: 'view' belongs under [display]"},
    {"[display]\nmouse = no", "2: 'mouse' belongs under [interface]"},
    {"[keys]\npreset = colmak", "2: unknown preset 'colmak'; did you mean 'colemak'?"},
    {"[keys]\nexplor = r", "2: unknown setting 'explor'; did you mean 'explore'?"},
    {"[keys]\nexplore = Spaec", "2: unknown key 'Spaec'; did you mean 'Space'?"},
    {"[keys]\nexplore =", "2: 'explore' needs a key, or 'none'"},
    {"[keys]\nexplore = r Esc", "2: Esc cannot be rebound"},
    {"[keys]\nexplore = Ctrl-Z", "2: Ctrl-Z cannot be rebound"},
    {"[keys]\nexplore = F2 F3 F4 F5 F6 F7 F8", "2: more than 6 keys"},
};

TEST_EACH(a_mistake_gives_its_line_and_the_nearest_name_and_changes_nothing, COUNT_OF(MISTAKES))
{
    char expected[120];
    text_format(expected, sizeof expected, "config.ini:%s\n", MISTAKES[nth][1]);
    Settings settings = read_config(MISTAKES[nth][0], expected);
    Settings defaults = settings_default();
    for (const Preference *preference = PREFERENCES; preference < PREFERENCES + PREFERENCE_COUNT;
         preference++) {
        ck_assert_int_eq(preference_get(&settings, preference),
                         preference_get(&defaults, preference));
    }
    ck_assert_int_eq(verb_of(&settings, 'o'), VERB_EXPLORE);
}

TEST(a_mistake_is_shown_on_the_map_and_later_lines_still_count)
{
    Desk *desk = desk_configured("[display]\nwhat is this\ncolour = 8\nview = honeycomb\n", HALL);
    desk_expect(desk, "config.ini:2:");
    desk_expect(desk, "config.ini:3: unknown setting 'colour'; did you mean 'color'?");
    desk_type(desk, "j");
    desk_expect_at(desk, 3, 3);
}

TEST(mistakes_stay_in_their_place_among_the_past_messages_and_out_of_the_run)
{
    int usual = desk_open(HALL)->game->view.log.total;
    Desk *desk = desk_configured("[display]\nveiw = compact\ncolour = 8\n", HALL);
    Log *log = &desk->game->view.log;
    ck_assert_int_eq(log->total, usual);
    desk_type(desk, ".");
    desk_expect_no(desk, "config.ini");
    log_add(log, 1, TONE_PLAIN, "Later.");
    desk_type(desk, "M");
    int row = desk_find(desk, "config.ini:2: unknown setting 'veiw'").row;
    ck_assert_int_eq(desk_find(desk, "config.ini:3: unknown setting 'colour'").row, row + 1);
    ck_assert_int_eq(desk_find(desk, "Later.").row, row + 2);

    for (int i = 0; i < LOG_KEPT; i++) {
        log_add(log, 2, TONE_PLAIN, i % 2 ? "Odd." : "Even.");
    }
    desk_press(desk, KEYCODE_HOME);
    desk_expect(desk, "config.ini:2:");
}

TEST(a_binding_replaces_a_commands_keys)
{
    Settings settings = read_config(
        "[keys]\nexplore = r, Space ctrl-e F5 é\nlook = none\nleft = hash\nview = ;\n", "");
    static const uint32_t KEYS[] = {'r', ' ', KEYCODE_CONTROL('E'), KEYCODE_F1 + 4, U'é'};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        ck_assert_int_eq(verb_of(&settings, KEYS[i]), VERB_EXPLORE);
    }
    ck_assert_int_eq(verb_of(&settings, 'o'), VERB_NONE);
    ck_assert_int_eq(verb_of(&settings, 'h'), VERB_NONE);
    ck_assert_int_eq(verb_of(&settings, ';'), VERB_VIEW);
    ck_assert_int_eq(verb_of(&settings, '#'), HEADING_LEFT);
    ck_assert_int_eq(verb_of(&settings, KEYCODE_LEFT), HEADING_LEFT);
}

TEST(a_binding_wins_a_clash_with_the_preset_which_is_reported_until_settled)
{
    Settings settings = read_config(
        "[keys]\nexplore = i\n",
        "config.ini:2: 'i' clashes with 'inventory', which loses it; rebind that too\n");
    ck_assert_int_eq(verb_of(&settings, 'i'), VERB_EXPLORE);
    settings = read_config("[keys]\nexplore = i\ninventory = o\n", "");
    ck_assert_int_eq(verb_of(&settings, 'o'), VERB_INVENTORY);
}

TEST(of_two_bindings_that_clash_the_first_stands)
{
    Settings settings = read_config("[keys]\nthrow = r\nfire = r\n",
                                    "config.ini:3: 'r' clashes with 'throw' on line 2\n");
    ck_assert_int_eq(verb_of(&settings, 'r'), VERB_THROW);
    ck_assert_int_eq(verb_of(&settings, 'f'), VERB_FIRE);
}

TEST(every_keys_name_reads_back)
{
    for (uint32_t code = 1; code <= KEYCODE_F12; code = code == 0x7f ? KEYCODE_UP : code + 1) {
        uint32_t read = 0;
        if (code <= KEYCODE_CONTROL('Z') || code == KEYCODE_ESCAPE || code >= ' ') {
            REQUIRE(keyname_read(keyname_of(code).text, &read) && read == code, "key %u", code);
        }
    }
}

TEST_EACH(no_preset_costs_a_command_its_key_or_a_step_its_run, PRESET_COUNT * 2)
{
    bool honeycomb = nth % 2;
    Keymap usual = keymap_make(&(KeyChoices){0}, honeycomb);
    Keymap keymap = keymap_make(&(KeyChoices){.preset = (Preset)(nth / 2)}, honeycomb);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        uint32_t code = keymap_key(&keymap, verb, 0);
        ck_assert_int_eq(code != NO_KEY, keymap_key(&usual, verb, 0) != NO_KEY);
        if (verb_is_step(verb)) {
            Input shifted = keymap_read(&keymap, (Key){.code = code - 'a' + 'A'});
            ck_assert(shifted.running && shifted.verb == verb);
        }
    }
}

/* The keys that go round the six steps, clockwise from the compact view's north-west. */
static const char *const ROUNDS[][2] = {
    {"[keys]\npreset = azerty", "aedcwq"},
    {"[keys]\npreset = qwertz", "zulnbh"},
    {"[keys]\npreset = qwertz", "qedcya"},
    {"[keys]\npreset = dvorak", "fgnbxd"},
    {"[keys]\npreset = colemak", "jlikbh"},
    {"[keys]\npreset = staggered", "wedxza"},
    {"[keys]\npreset = staggered\n[display]\nview = honeycomb", "wedxza"},
};

TEST_EACH(a_preset_keeps_the_steps_under_the_same_fingers, COUNT_OF(ROUNDS))
{
    Desk *desk = desk_configured(ROUNDS[nth][0], HALL);
    Hex at = {2, 2};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        desk_press(desk, (uint32_t)ROUNDS[nth][1][i]);
        at = hex_step(at, direction_turn(DIRECTION_NW, i));
        desk_expect_at(desk, at.x, at.y);
    }
}

TEST(the_compass_and_the_help_show_the_keys_in_force)
{
    Desk *desk = desk_configured("[keys]\npreset = colemak\nexplore = F7\n", HALL);
    desk_expect(desk, "h @ i");
    desk_expect(desk, "F7 explore");
    desk_type(desk, "?");
    desk_expect(desk, "j e l");
    desk_expect(desk, "F7 Explore");
    desk_expect(desk, "u Your inventory");
}

static const char *const REWRITES[][2] = {
    {"", "[display]\nview = compact\n"},
    {"# mine", "# mine\n\n[display]\nview = compact\n"},
    {"[display]\n View\t=  auto\t; why \n#x", "[display]\n View\t=  compact\t; why \n#x"},
    {"[display]\nview=\"a # b\" # c\n", "[display]\nview=compact # c\n"},
    {"[display]\nview =\n", "[display]\nview = compact\n"},
    {"[keys]\nview = V\n", "[keys]\nview = V\n\n[display]\nview = compact\n"},
    {"[display]\n# view = auto\nascii = 1\n\n[keys]\n",
     "[display]\n# view = auto\nascii = 1\nview = compact\n\n[keys]\n"},
    {"\xef\xbb\xbf[display]\r\nnonsense\r\n",
     "\xef\xbb\xbf[display]\r\nview = compact\r\nnonsense\r\n"},
    {"[display]\n[keys]\n[display]\nview = auto", "[display]\n[keys]\n[display]\nview = compact"},
};

TEST_EACH(rewriting_changes_one_value_and_keeps_every_other_byte, COUNT_OF(REWRITES))
{
    Settings before = settings_default();
    before.palette.lean = true; /* as a flag would, which is not to be written down */
    Settings after = before;
    after.view = VIEW_COMPACT;
    Buffer out = {0};
    settings_rewrite(source_of(REWRITES[nth][0]), &before, &after, &out);
    ck_assert_str_eq(buffer_text(&out), REWRITES[nth][1]);
    buffer_free(&out);
}

TEST(whatever_the_options_page_sets_reads_back)
{
    Desk *desk = desk_open(HALL);
    Settings before = *ui_settings(desk->ui);
    desk_type(desk, "=");
    for (const Preference *preference = PREFERENCES; preference < PREFERENCES + PREFERENCE_COUNT;
         preference++) {
        desk_press(desk, KEYCODE_RIGHT);
        ck_assert(desk->after_draw.save_settings);
        desk_press(desk, KEYCODE_DOWN);
    }
    Buffer out = {0};
    settings_rewrite(source_of("; mine\n"), &before, ui_settings(desk->ui), &out);
    Settings read = read_config(buffer_text(&out), "");
    for (const Preference *preference = PREFERENCES; preference < PREFERENCES + PREFERENCE_COUNT;
         preference++) {
        int value = preference_get(ui_settings(desk->ui), preference);
        ck_assert_int_ne(value, preference_get(&before, preference));
        ck_assert_int_eq(preference_get(&read, preference), value);
    }
    buffer_free(&out);
}

TEST(a_setting_is_kept_whatever_jumble_the_file_holds)
{
    static const char *const PIECES[] = {
        "[display]",
        "[keys]",
        "[",
        "]",
        "view",
        "VIEW",
        "=",
        " = ",
        ":",
        "auto",
        " ",
        "\t",
        "#",
        " ;",
        "\"",
        "'",
        "\n",
        "\n",
        "\n",
        "\r",
        "\r\n",
        "\xff",
        "\n[display]\nview=",
        "\nview = ",
    };
    Rng rng = rng_stream(1, 0);
    Settings before = settings_default();
    Settings after = before;
    after.view = VIEW_HONEYCOMB;
    Buffer old = {0};
    Buffer out = {0};
    Buffer complaints = {0};
    for (int round = 0; round < 3000; round++) {
        buffer_cut(&old, 0);
        buffer_cut(&out, 0);
        for (int left = rng_below(&rng, 14); left > 0; left--) {
            buffer_add_text(&old, PIECES[rng_below(&rng, COUNT_OF(PIECES))]);
        }
        settings_rewrite(source_of(buffer_text(&old)), &before, &after, &out);
        Settings read = before;
        settings_read(&read, source_of(buffer_text(&out)), &complaints);
        REQUIRE(read.view == VIEW_HONEYCOMB, "<%s> became <%s>", old.bytes, out.bytes);
    }
    buffer_free(&old);
    buffer_free(&out);
    buffer_free(&complaints);
}
