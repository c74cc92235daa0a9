#include "ui/map/tint.h"

/* Green and gold are left for the player's own steps. */
static const Color TINTS[] = {COLOR_SCARLET, COLOR_VIOLET, COLOR_PINK, COLOR_NAVY,
                              COLOR_ORANGE,  COLOR_PLUM,   COLOR_SKY};

enum {
    FAVOURITES = 4
};

static int free_tint(unsigned taken, ActorId id)
{
    for (int i = 0; i < COUNT_OF(TINTS); i++) {
        int tint = i < FAVOURITES ? floor_mod(id + i, FAVOURITES) : i;
        if (!(taken >> tint & 1U)) {
            return tint;
        }
    }
    return floor_mod(id, COUNT_OF(TINTS));
}

/* COLOR_NONE unless it hunts the player, or has declared an attack. */
static Color tint_of_owner(const View *view, ActorId owner)
{
    unsigned taken = 0;
    for (int i = 0; i < view->foe_count; i++) {
        ActorId id = view->foes[i].actor.id;
        bool is_keeper = view->foes[i].actor.role == ROLE_KEEPER; /* who favours red */
        if (foe_hunts(&view->foes[i]) || view_threat_of(view, id, NULL)) {
            int tint = free_tint(taken, is_keeper ? 0 : id);
            if (id == owner) {
                return TINTS[tint];
            }
            taken |= 1U << tint;
        }
    }
    return COLOR_NONE;
}

Color tint_of_threat(const View *view, const Threat *threat)
{
    Color tint = threat ? tint_of_owner(view, threat->owner) : COLOR_NONE;
    return tint != COLOR_NONE ? tint : COLOR_RUST;
}

Color tint_of_foe(const View *view, const Foe *foe)
{
    Color tint = tint_of_owner(view, foe->actor.id);
    return tint != COLOR_NONE ? tint : COLOR_SLATE;
}

static Style chip_style(const Palette *palette, const View *view, const Foe *foe)
{
    if (palette_is_colorless(palette)) {
        bool is_bold = foe->actor.awareness == AWARENESS_HUNTING && !palette->lean;
        return (Style){.flags = is_bold ? STYLE_BOLD : 0};
    }
    if (!foe_hunts(foe)) { /* among many colours, a deep one would pass for a mark or a wall */
        Color color = actor_has(&foe->actor, TRAIT_INERT) ? foe->look.color : COLOR_SLATE;
        return palette_is_rich(palette) ? palette_badge(palette, color)
                                        : palette_band(palette, color);
    }
    /* With few colours every mark is red, so no foe is. */
    Color tint = tint_of_foe(view, foe);
    bool is_red = tint == COLOR_SCARLET || tint == COLOR_ORANGE;
    return palette_badge(palette, is_red && !palette_is_rich(palette) ? COLOR_GOLD : tint);
}

Cell tint_foe_chip(const Palette *palette, const View *view, const Foe *foe)
{
    Style style = chip_style(palette, view, foe);
    style.flags |= foe->actor.role != ROLE_NONE ? STYLE_UNDERLINE : 0;
    return (Cell){palette_glyph(palette, &foe->look), style};
}
