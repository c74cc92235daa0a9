/* The hexes that are worth a look or a walk. */
#ifndef HEXBARROW_UI_TEXT_SIGHTS_H
#define HEXBARROW_UI_TEXT_SIGHTS_H

#include "view/view.h"

typedef enum {
    SIGHTS_FOES = 1 << 0,
    SIGHTS_ITEMS = 1 << 1,
    SIGHTS_LANDMARKS = 1 << 2, /* the shrine, and the way on */
    SIGHTS_DOORS = 1 << 3,
    SIGHTS_HAZARDS = 1 << 4,    /* traps, and the near edge of each patch of harmful ground */
    SIGHTS_MARKS = 1 << 5,      /* hexes that will be hit */
    SIGHTS_FIXTURES = 1 << 6,   /* a machine, or a rite's prop */
    SIGHTS_REMEMBERED = 1 << 7, /* of the other kinds, also those out of sight */
    SIGHTS_ALL = SIGHTS_FOES | SIGHTS_ITEMS | SIGHTS_LANDMARKS | SIGHTS_FIXTURES,
    SIGHTS_PLACES = SIGHTS_ITEMS | SIGHTS_LANDMARKS | SIGHTS_REMEMBERED,
} Sights;

/* Replaces `out` with the hexes of those kinds: foes first, and nearest first. */
void sights_list(const View *view, unsigned kinds, HexList *out);

/* The nearest known hex of a shrine or a way on, by its flag. False if there is none. */
bool sights_find(const View *view, TerrainFlag landmark, Hex *hex);

/* The hex halfway between two foes in sight who cannot be hurt until they meet. */
bool sights_find_meeting(const View *view, Hex *hex);

/* Whether a foe in sight hunts the player. */
bool sights_has_hunter(const View *view);

/* Whether the level is known to have ground of a kind that has rules of its own: not a wall, a
 * floor, a door, a shrine or a way on. */
bool sights_has_ground(const View *view, DefId terrain);

#endif
