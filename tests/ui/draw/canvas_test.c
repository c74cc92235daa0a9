#include "ui/draw/canvas.h"

#include <locale.h>

#include "support/test.h"

static Canvas canvas;
static const Style PLAIN;

static const char *row(int nth)
{
    static char text[256];
    canvas_row_text(&canvas, nth, text, sizeof text);
    return text;
}

TEST(text_that_is_cut_ends_in_an_ellipsis)
{
    canvas_reset(&canvas, 10, 2, CHARSET_UNICODE);
    ck_assert_int_eq(canvas_text(&canvas, (Point){0, 0}, 6, PLAIN, "bone archer"), 6);
    ck_assert_int_eq(canvas_text(&canvas, (Point){0, 1}, 5, PLAIN, "ghoul"), 5);
    ck_assert_str_eq(row(0), "bone …");
    ck_assert_str_eq(row(1), "ghoul");
}

TEST(what_falls_outside_is_clipped)
{
    canvas_reset(&canvas, 4, 2, CHARSET_UNICODE);
    canvas_text(&canvas, (Point){-2, 0}, 20, PLAIN, "abcdefghij");
    canvas_box(&canvas, (Rect){-5, 2, 50, 50}, PLAIN, "title", PLAIN);
    ck_assert_str_eq(row(0), "cdef");
    ck_assert_str_eq(row(1), "");
}

TEST(no_control_character_reaches_a_cell)
{
    canvas_reset(&canvas, 12, 1, CHARSET_UNICODE);
    canvas_text(&canvas, (Point){0, 0}, 12, PLAIN, "a\033[2J\xff\xc2\x9b\n");
    ck_assert_str_eq(row(0), "a?[2J???");
}

TEST(an_ascii_canvas_holds_only_ascii)
{
    canvas_reset(&canvas, 8, 3, CHARSET_ASCII);
    canvas_box(&canvas, canvas_bounds(&canvas), PLAIN, "é", PLAIN);
    canvas_text(&canvas, (Point){1, 1}, 6, PLAIN, "·→█");
    ck_assert_str_eq(row(0), "+- ? --+");
    ck_assert_str_eq(row(1), "|.>#   |");
}

TEST(wrapping_breaks_at_blanks_and_newlines_and_cuts_only_long_words)
{
    const char *text = "one two three\n\n  abcdefghi";
    canvas_reset(&canvas, 7, 4, CHARSET_UNICODE);
    ck_assert_int_eq(canvas_wrap(&canvas, canvas_bounds(&canvas), 0, PLAIN, "one two three"), 2);
    ck_assert_str_eq(row(0), "one two");
    ck_assert_str_eq(row(1), "three");

    canvas_reset(&canvas, 7, 4, CHARSET_UNICODE);
    ck_assert_int_eq(canvas_wrap(&canvas, canvas_bounds(&canvas), 2, PLAIN, text), 5);
    ck_assert_int_eq(canvas_wrap_height(text, 7), 5);
    ck_assert_str_eq(row(0), "");
    ck_assert_str_eq(row(1), "  abcde");
    ck_assert_str_eq(row(2), "fghi");
}

TEST(a_closing_figure_is_not_left_alone_on_a_line)
{
    canvas_reset(&canvas, 10, 2, CHARSET_UNICODE);
    canvas_wrap(&canvas, canvas_bounds(&canvas), 0, PLAIN, "ram takes 12");
    ck_assert_str_eq(row(0), "ram");
    ck_assert_str_eq(row(1), "takes 12");
    ck_assert_int_eq(canvas_wrap_height("takes 12", 5), 2);
}

TEST(a_wide_character_takes_two_cells)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    canvas_reset(&canvas, 6, 1, CHARSET_UNICODE);
    ck_assert_int_eq(canvas_text(&canvas, (Point){0, 0}, 6, PLAIN, "墓x"), 3);
    ck_assert_uint_eq(canvas_get(&canvas, (Point){2, 0}).character, 'x');
    ck_assert_str_eq(row(0), "墓x");
}

TEST(wide_characters_and_combining_marks_are_kept_and_measured)
{
    static const char NAME[] = "山田 q\u0307\u0323 ก\u0e49";
    char row[64];
    canvas_reset(&canvas, 20, 1, CHARSET_UNICODE);
    ck_assert_int_eq(canvas_text(&canvas, (Point){0, 0}, 20, (Style){0}, NAME), 8);
    canvas_row_text(&canvas, 0, row, sizeof row);
    ck_assert_str_eq(row, NAME);
    canvas_free(&canvas);
}
