/* A canvas, put on the terminal. ncurses draws whole screens, and whatever term/patch.h cannot. */
#ifndef HEXBARROW_TERM_PAINT_H
#define HEXBARROW_TERM_PAINT_H

#include "term/environment.h"
#include "term/patch.h"

typedef struct {
    Medium medium;
    Patcher *patcher; /* may be NULL */
    Canvas shown;     /* empty if what is on the screen is not known */
    bool is_patched;  /* since ncurses last drew, so that it does not know either */
    Buffer patch;
} Painter;

/* ncurses has been started. */
Painter painter_start(const Environment *environment);
void painter_free(Painter *painter);

/* Makes the next showing a whole one. */
void painter_forget(Painter *painter);

void painter_show(Painter *painter, const Canvas *canvas);

#endif
