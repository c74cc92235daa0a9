#include "ui/draw/palette.h"

/* The terminal's numbers for its basic colours. OWN leaves it to the canvas. */
enum {
    OWN = -1,
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    BRIGHT, /* added to one of those */
};

/* One colour at each depth. Rounding makes mud of dark colours, so all are picked by hand. */
typedef struct {
    uint32_t rgb;
    int16_t of_256;
    int16_t of_16;
} Swatch;

static const Swatch DARKEST = {0x140d0c, 16, BLACK};
static const Swatch PALEST = {0xfff8e6, 231, BRIGHT + WHITE};
static const Swatch FAINT = {0x9694a2, 246, BRIGHT + BLACK};
static const Swatch BORDER = {0x4a4a5c, 239, BRIGHT + BLACK};

static const Swatch SURFACES[SURFACE_COUNT] = {
    [SURFACE_SCREEN] = {0x07070b, 16, BLACK},
    [SURFACE_PANEL] = {0x121219, 233, BLACK},
    [SURFACE_RAISED] = {0x23222f, 235, BLACK},
};

static const struct {
    Swatch bright, deep;
} COLORS[COLOR_COUNT] = {
    [COLOR_NONE] = {{0xd0cabe, 252, WHITE}, {0x343442, 237, BLACK}},
    [COLOR_SNOW] = {{0xfff8e6, 231, BRIGHT + WHITE}, {0x5a5a62, 240, BLUE}},
    [COLOR_BONE] = {{0xe2dac4, 187, WHITE}, {0x5c5648, 59, BLUE}},
    [COLOR_GREY] = {{0xa8aab2, 248, WHITE}, {0x44464e, 238, BLUE}},
    [COLOR_SLATE] = {{0x96a0c0, 146, CYAN}, {0x3c4468, 60, BLUE}},
    [COLOR_SCARLET] = {{0xff5c54, 203, BRIGHT + RED}, {0x9e0c0c, 124, RED}},
    [COLOR_RUST] = {{0xe07a5a, 173, BRIGHT + RED}, {0x7c2c14, 88, RED}},
    [COLOR_ORANGE] = {{0xffa038, 214, BRIGHT + RED}, {0xa04c08, 130, RED}},
    [COLOR_GOLD] = {{0xffd260, 221, BRIGHT + YELLOW}, {0x7c5a0c, 94, RED}},
    [COLOR_LEMON] = {{0xf0f078, 228, BRIGHT + YELLOW}, {0x606010, 58, BLUE}},
    [COLOR_SAND] = {{0xdeba84, 180, YELLOW}, {0x6c5434, 94, RED}},
    [COLOR_BROWN] = {{0xc8904c, 137, YELLOW}, {0x6a4418, 94, RED}},
    [COLOR_LIME] = {{0xaaf060, 155, BRIGHT + GREEN}, {0x386c14, 28, BLUE}},
    [COLOR_LEAF] = {{0x70e496, 78, GREEN}, {0x0e744c, 29, BLUE}},
    [COLOR_MOSS] = {{0x8ca454, 107, GREEN}, {0x3a4c20, 22, BLUE}},
    [COLOR_TEAL] = {{0x48d0c4, 43, CYAN}, {0x0c6462, 23, BLUE}},
    [COLOR_ICE] = {{0xb8ecff, 159, BRIGHT + CYAN}, {0x2c6480, 24, BLUE}},
    [COLOR_SKY] = {{0x6ec4ff, 75, BRIGHT + CYAN}, {0x1458a8, 25, BLUE}},
    [COLOR_NAVY] = {{0x7c94ff, 105, CYAN}, {0x1c2c94, 19, BLUE}},
    [COLOR_VIOLET] = {{0xc48cff, 177, BRIGHT + MAGENTA}, {0x501cb0, 55, BLUE}},
    [COLOR_PLUM] = {{0xd07cc8, 176, BRIGHT + MAGENTA}, {0x6c2468, 53, BLUE}},
    [COLOR_PINK] = {{0xff78c8, 212, BRIGHT + MAGENTA}, {0xa81058, 125, RED}},
};

/* For eyes that confuse red with green, greens turn to blues and reds to oranges. */
static const Color TOLD_APART[COLOR_COUNT] = {
    [COLOR_SCARLET] = COLOR_ORANGE, [COLOR_RUST] = COLOR_GOLD, [COLOR_LIME] = COLOR_ICE,
    [COLOR_LEAF] = COLOR_SKY,       [COLOR_MOSS] = COLOR_TEAL,
};

