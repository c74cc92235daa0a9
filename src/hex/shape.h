/* The shapes that attacks, blasts and rooms are made of, as offsets from an origin. */
#ifndef HEXBARROW_HEX_SHAPE_H
#define HEXBARROW_HEX_SHAPE_H

#include "hex/hex.h"

enum {
    SHAPE_MAX_SIZE = 7,
    HEX_LIST_MAX = 1 + 3 * SHAPE_MAX_SIZE * (SHAPE_MAX_SIZE + 1), /* the largest disc */
};

typedef struct {
    int count;
    Hex hexes[HEX_LIST_MAX];
} HexList;

/* Adds a hex unless the list is full. */
static inline void hexlist_add(HexList *list, Hex hex)
{
    if (list->count < HEX_LIST_MAX) {
        list->hexes[list->count++] = hex;
    }
}

bool hexlist_has(const HexList *list, Hex hex);

/* The nth of the 6 * radius hexes of a ring of any size, clockwise from DIRECTION_E. */
static inline Hex shape_ring_hex(int radius, int nth)
{
    if (radius == 0) {
        return (Hex){0, 0};
    }
    if (nth < 0 || nth >= DIRECTION_COUNT * radius) {
        nth = floor_mod(nth, DIRECTION_COUNT * radius);
    }
    Hex spoke = hex_unit((Direction)(nth / radius));
    Hex along = {-spoke.y, spoke.x - spoke.y}; /* two hexsides clockwise of it */
    return hex_add(hex_scale(spoke, radius), hex_scale(along, nth % radius));
}

/* Each replaces `out`, nearest hexes first. Sizes are at most SHAPE_MAX_SIZE. */

/* A straight line, without the origin. */
void shape_lane(Direction direction, int length, HexList *out);

/* The part of a ring within 60 degrees either side of a direction: three hexes at radius 1. */
void shape_arc(Direction direction, int radius, HexList *out);

/* A cone 60 degrees wide, with its edges and without the origin: rows of 1, 3, 3, 5... */
void shape_wedge(Direction direction, int length, HexList *out);

void shape_ring(int radius, HexList *out);

/* With the origin. */
void shape_disc(int radius, HexList *out);

#endif
