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

/* A corner on the true segment is left of the one that was shifted right, and the reverse. */
static bool corner_is_left(const Line *line, Direction corner)
{
    Point end = centre(line->end);
    Point middle = centre(line->at);
    int cross = end.column * (middle.row + CORNERS[corner].row) -
                end.row * (middle.column + CORNERS[corner].column);
    return cross < 0 || (cross == 0 && line->side == LINE_RIGHT);
}

Line line_start(Hex end, LineSide side)
{
    return (Line){.end = end, .side = side};
}

/* The segment leaves a hex by the one hexside that starts on its left and ends on its right. */
bool line_next(Line *line)
{
    if (hex_equal(line->at, line->end)) {
        return false;
    }
    Direction side = DIRECTION_E;
    while (!corner_is_left(line, side) || corner_is_left(line, direction_turn(side, 1))) {
        side = direction_turn(side, 1);
    }
    line->at = hex_step(line->at, side);
    return true;
}
