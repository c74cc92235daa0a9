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

/* How much light is on a surface, where there are only 256 colours to tell it with. */
typedef enum {
    PAINT_FAR,
    PAINT_MIDDLE,
    PAINT_NEAR,
    PAINT_FIRELIT,
    PAINT_BAND_COUNT,
} PaintBand;

enum {
    PAINT_TONES = 3 /* of a floor, so that no neighbours match; or a wall's top and two faces */
};

/* The colour of a surface. Where either part is zeroed, it is worked out from what there is. */
typedef struct {
    uint8_t rgb[3];
    uint8_t
        shades[PAINT_BAND_COUNT * PAINT_TONES]; /* of 256, by band; a zeroed one is as the last */
} Paint;

typedef struct {
    const char *name; /* as in mid-sentence, with no article: "bone archer", "Hollow King" */
    char glyph;       /* ASCII; for terrain, also its character in level files */
    uint32_t symbol;  /* drawn in place of the glyph where Unicode can be; 0 for none */
    Color color;
} Look;

#endif
