#include "term/paint.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

enum {
    DEFAULT_COLOR = -1
};

Painter painter_start(const Environment *environment)
{
    Painter painter = {.charset = environment->charset, .is_console = environment->is_console};
    if (has_colors() && start_color() == OK && COLORS >= 8 && use_default_colors() == OK) {
        painter.colors = COLORS >= 256 ? 256 : COLORS >= 16 ? 16 : 8;
        painter.is_rgb = COLORS > 256;
    }
    return painter;
}

void painter_free(Painter *painter)
{
    canvas_free(&painter->shown);
}

void painter_forget(Painter *painter)
{
    canvas_free(&painter->shown);
    clearok(curscr, TRUE);
}

static int color_number(const Painter *painter, Pigment pigment)
{
    int number = pigment - 1;
    if (pigment == 0 || number >= painter->colors) {
        return DEFAULT_COLOR;
    }
    return painter->is_rgb && number >= 8 ? (int)pigment_rgb(pigment) : number;
}

static int color_pair(const Painter *painter, Style style)
{
    int fore = color_number(painter, style.fore);
    int back = color_number(painter, style.back);
    return fore == DEFAULT_COLOR && back == DEFAULT_COLOR ? 0 : int_max(alloc_pair(fore, back), 0);
}

static attr_t attributes(Style style)
{
    return (style.flags & STYLE_BOLD ? A_BOLD : 0) | (style.flags & STYLE_REVERSE ? A_REVERSE : 0) |
           (style.flags & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

/* The character if this terminal can show it in the `room` columns that it has, else a likeness. */
static wchar_t showable(const Painter *painter, uint32_t character, int room)
{
    static const wchar_t CONSOLE_FONT[] = L"·•█▒░─│┌┐└┘←↑→↓";
    wchar_t wide = (wchar_t)character;
    if (character < 0x80) {
        return character == CELL_COVERED ? L' ' : wide;
    }
    bool in_font = !painter->is_console || character < 0x100 || wcschr(CONSOLE_FONT, wide);
    bool fits = painter->charset == CHARSET_UNICODE && in_font && wcwidth(wide) == room;
    return fits ? wide : (wchar_t)canvas_ascii(character);
}

/* A blank just after a glyph takes its colour, which saves changing colour there and back. */
static Style cheapest_style(const Cell *cells, int column)
{
    Cell cell = cells[column];
    bool is_gap = cell.character == ' ' && cell.style.back == 0 && cell.style.flags == 0;
    if (!is_gap) {
        return cell.style;
    }
    if (column == 0 || cells[column - 1].character == ' ') {
        return (Style){0};
    }
    Style before = cells[column - 1].style;
    return before.back == 0 && (before.flags & ~STYLE_BOLD) == 0 ? before : (Style){0};
}

static void paint_row(const Painter *painter, const Cell *cells, int width, int row)
{
    cchar_t line[CANVAS_MAX_SIDE];
    int length = 0;
    Style pair_style = {0};
    int pair = 0;
    for (int column = 0; column < width; column++) {
        Style style = cheapest_style(cells, column);
        if (!style_equal(style, pair_style)) {
            pair_style = style;
            pair = color_pair(painter, style);
        }
        int room = column + 1 < width && cells[column + 1].character == CELL_COVERED ? 2 : 1;
        const wchar_t text[] = {showable(painter, cells[column].character, room), L'\0'};
        setcchar(&line[length++], text, attributes(style), 0, &pair);
        column += text[0] >= 0x80 && room == 2;
    }
    mvadd_wchnstr(row, 0, line, length);
}

static bool rows_match(const Cell *a, const Cell *b, int width)
{
    for (int column = 0; column < width; column++) {
        if (a[column].character != b[column].character ||
            !style_equal(a[column].style, b[column].style)) {
            return false;
        }
    }
    return true;
}

void painter_show(Painter *painter, const Canvas *canvas)
{
    Canvas *shown = &painter->shown;
    if (shown->columns != canvas->columns || shown->rows != canvas->rows) {
        canvas_reset(shown, canvas->columns, canvas->rows, canvas->charset);
        erase();
    }
    int width = int_min(canvas->columns, COLS);
    for (int row = 0; row < int_min(canvas->rows, LINES); row++) {
        const Cell *cells = &canvas->cells[row * canvas->columns];
        Cell *old = &shown->cells[row * canvas->columns];
        if (!rows_match(cells, old, width)) {
            paint_row(painter, cells, width, row);
            memcpy(old, cells, (size_t)width * sizeof *cells);
        }
    }
    move(int_clamp(canvas->cursor.row, 0, LINES - 1),
         int_clamp(canvas->cursor.column, 0, COLS - 1));
    refresh();
}
