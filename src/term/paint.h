/* A canvas, copied to ncurses. */
#ifndef HEXBARROW_TERM_PAINT_H
#define HEXBARROW_TERM_PAINT_H

#include "term/environment.h"

typedef struct {
    int colors;  /* 0, 8, 16 or 256 */
    bool is_rgb; /* colours from 8 up are 0xRRGGBB, not numbers */
    Charset charset;
    bool is_console;
    Canvas shown; /* what ncurses has been given */
} Painter;

/* ncurses has been started. */
Painter painter_start(const Environment *environment);
void painter_free(Painter *painter);

/* Makes the next showing a whole one. */
void painter_forget(Painter *painter);

void painter_show(Painter *painter, const Canvas *canvas);

#endif
