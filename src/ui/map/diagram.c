/* Diagrams are in tiles whichever view is in use, since a honeycomb would not fit beside text. */
#include "ui/map/diagram.h"

#include "ui/map/sprite.h"

static void include(Rect *bounds, Hex hex)
{
    Rect cells = layout_cells(LAYOUT_COMPACT, hex);
    int right = int_max(bounds->left + bounds->width, cells.left + cells.width);
    int bottom = int_max(bounds->top + bounds->height, cells.top + cells.height);
    bounds->left = int_min(bounds->left, cells.left);
    bounds->top = int_min(bounds->top, cells.top);
    bounds->width = right - bounds->left;
    bounds->height = bottom - bounds->top;
}

/* Room for everything in it, and for the six hexes round the attacker. */
static Rect diagram_bounds(const Diagram *diagram)
{
    Rect bounds = layout_cells(LAYOUT_COMPACT, (Hex){0, 0});
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        include(&bounds, hex_unit(direction));
    }
    for (int i = 0; i < diagram->struck->count; i++) {
        include(&bounds, diagram->struck->hexes[i]);
    }
    if (diagram->victim) {
        include(&bounds, diagram->victim_at);
    }
    return bounds;
}

static void draw_hex(const Palette *palette, const Diagram *diagram, Hex hex, Point at,
                     Canvas *canvas)
{
    static const Look PLAYER = {.glyph = '@', .color = COLOR_SNOW};
    static const Look FLOOR = {.glyph = '.', .symbol = L'·', .color = COLOR_GREY};
    const Look *look = &FLOOR;
    if (hex_length(hex) == 0) {
        look = diagram->attacker ? diagram->attacker : &PLAYER;
    } else if (diagram->victim && hex_equal(hex, diagram->victim_at)) {
        look = diagram->victim;
    }
    bool is_struck = hexlist_has(diagram->struck, hex);
    Style style =
        is_struck ? palette_wash(palette, WASH_THREAT) : palette_color(palette, look->color);
    canvas_put(canvas, at, palette_glyph(palette, look), style);
    if (is_struck) {
        canvas_put(canvas, (Point){at.column + 1, at.row}, SIGN_THREAT,
                   palette_wash(palette, WASH_THREAT));
    }
}

Rect diagram_draw(const Display *display, const Diagram *diagram, Point corner, Canvas *canvas)
{
    Rect bounds = diagram_bounds(diagram);
    for (int i = 0; canvas && i < bounds.width * bounds.height; i++) {
        Point within = {i % bounds.width, i / bounds.width};
        Point on_plane = {bounds.left + within.column, bounds.top + within.row};
        Hex hex = layout_hex(LAYOUT_COMPACT, on_plane);
        bool is_glyph = layout_cell(LAYOUT_COMPACT, hex).column == on_plane.column;
        if (is_glyph && within.column + 1 < bounds.width) {
            Point at = {corner.column + within.column, corner.row + within.row};
            draw_hex(&display->palette, diagram, hex, at, canvas);
        }
    }
    return (Rect){corner.column, corner.row, bounds.width, bounds.height};
}
