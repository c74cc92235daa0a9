#include "ui/draw/palette.h"

/* The terminal's numbers for colours. OWN is its default, which is legible on any background. */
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

/* Each is by Backdrop. Until that is known, middling shades are used that show on either. */
typedef struct {
    int16_t rich[3];  /* of 256 */
    int16_t basic[3]; /* of 16; with 8, BRIGHT is dropped */
    int16_t ground;   /* of 256, dark enough to lie under any glyph */
    int16_t stone;    /* of 256, muted enough to cover much of the screen */
} Shades;

static const Shades SHADES[COLOR_COUNT] = {
    [COLOR_NONE] = {{OWN, OWN, OWN}, {OWN, OWN, OWN}, 236, 244},
    [COLOR_SNOW] = {{OWN, 231, 16}, {OWN, BRIGHT + WHITE, BLACK}, 240, 247},
    [COLOR_BONE] = {{144, 187, 101}, {OWN, WHITE, OWN}, 101, 144},
    [COLOR_GREY] = {{246, 248, 242}, {OWN, WHITE, OWN}, 237, 244},
    [COLOR_SLATE] = {{103, 103, 60}, {CYAN, BRIGHT + BLUE, BLUE}, 235, 60},
    [COLOR_SCARLET] = {{203, 203, 160}, {BRIGHT + RED, BRIGHT + RED, RED}, 88, 131},
    [COLOR_RUST] = {{167, 167, 124}, {RED, RED, RED}, 94, 95},
    [COLOR_ORANGE] = {{208, 208, 166}, {BRIGHT + RED, BRIGHT + RED, RED}, 130, 173},
    [COLOR_GOLD] = {{172, 220, 130}, {YELLOW, BRIGHT + YELLOW, RED}, 94, 136},
    [COLOR_LEMON] = {{142, 227, 100}, {YELLOW, BRIGHT + YELLOW, GREEN}, 58, 143},
    [COLOR_SAND] = {{179, 223, 94}, {YELLOW, YELLOW, OWN}, 94, 137},
    [COLOR_BROWN] = {{130, 130, 94}, {YELLOW, YELLOW, RED}, 94, 101},
    [COLOR_LIME] = {{70, 118, 28}, {GREEN, BRIGHT + GREEN, GREEN}, 22, 107},
    [COLOR_LEAF] = {{71, 71, 28}, {GREEN, GREEN, GREEN}, 22, 71},
    [COLOR_MOSS] = {{65, 65, 65}, {GREEN, GREEN, GREEN}, 22, 65},
    [COLOR_TEAL] = {{37, 37, 30}, {CYAN, CYAN, BLUE}, 23, 66},
    [COLOR_ICE] = {{74, 159, 31}, {CYAN, BRIGHT + CYAN, BLUE}, 24, 109},
    [COLOR_SKY] = {{39, 75, 26}, {CYAN, BRIGHT + CYAN, BLUE}, 25, 67},
    [COLOR_NAVY] = {{63, 63, 19}, {BRIGHT + BLUE, BRIGHT + BLUE, BLUE}, 18, 61},
    [COLOR_VIOLET] = {{135, 141, 92}, {BRIGHT + MAGENTA, BRIGHT + MAGENTA, MAGENTA}, 54, 97},
    [COLOR_PLUM] = {{133, 133, 90}, {MAGENTA, MAGENTA, MAGENTA}, 53, 96},
    [COLOR_PINK] = {{205, 212, 162}, {BRIGHT + MAGENTA, BRIGHT + MAGENTA, MAGENTA}, 89, 132},
};

enum {
    GREY = BRIGHT + BLACK
};
static const Shades FAINT = {.rich = {244, 245, 242}, .basic = {GREY, GREY, GREY}};
static const Shades MEMORY = {.rich = {243, 243, 245}, .basic = {GREY, GREY, GREY}};
static const Shades SHADOW = {.rich = {239, 238, 251}, .basic = {GREY, GREY, GREY}};

/* For eyes that confuse red with green, greens turn to blues and reds to oranges. */
static const Color TOLD_APART[COLOR_COUNT] = {
    [COLOR_SCARLET] = COLOR_ORANGE, [COLOR_RUST] = COLOR_GOLD, [COLOR_LIME] = COLOR_SKY,
    [COLOR_LEAF] = COLOR_ICE,       [COLOR_MOSS] = COLOR_TEAL,
};

typedef struct {
    int16_t rich, rich_text;
    int16_t basic, basic_text;
    uint16_t colorless; /* StyleFlags */
} WashShades;

static const WashShades WASHES[WASH_COUNT] = {
    [WASH_THREAT] = {88, 217, RED, WHITE, STYLE_REVERSE},
    [WASH_LATER] = {58, 227, YELLOW, BLACK, STYLE_BOLD},
    [WASH_PATH] = {23, 159, CYAN, BLACK, STYLE_BOLD},
    [WASH_AREA] = {54, 219, MAGENTA, WHITE, STYLE_BOLD},
    [WASH_CURSOR] = {31, 231, WHITE, BLACK, STYLE_REVERSE},
    [WASH_HALE] = {71, 16, GREEN, BLACK, STYLE_REVERSE},
    [WASH_HURT] = {178, 16, YELLOW, BLACK, STYLE_REVERSE},
    [WASH_DYING] = {160, 231, RED, WHITE, STYLE_REVERSE},
    [WASH_EMPTY] = {237, 252, OWN, OWN, 0},
};

static const WashShades WASHES_TOLD_APART[WASH_COUNT] = {
    [WASH_THREAT] = {130, 231, YELLOW, BLACK, STYLE_REVERSE},
    [WASH_LATER] = {240, 227, MAGENTA, WHITE, STYLE_BOLD},
    [WASH_HALE] = {74, 16, CYAN, BLACK, STYLE_REVERSE},
    [WASH_DYING] = {166, 231, RED, WHITE, STYLE_REVERSE},
};

