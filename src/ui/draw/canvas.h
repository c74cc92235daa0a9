/* A screen as a plain grid of cells. All of ui/ draws on one; term/ shows it; tests read it.
 * Whatever falls outside is clipped, and no control character ever reaches a cell. */
#ifndef HEXBARROW_UI_DRAW_CANVAS_H
#define HEXBARROW_UI_DRAW_CANVAS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/rect.h"
#include "base/util.h"
#include "ui/draw/charset.h"
#include "ui/draw/pigment.h"

typedef enum {
    STYLE_BOLD = 1 << 0,
    STYLE_REVERSE = 1 << 1,
    STYLE_UNDERLINE = 1 << 2,
} StyleFlag;

/* A zeroed Style is the canvas's plain text. ui/draw/palette.h makes the others. */
typedef struct {
    Pigment fore, back;
    uint32_t flags;
} Style;

static inline bool style_equal(Style a, Style b)
{
    return a.fore == b.fore && a.back == b.back && a.flags == b.flags;
}

enum {
    CELL_COVERED = 0,         /* by the double-width character before it */
    CELL_COMPOSED = 0x110000, /* and up: a character with combining marks, in Canvas.composed */
    GRAPHEME_MAX = 4,         /* characters in one cell */
    CANVAS_MAX_SIDE = 1000,
    COLOR_COUNT_RGB = 1 << 24,
};

/* It has no padding, so runs of cells can be compared with memcmp. */
typedef struct {
    uint32_t character;
    Style style;
} Cell;

/* What a terminal can show. */
typedef struct {
    int colors; /* 0, 8, 16, 256 or COLOR_COUNT_RGB */
    Charset charset;
    bool may_take_rgb; /* it can be sent 24-bit colour, whether or not that is known to work */
} Abilities;

/* A zeroed Canvas is empty. */
typedef struct {
    int columns, rows;
    Charset charset;
    Point cursor;
    Style plain; /* the colours of cells that have none; zeroed, the terminal's own */
    Cell *cells;
    int composed_count;
    wchar_t composed[64][GRAPHEME_MAX + 1];
} Canvas;

/* Makes it blank, at a size of up to CANVAS_MAX_SIDE each way. */
void canvas_reset(Canvas *canvas, int columns, int rows, Charset charset);

/* Adds blank rows at its foot, until it has that many. */
void canvas_lengthen(Canvas *canvas, int rows);
void canvas_free(Canvas *canvas);

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->columns, canvas->rows};
}

/* The cursor, or the nearest cell to it. The canvas is not empty. */
static inline Point canvas_cursor(const Canvas *canvas)
{
    return (Point){int_clamp(canvas->cursor.column, 0, canvas->columns - 1),
                   int_clamp(canvas->cursor.row, 0, canvas->rows - 1)};
}

/* A blank if it is outside. */
Cell canvas_get(const Canvas *canvas, Point at);

/* Its style as it will be shown. */
static inline Style canvas_resolve(const Canvas *canvas, Style style)
{
    return (Style){style.fore ? style.fore : canvas->plain.fore,
                   style.back ? style.back : canvas->plain.back, style.flags};
}

/* Its character, and any combining marks. */
void canvas_grapheme(const Canvas *canvas, Cell cell, wchar_t out[GRAPHEME_MAX + 1]);

/* A style with no background keeps the one that is there, except in canvas_fill(). */
void canvas_put(Canvas *canvas, Point at, uint32_t character, Style style);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Style style);

/* Puts a cell of another canvas, in a style that may be its own. */
void canvas_copy(Canvas *canvas, Point at, const Canvas *source, Point from, Style style);

/* Puts what has been drawn on a row of another canvas, and leaves the cells under the rest. */
void canvas_overlay_row(Canvas *canvas, Point at, const Canvas *source, int row);

/* Each writes UTF-8 in at most `width` columns, ending in an ellipsis if it has to be cut, and
 * returns the columns used. */
int canvas_text(Canvas *canvas, Point at, int width, Style style, const char *text);
int canvas_printf(Canvas *canvas, Point at, int width, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Writes text from the top of `rect`, broken at blanks and at '\n', leaving out its first `skip`
 * lines. Returns the lines that all of it takes, which may be more than were drawn. */
int canvas_wrap(Canvas *canvas, Rect rect, int skip, Style style, const char *text);

/* Blanks `rect` to the border's background and draws the border just inside it, with a title unless
 * that is NULL. */
void canvas_box(Canvas *canvas, Rect rect, Style border, const char *title, Style title_style);

/* The lines that text takes when wrapped. */
int canvas_wrap_height(const char *text, int width);

/* A row as UTF-8, without its trailing blanks. */
void canvas_row_text(const Canvas *canvas, int row, char *out, size_t size);

#endif
