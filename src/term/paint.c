#include "term/paint.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

enum {
    DEFAULT_COLOR = -1,
    BASIC_COLORS = 8, /* which keep their numbers on a terminal that is sent RGB */
    MOST_PAIRS = 4096,
    /* Ends a coloured row, which ncurses would else erase to its end. Multiplexers forget the
     * colour of what has only been erased. In ASCII blanks in reverse do: two, since libvterm wraps
     * after a repeat that stops one short of the edge. */
    NO_BREAK_SPACE = 0xa0,
    SHORT_GAP = 5, /* unchanged cells that ncurses sends again, rather than move over them */
};

/* It gathers cells that are side by side, and gives them to ncurses together. */
typedef struct {
    Painter *painter;
    const Canvas *canvas;
    Style style;
    int next_column; /* after the cell that it last painted in this row, or -1 */
    Point stroke_start;
    int stroke_length;
    cchar_t stroke[32];
} Brush;

static int count_colors(void)
{
    if (!has_colors() || start_color() != OK || COLORS < 8 || use_default_colors() != OK) {
        return 0;
    }
    if (COLORS >= 256) {
        return COLORS == 256 ? 256 : COLOR_COUNT_RGB;
    }
    return COLORS >= 16 ? 16 : 8;
}

/* Cells go straight to newscr, which doupdate() sends, so stdscr need not hold a third copy. */
Painter painter_start(void)
{
    wresize(stdscr, 1, 1);
    return (Painter){.colors = count_colors()};
}

void painter_forget(Painter *painter)
{
    canvas_free(&painter->given);
    clearok(curscr, TRUE);
}

static int color_number(const Painter *painter, Pigment pigment)
{
    int number = (int)pigment - 1;
    if (pigment != 0 && painter->colors == COLOR_COUNT_RGB && number >= BASIC_COLORS) {
        return int_max((int)pigment_rgb(pigment), BASIC_COLORS);
    }
    return number < painter->colors ? number : DEFAULT_COLOR;
}

/* A zeroed KnownPair is true: the terminal's own colours are pair 0. */
static int pair_for(Painter *painter, Style style)
{
    KnownPair *known = &painter->recent[(style.fore * 31 + style.back) % COUNT_OF(painter->recent)];
    if (known->fore != style.fore || known->back != style.back) {
        int fore = color_number(painter, style.fore);
        int back = color_number(painter, style.back);
        bool is_default = fore == DEFAULT_COLOR && back == DEFAULT_COLOR;
        int pair = is_default ? 0 : int_max(alloc_pair(fore, back), 0);
        *known = (KnownPair){style.fore, style.back, pair};
        painter->is_crowded |= pair >= int_min(COLOR_PAIRS - 1, MOST_PAIRS);
    }
    return known->pair;
}

