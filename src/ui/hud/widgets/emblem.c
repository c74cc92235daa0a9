#include "ui/hud/widgets/emblem.h"

#include <stdlib.h>
#include <string.h>

#include "ui/map/diagram.h"

enum {
    LETTER_SIDE = 6,
    LOWER_ROW = 6, /* letters */
    SMALL_HEIGHT = 5,
    OUTLINE_WIDTH = 8, /* of a hex in ASCII */
    OUTLINE_HEIGHT = 8,
    ENGRAVING = 0x1c1008,
};

/* Three hexes stand on six. */
static const struct {
    char letter;
    Hex at;
    uint32_t rgb;
    Color color;
    const char *pixels;
} LETTERS[] = {
    {'H', {1, 0}, 0xffd75f, COLOR_GOLD, "##..## ##..## ###### ##..## ##..## ##..##"},
    {'E', {2, 0}, 0xffaf00, COLOR_ORANGE, "###### ##.... #####. ##.... ##.... ######"},
    {'X', {3, 0}, 0xff5f00, COLOR_SCARLET, "##..## ##..## .####. .####. ##..## ##..##"},
    {'B', {0, 1}, 0xffffd7, COLOR_SNOW, "#####. ##..## #####. ##..## ##..## #####."},
    {'A', {1, 1}, 0xd7d7af, COLOR_BONE, ".####. ##..## ##..## ###### ##..## ##..##"},
    {'R', {2, 1}, 0xffffd7, COLOR_SNOW, "#####. ##..## ##..## #####. ##.##. ##..##"},
    {'R', {3, 1}, 0xd7d7af, COLOR_BONE, "#####. ##..## ##..## #####. ##.##. ##..##"},
    {'O', {4, 1}, 0xffffd7, COLOR_SNOW, ".####. ##..## ##..## ##..## ##..## .####."},
    {'W', {5, 1}, 0xd7d7af, COLOR_BONE, "#....# #....# #.##.# ###### ###### ##..##"},
};

static const char *const CROWN[2 * CROWN_HEIGHT] = {
    "            **            ", "**         ####         **", "##    **   ####   **    ##",
    "###   ##  ######  ##   ###", "#### #### ###### #### ####", " ######################## ",
    " ######################## ", "  ###++#####++#####++###  ", "  ###++#####++#####++###  ",
    "  ######################  ", "  ======================  ", "  ======================  ",
};

/* With a rich palette a pixel is its 0xRRGGBB; with any other, it is its Color or is left unlit. */
typedef struct {
    uint32_t rgb; /* 0 where there is none */
    Color color;
} Pixel;

static void put_pixels(const Palette *palette, Point at, Pixel upper, Pixel lower, Canvas *canvas)
{
    Pigment behind = canvas_get(canvas, at).style.back;
    if (palette_is_rich(palette) && (upper.rgb || lower.rgb)) {
        Pigment top = upper.rgb ? palette_rgb(palette, upper.rgb) : behind;
        Pigment foot = lower.rgb ? palette_rgb(palette, lower.rgb) : behind;
        top = charset_has(palette->charset, U'▄') ? top : foot;
        canvas_put(canvas, at, top == foot ? ' ' : U'▄', (Style){.fore = foot, .back = top});
    } else if (!palette_is_rich(palette) && (upper.color || lower.color)) {
        uint32_t half = upper.color ? U'▀' : U'▄';
        uint32_t block = upper.color && lower.color ? U'█' : half;
        canvas_put(canvas, at, block,
                   palette_color(palette, upper.color ? upper.color : lower.color));
    }
}

/* A hex is `size` pixels wide, which is a multiple of 6, and a sixth more high. */
static int row_pitch(int size)
{
    return size * 11 / 12;
}

static int name_height(int size)
{
    return (row_pitch(size) + size * 7 / 6 + size / 6 + 1) / 2;
}

/* Distances are in half pixels from the hex's middle. */
static bool is_inside(int size, int across, int down)
{
    return abs(across) < size && abs(across) + 2 * abs(down) < size * 7 / 3 + 2;
}

static Pixel name_pixel(int size, int x, int y)
{
    Pixel pixel = {0};
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        Hex at = LETTERS[i].at;
        int across = 2 * x + 1 - (2 * at.x - at.y + 2) * size;
        int down = 2 * y + 1 - (2 * at.y * row_pitch(size) + size * 7 / 12 * 2);
        int scale = size / 9;
        int column = floor_div(across + LETTER_SIDE * scale, 2 * scale);
        int row = floor_div(down + LETTER_SIDE * scale, 2 * scale);
        bool on_letter = column >= 0 && column < LETTER_SIDE && row >= 0 && row < LETTER_SIDE;
        if (on_letter && LETTERS[i].pixels[row * (LETTER_SIDE + 1) + column] == '#') {
            return (Pixel){ENGRAVING, COLOR_NONE};
        }
        if (is_inside(size, across, down)) {
            bool on_rim = !is_inside(size, across + 2, down) ||
                          !is_inside(size, across, down + 2); /* parts hexes of one colour */
            return (Pixel){LETTERS[i].rgb, on_rim ? COLOR_NONE : LETTERS[i].color};
        }
        if (at.y == 1 && is_inside(size, across, down - size / 3)) {
            pixel.rgb = across < 0 ? 0x87875f : 0x585858;
        }
    }
    return pixel;
}

