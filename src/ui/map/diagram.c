#include "ui/map/diagram.h"

#include <string.h>

#include "base/text.h"
#include "ui/map/light.h"
#include "ui/map/tile.h"

static Rect joined(Rect a, Rect b)
{
    int left = int_min(a.left, b.left);
    int top = int_min(a.top, b.top);
    return (Rect){left, top, int_max(a.left + a.width, b.left + b.width) - left,
                  int_max(a.top + a.height, b.top + b.height) - top};
}

Rect pieces_measure(Layout layout, const Piece pieces[], int count)
{
    Rect bounds = count > 0 ? layout_cells(layout, pieces[0].at) : (Rect){0};
    for (int i = 1; i < count; i++) {
        bounds = joined(bounds, layout_cells(layout, pieces[i].at));
    }
    return bounds;
}

static void lay_plain_piece(const Piece *piece, MapTile *tile)
{
    static const char *const GLYPHS[] = {[PIECE_FLOOR] = "·", [PIECE_CHASM] = "::"};
    if (piece->kind == PIECE_WALL) {
        tile->texture = (Cell){L'▓', palette_ink(tile->palette, INK_FAINT)};
    } else if (piece->text[0] == '\0') {
        tile_write(tile, 0, GLYPHS[piece->kind], palette_ink(tile->palette, INK_FAINT));
    }
}

static void lay_piece(const Piece *piece, MapTile *tile)
{
    const Palette *palette = tile->palette;
    Light light = {.lamp = 65};
    if (piece->kind == PIECE_TOKEN) {
        tile->style = palette_is_colorless(palette) ? (Style){.flags = STYLE_BOLD}
                                                    : palette_badge(palette, piece->color);
    } else if (piece->kind == PIECE_MARKED) {
        tile->style = palette_is_rich(palette) ? palette_band(palette, piece->color)
                                               : palette_badge(palette, piece->color);
        tile->style.flags |= palette_is_rich(palette) ? STYLE_BOLD : 0;
    } else if (!palette_is_rich(palette)) {
        lay_plain_piece(piece, tile);
    } else if (piece->kind == PIECE_WALL) {
        Paint paint = paint_for_wall(COLOR_SAND);
        tile->style.back = light_wall(palette, &paint, light, 0);
        tile->sides[DIRECTION_SW] = light_wall(palette, &paint, light, 1);
        tile->sides[DIRECTION_SE] = light_wall(palette, &paint, light, 2);
    } else {
        Paint paint = paint_for_floor(COLOR_SAND);
        bool is_chasm = piece->kind == PIECE_CHASM;
        tile->style = palette_color(palette, is_chasm ? COLOR_NAVY : piece->color);
        tile->style.back = is_chasm ? palette_rgb(palette, 0x04020c)
                                    : light_floor(palette, &paint, light, light_tone(piece->at));
        if (is_chasm && piece->text[0] == '\0') {
            tile_write(tile, 0, "::", (Style){0});
        }
    }
}

static void write_centred(MapTile *tile, const char *whole)
{
    char text[sizeof((Piece){0}.text)];
    text_copy(text, sizeof text, whole);
    while (*text && !tile_write(tile, int_max(1 - (text_width(text) + 1) / 2, -tile->shape->before),
                                text, (Style){0})) {
        text[text_fit(text, strlen(text) - 1)] = '\0';
    }
}

/* They are painted from the top, so that a hex's letters are not painted over. */
void pieces_draw(const Palette *palette, Layout layout, const Piece pieces[], int count, Rect rect,
                 Canvas *canvas)
{
    Rect bounds = pieces_measure(layout, pieces, count);
    Point shift = {rect.left + (rect.width - bounds.width) / 2 - bounds.left,
                   rect.top + (rect.height - bounds.height) / 2 - bounds.top};
    for (int row = bounds.top; row < bounds.top + bounds.height; row++) {
        for (int i = 0; i < count; i++) {
            Point cell = layout_cell(layout, pieces[i].at);
            if (cell.row == row) {
                MapTile tile = {.palette = palette, .shape = layout_shape(layout)};
                lay_piece(&pieces[i], &tile);
                write_centred(&tile, pieces[i].text);
                tile_paint(&tile, (Point){cell.column + shift.column, cell.row + shift.row}, rect,
                           canvas);
            }
        }
    }
}
