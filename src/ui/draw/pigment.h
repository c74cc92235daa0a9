/* Colours, as a terminal is sent them. */
#ifndef HEXBARROW_UI_DRAW_PIGMENT_H
#define HEXBARROW_UI_DRAW_PIGMENT_H

#include <stdint.h>

/* 0 for none; one of the terminal's numbered colours plus one; or PIGMENT_RGB | 0xRRGGBB. */
typedef uint32_t Pigment;

enum {
    PIGMENT_RGB = 1 << 24
};

static inline Pigment pigment_numbered(int number)
{
    return (Pigment)number + 1;
}

/* As 0xRRGGBB, with the numbered ones in xterm's shades. It is not 0. */
uint32_t pigment_rgb(Pigment pigment);

/* The ratio by which WCAG judges text, in tenths: 45 is legible, and 210 is black on white. */
int pigment_contrast(Pigment a, Pigment b);

#endif