/* The width of the largest hex that fits; 0 if none does, or if there are no half blocks. */
static int hex_size(const Palette *palette, int width, int height)
{
    for (int size = palette_is_rich(palette) ? 18 : 12;
         size >= 12 && charset_has(palette->charset, U'▄'); size -= 6) {
        if (LOWER_ROW * size <= width && name_height(size) <= height) {
            return size;
        }
    }
    return 0;
}

static bool is_outlined(const Palette *palette, int width, int height)
{
    return width > LOWER_ROW * OUTLINE_WIDTH && height >= OUTLINE_HEIGHT &&
           !(palette_is_rich(palette) && charset_has(palette->charset, U'▄'));
}

int emblem_name_height(const Palette *palette, int width, int height)
{
    int size = hex_size(palette, width, height);
    if (size > 0) {
        return name_height(size);
    }
    return is_outlined(palette, width, height) ? OUTLINE_HEIGHT : SMALL_HEIGHT;
}

static void draw_outlined(const Palette *palette, Point corner, Canvas *canvas)
{
    static const char *const OUTLINE[] = {"   / \\", " /     \\", "|   ?   |", " \\     /",
                                          "   \\ /"};
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        Hex at = LETTERS[i].at;
        for (int row = 0; row < COUNT_OF(OUTLINE); row++) {
            for (int column = 0; OUTLINE[row][column]; column++) {
                char part = OUTLINE[row][column];
                Point cell = {corner.column + (2 * at.x - at.y + 1) * OUTLINE_WIDTH / 2 + column,
                              corner.row + 3 * at.y + row};
                if (part != ' ') {
                    canvas_put(canvas, cell, (uint32_t)(part == '?' ? LETTERS[i].letter : part),
                               part == '?' ? palette_ink(palette, INK_STRONG)
                                           : palette_color(palette, LETTERS[i].color));
                }
            }
        }
    }
}

static void draw_small(const Palette *palette, Rect rect, Canvas *canvas)
{
    Piece pieces[COUNT_OF(LETTERS)];
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        pieces[i] = (Piece){LETTERS[i].at, PIECE_TOKEN, LETTERS[i].color, {LETTERS[i].letter}};
    }
    pieces_draw(palette, LAYOUT_WIDE, pieces, COUNT_OF(pieces), rect, canvas);
}

void emblem_draw_name(const Palette *palette, Rect rect, Canvas *canvas)
{
    int size = hex_size(palette, rect.width, rect.height);
    int left = rect.left + (rect.width - LOWER_ROW * (size ? size : OUTLINE_WIDTH)) / 2;
    if (size == 0 && is_outlined(palette, rect.width, rect.height)) {
        draw_outlined(palette, (Point){left, rect.top}, canvas);
    } else if (size == 0) {
        draw_small(palette, rect, canvas);
    }
    for (int row = 0; row < name_height(size); row++) {
        for (int x = 0; x < LOWER_ROW * size; x++) {
            put_pixels(palette, (Point){left + x, rect.top + row}, name_pixel(size, x, 2 * row),
                       name_pixel(size, x, 2 * row + 1), canvas);
        }
    }
}

static Pixel crown_pixel(char part)
{
    switch (part) {
    case '#':
        return (Pixel){0xffd700, COLOR_GOLD};
    case '=':
        return (Pixel){0xaf8700, COLOR_GOLD};
    case '*':
        return (Pixel){0xffffd7, COLOR_SNOW};
    case '+':
        return (Pixel){0xd70000, COLOR_NONE};
    default:
        return (Pixel){0};
    }
}

void emblem_draw_crown(const Palette *palette, Rect rect, Canvas *canvas)
{
    int width = (int)strlen(CROWN[0]);
    Point corner = {rect.left + (rect.width - width) / 2,
                    rect.top + (rect.height - CROWN_HEIGHT) / 2};
    for (int y = 0; y < COUNT_OF(CROWN); y += 2) {
        for (int x = 0; x < width; x++) {
            put_pixels(palette, (Point){corner.column + x, corner.row + y / 2},
                       crown_pixel(CROWN[y][x]), crown_pixel(CROWN[y + 1][x]), canvas);
        }
    }
}
