/* Terrain and clouds as tiles: lit, remembered, raised and sunken. */
#ifndef HEXBARROW_UI_MAP_GROUND_H
#define HEXBARROW_UI_MAP_GROUND_H

#include "ui/map/light.h"
#include "ui/map/tile.h"

/* What all the ground of one picture shares. */
typedef struct {
    const View *view;
    Layout layout;
    Lights lights;
    Paint wall, floor;
} Ground;

void ground_begin(Ground *ground, const Palette *palette, Layout layout, const View *view);

/* Fills in a blank tile. `image` is any image of a known hex. */
void ground_lay(const Ground *ground, Hex image, MapTile *tile);

#endif
