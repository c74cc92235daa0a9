#include "ui/hud/widgets/sunrise.h"

#include <stdlib.h>
#include <string.h>

/* A pixel is half a cell high. Sizes are in pixels of the smallest picture, whose colours are all
 * among the 256. */
enum {
    GROUND = 2,
    SUN_RADIUS = 10,
    BAND = 4,
    MOUND_RADIUS = 22,
    MOUND_HEIGHT = 11,
    STAR_RARITY = 41,
    SHADOW = 0x080808,
    TURF = 0x005f00,
    LIT_TURF = 0x5f8700,
};

/* From the sun outward. */
static const uint32_t SKY[] = {0xffffd7, 0xffd787, 0xffaf5f, 0xff875f, 0xd75f5f,
                               0xaf5f87, 0x875f87, 0x5f5f87, 0x00005f};

static const char *const VICTOR[] = {
    "     + + +", "     +++++", "   ##  #  ", "   ##  #  ", "    # #   ", "  ####    ",
    " #####    ", "######    ", "#  # #    ", "   # #    ", "   # ##   ", NULL,
};

/* The gate has fallen shut. */
static const char *const GATE[] = {
    " ====       ", " ========   ", " --##=======", " --#####====",
    " --######-- ", " --##=###-- ", "=--#===##--=", NULL,
};

typedef struct {
    int scale;
    int horizon, sun, mound; /* a row, and two columns */
    int sunk;                /* how far the sun has yet to rise */
} Landscape;

/* It stands on the ground, and `height` counts up from there. 0 where there is none of it. */
static uint32_t sprite_color(const char *const sprite[], int across, int height)
{
    int rows = 0;
    while (sprite[rows]) {
        rows++;
    }
    int width = (int)strlen(sprite[0]);
    int column = across + width / 2;
    if (height < 0 || height >= rows || column < 0 || column >= width) {
        return 0;
    }
    switch (sprite[rows - 1 - height][column]) {
    case '#':
        return SHADOW;
    case '+':
        return 0xd78700;
    case '=':
        return 0xafaf87;
    case '-':
        return 0x87875f;
    default:
        return 0;
    }
}

/* The sun is a hex, and so is each band of its light. */
static uint32_t sky_color(const Landscape *land, int x, int y)
{
    int across = abs(x - land->sun);
    int up = abs(land->horizon + land->sunk - y - SUN_RADIUS * land->scale * 2 / 3);
    int beyond = int_max(across, (across + 2 * up) * 3 / 7) - SUN_RADIUS * land->scale;
    int band = beyond < 0 ? 0 : 1 + (beyond + land->sunk) / (BAND * land->scale);
    bool is_star =
        band >= COUNT_OF(SKY) - 2 && (x * x + 7 * x + 23 * y) % (STAR_RARITY * land->scale) == 0;
    return is_star ? SKY[0] : SKY[int_min(band, COUNT_OF(SKY) - 1)];
}

static uint32_t color_at(const Landscape *land, int x, int y)
{
    int scale = land->scale;
    int height = land->horizon - 1 - y;
    uint32_t victor =
        sprite_color(VICTOR, floor_div(x - land->sun, scale), floor_div(height, scale));
    uint32_t gate = sprite_color(GATE, floor_div(x - land->mound, scale), floor_div(height, scale));
    if (victor || gate) {
        return victor ? victor : gate;
    }
    int off = x - land->mound, radius = MOUND_RADIUS * scale;
    int turf = int_max(MOUND_HEIGHT * scale * (radius * radius - off * off) / (radius * radius), 0);
    if (height >= turf) {
        return sky_color(land, x, y);
    }
    return height >= turf - scale && off > -scale * 4 ? LIT_TURF : TURF;
}

void sunrise_draw(const Palette *palette, int percent, Rect rect, Canvas *canvas)
{
    int scale = int_max(rect.height / SUNRISE_HEIGHT, 1);
    Landscape land = {.scale = scale,
                      .horizon = 2 * rect.height - GROUND * scale,
                      .sun = rect.width * 2 / 3,
                      .mound = rect.width / 5,
                      .sunk = SUN_RADIUS * scale * (100 - percent) / 100};
    for (int row = 0; row < rect.height; row++) {
        for (int x = 0; x < rect.width; x++) {
            Pigment top = palette_rgb(palette, color_at(&land, x, 2 * row));
            Pigment foot = palette_rgb(palette, color_at(&land, x, 2 * row + 1));
            canvas_put(canvas, (Point){rect.left + x, rect.top + row}, top == foot ? ' ' : U'▄',
                       (Style){.fore = foot, .back = top});
        }
    }
}
