/* What reaches the screen: colours, characters, sizes and repainting. */
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "support/pty.h"
#include "support/test.h"

static const char POOL[] = "g = monster ghoul asleep\n"
                           "#########\n#..~~...#\n#.@~~..g#\n#.....>.#\n#########\n";

typedef struct {
    Pigment highest;
    bool is_ascii;
} Survey;

static Survey survey(Pty *game)
{
    Survey found = {.is_ascii = true};
    for (int i = 0; i < 80 * 24; i++) {
        Style style = pty_cell(game, (Point){i % 80, i / 80}).style;
        found.highest =
            (Pigment)int_max((int)found.highest, int_max((int)style.fore, (int)style.back));
    }
    for (const char *byte = pty_output(game, NULL); *byte != '\0'; byte++) {
        found.is_ascii &= !(*byte & 0x80);
    }
    return found;
}

static const struct {
    const char *variable, *flag;
    Pigment least, most; /* of the highest colour's Pigment */
    bool is_ascii;
} LOOKS[] = {
    {"TERM=xterm-256color", NULL, 17, 256, false},
    {"TERM=tmux-256color", NULL, 17, 256, false},
    {"TERM=xterm-ghostty-99", NULL, 17, 256, false},
    {"TERM", NULL, 17, 256, false},
    {"TERM=xterm-16color", NULL, 9, 16, false},
    {"TERM=screen", NULL, 1, 8, false},
    {"TERM=putty", NULL, 1, 8, false},
    {"TERM=rxvt", NULL, 1, 8, false},
    {"TERM=linux", NULL, 1, 8, false},
    {"TERM=vt100", NULL, 0, 0, false},
    {"NO_COLOR=1", NULL, 0, 0, false},
    {"LANG=C", NULL, 17, 256, true},
    {"LANG=xx_XX.UTF-8", NULL, 17, 256, true},
    {NULL, "--color=16", 9, 16, false},
    {NULL, "--color=none", 0, 0, false},
    {NULL, "--ascii", 17, 256, true},
    {NULL, "--lean", 0, 8, true},
};

TEST_EACH(the_map_is_drawn_with_what_the_terminal_has, COUNT_OF(LOOKS))
{
    Pty *game = pty_practice(
        POOL, (PtySetup){.args = PTY_ARGS(LOOKS[nth].flag), .env = PTY_ARGS(LOOKS[nth].variable)});
    Survey found = survey(game);
    ck_assert_uint_ge(found.highest, LOOKS[nth].least);
    ck_assert_uint_le(found.highest, LOOKS[nth].most);
    ck_assert_int_eq(found.is_ascii, LOOKS[nth].is_ascii);
    ck_assert_uint_eq(pty_cell(game, pty_cursor(game)).character, '@');
    pty_expect(game, found.is_ascii ? " g<" : "←");
}

static const struct {
    const char *variable;
    bool is_ascii;
} VISITORS[] = {
    {"LANG", false},
    {"LANG=xx_XX.utf8", false},
    {"LANG=de_DE.UTF-8@euro", false},
    {"LANG=sr_RS@latin", false},
    {"LANG=de_DE@euro", true},
    {"LANG=ru_RU.KOI8-R", true},
    {"LC_ALL=C", true},
};

TEST_EACH(a_visitor_gets_unicode_unless_their_locale_has_another_character_set, COUNT_OF(VISITORS))
{
    Pty *game = pty_start((PtySetup){
        .args = PTY_ARGS("--server", "--shared", pty_home(), "--name", "ada", "--seed", "1"),
        .env = PTY_ARGS(VISITORS[nth].variable)});
    pty_expect(game, "Turn 1");
    ck_assert_int_eq(survey(game).is_ascii, VISITORS[nth].is_ascii);
}

TEST(in_ascii_a_row_is_written_to_its_end_since_multiplexers_forget_what_is_erased)
{
    Pty *game = pty_practice(POOL, (PtySetup){.args = PTY_ARGS("--ascii")});
    for (int row = 0; row < 24; row++) {
        Cell last = pty_cell(game, (Point){79, row});
        ck_assert(last.character != ' ' || (last.style.flags & STYLE_REVERSE));
    }
}

static const struct {
    const char *variable, *flag, *spelling;
} TRUE_COLORS[] = {
    {"TERM=xterm-direct", NULL, "[48:2::"},
    {"COLORTERM=truecolor", NULL, "[48;2;"},
    {NULL, "--color=true", "[48;2;"},
    {"COLORTERM=truecolor", "--color=256", "[48;5;"},
};

TEST_EACH(true_colour_is_sent_where_it_is_known_to_work_or_asked_for, COUNT_OF(TRUE_COLORS))
{
    Pty *game = pty_practice(POOL, (PtySetup){.args = PTY_ARGS(TRUE_COLORS[nth].flag),
                                              .env = PTY_ARGS(TRUE_COLORS[nth].variable)});
    ck_assert(strstr(pty_output(game, NULL), TRUE_COLORS[nth].spelling));
    pty_close(game);
}

