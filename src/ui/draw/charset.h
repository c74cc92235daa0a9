/* Which characters a terminal draws in one column, and what stands in for the rest. */
#ifndef HEXBARROW_UI_DRAW_CHARSET_H
#define HEXBARROW_UI_DRAW_CHARSET_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    CHARSET_UNICODE,
    CHARSET_NARROW,  /* characters of ambiguous width are drawn wide, so they are not used */
    CHARSET_CONSOLE, /* the Linux console, whose font is small */
    CHARSET_ASCII,
} Charset;

bool charset_has(Charset charset, uint32_t character);

/* The character if the set has it, else the most like it that it has, else '?'. */
uint32_t charset_likeness(Charset charset, uint32_t character);

#endif
