/* What the game's colours look like on one terminal, for one pair of eyes. */
#ifndef HEXBARROW_UI_DRAW_PALETTE_H
#define HEXBARROW_UI_DRAW_PALETTE_H

#include "config/appearance.h"
#include "content/look.h"
#include "model/event.h"
#include "ui/draw/canvas.h"

typedef struct {
    Colors colors; /* never COLORS_AUTO */
    Backdrop backdrop;
    Charset charset;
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
    INK_BORDER,
    INK_SELECTED, /* a bar across the chosen row */
    INK_GOOD,
    INK_WARNING,
    INK_HARM,
    INK_BREATH,
    INK_COUNT,
} Ink;

/* What the ground of a hex, or a bar, is flooded with to make it stand out. */
typedef enum {
    WASH_THREAT,
    WASH_LATER, /* a threat on a fuse */
    WASH_PATH,
    WASH_AREA,
    WASH_CURSOR,
    WASH_HALE,
    WASH_HURT,
    WASH_DYING,
    WASH_EMPTY,
    WASH_COUNT,
} Wash;

Palette palette_choose(PaletteWishes wishes, Abilities abilities);

Style palette_ink(const Palette *palette, Ink ink);
Style palette_tone(const Palette *palette, Tone tone);

/* A glyph of that colour, on the terminal's own background. */
Style palette_color(const Palette *palette, Color color);

/* The character that stands for a thing. Level files spell the alarm plate '<', which on a map
 * would pass for stairs or a facing, so that is drawn as '0': no definition may have a digit, and
 * no mark counts down so far. */
uint32_t palette_glyph(const Palette *palette, const Look *look);

/* Walls and floors, which are quieter than what stands among them: in sight, and out of it. */
Style palette_stone(const Palette *palette, Color color);
Style palette_shadow(const Palette *palette);

/* Other terrain that is out of sight: open, and solid. */
Style palette_memory(const Palette *palette);
Style palette_on_shadow(const Palette *palette);

/* A glyph on coloured ground, such as water. */
Style palette_on_ground(const Palette *palette, Color color, Color ground);

/* A glyph on a wash; COLOR_NONE gives the wash's own colour for text. */
Style palette_on_wash(const Palette *palette, Color color, Wash wash);

#endif