static Colors most_colors(int count)
{
    if (count >= 256) {
        return count == 256 ? COLORS_256 : COLORS_TRUE;
    }
    if (count >= 16) {
        return COLORS_16;
    }
    return count >= 8 ? COLORS_8 : COLORS_NONE;
}

Palette palette_choose(PaletteWishes wishes, Abilities abilities)
{
    bool insists = wishes.colors == COLORS_TRUE && abilities.may_take_rgb;
    Colors most = insists ? COLORS_TRUE : most_colors(abilities.colors);
    Colors wished = wishes.lean && wishes.colors < COLORS_8 ? COLORS_8 : wishes.colors;
    return (Palette){
        .colors = wished > most ? wished : most,
        .charset = wishes.ascii || wishes.lean ? CHARSET_ASCII : abilities.charset,
        .keeps_background = wishes.background == BACKGROUND_DARK,
        .color_blind = wishes.color_blind,
        .lean = wishes.lean,
    };
}

/* With eight colours, grey would be black. */
static Pigment pigment_of(const Palette *palette, Swatch swatch)
{
    switch (palette_is_colorless(palette) ? COLORS_NONE : palette->colors) {
    case COLORS_TRUE:
        return PIGMENT_RGB | swatch.rgb;
    case COLORS_256:
        return pigment_numbered(swatch.of_256);
    case COLORS_16:
        return pigment_numbered(swatch.of_16);
    case COLORS_8:
        return pigment_numbered(swatch.of_16 == BRIGHT + BLACK ? WHITE : swatch.of_16 % BRIGHT);
    default:
        return 0;
    }
}

static Color as_seen(const Palette *palette, Color color)
{
    return palette->color_blind && TOLD_APART[color] ? TOLD_APART[color] : color;
}

void palette_prime(const Palette *palette, Canvas *canvas, int columns, int rows)
{
    canvas_reset(canvas, columns, rows, palette->charset);
    canvas->plain.fore = pigment_of(palette, COLORS[COLOR_NONE].bright);
    canvas->plain.back =
        palette->keeps_background ? 0 : pigment_of(palette, SURFACES[SURFACE_SCREEN]);
}

/* Among eight colours red and magenta are too dark to read on black. Scarlet, which means harm,
 * becomes a ground; the rest take another colour. */
Style palette_color(const Palette *palette, Color color)
{
    Pigment pigment = pigment_of(palette, COLORS[as_seen(palette, color)].bright);
    if (pigment == pigment_numbered(RED)) {
        return color == COLOR_SCARLET ? (Style){.fore = pigment_numbered(WHITE), .back = pigment}
                                      : (Style){.fore = pigment_numbered(YELLOW)};
    }
    return (Style){.fore = pigment == pigment_numbered(MAGENTA) ? pigment_numbered(CYAN) : pigment};
}

Style palette_ink(const Palette *palette, Ink ink)
{
    static const struct {
        Color color;
        uint16_t flags, colorless;
    } INKS[INK_COUNT] = {
        [INK_STRONG] = {COLOR_SNOW, STYLE_BOLD, STYLE_BOLD},
        [INK_TITLE] = {COLOR_GOLD, STYLE_BOLD, STYLE_BOLD},
        [INK_KEY] = {COLOR_GOLD, 0, STYLE_BOLD},
        [INK_GOOD] = {COLOR_LEAF, 0, 0},
        [INK_WARNING] = {COLOR_GOLD, 0, 0},
        [INK_HARM] = {COLOR_SCARLET, 0, STYLE_BOLD},
        [INK_BREATH] = {COLOR_SKY, 0, 0},
    };
    if (ink == INK_SELECTED) {
        return palette_badge(palette, COLOR_GOLD);
    }
    if (ink == INK_PLAIN || palette->lean || (ink == INK_FAINT && palette->colors == COLORS_8)) {
        return (Style){0};
    }
    if (ink == INK_FAINT || ink == INK_BORDER) {
        return (Style){.fore = pigment_of(palette, ink == INK_FAINT ? FAINT : BORDER)};
    }
    Style style = palette_color(palette, INKS[ink].color);
    style.flags = palette->colors == COLORS_NONE ? INKS[ink].colorless : INKS[ink].flags;
    return style;
}

Style palette_tone(const Palette *palette, Tone tone)
{
    static const Ink INKS[TONE_COUNT] = {
        [TONE_PLAIN] = INK_PLAIN,
        [TONE_GOOD] = INK_GOOD,
        [TONE_WARNING] = INK_WARNING,
        [TONE_HARM] = INK_HARM,
    };
    return palette_ink(palette, INKS[tone]);
}

