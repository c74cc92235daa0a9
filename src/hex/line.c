#include "hex/line.h"

/* A place on the honeycomb, where centres and corners are all whole numbers; rows grow downward. */
typedef struct {
    int column, row;
} Vertex;

/* The hexside of direction d runs clockwise from corner d to corner d + 1. */
static const Vertex CORNERS[DIRECTION_COUNT] = {{2, 0},  {1, 1},   {-1, 1},
                                                {-2, 0}, {-1, -1}, {1, -1}};

static Vertex centre(Hex hex)
{
    return (Vertex){3 * (hex.x - hex.y), hex.x + hex.y};
}

/* Negative if the point is left of the segment, on a screen. */
static int cross(Vertex end, Vertex point)
{
    return end.column * point.row - end.row * point.column;
}

static LineStep step_toward(Vertex end, Hex offset)
{
    return (LineStep){offset, cross(end, centre(offset))};
}

/* "Ahead" is the direction nearest to the segment's, which never turns further than a hexside from
 * that. */
Line line_start(Hex end, LineSide side)
{
    Direction ahead = hex_direction(end);
    Direction next = direction_turn(ahead, 1);
    Vertex far = centre(end);
    /* A corner on the true segment is left of the one that was shifted right. */
    int shift = side == LINE_RIGHT;
    return (Line){
        .end = end,
        .left = cross(far, CORNERS[ahead]) - shift,
        .right = cross(far, CORNERS[next]) - shift,
        .steps = {step_toward(far, hex_subtract(hex_unit(ahead), hex_unit(next))),
                  step_toward(far, hex_unit(ahead)), step_toward(far, hex_unit(next))},
    };
}
