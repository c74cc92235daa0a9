/* Rooms. On an array a room is a range of x and a range of y, which makes a rhombus. Hexes have a
 * third axis, x - y, and a range of that too cuts off two corners and makes a hexagon. */
#ifndef HEXBARROW_GEN_ROOM_H
#define HEXBARROW_GEN_ROOM_H

#include "gen/draft.h"

typedef struct {
    Hex centre;
    int x, y, z; /* how far it extends either way along x, y and x - y */
} Room;

typedef enum {
    DECOR_TOMB,
    DECOR_SANCTUM,
} Decor;

static inline Room room_hexagon(Hex centre, int radius)
{
    return (Room){centre, radius, radius, radius};
}

/* A rhombus or hexagon at the origin, lying any way, with `girth` hexes from middle to wall. */
Room room_random(Rng *rng, int girth);

/* Whether it would leave a wall between itself and other rooms, its own twins included. */
bool room_fits(const Draft *draft, const Room *room);

/* Lays its floor, and a wall round it where there is not one already. */
void room_dig(Draft *draft, const Room *room);

/* Adds pillars, a pool or the like. The hexes along the walls stay open. */
void room_furnish(Draft *draft, const Room *room, Decor decor);

#endif
