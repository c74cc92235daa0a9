/* A screen as a plain grid of cells. All of ui/ draws on one; term/ shows it; tests read it.
 * Whatever falls outside is clipped, and no control character ever reaches a cell. */
#ifndef HEXBARROW_UI_DRAW_CANVAS_H
#define HEXBARROW_UI_DRAW_CANVAS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/rect.h"
#include "base/util.h"

/* One of the terminal's numbered colours plus one, so that 0 is its default. */
typedef uint16_t Pigment;

/* As 0xRRGGBB, in xterm's usual shades. It is not the default. */
uint32_t pigment_rgb(Pigment pigment);

typedef enum {
    STYLE_BOLD = 1 << 0,
    STYLE_REVERSE = 1 << 1,
    STYLE_UNDERLINE = 1 << 2,
} StyleFlag;

/* A zeroed Style is the terminal's plain text. ui/draw/palette.h makes the others. */
typedef struct {
    Pigment fore, back;
    uint32_t flags;
} Style;

static inline bool style_equal(Style a, Style b)
{
    return a.fore == b.fore && a.back == b.back && a.flags == b.flags;
}

enum {
    CELL_COVERED = 0, /* by the double-width character before it */
    CANVAS_MAX_SIDE = 1000,
};

/* It has no padding, so runs of cells can be compared with memcmp. */
typedef struct {
    uint32_t character;
    Style style;
} Cell;

typedef enum {
    CHARSET_UNICODE,
    CHARSET_ASCII, /* anything else is drawn as the ASCII that is most like it */
} Charset;

typedef enum {
    BACKDROP_UNKNOWN,
    BACKDROP_DARK,
    BACKDROP_PALE,
} Backdrop;

/* What a terminal can show. */
typedef struct {
    int colors; /* 0, 8, 16 or 256 */
    Charset charset;
    Backdrop backdrop;
} Abilities;

/* A zeroed Canvas is empty. */
typedef struct {
    int columns, rows;
    Charset charset;
    Point cursor;
    Cell *cells;
} Canvas;

/* Makes it blank, at a size of up to CANVAS_MAX_SIDE each way. */
void canvas_reset(Canvas *canvas, int columns, int rows, Charset charset);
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

void canvas_put(Canvas *canvas, Point at, uint32_t character, Style style);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Style style);

/* Each writes UTF-8 in at most `width` columns, ending in an ellipsis if it has to be cut, and
 * returns the columns used. */
int canvas_text(Canvas *canvas, Point at, int width, Style style, const char *text);
int canvas_printf(Canvas *canvas, Point at, int width, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Writes text from the top of `rect`, broken at blanks and at '\n', leaving out its first `skip`
 * lines. Returns the lines that all of it takes, which may be more than were drawn. */
int canvas_wrap(Canvas *canvas, Rect rect, int skip, Style style, const char *text);

/* Blanks `rect` and draws a border just inside it, with a title unless that is NULL. */
void canvas_box(Canvas *canvas, Rect rect, Style border, const char *title, Style title_style);

/* The columns that text takes on one line, and the lines that it takes when wrapped. */
int canvas_text_width(const char *text);
int canvas_wrap_height(const char *text, int width);

/* A row as UTF-8, without its trailing blanks. */
void canvas_row_text(const Canvas *canvas, int row, char *out, size_t size);

/* The ASCII character that is most like any other. */
uint32_t canvas_ascii(uint32_t character);

#endif
