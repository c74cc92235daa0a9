#include "ui/draw/palette.h"

#include "support/test.h"

static const int DEPTHS[] = {COLOR_COUNT_RGB, 256, 16, 8};

/* The terminal's own colours never show, so this holds on a pale one too. */
static void require_legible(const Palette *palette, Style style, const char *what, int which)
{
    Canvas canvas = {0};
    palette_prime(palette, &canvas, 1, 1);
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        canvas_fill(&canvas, canvas_bounds(&canvas), ' ', palette_surface(palette, surface));
        canvas_put(&canvas, (Point){0, 0}, 'a', style);
        Style shown = canvas_resolve(&canvas, canvas.cells[0].style);
        REQUIRE(shown.fore && shown.back && pigment_contrast(shown.fore, shown.back) >= 45,
                "%s %d is lost on surface %d", what, which, surface);
    }
    canvas_free(&canvas);
}

TEST_EACH(all_text_reaches_the_contrast_that_wcag_asks_for, 2 * COUNT_OF(DEPTHS))
{
    Palette palette = palette_choose((PaletteWishes){.color_blind = nth % 2},
                                     (Abilities){.colors = DEPTHS[nth / 2]});
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        require_legible(&palette, palette_ink(&palette, ink == INK_BORDER ? 0 : ink), "ink",
                        (int)ink);
    }
    for (Color color = 0; color < COLOR_COUNT; color++) {
        require_legible(&palette, palette_color(&palette, color), "colour", (int)color);
        require_legible(&palette, palette_badge(&palette, color), "badge", (int)color);
        require_legible(&palette, palette_band(&palette, color), "band", (int)color);
    }
    for (Wash wash = 0; wash < WASH_COUNT; wash++) {
        require_legible(&palette, palette_wash(&palette, wash), "wash", (int)wash);
    }
}

TEST(contrast_is_measured_as_wcag_does)
{
    ck_assert_int_eq(pigment_contrast(PIGMENT_RGB | 0xffffff, PIGMENT_RGB), 210);
    ck_assert_int_eq(pigment_contrast(PIGMENT_RGB | 0xffffff, PIGMENT_RGB | 0x767676), 45);
    ck_assert_int_eq(pigment_contrast(PIGMENT_RGB | 0xffffff, PIGMENT_RGB | 0x777777), 44);
}

TEST(each_numbered_colour_is_the_nearest_to_itself)
{
    for (int number = 16; number < 256; number++) {
        Pigment pigment = pigment_numbered(number);
        ck_assert_uint_eq(pigment_nearest(pigment_rgb(pigment)), pigment);
    }
}

TEST(no_more_colours_are_used_than_the_terminal_has)
{
    for (Pigment most = 0; most <= 16; most += 8) {
        Palette palette = palette_choose((PaletteWishes){.colors = COLORS_TRUE},
                                         (Abilities){.colors = (int)most});
        for (int n = 0; n < COLOR_COUNT; n++) {
            Style styles[] = {palette_badge(&palette, (Color)n), palette_band(&palette, (Color)n),
                              palette_wash(&palette, (Wash)(n % WASH_COUNT)),
                              palette_ink(&palette, (Ink)(n % INK_COUNT))};
            for (int j = 0; j < COUNT_OF(styles); j++) {
                REQUIRE(styles[j].fore <= most && styles[j].back <= most, "case %d", n);
            }
        }
    }
}

TEST(for_the_colour_blind_good_and_bad_differ_in_blue)
{
    Palette palette =
        palette_choose((PaletteWishes){.color_blind = true}, (Abilities){.colors = 256});
    uint32_t good = pigment_rgb(palette_ink(&palette, INK_GOOD).fore) & 0xff;
    uint32_t harm = pigment_rgb(palette_ink(&palette, INK_HARM).fore) & 0xff;
    ck_assert_uint_ge(good, harm + 0xc0);
}

TEST(the_players_wishes_outweigh_the_terminal)
{
    Palette palette = palette_choose(
        (PaletteWishes){.colors = COLORS_16, .background = BACKGROUND_DARK, .ascii = true},
        (Abilities){.colors = 256});
    ck_assert(palette.colors == COLORS_16 && palette.keeps_background);
    ck_assert_uint_eq(palette_glyph(&palette, &(Look){.glyph = '~', .symbol = L'≈'}), '~');
}
