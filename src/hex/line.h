/* The hexes that the segment between two centres crosses, exactly. A segment may run along a
 * hexside or through a corner, so it is always taken a hair to one side. */
#ifndef HEXBARROW_HEX_LINE_H
#define HEXBARROW_HEX_LINE_H

#include "hex/hex.h"

typedef enum {
    LINE_LEFT,
    LINE_RIGHT,
} LineSide;

/* One of the three steps that a walk can take, and how much further right it leaves the walker. */
typedef struct {
    Hex offset;
    int drift;
} LineStep;

/* A walk from the origin to `end`, one neighbour at a time. */
typedef struct {
    Hex end;
    Hex at;
    int left, right;   /* how far right of the segment the ends of the hexside ahead are */
    LineStep steps[3]; /* left of ahead, ahead, and right of it */
} Line;

Line line_start(Hex end, LineSide side);

/* Moves `line->at` to the next hex crossed, the last being `end`. Returns false after that. */
static inline bool line_next(Line *line)
{
    if (hex_equal(line->at, line->end)) {
        return false;
    }
    /* The segment leaves a hex by the one hexside that starts on its left and ends on its right. */
    const LineStep *step = &line->steps[(line->left < 0) + (line->right < 0)];
    line->at = hex_add(line->at, step->offset);
    line->left += step->drift;
    line->right += step->drift;
    return true;
}

#endif
