#include "ui/hud/widgets/backdrop.h"

#include "ui/map/light.h"
#include "ui/map/tile.h"

enum {
    DARKEST_GREY = 232, /* of the numbered colours */
    UNLIT = 0x100c14,
};

/* Of 256 colours, the only dark ones that are not garish are greys, so there the light is white. */
static Pigment color_of(const Palette *palette, uint32_t rgb, Hex hex)
{
    int glow = 2000 / (20 + hex.x * hex.x - hex.x * hex.y + hex.y * hex.y);
    int percent = 70 + 30 * light_tone(hex);
    if (palette->colors == COLORS_256) {
        return pigment_numbered(DARKEST_GREY + light_tone(hex) + glow / 34);
    }
    return palette_rgb(palette, rgb_shade(rgb_mix(UNLIT, rgb, glow * 30 / 100), percent));
}

void backdrop_draw(const Palette *palette, uint32_t rgb, Point light, Rect rect, Canvas *canvas)
{
    Rect plane = {rect.left - light.column, rect.top - light.row, rect.width, rect.height};
    HexSpan span = layout_span(LAYOUT_WIDE, plane);
    canvas_fill(canvas, rect, ' ', (Style){0});
    for (int y = span.least.y; y <= span.most.y && palette_is_rich(palette); y++) {
        for (int x = span.least.x; x <= span.most.x; x++) {
            Point cell = layout_cell(LAYOUT_WIDE, (Hex){x, y});
            MapTile tile = {.palette = palette,
                            .shape = layout_shape(LAYOUT_WIDE),
                            .style.back = color_of(palette, rgb, (Hex){x, y})};
            tile_paint(&tile, (Point){cell.column + light.column, cell.row + light.row}, rect,
                       canvas);
        }
    }
}
