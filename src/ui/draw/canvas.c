#include "ui/draw/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"

static const Cell BLANK = {.character = ' '};

void canvas_reset(Canvas *canvas, int columns, int rows, Charset charset)
{
    columns = int_clamp(columns, 0, CANVAS_MAX_SIDE);
    rows = int_clamp(rows, 0, CANVAS_MAX_SIDE);
    int count = columns * rows;
    Cell *cells = canvas->cells;
    if (!cells || count != canvas->columns * canvas->rows) {
        cells = memory_resize(cells, (size_t)count + 1, sizeof *cells);
    }
    for (int i = 0; i < int_min(columns, count); i++) {
        cells[i] = BLANK;
    }
    for (int row = 1; row < rows; row++) {
        memcpy(&cells[row * columns], cells, (size_t)columns * sizeof *cells);
    }
    *canvas = (Canvas){.columns = columns, .rows = rows, .charset = charset, .cells = cells};
}

void canvas_lengthen(Canvas *canvas, int rows)
{
    Rect added = {0, canvas->rows, canvas->columns, rows - canvas->rows};
    if (added.height > 0) {
        canvas->cells =
            memory_resize(canvas->cells, (size_t)added.width * (size_t)rows, sizeof(Cell));
        canvas->rows = rows;
        canvas_fill(canvas, added, ' ', (Style){0});
    }
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Cell canvas_get(const Canvas *canvas, Point at)
{
    bool inside = rect_contains(canvas_bounds(canvas), at);
    return inside ? canvas->cells[at.row * canvas->columns + at.column] : BLANK;
}

void canvas_grapheme(const Canvas *canvas, Cell cell, wchar_t out[GRAPHEME_MAX + 1])
{
    if (cell.character >= CELL_COMPOSED) {
        wcscpy(out, canvas->composed[cell.character - CELL_COMPOSED]);
    } else {
        out[0] = (wchar_t)cell.character;
        out[1] = L'\0';
    }
}

static uint32_t showable(const Canvas *canvas, uint32_t character)
{
    if (character >= ' ' && character <= '~') {
        return character;
    }
    return text_is_control(character) ? '?' : charset_likeness(canvas->charset, character);
}

static inline void set_cell(Canvas *canvas, Point at, uint32_t character, Style style)
{
    if (rect_contains(canvas_bounds(canvas), at)) {
        Cell *cell = &canvas->cells[at.row * canvas->columns + at.column];
        style.back = style.back ? style.back : cell->style.back;
        *cell = (Cell){character, style};
    }
}

void canvas_put(Canvas *canvas, Point at, uint32_t character, Style style)
{
    set_cell(canvas, at, showable(canvas, character), style);
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Style style)
{
    Cell cell = {showable(canvas, character), style};
    int right = int_min(rect.left + rect.width, canvas->columns);
    int bottom = int_min(rect.top + rect.height, canvas->rows);
    for (int row = int_max(rect.top, 0); row < bottom; row++) {
        for (int column = int_max(rect.left, 0); column < right; column++) {
            canvas->cells[row * canvas->columns + column] = cell;
        }
    }
}

/* What stands in a cell for a base and its marks: the base alone, if there is no room for them. */
static uint32_t keep_composed(Canvas *canvas, const wchar_t *parts)
{
    if (parts[0] == L'\0' || parts[1] == L'\0' ||
        canvas->composed_count == COUNT_OF(canvas->composed)) {
        return (uint32_t)parts[0];
    }
    wcscpy(canvas->composed[canvas->composed_count], parts);
    return (uint32_t)(CELL_COMPOSED + canvas->composed_count++);
}

void canvas_copy(Canvas *canvas, Point at, const Canvas *source, Point from, Style style)
{
    wchar_t parts[GRAPHEME_MAX + 1];
    canvas_grapheme(source, canvas_get(source, from), parts);
    set_cell(canvas, at, keep_composed(canvas, parts), style);
}

void canvas_overlay_row(Canvas *canvas, Point at, const Canvas *source, int row)
{
    const Cell *cells = &source->cells[row * source->columns];
    for (int column = 0; column < source->columns; column++) {
        Cell cell = cells[column];
        Point to = {at.column + column, at.row};
        if (cell.character >= CELL_COMPOSED) {
            canvas_copy(canvas, to, source, (Point){column, row}, cell.style);
        } else if (memcmp(&cell, &BLANK, sizeof BLANK) != 0) {
            set_cell(canvas, to, cell.character, cell.style);
        }
    }
}

static uint32_t compose(Canvas *canvas, const char *text, Grapheme grapheme)
{
    wchar_t parts[GRAPHEME_MAX + 1] = {(wchar_t)grapheme.character};
    int count = 1;
    for (size_t at = 0, size = 1; at < grapheme.size && size > 0; at += size) {
        uint32_t part = 0;
        size = utf8_decode(text + at, grapheme.size - at, &part);
        if (at > 0 && size > 0 && count < GRAPHEME_MAX && text_character_width(part) == 0) {
            parts[count++] = (wchar_t)part;
        }
    }
    return keep_composed(canvas, parts);
}

static void put_grapheme(Canvas *canvas, Point at, Style style, const char *text, Grapheme grapheme)
{
    uint32_t shown = showable(canvas, grapheme.character);
    bool is_itself = shown == grapheme.character;
    if (is_itself && grapheme.size > 1 && canvas->charset <= CHARSET_NARROW) {
        shown = compose(canvas, text, grapheme);
    }
    bool is_wide = is_itself && grapheme.width > 1 && text_character_width(grapheme.character) > 1;
    for (int i = 0; i < grapheme.width; i++) {
        uint32_t rest = is_wide && i == 1 ? CELL_COVERED : ' ';
        set_cell(canvas, (Point){at.column + i, at.row}, i == 0 ? shown : rest, style);
    }
}

/* Writes the text from `text` up to `end` while it fits. Returns the columns used. */
static int put_letters(Canvas *canvas, Point at, int width, Style style, const char *text,
                       const char *end)
{
    if (text_is_plain(text, (size_t)(end - text))) {
        int length = int_clamp(width, 0, (int)(end - text));
        for (int i = 0; i < length && at.row < canvas->rows; i++) {
            set_cell(canvas, (Point){at.column + i, at.row}, (uint32_t)text[i], style);
        }
        return length;
    }
    int used = 0;
    while (text < end) {
        Grapheme grapheme = text_grapheme(text);
        if (used + grapheme.width > width) {
            break;
        }
        put_grapheme(canvas, (Point){at.column + used, at.row}, style, text, grapheme);
        used += grapheme.width;
        text += grapheme.size;
    }
    return used;
}

int canvas_text(Canvas *canvas, Point at, int width, Style style, const char *text)
{
    size_t size = strlen(text);
    bool is_cut = width > 0 && size > (size_t)width && text_width(text) > width;
    int used = put_letters(canvas, at, is_cut ? width - 1 : width, style, text, text + size);
    if (is_cut) {
        canvas_put(canvas, (Point){at.column + used++, at.row}, L'…', style);
    }
    return used;
}

int canvas_printf(Canvas *canvas, Point at, int width, Style style, const char *format, ...)
{
    char text[CANVAS_MAX_SIDE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, at, width, style, text);
}

static bool is_closing_figure(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && (text[digits] == '\0' || text[digits] == '\n');
}

/* Where the first line of some text ends. A word too long for any line is cut, and a closing figure
 * takes the word before it to the next line. */
static const char *line_end(const char *text, int width)
{
    size_t size = strcspn(text, "\n");
    if (width >= 0 && size <= (size_t)width && text_is_plain(text, size)) {
        return text + size;
    }
    const char *last_blank = NULL;
    const char *at = text;
    for (int used = 0; *at != '\0' && *at != '\n';) {
        Grapheme letter = text_grapheme(at);
        if (letter.character == ' ' && at > text && at[-1] != ' ' &&
            !(last_blank && is_closing_figure(at + 1))) {
            last_blank = at;
        }
        used += letter.width;
        if (used > width && at > text) {
            return last_blank ? last_blank : at;
        }
        at += letter.size;
    }
    return at;
}

int canvas_wrap(Canvas *canvas, Rect rect, int skip, Style style, const char *text)
{
    int count = 0;
    for (; *text != '\0'; count++) {
        const char *end = line_end(text, rect.width);
        if (count >= skip && count - skip < rect.height) {
            Point at = {rect.left, rect.top + count - skip};
            put_letters(canvas, at, rect.width, style, text, end);
        }
        text = end + strspn(end, " ");
        if (*text == '\n') {
            text++;
        }
    }
    return count;
}

int canvas_wrap_height(const char *text, int width)
{
    return canvas_wrap(&(Canvas){0}, (Rect){.width = width}, 0, (Style){0}, text);
}

void canvas_box(Canvas *canvas, Rect rect, Style border, const char *title, Style title_style)
{
    if (rect.width < 2 || rect.height < 2) {
        return;
    }
    int right = rect.left + rect.width - 1;
    int bottom = rect.top + rect.height - 1;
    canvas_fill(canvas, rect, L'─', border);
    canvas_fill(canvas, rect_inset(rect, 0, 1), L'│', border);
    canvas_fill(canvas, rect_inset(rect, 1, 1), ' ', (Style){.back = border.back});
    canvas_put(canvas, (Point){rect.left, rect.top}, L'┌', border);
    canvas_put(canvas, (Point){right, rect.top}, L'┐', border);
    canvas_put(canvas, (Point){rect.left, bottom}, L'└', border);
    canvas_put(canvas, (Point){right, bottom}, L'┘', border);
    if (title) {
        canvas_printf(canvas, (Point){rect.left + 2, rect.top}, rect.width - 4, title_style, " %s ",
                      title);
    }
}

void canvas_row_text(const Canvas *canvas, int row, char *out, size_t size)
{
    size_t length = 0;
    size_t kept = 0;
    for (int column = 0; column < canvas->columns; column++) {
        wchar_t parts[GRAPHEME_MAX + 1];
        char bytes[GRAPHEME_MAX * UTF8_MAX];
        size_t count = 0;
        canvas_grapheme(canvas, canvas_get(canvas, (Point){column, row}), parts);
        for (const wchar_t *part = parts; *part != L'\0'; part++) {
            count += utf8_encode((uint32_t)*part, bytes + count);
        }
        if (length + count >= size) {
            break;
        }
        memcpy(out + length, bytes, count);
        length += count;
        kept = parts[0] == L' ' ? kept : length;
    }
    out[kept] = '\0';
}
