#include "hex/shape.h"

bool hexlist_has(const HexList *list, Hex hex)
{
    for (int i = 0; i < list->count; i++) {
        if (hex_equal(list->hexes[i], hex)) {
            return true;
        }
    }
    return false;
}

/* Adds the hexes of a ring that are up to `spread` either side of a direction: at most `radius`. */
static void add_spread(Direction direction, int radius, int spread, HexList *out)
{
    Hex corner = hex_scale(hex_unit(direction), radius);
    Hex leftward = hex_unit(direction_turn(direction, -2));
    Hex rightward = hex_unit(direction_turn(direction, 2));
    for (int i = spread; i > 0; i--) {
        hexlist_add(out, hex_add(corner, hex_scale(leftward, i)));
    }
    for (int i = 0; i <= spread; i++) {
        hexlist_add(out, hex_add(corner, hex_scale(rightward, i)));
    }
}

static void add_ring(int radius, HexList *out)
{
    Hex hex = {radius, 0};
    for (Direction spoke = DIRECTION_E; spoke <= DIRECTION_NE; spoke++) {
        Hex along = hex_unit(direction_turn(spoke, 2));
        for (int i = 0; i < radius; i++) {
            hexlist_add(out, hex);
            hex = hex_add(hex, along);
        }
    }
    if (radius == 0) {
        hexlist_add(out, hex);
    }
}

void shape_lane(Direction direction, int length, HexList *out)
{
    out->count = 0;
    for (int distance = 1; distance <= length; distance++) {
        hexlist_add(out, hex_scale(hex_unit(direction), distance));
    }
}

void shape_arc(Direction direction, int radius, HexList *out)
{
    out->count = 0;
    add_spread(direction, radius, radius, out);
}

void shape_wedge(Direction direction, int length, HexList *out)
{
    out->count = 0;
    for (int radius = 1; radius <= length; radius++) {
        add_spread(direction, radius, radius / 2, out);
    }
}

void shape_ring(int radius, HexList *out)
{
    out->count = 0;
    add_ring(radius, out);
}

void shape_disc(int radius, HexList *out)
{
    out->count = 0;
    for (int ring = 0; ring <= radius; ring++) {
        add_ring(ring, out);
    }
}
