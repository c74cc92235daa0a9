#include "ui/draw/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"

static const Cell BLANK = {.character = ' '};

uint32_t pigment_rgb(Pigment pigment)
{
    static const uint32_t BASIC[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                     0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                     0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const uint32_t CUBE[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    enum {
        FIRST_GREY = 232
    };
    uint32_t number = pigment - 1U;
    if (number < COUNT_OF(BASIC)) {
        return BASIC[number];
    }
    if (number >= FIRST_GREY) {
        return (8 + 10 * (number - FIRST_GREY)) * 0x010101;
    }
    number -= COUNT_OF(BASIC);
    return CUBE[number / 36] << 16 | CUBE[number / 6 % 6] << 8 | CUBE[number % 6];
}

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

uint32_t canvas_ascii(uint32_t character)
{
    static const struct {
        char likeness;
        const wchar_t *originals;
    } LIKENESSES[] = {
        {'.', L"·…⋅∙"},  {'#', L"█▓■▟▙▜▛▀▄"}, {':', L"▒░"},
        {'-', L"─━–—−"}, {'|', L"│┃"},        {'+', L"┌┐└┘╭╮╰╯├┤┬┴┼†"},
        {'<', L"←◀‹«"},  {'>', L"→▶▸›»"},     {'^', L"↑▲°"},
        {'v', L"↓▼"},    {'`', L"↖"},         {'\'', L"↗‘’"},
        {',', L"↙"},     {'\\', L"↘"},        {'"', L"“”"},
        {'o', L"●◆"},    {'-', L"○•"},        {'x', L"×"},
        {'~', L"≈"},     {' ', L"\u00a0"},
    };
    if (character < 0x80) {
        return character;
    }
    for (int i = 0; i < COUNT_OF(LIKENESSES); i++) {
        if (wcschr(LIKENESSES[i].originals, (wchar_t)character)) {
            return (uint32_t)LIKENESSES[i].likeness;
        }
    }
    return '?';
}

static void set_cell(Canvas *canvas, Point at, Cell cell)
{
    if (rect_contains(canvas_bounds(canvas), at)) {
        canvas->cells[at.row * canvas->columns + at.column] = cell;
    }
}

void canvas_put(Canvas *canvas, Point at, uint32_t character, Style style)
{
    if (character < ' ' || character > '~') {
        character = text_is_control(character)         ? '?'
                    : canvas->charset == CHARSET_ASCII ? canvas_ascii(character)
                                                       : character;
    }
    set_cell(canvas, at, (Cell){character, style});
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Style style)
{
    for (int row = rect.top; row < rect.top + rect.height; row++) {
        for (int column = rect.left; column < rect.left + rect.width; column++) {
            canvas_put(canvas, (Point){column, row}, character, style);
        }
    }
}

/* One character of a text. */
typedef struct {
    uint32_t character;
    size_t size;
    int width;
} Letter;

static Letter read_letter(const char *text)
{
    Letter letter = {.character = (unsigned char)*text, .size = 1, .width = 1};
    if (letter.character < 0x80) {
        return letter;
    }
    letter.size = utf8_decode(text, strnlen(text, UTF8_MAX), &letter.character);
    if (letter.size == 0) {
        return (Letter){.character = '?', .size = 1, .width = 1};
    }
    int width = wcwidth((wchar_t)letter.character);
    letter.width = width < 0 ? 1 : width;
    return letter;
}

/* Writes the text from `text` up to `end` while it fits. Returns the columns used. */
static int put_letters(Canvas *canvas, Point at, int width, Style style, const char *text,
                       const char *end)
{
    int used = 0;
    while (text < end) {
        Letter letter = read_letter(text);
        if (used + letter.width > width) {
            break;
        }
        if (letter.width > 0) {
            canvas_put(canvas, (Point){at.column + used, at.row}, letter.character, style);
        }
        if (letter.width > 1) {
            uint32_t rest = canvas->charset == CHARSET_ASCII ? '?' : CELL_COVERED;
            set_cell(canvas, (Point){at.column + used + 1, at.row}, (Cell){rest, style});
        }
        used += letter.width;
        text += letter.size;
    }
    return used;
}

int canvas_text_width(const char *text)
{
    int width = 0;
    while (*text != '\0') {
        Letter letter = read_letter(text);
        width += letter.width;
        text += letter.size;
    }
    return width;
}

int canvas_text(Canvas *canvas, Point at, int width, Style style, const char *text)
{
    size_t size = strlen(text);
    bool is_cut = width > 0 && size > (size_t)width && canvas_text_width(text) > width;
    int used = put_letters(canvas, at, width - is_cut, style, text, text + size);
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

/* Where the first line of some text ends. A word too long for any line is cut. */
static const char *line_end(const char *text, int width)
{
    const char *last_blank = NULL;
    const char *at = text;
    for (int used = 0; *at != '\0' && *at != '\n';) {
        Letter letter = read_letter(at);
        last_blank = letter.character == ' ' && at > text && at[-1] != ' ' ? at : last_blank;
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
        text += *text == '\n';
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
    canvas_fill(canvas, rect_inset(rect, 1, 1), ' ', (Style){0});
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
        uint32_t character = canvas_get(canvas, (Point){column, row}).character;
        char bytes[UTF8_MAX];
        size_t count = character == CELL_COVERED ? 0 : utf8_encode(character, bytes);
        if (length + count >= size) {
            break;
        }
        memcpy(out + length, bytes, count);
        length += count;
        kept = character == ' ' ? kept : length;
    }
    out[kept] = '\0';
}
