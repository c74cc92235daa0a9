/* What a cell's character and colours become on one terminal, and how bytes get there. */
#ifndef HEXBARROW_TERM_MEDIUM_H
#define HEXBARROW_TERM_MEDIUM_H

#include "ui/draw/canvas.h"

enum {
    MEDIUM_DEFAULT_COLOR = -1
};

typedef struct {
    int colors;  /* 0, 8, 16 or 256 */
    bool is_rgb; /* colours from 8 up are 0xRRGGBB, not numbers */
    Charset charset;
    bool is_console; /* the Linux console, whose font is small */
} Medium;

int medium_color(const Medium *medium, Pigment pigment);

/* The character if it can be shown in the `room` columns that it has, else a likeness. */
uint32_t medium_character(const Medium *medium, uint32_t character, int room);

/* Writes to the terminal behind ncurses' back; it has nothing buffered between refreshes. A failure
 * is not reported, since a terminal that has gone is noticed when it is next read. */
void medium_write(const char *bytes, size_t length);

#endif
