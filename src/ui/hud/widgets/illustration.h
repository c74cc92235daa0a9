/* A small picture of what an action or a perk does, made from its definition. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_ILLUSTRATION_H
#define HEXBARROW_UI_HUD_WIDGETS_ILLUSTRATION_H

#include "content/defs.h"
#include "ui/map/diagram.h"

typedef struct {
    int count;
    Piece pieces[64]; /* of a larger area, the nearest */
} Illustration;

/* A typical use on open ground, by a monster or, if `owner` is NULL, by the player. False if it
 * touches no hex but its owner's. */
bool illustrate_action(const Action *action, const Look *owner, Illustration *picture);

/* The picture that a definition has or, if a mod has given it none, that of its first action. */
void illustrate_perks(const Vignette *vignette, const Perks *perks, Illustration *picture);

/* The largest zoom, up to `largest`, at which it fits in a rectangle of that size. */
Layout illustration_zoom(const Illustration *picture, Layout largest, int width, int height);

void illustration_draw(const Illustration *picture, const Palette *palette, Layout zoom, Rect rect,
                       Canvas *canvas);

#endif
