#include "ui/map/tile.h"

#include <string.h>

#include "base/text.h"

enum {
    LEGIBLE = 45 /* a pigment_contrast() */
};

void tile_flood(MapTile *tile, Style style)
{
    Cell glyph = *tile_letter(tile, 0);
    *tile = (MapTile){.palette = tile->palette,
                      .shape = tile->shape,
                      .kind = tile->kind,
                      .tone = tile->tone,
                      .style = style};
    if ((style.back & PIGMENT_RGB) && tile->kind < TILE_FOE) {
        int percent = 100 - 9 * tile->tone;
        tile->style.back = PIGMENT_RGB | rgb_shade(pigment_rgb(style.back), percent);
    }
    if (tile->kind >= TILE_FIXTURE) {
        *tile_letter(tile, 0) = (Cell){glyph.character, {.flags = glyph.style.flags}};
    }
}

void tile_erase(MapTile *tile)
{
    memset(tile->line, 0, sizeof tile->line);
    memset(tile->note, 0, sizeof tile->note);
}

void tile_mark_wall(MapTile *tile)
{
    if (tile->kind == TILE_WALL) {
        tile->kind = TILE_FIXTURE;
        tile_letter(tile, 0)->character = '#';
    }
}

static bool write_cells(Cell *cells, int room, const char *text, Style style)
{
    uint32_t characters[TILE_BEFORE + 1 + TILE_AFTER];
    int count = 0;
    for (; *text != '\0'; count++) {
        Grapheme grapheme = text_grapheme(text);
        if (count >= room || cells[count].character != 0 || grapheme.width != 1) {
            return false;
        }
        characters[count] = grapheme.character;
        text += grapheme.size;
    }
    for (int i = 0; i < count; i++) {
        cells[i] = (Cell){characters[i], style};
    }
    return true;
}

bool tile_write(MapTile *tile, int nth, const char *text, Style style)
{
    int place = nth - tile->nudge;
    int last = tile->shape->after - (tile->is_hemmed ? 1 : 0);
    return place >= -tile->shape->before && place <= last &&
           write_cells(tile_letter(tile, nth), last - place + 1, text, style);
}

bool tile_follow(MapTile *tile, const char *text, Style style)
{
    if (tile_write(tile, 1, text, style)) {
        return true;
    }
    if (tile->shape->before == 1 && tile->nudge == 0 && !tile_letter(tile, -1)->character) {
        tile->nudge = 1;
        if (tile_write(tile, 1, text, style)) {
            return true;
        }
        tile->nudge = 0;
    }
    return false;
}

bool tile_note(MapTile *tile, const char *text, Style style)
{
    int room = tile->shape->note.width;
    int middle = int_max(room - text_width(text), 0) / 2;
    for (int i = 0; i < room; i++) {
        int first = (middle + i) % room;
        if (write_cells(&tile->note[first], room - first, text, style)) {
            return true;
        }
    }
    return false;
}

bool tile_add(MapTile *tile, const char *text, Style style)
{
    const HexShape *shape = tile->shape;
    for (int i = 0; i <= shape->after + shape->before; i++) {
        if (tile_write(tile, i <= shape->after ? i : shape->after - i, text, style)) {
            return true;
        }
    }
    return tile_note(tile, text, style);
}

bool tile_add_sign(MapTile *tile, uint32_t sign, Style style)
{
    char text[UTF8_MAX + 1] = "";
    utf8_encode(sign, text);
    return tile_add(tile, text, style);
}

bool tile_is_written_to_its_end(const MapTile *tile)
{
    Cell last = tile->line[TILE_BEFORE + tile->shape->after + tile->nudge];
    return last.character > ' ' && (tile->kind >= TILE_FOE || last.style.fore == 0);
}

static Pigment made_legible(const Palette *palette, Pigment ink, Pigment paper)
{
    if (ink == 0 || paper == 0 || pigment_contrast(ink, paper) >= LEGIBLE) {
        return ink;
    }
    bool is_dark = pigment_contrast(PIGMENT_RGB | 0xffffff, paper) >= LEGIBLE;
    if (!palette_is_rich(palette)) {
        return is_dark ? palette_band(palette, COLOR_NONE).fore
                       : palette_badge(palette, COLOR_NONE).fore;
    }
    Pigment nearer = ink;
    for (int percent = 20; percent <= 100 && pigment_contrast(nearer, paper) < LEGIBLE;
         percent += 20) {
        nearer = palette_rgb(palette, rgb_mix(pigment_rgb(ink), is_dark ? 0xffffff : 0, percent));
    }
    return nearer;
}

static Pigment color_of(const MapTile *tile, char side)
{
    Pigment own = side == '.' ? 0 : tile->sides[layout_side(side)];
    return own ? own : tile->style.back;
}

