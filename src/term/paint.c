#include "term/paint.h"

#include <curses.h>
#include <string.h>

Painter painter_start(const Environment *environment)
{
    Medium medium = {.charset = environment->charset, .is_console = environment->is_console};
    if (has_colors() && start_color() == OK && COLORS >= 8 && use_default_colors() == OK) {
        medium.colors = COLORS >= 256 ? 256 : COLORS >= 16 ? 16 : 8;
        medium.is_rgb = COLORS > 256;
    }
    return (Painter){medium, .patcher = environment->takes_modes ? patcher_new(medium) : NULL};
}

void painter_free(Painter *painter)
{
    patcher_free(painter->patcher);
    canvas_free(&painter->shown);
    buffer_free(&painter->patch);
}

void painter_forget(Painter *painter)
{
    canvas_free(&painter->shown);
    clearok(curscr, TRUE);
}

static int color_pair(const Medium *medium, Style style)
{
    int fore = medium_color(medium, style.fore);
    int back = medium_color(medium, style.back);
    bool is_default = fore == MEDIUM_DEFAULT_COLOR && back == MEDIUM_DEFAULT_COLOR;
    return is_default ? 0 : int_max(alloc_pair(fore, back), 0);
}

static attr_t attributes(Style style)
{
    return (style.flags & STYLE_BOLD ? A_BOLD : 0) | (style.flags & STYLE_REVERSE ? A_REVERSE : 0) |
           (style.flags & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

static void paint_row(const Medium *medium, const Cell *cells, int width, int row)
{
    for (int column = 0; column < width; column++) {
        Cell cell = cells[column];
        int room = column + 1 < width && cells[column + 1].character == CELL_COVERED ? 2 : 1;
        const wchar_t text[] = {(wchar_t)medium_character(medium, cell.character, room), L'\0'};
        int pair = color_pair(medium, cell.style);
        cchar_t painted;
        setcchar(&painted, text, attributes(cell.style), 0, &pair);
        mvadd_wch(row, column, &painted);
        column += text[0] >= 0x80 && room == 2;
    }
}

static void paint_whole(Painter *painter, const Canvas *canvas)
{
    if (painter->is_patched) {
        clearok(curscr, TRUE);
    }
    erase();
    for (int row = 0; row < int_min(canvas->rows, LINES); row++) {
        paint_row(&painter->medium, &canvas->cells[row * canvas->columns],
                  int_min(canvas->columns, COLS), row);
    }
    Point cursor = canvas_cursor(canvas);
    move(cursor.row, cursor.column);
    refresh();

    canvas_reset(&painter->shown, canvas->columns, canvas->rows, canvas->charset);
    memcpy(painter->shown.cells, canvas->cells,
           (size_t)(canvas->columns * canvas->rows) * sizeof *canvas->cells);
    painter->shown.cursor = cursor;
    painter->is_patched = false;
}

static bool fills_window(const Canvas *canvas)
{
    return canvas->columns == COLS && canvas->rows == LINES;
}

void painter_show(Painter *painter, const Canvas *canvas)
{
    buffer_cut(&painter->patch, 0);
    if (painter->patcher && fills_window(canvas) && fills_window(&painter->shown) &&
        patcher_patch(painter->patcher, &painter->shown, canvas, &painter->patch)) {
        medium_write(painter->patch.bytes, painter->patch.length);
        painter->is_patched = true;
    } else {
        paint_whole(painter, canvas);
    }
}
