/* The hexes that the segment between two centres crosses, exactly. A segment may run along a
 * hexside or through a corner, so it is always taken a hair to one side. */
#ifndef HEXBARROW_HEX_LINE_H
#define HEXBARROW_HEX_LINE_H

#include "hex/hex.h"

typedef enum {
    LINE_LEFT,
    LINE_RIGHT,
} LineSide;

/* A walk from the origin to `end`, one neighbour at a time. */
typedef struct {
    Hex end;
    Hex at;
    Direction ahead; /* the nearest to its course; each step is that way, or a hexside off it */
    int left, right; /* how far right of a hex's centre the ends of its side `ahead` are */
} Line;

Line line_start(Hex end, LineSide side);

/* Moves `line->at` to the next hex crossed, the last being `end`. Returns false after that. */
bool line_next(Line *line);

#endif