/* The letter for one of its cells, counted from the glyph; or NULL. */
static const Cell *letter_at(const MapTile *tile, Point from_glyph)
{
    const HexShape *shape = tile->shape;
    const Cell *letter = NULL;
    if (from_glyph.row == 0 && from_glyph.column >= -shape->before &&
        from_glyph.column <= shape->after) {
        letter = &tile->line[TILE_BEFORE + from_glyph.column + tile->nudge];
    } else if (rect_contains(shape->note, from_glyph)) {
        letter = &tile->note[from_glyph.column - shape->note.left];
    }
    return letter && letter->character > ' ' ? letter : NULL;
}

static void paint_letter(const MapTile *tile, Cell letter, Pigment paper, Point at, Canvas *canvas)
{
    Style style = letter.style;
    style.flags |= tile->style.flags;
    style.back = style.back ? style.back : paper;
    style.fore =
        made_legible(tile->palette, style.fore ? style.fore : tile->style.fore, style.back);
    canvas_put(canvas, at, letter.character, style);
}

/* Paints one hex's part of a cell, and leaves the other's. A part that nobody paints keeps the
 * background, and a cell of one colour is a blank, which is cheaper to send. */
static void paint_part(Cell *cell, uint32_t block, bool is_ink, Pigment color, Pigment background)
{
    if (is_ink) {
        cell->style.fore = color;
    } else {
        if (cell->style.fore == 0) {
            cell->style.fore = cell->style.back ? cell->style.back : background;
        }
        cell->style.back = color;
    }
    cell->character = cell->style.fore == cell->style.back ? ' ' : block;
}

/* A face or a cliff goes on for a row within the hex, in the shape of its edge. */
static bool paint_relief(const MapTile *tile, int column, int row, Cell *cell)
{
    const HexShape *shape = tile->shape;
    int edge = tile->relief == RELIEF_RAISED ? row + 1 : row - 1;
    if (edge < 0 || edge >= shape->cells.height || shape->blocks[edge][column] == L' ' ||
        tile->palette->charset != CHARSET_UNICODE || shape->before == 0) {
        return false;
    }
    Pigment side = tile->sides[layout_side(shape->sides[edge][column])];
    if (side == 0) {
        return false;
    }
    Pigment fill = tile->style.back;
    *cell = (Cell){(uint32_t)shape->blocks[edge][column],
                   tile->relief == RELIEF_RAISED ? (Style){side, fill, 0} : (Style){fill, side, 0}};
    return true;
}

/* 0 where the hex has the cell to itself, or must take it whole or leave it. */
static uint32_t block_at(const MapTile *tile, int column, int row)
{
    const Palette *palette = tile->palette;
    uint32_t block = (uint32_t)tile->shape->blocks[row][column];
    if (block == ' ' || palette->colors == COLORS_NONE || palette->charset > CHARSET_NARROW) {
        return 0;
    }
    return palette->charset == CHARSET_UNICODE ? block
                                               : (uint32_t)tile->shape->narrow_blocks[row][column];
}

static void paint_cell(const MapTile *tile, int column, int row, Point at, Canvas *canvas)
{
    const HexShape *shape = tile->shape;
    char side = shape->sides[row][column];
    Pigment color = color_of(tile, side);
    const Cell *letter =
        letter_at(tile, (Point){shape->cells.left + column, shape->cells.top + row});
    uint32_t block = tile->texture.character ? 0 : block_at(tile, column, row);
    Cell *cell = &canvas->cells[at.row * canvas->columns + at.column];
    bool is_lettered = cell->character != ' ' && cell->character != block;
    if (letter) {
        cell->style.back = block ? 0 : cell->style.back;
        paint_letter(tile, *letter, block ? tile->style.back : color, at, canvas);
    } else if (block && color && !is_lettered) {
        paint_part(cell, block, layout_is_ink(side), color,
                   canvas->plain.back ? canvas->plain.back : pigment_numbered(0));
    } else if (block || !layout_owns(shape, column, row)) {
        return;
    } else if (tile->texture.character) {
        canvas_put(canvas, at, tile->texture.character, tile->texture.style);
    } else if (tile->relief == RELIEF_FLAT || !paint_relief(tile, column, row, cell)) {
        *cell =
            (Cell){' ', {0, color ? color : cell->style.back, tile->style.flags & STYLE_REVERSE}};
    }
}

void tile_paint(const MapTile *tile, Point at, Rect window, Canvas *canvas)
{
    Rect cells = tile->shape->cells;
    Point corner = {at.column + cells.left, at.row + cells.top};
    int left = int_max(window.left, 0) - corner.column;
    int top = int_max(window.top, 0) - corner.row;
    int right = int_min(window.left + window.width, canvas->columns) - corner.column;
    int bottom = int_min(window.top + window.height, canvas->rows) - corner.row;
    for (int row = int_max(top, 0); row < int_min(bottom, cells.height); row++) {
        for (int column = int_max(left, 0); column < int_min(right, cells.width); column++) {
            paint_cell(tile, column, row, (Point){corner.column + column, corner.row + row},
                       canvas);
        }
    }
}
