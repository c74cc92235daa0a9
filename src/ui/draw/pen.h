/* Writes one line of a canvas from left to right, in changing styles, up to a margin. */
#ifndef HEXBARROW_UI_DRAW_PEN_H
#define HEXBARROW_UI_DRAW_PEN_H

#include "base/buffer.h"
#include "ui/draw/palette.h"

typedef struct {
    Canvas *canvas;
    const Palette *palette;
    Point at;
    int margin; /* the first column that it may not use */
} Pen;

/* At the start of the nth line of `rect`. */
Pen pen_on_line(Canvas *canvas, const Palette *palette, Rect rect, int line);

int pen_room(const Pen *pen);

void pen_text(Pen *pen, Ink ink, const char *text);
void pen_write(Pen *pen, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void pen_colored(Pen *pen, Color color, const char *text);
void pen_cell(Pen *pen, Cell cell);
void pen_skip(Pen *pen, int columns);

/* Writes against the margin, and brings the margin in to leave a blank before what it wrote. */
void pen_write_right(Pen *pen, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* Wraps text into `rect` with each line in the middle. Returns the lines that all of it takes. */
int pen_centre(Canvas *canvas, Rect rect, Style style, const char *text);

/* Until it fits in `rect`, cuts text back by a sentence, and puts `mark` after what is left. The
 * first sentence is always kept. */
void pen_shorten(Buffer *text, Rect rect, const char *mark);

#endif
