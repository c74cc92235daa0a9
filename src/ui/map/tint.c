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
        const Actor *actor = &view->foes[i].actor;
        bool hunts = actor->awareness == AWARENESS_HUNTING && !actor_has(actor, TRAIT_INERT);
        if (hunts || view_threat_of(view, id, NULL)) {
            int tint = free_tint(taken, id);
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

/* With few colours every mark is red, so no foe is. */
static Color badge_color(const Palette *palette, Color tint)
{
    bool is_red = tint == COLOR_SCARLET || tint == COLOR_ORANGE;
    return is_red && !palette_is_rich(palette) ? COLOR_GOLD : tint;
}

Cell tint_foe_chip(const Palette *palette, const View *view, const Foe *foe)
{
    bool is_hunting = foe->actor.awareness == AWARENESS_HUNTING;
    Style style = {.flags = is_hunting && !palette->lean ? STYLE_BOLD : 0};
    if (palette->colors != COLORS_NONE && !palette->lean) {
        bool is_inert = actor_has(&foe->actor, TRAIT_INERT);
        style = is_inert     ? palette_band(palette, foe->look.color)
                : is_hunting ? palette_badge(palette, badge_color(palette, tint_of_foe(view, foe)))
                             : palette_band(palette, COLOR_SLATE);
    }
    style.flags |= foe->actor.role != ROLE_NONE ? STYLE_UNDERLINE : 0;
    return (Cell){palette_glyph(palette, &foe->look), style};
}