Palette palette_choose(PaletteWishes wishes, Abilities abilities)
{
    Colors most = abilities.colors >= 256  ? COLORS_256
                  : abilities.colors >= 16 ? COLORS_16
                  : abilities.colors >= 8  ? COLORS_8
                                           : COLORS_NONE;
    Colors wished = wishes.lean && wishes.colors < COLORS_8 ? COLORS_8 : wishes.colors;
    return (Palette){
        .colors = wished > most ? wished : most,
        .backdrop = wishes.background == BACKGROUND_AUTO   ? abilities.backdrop
                    : wishes.background == BACKGROUND_PALE ? BACKDROP_PALE
                                                           : BACKDROP_DARK,
        .charset = wishes.ascii || wishes.lean ? CHARSET_ASCII : abilities.charset,
        .color_blind = wishes.color_blind,
        .lean = wishes.lean,
    };
}

static Pigment pigment(int number)
{
    return (Pigment)(number + 1);
}

static bool is_colorless(const Palette *palette)
{
    return palette->colors == COLORS_NONE || palette->lean;
}

/* With eight colours, grey would be black and bright blue too dark to read. */
static int among_eight(int number)
{
    return number == GREY ? OWN : number == BRIGHT + BLUE ? CYAN : number % BRIGHT;
}

static Style shade(const Palette *palette, const Shades *shades)
{
    int basic = shades->basic[palette->backdrop];
    int number = is_colorless(palette)           ? OWN
                 : palette->colors == COLORS_256 ? shades->rich[palette->backdrop]
                 : palette->colors == COLORS_16  ? basic
                                                 : among_eight(basic);
    return (Style){.fore = pigment(number)};
}

static const Shades *shades_of(const Palette *palette, Color color)
{
    return &SHADES[palette->color_blind && TOLD_APART[color] ? TOLD_APART[color] : color];
}

Style palette_color(const Palette *palette, Color color)
{
    return shade(palette, shades_of(palette, color));
}

Style palette_memory(const Palette *palette)
{
    return shade(palette, &MEMORY);
}

Style palette_shadow(const Palette *palette)
{
    return shade(palette, &SHADOW);
}

Style palette_on_shadow(const Palette *palette)
{
    Style style = palette_memory(palette);
    if (palette->colors == COLORS_256) {
        style.fore = pigment(palette->backdrop == BACKDROP_PALE ? 240 : 250);
        style.back = palette_shadow(palette).fore;
    }
    return style;
}

Style palette_stone(const Palette *palette, Color color)
{
    if (palette->colors != COLORS_256) {
        return palette_color(palette, color);
    }
    return (Style){.fore = pigment(shades_of(palette, color)->stone)};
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
        [INK_SELECTED] = {COLOR_NONE, STYLE_REVERSE, STYLE_REVERSE},
        [INK_GOOD] = {COLOR_LIME, 0, 0},
        [INK_WARNING] = {COLOR_GOLD, 0, 0},
        [INK_HARM] = {COLOR_SCARLET, 0, STYLE_BOLD},
        [INK_BREATH] = {COLOR_SKY, 0, 0},
    };
    if (ink == INK_FAINT || ink == INK_BORDER) {
        return shade(palette, ink == INK_FAINT ? &FAINT : &MEMORY);
    }
    if (palette->lean) {
        return (Style){.flags = INKS[ink].flags & STYLE_REVERSE};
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

uint32_t palette_glyph(const Palette *palette, const Look *look)
{
    bool has_symbol = palette->charset == CHARSET_UNICODE && look->symbol != 0;
    if (has_symbol) {
        return look->symbol;
    }
    return look->glyph == '<' ? '0' : (unsigned char)look->glyph;
}

static int brightness(int number)
{
    uint32_t rgb = pigment_rgb(pigment(number));
    return (int)(30 * (rgb >> 16) + 59 * (rgb >> 8 & 0xff) + 11 * (rgb & 0xff)) / 100;
}

/* A thing keeps its own colour over a dark ground, unless it would be lost there. */
static Style over_ground(const Palette *palette, Color color, int ground, int fallback)
{
    enum {
        LEAST_CONTRAST = 75
    };
    int own = shades_of(palette, color)->rich[BACKDROP_DARK];
    bool shows = own != OWN && brightness(own) - brightness(ground) >= LEAST_CONTRAST;
    return (Style){.fore = pigment(shows ? own : fallback), .back = pigment(ground)};
}

Style palette_on_ground(const Palette *palette, Color color, Color ground)
{
    enum {
        PALE_GREY = 253
    };
    if (ground == COLOR_NONE || palette->colors != COLORS_256) {
        return palette_color(palette, color);
    }
    return over_ground(palette, color, shades_of(palette, ground)->ground, PALE_GREY);
}

Style palette_on_wash(const Palette *palette, Color color, Wash wash)
{
    bool is_changed = palette->color_blind && WASHES_TOLD_APART[wash].rich != 0;
    const WashShades *shades = is_changed ? &WASHES_TOLD_APART[wash] : &WASHES[wash];
    if (palette->colors == COLORS_NONE) {
        return (Style){.flags = shades->colorless};
    }
    if (palette->lean) {
        return (Style){.fore = pigment(shades->basic == WHITE ? OWN : shades->basic)};
    }
    if (palette->colors == COLORS_256) {
        return over_ground(palette, color, shades->rich, shades->rich_text);
    }
    return (Style){.fore = pigment(shades->basic_text), .back = pigment(shades->basic)};
}
