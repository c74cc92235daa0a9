/* A canvas, put on the terminal by ncurses. */
#ifndef HEXBARROW_TERM_PAINT_H
#define HEXBARROW_TERM_PAINT_H

#include "ui/draw/canvas.h"

typedef struct {
    Pigment fore, back;
    int pair;
} KnownPair;

typedef struct {
    int colors;            /* 0, 8, 16, 256 or COLOR_COUNT_RGB */
    Canvas given;          /* what ncurses was last given; empty if it must be given everything */
    bool is_crowded;       /* with colour pairs, most of which are no longer on the screen */
    KnownPair recent[128]; /* by a hash of their colours, since ncurses' own look-up is slow */
} Painter;

/* ncurses has been started. */
Painter painter_start(void);

/* Makes the next showing clear the screen, and draw all of it. */
void painter_forget(Painter *painter);

void painter_show(Painter *painter, const Canvas *canvas);

#endif