static attr_t attributes(Style style)
{
    return (style.flags & STYLE_BOLD ? A_BOLD : 0) | (style.flags & STYLE_REVERSE ? A_REVERSE : 0) |
           (style.flags & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

static bool shows_on_blanks(Style style)
{
    return style.flags & (STYLE_REVERSE | STYLE_UNDERLINE);
}

static bool is_blank(Cell cell)
{
    return cell.character == ' ' && !shows_on_blanks(cell.style);
}

static bool look_alike(const Canvas *canvas, Cell a, Cell b)
{
    a.style = canvas_resolve(canvas, a.style);
    b.style = canvas_resolve(canvas, b.style);
    return a.character == b.character && a.character < CELL_COMPOSED &&
           (style_equal(a.style, b.style) ||
            (is_blank(a) && is_blank(b) && a.style.back == b.style.back));
}

/* ncurses sends both colours at every change of either. A blank shows only its background, so it
 * goes in the style of what is sent just before it or soon after, if that has the same. On the
 * terminal's own background it does so only before text, as plain blanks can be erased. */
static Style style_to_send(const Brush *brush, Point at, Cell cell)
{
    const Canvas *canvas = brush->canvas;
    Style own = canvas_resolve(canvas, cell.style);
    if (!is_blank(cell)) {
        return own;
    }
    bool may_go_on = brush->style.back == own.back && !shows_on_blanks(brush->style);
    if (own.back == 0) {
        bool joins = may_go_on && brush->next_column == at.column &&
                     !is_blank(canvas_get(canvas, (Point){at.column + 1, at.row}));
        return joins ? brush->style : (Style){0};
    }
    if (may_go_on) {
        return brush->style;
    }
    for (int ahead = 1; ahead <= SHORT_GAP; ahead++) {
        Cell next = canvas_get(canvas, (Point){at.column + ahead, at.row});
        Style style = canvas_resolve(canvas, next.style);
        if (style.back != own.back || shows_on_blanks(style)) {
            break;
        }
        if (!is_blank(next)) {
            return style;
        }
    }
    return (Style){.back = own.back};
}

static void end_stroke(Brush *brush)
{
    if (brush->stroke_length > 0) {
        Point at = brush->stroke_start;
        mvwadd_wchnstr(newscr, at.row, at.column, brush->stroke, brush->stroke_length);
        brush->stroke_length = 0;
    }
}

/* Returns the columns that it took. ncurses goes by the C library's widths, which can be older
 * than the canvas's. */
static int paint_cell(Brush *brush, Point at, Cell cell, bool is_wide)
{
    wchar_t text[GRAPHEME_MAX + 1];
    canvas_grapheme(brush->canvas, cell, text);
    int width = is_wide ? 2 : 1;
    if (cell.character == CELL_COVERED || (text[0] > '~' && wcwidth(text[0]) != width)) {
        wcscpy(text, cell.character == CELL_COVERED ? L" " : L"?");
        width = 1;
    }
    Style style = style_to_send(brush, at, cell);
    if (text[0] == L' ' && at.column >= COLS - 2 && style.back && !shows_on_blanks(style)) {
        if (brush->canvas->charset == CHARSET_ASCII) {
            style = (Style){style.back, style.back, STYLE_REVERSE};
        } else if (at.column == COLS - 1) {
            text[0] = NO_BREAK_SPACE;
        }
    }
    if (at.column != brush->next_column || brush->stroke_length == COUNT_OF(brush->stroke)) {
        end_stroke(brush);
    }
    if (brush->stroke_length == 0) {
        brush->stroke_start = at;
    }
    int pair = pair_for(brush->painter, style);
    setcchar(&brush->stroke[brush->stroke_length++], text, attributes(style), 0, &pair);
    brush->style = style;
    brush->next_column = at.column + width;
    return width;
}

/* The cells of a short gap before `end` will be sent anyway, so its blanks are styled afresh. */
static void bridge_gap(Brush *brush, Point end, const Cell *cells)
{
    while (brush->next_column >= 0 && brush->next_column < end.column &&
           end.column - brush->next_column <= SHORT_GAP) {
        paint_cell(brush, (Point){brush->next_column, end.row}, cells[brush->next_column], false);
    }
}

static void paint_row(Brush *brush, int row, const Cell *cells, const Cell *given)
{
    int columns = int_min(brush->canvas->columns, COLS);
    brush->next_column = -1;
    bool follows_wide = false; /* writing over half of a wide character blanks the other half */
    for (int column = 0; column < columns; column++) {
        bool is_wide = column + 1 < columns && cells[column + 1].character == CELL_COVERED;
        follows_wide |= is_wide || (given && given[column].character == CELL_COVERED);
        if (!given || follows_wide || !look_alike(brush->canvas, cells[column], given[column])) {
            bridge_gap(brush, (Point){column, row}, cells);
            column += paint_cell(brush, (Point){column, row}, cells[column], is_wide) - 1;
        }
    }
    end_stroke(brush);
}

void painter_show(Painter *painter, const Canvas *canvas)
{
    Canvas *given = &painter->given;
    if (painter->is_crowded) {
        painter->is_crowded = false;
        reset_color_pairs();
        memset(painter->recent, 0, sizeof painter->recent);
        painter_forget(painter);
    }
    bool is_whole = given->columns != canvas->columns || given->rows != canvas->rows ||
                    !style_equal(given->plain, canvas->plain);
    if (is_whole) {
        werase(newscr);
        canvas_reset(given, canvas->columns, canvas->rows, canvas->charset);
        given->plain = canvas->plain;
    }
    Brush brush = {.painter = painter, .canvas = canvas};
    size_t row_size = (size_t)canvas->columns * sizeof(Cell);
    for (int row = 0; row < int_min(canvas->rows, LINES); row++) {
        const Cell *cells = &canvas->cells[row * canvas->columns];
        Cell *old = &given->cells[row * canvas->columns];
        if (is_whole || canvas->composed_count > 0 || memcmp(cells, old, row_size) != 0) {
            paint_row(&brush, row, cells, is_whole ? NULL : old);
            memcpy(old, cells, row_size);
        }
    }
    Point cursor = canvas_cursor(canvas);
    wmove(newscr, cursor.row, cursor.column);
    doupdate();
}
