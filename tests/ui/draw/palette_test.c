#include "ui/draw/palette.h"

#include "support/test.h"

static Palette rich(Backdrop backdrop, bool color_blind)
{
    return palette_choose((PaletteWishes){.color_blind = color_blind},
                          (Abilities){.colors = 256, .backdrop = backdrop});
}

static int brightness(Pigment pigment)
{
    uint32_t rgb = pigment_rgb(pigment);
    return (int)(30 * (rgb >> 16) + 59 * (rgb >> 8 & 0xff) + 11 * (rgb & 0xff)) / 100;
}

static void require_legible(Style style, Backdrop backdrop, const char *what, int which)
{
    enum {
        CONTRAST = 70
    };
    if (style.back != 0) {
        REQUIRE(style.fore != 0 && abs(brightness(style.fore) - brightness(style.back)) >= CONTRAST,
                "%s %d is lost on its ground", what, which);
    } else if (style.fore != 0) {
        REQUIRE(backdrop == BACKDROP_PALE || brightness(style.fore) >= CONTRAST,
                "%s %d is lost on black", what, which);
        REQUIRE(backdrop == BACKDROP_DARK || brightness(style.fore) <= 255 - CONTRAST,
                "%s %d is lost on white", what, which);
    }
}

TEST_EACH(every_colour_is_legible_on_the_background_even_an_unknown_one, 6)
{
    Backdrop backdrop = (Backdrop)(nth / 2);
    Palette palette = rich(backdrop, nth % 2);
    require_legible(palette_memory(&palette), backdrop, "memory", 0);
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        require_legible(palette_ink(&palette, ink), backdrop, "ink", (int)ink);
    }
    for (Color color = 0; color < COLOR_COUNT; color++) {
        for (Color ground = 0; ground < COLOR_COUNT; ground++) {
            require_legible(palette_on_ground(&palette, color, ground), backdrop, "colour",
                            (int)color);
        }
        for (Wash wash = 0; wash < WASH_COUNT; wash++) {
            require_legible(palette_on_wash(&palette, color, wash), backdrop, "wash", (int)wash);
        }
    }
}

TEST(no_more_colours_are_used_than_the_terminal_has)
{
    static const int DEPTHS[] = {0, 8, 16};
    for (int i = 0; i < COUNT_OF(DEPTHS); i++) {
        Palette palette =
            palette_choose((PaletteWishes){.colors = COLORS_256}, (Abilities){.colors = DEPTHS[i]});
        for (int n = 0; n < COLOR_COUNT * WASH_COUNT; n++) {
            Color color = (Color)(n % COLOR_COUNT);
            Style styles[] = {palette_on_ground(&palette, color, COLOR_NAVY),
                              palette_on_wash(&palette, color, (Wash)(n / COLOR_COUNT)),
                              palette_ink(&palette, (Ink)(n % INK_COUNT))};
            for (int j = 0; j < COUNT_OF(styles); j++) {
                REQUIRE(styles[j].fore <= DEPTHS[i] && styles[j].back <= DEPTHS[i], "case %d", n);
            }
        }
    }
}

TEST(for_the_colour_blind_good_and_bad_differ_in_blue)
{
    Palette palette = rich(BACKDROP_DARK, true);
    uint32_t good = pigment_rgb(palette_ink(&palette, INK_GOOD).fore) & 0xff;
    uint32_t harm = pigment_rgb(palette_ink(&palette, INK_HARM).fore) & 0xff;
    ck_assert_uint_ge(good, harm + 0xc0);
}

TEST(the_players_wishes_outweigh_the_terminal)
{
    Palette palette = palette_choose(
        (PaletteWishes){.colors = COLORS_16, .background = BACKGROUND_PALE, .ascii = true},
        (Abilities){256, CHARSET_UNICODE, BACKDROP_DARK});
    ck_assert(palette.colors == COLORS_16 && palette.backdrop == BACKDROP_PALE);
    ck_assert_uint_eq(palette_glyph(&palette, &(Look){.glyph = '~', .symbol = L'≈'}), '~');
}
