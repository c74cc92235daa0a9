#include "ui/map/light.h"

#include <string.h>

#include "hex/sight.h"

/* As the crow flies and squared, so that light falls in circles. */
static int square_distance(const Grid *grid, Hex from, Hex to)
{
    Hex offset = grid_offset(grid, from, to);
    return offset.x * offset.x - offset.x * offset.y + offset.y * offset.y;
}

void lights_find(Lights *lights, const View *view)
{
    lights->view = view;
    lights->fire_count = 0;
    for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++) {
        for (int x = -SIGHT_RADIUS; x <= SIGHT_RADIUS; x++) {
            Hex hex = hex_add(view->player.at, (Hex){x, y});
            if (view_spot(view, hex).known >= KNOWN_SHOWN &&
                (view_flags(view, hex) & TERRAIN_HOT) &&
                lights->fire_count < COUNT_OF(lights->fires)) {
                lights->fires[lights->fire_count++] = hex;
            }
        }
    }
}

Light light_at(const Lights *lights, Hex hex)
{
    enum {
        HALF_LAMP = 13, /* the square of the distance at which the lamp gives half */
        FIRE_REACH = 9,
    };
    const Grid *grid = &lights->view->grid;
    int radius = int_max(SIGHT_RADIUS - lights->view->journey.law.values[LAW_DARKNESS], 1);
    int half = HALF_LAMP * radius / SIGHT_RADIUS;
    Light light = {.lamp =
                       100 * half / (half + square_distance(grid, lights->view->player.at, hex))};
    for (int i = 0; i < lights->fire_count; i++) {
        int away = square_distance(grid, lights->fires[i], hex);
        light.fire += away <= FIRE_REACH ? 200 / (2 + away + away * away / 8) : 0;
    }
    light.fire = int_min(light.fire / 10 * 10, 110);
    return light;
}

static uint32_t rgb_of(const Paint *paint)
{
    return (uint32_t)(paint->rgb[0] << 16 | paint->rgb[1] << 8 | paint->rgb[2]);
}

/* The lamp is warm, so what is far from it is blue as well as dark. */
static uint32_t lit(uint32_t rgb, Light light, int percent)
{
    int red = 30 + 95 * light.lamp / 100 + light.fire;
    int green = 32 + 84 * light.lamp / 100 + light.fire / 2;
    int blue = 42 + 58 * light.lamp / 100;
    return rgb_scale(rgb, red * percent / 100, green * percent / 100, blue * percent / 100);
}

/* Each hex that changes band as the player steps is dear to send. So the near band is only the
 * hexes beside them, and the far one begins where few rooms reach. */
static PaintBand band_of(Light light)
{
    if (light.fire >= 60) {
        return PAINT_FIRELIT;
    }
    if (light.lamp >= 82) {
        return PAINT_NEAR;
    }
    return light.lamp >= 30 ? PAINT_MIDDLE : PAINT_FAR;
}

/* A paint that lacks a band has the one before it. */
static Pigment numbered(const Paint *paint, Light light, int tone)
{
    int nth = (int)band_of(light) * PAINT_TONES + tone;
    while (nth >= PAINT_TONES && paint->shades[nth] == 0) {
        nth -= PAINT_TONES;
    }
    return pigment_numbered(paint->shades[nth]);
}

Pigment light_floor(const Palette *palette, const Paint *paint, Light light, int tone)
{
    static const int BRIGHTNESS[PAINT_TONES] = {85, 100, 115};
    if (palette->colors == COLORS_256 && paint->shades[0] != 0) {
        return numbered(paint, light, tone);
    }
    return palette_rgb(palette, lit(rgb_of(paint), light, BRIGHTNESS[tone]));
}

Pigment light_wall(const Palette *palette, const Paint *paint, Light light, int tone)
{
    static const int BRIGHTNESS[PAINT_TONES] = {100, 72, 54};
    if (palette->colors == COLORS_256 && paint->shades[0] != 0) {
        return numbered(paint, light, tone);
    }
    uint32_t rgb = rgb_mix(lit(rgb_of(paint), light, 100), rgb_of(paint), 36);
    return palette_rgb(palette, rgb_shade(rgb, BRIGHTNESS[tone]));
}

static const Palette RGB_PALETTE = {.colors = COLORS_TRUE};
static const Palette NUMBERED_PALETTE = {.colors = COLORS_256};

static Paint paint_of(uint32_t rgb)
{
    return (Paint){.rgb = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb}};
}

/* Rounding would turn it to mud, so in 256 colours it is grey. */
Paint paint_for_floor(Color color)
{
    static const Paint GREYS = {
        .shades = {235, 236, 237, 238, 239, 240, 241, 242, 243, 95, 95, 138}};
    uint32_t tint = pigment_rgb(palette_band(&RGB_PALETTE, color).back);
    Paint paint = paint_of(rgb_mix(0x4c4a4a, tint, 25));
    memcpy(paint.shades, GREYS.shades, sizeof paint.shades);
    return paint;
}

Paint paint_for_wall(Color color)
{
    uint32_t rgb = rgb_mix(pigment_rgb(palette_color(&RGB_PALETTE, color).fore), 0xb8a090, 20);
    Paint paint = paint_of(rgb);
    for (int i = 0; i < COUNT_OF(paint.shades); i++) {
        int percent = 100 - 22 * (i % PAINT_TONES);
        paint.shades[i] = (uint8_t)(pigment_nearest(rgb_shade(rgb, percent)) - 1);
    }
    return paint;
}

/* It is dark, so that it cannot pass for a creature. */
Paint paint_for_fixture(Color color)
{
    Paint paint = paint_of(rgb_shade(pigment_rgb(palette_band(&RGB_PALETTE, color).back), 120));
    paint.shades[0] = (uint8_t)(palette_band(&NUMBERED_PALETTE, color).back - 1);
    paint.shades[1] = 235;
    paint.shades[2] = 233;
    return paint;
}

Paint paint_for_ground(Color color)
{
    Paint paint = paint_of(pigment_rgb(palette_band(&RGB_PALETTE, color).back));
    memset(paint.shades, (int)palette_band(&NUMBERED_PALETTE, color).back - 1, sizeof paint.shades);
    return paint;
}
