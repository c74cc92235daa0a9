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

/* The direction that an offset is at or clockwise of, by less than 60 degrees. */
static Direction sextant(Hex offset)
{
    Direction direction = DIRECTION_E;
    while (direction < DIRECTION_NE && !(offset.y >= 0 && offset.x > offset.y)) {
        offset = (Hex){offset.y, offset.y - offset.x};
        direction++;
    }
    return direction;
}

Direction hex_direction(Hex offset)
{
    if (offset.x == 0 && offset.y == 0) {
        return DIRECTION_E;
    }
    Direction before = sextant(offset);
    Direction after = direction_turn(before, 1);
    return hex_along(offset, after) >= hex_along(offset, before) ? after : before;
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
