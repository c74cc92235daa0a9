#include "hex/hex.h"

#include <string.h>

#include "base/text.h"

Hex hex_rotate(Hex offset, int sides)
{
    for (int turned = floor_mod(sides, DIRECTION_COUNT); turned > 0; turned--) {
        offset = (Hex){offset.x - offset.y, offset.x};
    }
    return offset;
}

Hex hex_mirror(Hex offset)
{
    return (Hex){offset.x - offset.y, -offset.y};
}

/* Twice the dot product, given that the axes are 120 degrees apart. */
static int dot(Hex a, Hex b)
{
    return a.x * (2 * b.x - b.y) + a.y * (2 * b.y - b.x);
}

int hex_along(Hex offset, Direction direction)
{
    return dot(offset, hex_unit(direction));
}

/* The borders between directions are the three lines square to them, so signs are enough. */
Direction hex_direction(Hex offset)
{
    int east = hex_along(offset, DIRECTION_E);
    int south_east = hex_along(offset, DIRECTION_SE);
    int south_west = hex_along(offset, DIRECTION_SW);
    if (south_west >= 0 && east > 0) {
        return DIRECTION_SE;
    }
    if (east <= 0 && south_east > 0) {
        return DIRECTION_SW;
    }
    if (south_east <= 0 && south_west > 0) {
        return DIRECTION_W;
    }
    if (south_west <= 0 && east < 0) {
        return DIRECTION_NW;
    }
    return east >= 0 && south_east < 0 ? DIRECTION_NE : DIRECTION_E;
}

bool hex_is_ahead(Hex offset, Direction facing)
{
    return hex_along(offset, facing) > 0;
}

int hex_bearing(Hex offset)
{
    Direction side = hex_direction(offset);
    Hex turned = hex_rotate(offset, -(int)side);
    /* The corner is nearer if the cosine of the angle to it is the greater. A corner's vector is
     * root 3 times as long as a step's, so compare the squares. */
    Hex corner = turned.y >= 0 ? (Hex){2, 1} : (Hex){1, -1};
    long long to_side = hex_along(turned, DIRECTION_E);
    long long to_corner = dot(turned, corner);
    int nudge = to_corner * to_corner > 3 * to_side * to_side ? corner.y : 0;
    return floor_mod(2 * (int)side + nudge, 2 * DIRECTION_COUNT);
}

void hex_name(Hex hex, char name[HEX_NAME_SIZE])
{
    int digits = hex.x > 99 || hex.y > 99 ? 3 : 2;
    text_format(name, HEX_NAME_SIZE, "%0*d%0*d", digits, hex.x, digits, hex.y);
}

bool hex_from_name(const char *name, Hex *hex)
{
    size_t length = strlen(name);
    uint64_t number = 0;
    if ((length != 4 && length != 6) || !text_to_u64(name, &number)) {
        return false;
    }
    int half = length == 4 ? 100 : 1000;
    *hex = (Hex){(int)number / half, (int)number % half};
    return true;
}