TEST(a_dumb_terminal_is_refused_in_one_line)
{
    Pty *game = pty_start((PtySetup){.env = PTY_ARGS("TERM=dumb")});
    ck_assert_int_eq(pty_wait(game), 1);
    const char *output = pty_output(game, NULL);
    ck_assert(strstr(output, "'dumb'") && !strchr(output, '\033'));
    ck_assert_ptr_eq(strchr(output, '\n'), strrchr(output, '\n'));
    ck_assert(pty_is_restored(game));
}

static bool shows_only(Pty *game, Charset charset)
{
    bool does = true;
    for (int i = 0; i < 80 * 24; i++) {
        does &= charset_has(charset, pty_cell(game, (Point){i % 80, i / 80}).character);
    }
    return does;
}

TEST(ambiguous_widths_are_shunned_if_the_terminal_says_that_it_draws_them_wide)
{
    Pty *game = pty_practice(POOL, (PtySetup){0});
    int turn = pty_number(game, "Turn ");
    ck_assert(strstr(pty_output(game, NULL), "\033[6n") && !shows_only(game, CHARSET_NARROW));
    pty_keys(game, "\033[2;3R");
    ck_assert(shows_only(game, CHARSET_NARROW) && !shows_only(game, CHARSET_ASCII));
    ck_assert_int_eq(pty_number(game, "Turn "), turn);
}

/* The owner's own description of a terminal is used; a visitor's is not, by any route. */
TEST(a_visitor_cannot_choose_which_terminfo_file_is_read)
{
    char folder[560];
    char terminfo[600];
    char dirs[600];
    char climbing[600];
    const char *source = pty_file("odd.ti", "odd|with no cup,\n\tcols#80,\n");
    text_format(folder, sizeof folder, "%s/.terminfo", pty_home());
    text_format(terminfo, sizeof terminfo, "TERMINFO=%s", folder);
    text_format(dirs, sizeof dirs, "TERMINFO_DIRS=%s", folder);
    text_format(climbing, sizeof climbing, "TERM=../../..%s/o/odd", folder);
    Pty *tic = pty_start((PtySetup){.program = "tic", .args = PTY_ARGS("-o", folder, source)});
    ck_assert_int_eq(pty_wait(tic), 0);
    ck_assert_int_eq(pty_wait(pty_start((PtySetup){.env = PTY_ARGS("TERM=odd", terminfo)})), 1);

    const char *const *environments[] = {PTY_ARGS("TERM=odd", terminfo, dirs), PTY_ARGS(climbing)};
    for (int i = 0; i < COUNT_OF(environments); i++) {
        Pty *game = pty_start((PtySetup){
            .args = PTY_ARGS("--server", "--seed", "1", "--name", "guest", "--shared", pty_home()),
            .env = environments[i],
        });
        pty_expect(game, "Turn ");
        pty_close(game);
    }
}

/* The map, the inventory, help, the menu, looking, and the whole level. */
static const char *const SCREENS[] = {"", "i", "?", "\033", ";", "m"};

TEST_EACH(any_screen_comes_back_after_any_size_and_after_ctrl_l, COUNT_OF(SCREENS))
{
    Pty *game = pty_practice(POOL, (PtySetup){.env = PTY_ARGS("LINES=10", "COLUMNS=30")});
    pty_keys(game, SCREENS[nth]);
    Buffer before = {0};
    buffer_add_text(&before, pty_screen(game));

    pty_resize(game, 132, 60);
    pty_resize(game, 50, 20);
    pty_resize(game, 20, 4);
    pty_expect(game, "50x20");
    pty_resize(game, 2, 2);
    pty_resize(game, 80, 24);
    ck_assert_str_eq(pty_screen(game), buffer_text(&before));

    size_t sent = 0;
    pty_output(game, &sent);
    pty_keys(game, "\f");
    ck_assert(strstr(pty_output(game, NULL) + sent, "\033[2J"));
    ck_assert_str_eq(pty_screen(game), buffer_text(&before));
    buffer_free(&before);
}

/* A step gives ncurses only the cells that changed, and Ctrl-L has it draw the same screen from
 * nothing. */
TEST_EACH(play_leaves_the_screen_as_a_repaint_would, 3)
{
    static const char *const TERMS[] = {"TERM=xterm-256color", "TERM=tmux-256color", "TERM=putty"};
    Pty *game = pty_start((PtySetup){.args = PTY_ARGS("--seed", "1"), .env = PTY_ARGS(TERMS[nth])});
    pty_expect(game, "Turn ");
    for (const char *key = "lllnnbbhi\033vyyukv;"; *key != '\0'; key++) {
        pty_keys(game, (char[]){*key, '\0'});
    }
    static Cell before[80 * 24];
    for (int i = 0; i < COUNT_OF(before); i++) {
        before[i] = pty_cell(game, (Point){i % 80, i / 80});
    }
    pty_keys(game, "\f");
    for (int i = 0; i < COUNT_OF(before); i++) {
        Cell after = pty_cell(game, (Point){i % 80, i / 80});
        bool same_style = after.character == ' ' ? after.style.back == before[i].style.back
                                                 : style_equal(after.style, before[i].style);
        REQUIRE(after.character == before[i].character && same_style, "cell %d differs", i);
    }
}

TEST(keys_typed_ahead_do_not_put_off_drawing)
{
    Pty *game = pty_practice(POOL, (PtySetup){0});
    pty_keys(game, "i\033[200~a paste that has not ended");
    pty_expect(game, "Inventory");
}