Style palette_surface(const Palette *palette, Surface surface)
{
    bool differs = palette_is_rich(palette) && surface != SURFACE_SCREEN;
    return (Style){.back = differs ? pigment_of(palette, SURFACES[surface]) : 0};
}

/* Bold turns black to grey on many terminals, so only a rich palette's badge has it. */
Style palette_badge(const Palette *palette, Color color)
{
    if (palette_is_colorless(palette)) {
        return (Style){.flags = STYLE_REVERSE};
    }
    Style text = palette_color(palette, color);
    if (text.back != 0) {
        return text;
    }
    return (Style){pigment_of(palette, DARKEST), text.fore,
                   palette_is_rich(palette) ? STYLE_BOLD : 0};
}

Style palette_band(const Palette *palette, Color color)
{
    return (Style){.fore = pigment_of(palette, PALEST),
                   .back = pigment_of(palette, COLORS[as_seen(palette, color)].deep)};
}

Style palette_wash(const Palette *palette, Wash wash)
{
    static const struct {
        Style (*style)(const Palette *, Color);
        Color color;
        uint16_t colorless;
    } WASHES[WASH_COUNT] = {
        [WASH_THREAT] = {palette_band, COLOR_SCARLET, STYLE_REVERSE},
        [WASH_LATER] = {palette_band, COLOR_LEMON, STYLE_BOLD},
        [WASH_PATH] = {palette_badge, COLOR_TEAL, STYLE_BOLD},
        [WASH_AREA] = {palette_badge, COLOR_VIOLET, STYLE_BOLD},
        [WASH_CURSOR] = {palette_badge, COLOR_ICE, STYLE_REVERSE},
        [WASH_HALE] = {palette_badge, COLOR_LEAF, STYLE_REVERSE},
        [WASH_HURT] = {palette_badge, COLOR_GOLD, STYLE_REVERSE},
        [WASH_DYING] = {palette_badge, COLOR_SCARLET, STYLE_REVERSE},
        [WASH_LOSS] = {palette_band, COLOR_SCARLET, STYLE_UNDERLINE | STYLE_BOLD},
        [WASH_EMPTY] = {palette_band, COLOR_NONE, 0},
    };
    if (palette->lean && wash == WASH_THREAT && palette->colors != COLORS_NONE) {
        return (Style){.fore = pigment_numbered(WHITE), .back = pigment_numbered(RED)};
    }
    if (palette_is_colorless(palette) || (wash == WASH_EMPTY && !palette_is_rich(palette))) {
        return (Style){.flags = WASHES[wash].colorless};
    }
    return WASHES[wash].style(palette, WASHES[wash].color);
}

Pigment palette_rgb(const Palette *palette, uint32_t rgb)
{
    if (!palette_is_rich(palette)) {
        return 0;
    }
    return palette->colors == COLORS_TRUE ? PIGMENT_RGB | rgb : pigment_nearest(rgb);
}

/* The cube has no dark colours, so with 256 it fades to grey. */
static Pigment dimmed(const Palette *palette, Pigment pigment)
{
    if (pigment == 0) {
        return 0;
    }
    uint32_t rgb = rgb_scale(pigment_rgb(pigment), 28, 28, 34);
    uint32_t grey = ((rgb >> 16) + (rgb >> 8 & 0xff) + (rgb & 0xff)) / 3 * 0x010101;
    return palette_rgb(palette, palette->colors == COLORS_TRUE ? rgb : grey);
}

/* Words would be too faint to read, so only the shapes stay. */
void palette_dim(const Palette *palette, Canvas *canvas, Rect rect)
{
    for (int i = 0; palette_is_rich(palette) && i < rect.width * rect.height; i++) {
        Point at = {rect.left + i % rect.width, rect.top + i / rect.width};
        Cell cell = canvas_get(canvas, at);
        bool is_block = cell.character >= L'▀' && cell.character <= L'▟';
        Style style = {.fore = dimmed(palette, cell.style.fore),
                       .back = dimmed(palette, cell.style.back)};
        canvas_put(canvas, at, is_block ? cell.character : ' ', style);
    }
}

uint32_t palette_glyph(const Palette *palette, const Look *look)
{
    if (look->symbol != 0 && charset_has(palette->charset, look->symbol)) {
        return look->symbol;
    }
    return look->glyph == '<' ? '0' : (unsigned char)look->glyph;
}
