/* What the game's colours look like on one terminal, for one pair of eyes.
 *
 * With any colours, the game paints its own dark background, so that it looks the same and is as
 * legible in a pale terminal. Every ink and colour reaches a contrast of 4.5:1 on every surface. */
#ifndef HEXBARROW_UI_DRAW_PALETTE_H
#define HEXBARROW_UI_DRAW_PALETTE_H

#include "config/appearance.h"
#include "content/look.h"
#include "model/event.h"
#include "ui/draw/canvas.h"

typedef struct {
    Colors colors; /* never COLORS_AUTO */
    Charset charset;
    bool keeps_background; /* the player has said that the terminal's own is dark */
    bool color_blind;
    bool lean;
} Palette;

/* The parts that text plays. */
typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_TITLE,
    INK_KEY,
    INK_BORDER,   /* for lines, not for words */
    INK_SELECTED, /* a bar across the chosen row */
    INK_GOOD,
    INK_WARNING,
    INK_HARM,
    INK_BREATH,
    INK_COUNT,
} Ink;

/* What text is written on. Only a rich palette tells them from the screen: others need a border. */
typedef enum {
    SURFACE_SCREEN,
    SURFACE_PANEL,  /* the sidebar, panels and cards */
    SURFACE_RAISED, /* a button, or the chosen card */
    SURFACE_COUNT,
} Surface;

/* What a bar, or the ground of a hex, is flooded with. */
typedef enum {
    WASH_THREAT,
    WASH_LATER, /* a threat on a fuse */
    WASH_PATH,
    WASH_AREA,
    WASH_CURSOR,
    WASH_HALE,
    WASH_HURT,
    WASH_DYING,
    WASH_LOSS, /* the life that is about to go */
    WASH_EMPTY,
    WASH_COUNT,
} Wash;

Palette palette_choose(PaletteWishes wishes, Abilities abilities);

/* Makes a canvas blank, in this palette's characters and background. */
void palette_prime(const Palette *palette, Canvas *canvas, int columns, int rows);

/* Whether it has 256 colours or more, and so can fill shapes and shade them. */
static inline bool palette_is_rich(const Palette *palette)
{
    return palette->colors <= COLORS_256;
}

/* Whether things must be told apart with no colour: there is none, or it is too dear to send. */
static inline bool palette_is_colorless(const Palette *palette)
{
    return palette->colors == COLORS_NONE || palette->lean;
}

/* For text, which keeps the background that is already on the canvas. */
Style palette_ink(const Palette *palette, Ink ink);
Style palette_tone(const Palette *palette, Tone tone);
Style palette_color(const Palette *palette, Color color);

/* For canvas_fill() and canvas_box(). */
Style palette_surface(const Palette *palette, Surface surface);

/* Dark text on a solid colour, and pale text on its deep shade: a chosen card's head, and
 * another's. With no colours, the first is in reverse and the second plain. */
Style palette_badge(const Palette *palette, Color color);
Style palette_band(const Palette *palette, Color color);

Style palette_wash(const Palette *palette, Wash wash);

/* Any 0xRRGGBB, as nearly as it can be shown; 0 unless the palette is rich. */
Pigment palette_rgb(const Palette *palette, uint32_t rgb);

/* Sends what has been drawn in `rect` into the background, to lie behind a panel. */
void palette_dim(const Palette *palette, Canvas *canvas, Rect rect);

/* The character that stands for a thing. Level files spell the alarm plate '<', which on a map
 * would pass for stairs or a facing, so that is drawn as '0': no definition may have a digit, and
 * no mark counts down so far. */
uint32_t palette_glyph(const Palette *palette, const Look *look);

#endif
