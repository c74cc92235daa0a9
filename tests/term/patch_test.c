#include "term/patch.h"

#include <locale.h>
#include <string.h>

#include "base/rng.h"
#include "support/emulator.h"
#include "support/test.h"

/* <term.h> defines macros with the names of a canvas's fields. */
int setupterm(const char *type, int file, int *error);

enum {
    COLUMNS = 30,
    ROWS = 9,
};

static Canvas shown, wanted;
static Buffer out;
static Patcher *patcher;

static void start(const char *type, int colors)
{
    int error = 0;
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    ck_assert_int_eq(setupterm(type, 1, &error), 0);
    patcher = patcher_new((Medium){.colors = colors});
    canvas_reset(&shown, COLUMNS, ROWS, CHARSET_UNICODE);
    canvas_reset(&wanted, COLUMNS, ROWS, CHARSET_UNICODE);
}

static void scribble(Rng *rng, int colors)
{
    static const uint32_t CHARACTERS[] = {' ', ' ', ' ', 'x', '@', L'·', L'█'};
    Style style = {0};
    style.fore = (Pigment)(rng_percent(rng, 60) ? rng_below(rng, colors + 1) : 0);
    style.back = (Pigment)(rng_percent(rng, 20) ? rng_below(rng, colors + 1) : 0);
    style.flags = (uint32_t)(rng_percent(rng, 30) ? rng_below(rng, 8) : 0);
    for (int strokes = rng_between(rng, 1, 4); strokes > 0; strokes--) {
        Rect rect = {.height = 1};
        rect.left = rng_below(rng, COLUMNS);
        rect.top = rng_below(rng, ROWS);
        rect.width = 1 + rng_below(rng, rng_percent(rng, 20) ? COLUMNS : 3);
        canvas_fill(&wanted, rect, CHARACTERS[rng_below(rng, COUNT_OF(CHARACTERS))], style);
    }
}

/* What cannot be seen of a blank is left out. */
static Cell as_seen(Cell cell)
{
    bool is_empty = cell.character == ' ' && cell.style.back == 0 && cell.style.flags <= STYLE_BOLD;
    return is_empty ? (Cell){.character = ' '} : cell;
}

static const struct {
    const char *type;
    int colors;
} TERMS[] = {
    {"xterm-256color", 256},
    {"tmux-256color", 256},
    {"screen", 8},
    {"putty", 8},
    {"rxvt", 8},
    {"linux", 8},
    {"xterm", 0},
};

TEST_EACH(after_any_patch_the_terminal_shows_the_canvas, COUNT_OF(TERMS))
{
    start(TERMS[nth].type, TERMS[nth].colors);
    ck_assert(patcher);
    Emulator *emulator = emulator_new(COLUMNS, ROWS);
    Rng rng = rng_stream(5, (uint64_t)nth);
    for (int round = 0; round < 200; round++) {
        for (int i = rng_below(&rng, 8); i > 0; i--) {
            scribble(&rng, TERMS[nth].colors);
        }
        wanted.cursor.column = rng_below(&rng, COLUMNS);
        wanted.cursor.row = rng_below(&rng, ROWS);
        buffer_cut(&out, 0);
        REQUIRE(patcher_patch(patcher, &shown, &wanted, &out), "declined in round %d", round);
        emulator_write(emulator, buffer_text(&out), out.length);
        emulator_write(emulator, "", 1);
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            Cell got = as_seen(emulator_cell(emulator, (Point){i % COLUMNS, i / COLUMNS}));
            Cell due = as_seen(wanted.cells[i]);
            REQUIRE(got.character == due.character && style_equal(got.style, due.style),
                    "cell %d in round %d", i, round);
        }
        Point cursor = emulator_cursor(emulator);
        REQUIRE(cursor.column == wanted.cursor.column && cursor.row == wanted.cursor.row,
                "the cursor in round %d", round);
    }
    emulator_free(emulator);
}

TEST(each_colour_is_sent_once_and_no_change_sends_nothing)
{
    start("xterm-256color", 256);
    for (int row = 0; row < ROWS; row++) {
        canvas_put(&wanted, (Point){3, row}, '.', (Style){.fore = 101});
        canvas_put(&wanted, (Point){9, row}, '.', (Style){.fore = 201});
    }
    ck_assert(patcher_patch(patcher, &shown, &wanted, &out));
    const char *first = strstr(buffer_text(&out), "38;5;100m");
    ck_assert(first && !strstr(first + 1, "38;5;100m"));

    buffer_cut(&out, 0);
    ck_assert(patcher_patch(patcher, &shown, &wanted, &out));
    ck_assert_uint_eq(out.length, 0);
}

TEST(wide_characters_are_left_to_ncurses)
{
    start("xterm-256color", 256);
    canvas_text(&wanted, (Point){0, 0}, COLUMNS, (Style){0}, "墓");
    ck_assert(!patcher_patch(patcher, &shown, &wanted, &out));
    ck_assert_uint_eq(out.length, 0);
}

TEST(a_terminal_that_needs_delays_is_left_to_ncurses)
{
    start("vt100", 0);
    ck_assert(!patcher);
}
