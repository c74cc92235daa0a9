#include "hex/line.h"

/* A place on the honeycomb, where centres and corners are all whole numbers; rows grow downward. */
typedef struct {
    int column, row;
} Point;

/* The hexside of direction d runs clockwise from corner d to corner d + 1. */
static const Point CORNERS[DIRECTION_COUNT] = {{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}};

static Point centre(Hex hex)
{
    return (Point){3 * (hex.x - hex.y), hex.x + hex.y};
}

/* Negative if the point is left of the segment, on a screen. */
static int cross(Point end, Point point)
{
    return end.column * point.row - end.row * point.column;
}

Line line_start(Hex end, LineSide side)
{
    Line line = {.end = end};
    for (int i = 0; i <= DIRECTION_COUNT; i++) {
        /* A corner on the true segment is left of the one that was shifted right. */
        line.corners[i] = cross(centre(end), CORNERS[i % DIRECTION_COUNT]) - (side == LINE_RIGHT);
    }
    return line;
}

/* The segment leaves a hex by the one hexside that starts on its left and ends on its right. */
bool line_next(Line *line)
{
    if (hex_equal(line->at, line->end)) {
        return false;
    }
    int middle = cross(centre(line->end), centre(line->at));
    Direction side = DIRECTION_E;
    while (side < DIRECTION_NE &&
           !(middle + line->corners[side] < 0 && middle + line->corners[side + 1] >= 0)) {
        side++;
    }
    line->at = hex_step(line->at, side);
    return true;
}
