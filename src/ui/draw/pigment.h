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

/* The nearest of the 240 numbered colours that every terminal draws alike. */
Pigment pigment_nearest(uint32_t rgb);

/* The ratio by which WCAG judges text, in tenths: 45 is legible, and 210 is black on white. */
int pigment_contrast(Pigment a, Pigment b);

/* `percent` of the way from one 0xRRGGBB to another. */
uint32_t rgb_mix(uint32_t from, uint32_t to, int percent);

/* `percent` as bright, up to full. */
uint32_t rgb_shade(uint32_t rgb, int percent);

/* Each channel times its own percentage, up to full. */
uint32_t rgb_scale(uint32_t rgb, int red, int green, int blue);

#endif
