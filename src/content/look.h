/* How a thing is named and drawn. Colours are names: each palette decides what they look like. */
#ifndef HEXBARROW_CONTENT_LOOK_H
#define HEXBARROW_CONTENT_LOOK_H

#include <stdint.h>

typedef enum {
    COLOR_NONE,
    COLOR_SNOW,
    COLOR_BONE,
    COLOR_GREY,
    COLOR_SLATE,
    COLOR_SCARLET,
    COLOR_RUST,
    COLOR_ORANGE,
    COLOR_GOLD,
    COLOR_LEMON,
    COLOR_SAND,
    COLOR_BROWN,
    COLOR_LIME,
    COLOR_LEAF,
    COLOR_MOSS,
    COLOR_TEAL,
    COLOR_ICE,
    COLOR_SKY,
    COLOR_NAVY,
    COLOR_VIOLET,
    COLOR_PLUM,
    COLOR_PINK,
    COLOR_COUNT,
} Color;

typedef struct {
    const char *name; /* as in mid-sentence, with no article: "bone archer", "Hollow King" */
    char glyph;       /* ASCII; for terrain, also its character in level files */
    uint32_t symbol;  /* drawn in place of the glyph where Unicode can be; 0 for none */
    Color color;
} Look;

#endif
