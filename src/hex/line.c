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
    Direction ahead = hex_direction(end);
    /* A corner on the true segment is left of the one that was shifted right. */
    int shift = side == LINE_RIGHT;
    return (Line){
        .end = end,
        .ahead = ahead,
        .left = cross(centre(end), CORNERS[ahead]) - shift,
        .right = cross(centre(end), CORNERS[direction_turn(ahead, 1)]) - shift,
    };
}

/* The segment leaves a hex by the one hexside that starts on its left and ends on its right. */
bool line_next(Line *line)
{
    if (hex_equal(line->at, line->end)) {
        return false;
    }
    int middle = cross(centre(line->end), centre(line->at));
    int veer = (middle + line->right < 0) - (middle + line->left >= 0);
    line->at = hex_step(line->at, direction_turn(line->ahead, veer));
    return true;
}
