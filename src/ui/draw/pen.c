#include "ui/draw/pen.h"

#include "base/text.h"
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    TEXT_SIZE = 512
};

Pen pen_on_line(Canvas *canvas, const Palette *palette, Rect rect, int line)
{
    return (Pen){canvas, palette, {rect.left, rect.top + line}, rect.left + rect.width};
}

int pen_room(const Pen *pen)
{
    return pen->margin - pen->at.column;
}

void pen_text(Pen *pen, Ink ink, const char *text)
{
    Style style = palette_ink(pen->palette, ink);
    pen_skip(pen, canvas_text(pen->canvas, pen->at, pen_room(pen), style, text));
}

void pen_write(Pen *pen, Ink ink, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_text(pen, ink, text);
}

void pen_colored(Pen *pen, Color color, const char *text)
{
    pen_skip(pen, canvas_text(pen->canvas, pen->at, pen_room(pen),
                              palette_color(pen->palette, color), text));
}

void pen_cell(Pen *pen, Cell cell)
{
    if (pen_room(pen) > 0) {
        canvas_put(pen->canvas, pen->at, cell.character, cell.style);
        pen_skip(pen, 1);
    }
}

void pen_skip(Pen *pen, int columns)
{
    pen->at.column += columns;
}

void pen_write_right(Pen *pen, Ink ink, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int width = int_min(text_width(text), pen_room(pen));
    if (width > 0) {
        Point at = {pen->margin - width, pen->at.row};
        canvas_text(pen->canvas, at, width, palette_ink(pen->palette, ink), text);
        pen->margin = at.column - 1;
    }
}

int pen_centre(Canvas *canvas, Rect rect, Style style, const char *text)
{
    Canvas page = {0};
    canvas_reset(&page, int_max(rect.width, 1), int_max(rect.height, 1), canvas->charset);
    int lines = canvas_wrap_height(text, page.columns);
    Rect evened = canvas_bounds(&page); /* so that no word is left alone on the last line */
    while (lines > 1 && evened.width > page.columns * 2 / 3 &&
           canvas_wrap_height(text, evened.width - 1) == lines) {
        evened.width--;
    }
    canvas_wrap(&page, evened, 0, (Style){0}, text);
    for (int row = 0; row < int_min(lines, rect.height); row++) {
        char line[TEXT_SIZE];
        canvas_row_text(&page, row, line, sizeof line);
        Point at = {rect.left + (rect.width - text_width(line)) / 2, rect.top + row};
        canvas_text(canvas, at, rect.width, style, line);
    }
    canvas_free(&page);
    return lines;
}

void pen_shorten(Buffer *text, Rect rect, const char *mark)
{
    size_t kept = text->length;
    while (kept > 1 && canvas_wrap_height(text->bytes, rect.width) > rect.height) {
        do {
            kept--;
        } while (kept > 1 &&
                 !(text->bytes[kept - 1] == '.' && isspace((unsigned char)text->bytes[kept])));
        if (kept > 1) {
            buffer_cut(text, kept);
            buffer_add_text(text, mark);
        }
    }
}
