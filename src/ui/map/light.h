/* Light, from the player and from fire, and what it does to the colour of a surface. */
#ifndef HEXBARROW_UI_MAP_LIGHT_H
#define HEXBARROW_UI_MAP_LIGHT_H

#include "ui/draw/palette.h"
#include "view/view.h"

typedef struct {
    const View *view;
    int fire_count;
    Hex fires[48];
} Lights;

/* What falls on one hex. */
typedef struct {
    int lamp, fire; /* percentages */
} Light;

void lights_find(Lights *lights, const View *view);

/* `hex` is in sight. */
Light light_at(const Lights *lights, Hex hex);

/* Which of three tones a hex of the endless plane has. No two neighbours have the same. */
static inline int light_tone(Hex hex)
{
    return floor_mod(hex.x + hex.y, PAINT_TONES);
}

/* Both need a rich palette. A wall's tones are its top, its left face and its right face. */
Pigment light_floor(const Palette *palette, const Paint *paint, Light light, int tone);
Pigment light_wall(const Palette *palette, const Paint *paint, Light light, int tone);

/* For what has none in its data, as in older mods and recordings. */
Paint paint_for_floor(Color color);
Paint paint_for_wall(Color color);
Paint paint_for_fixture(Color color);
Paint paint_for_ground(Color color);

#endif
