/* A small picture of what an action or a perk does, made from its definition. */
#ifndef HEXBARROW_UI_HUD_SKETCH_H
#define HEXBARROW_UI_HUD_SKETCH_H

#include "content/defs.h"
#include "ui/map/diagram.h"

typedef struct {
    int count;
    Piece pieces[HEX_LIST_MAX];
} Sketch;

/* A typical use on open ground, by a monster or, if `owner` is NULL, by the player. False if it
 * touches no hex but its owner's. */
bool sketch_action(const Action *action, const Look *owner, Sketch *sketch);

/* Their first action, or else the gain that shows best. */
void sketch_perks(const Perks *perks, Sketch *sketch);

/* The largest zoom, up to `largest`, at which it fits in a rectangle of that size. */
Layout sketch_zoom(const Sketch *sketch, Layout largest, int width, int height);

#endif
