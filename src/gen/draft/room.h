/* Rooms. On an array a room is a range of x and a range of y, which makes a rhombus. Hexes have a
 * third axis, x - y, and a range of that too cuts off two corners and makes a hexagon. */
#ifndef HEXBARROW_GEN_DRAFT_ROOM_H
#define HEXBARROW_GEN_DRAFT_ROOM_H

#include "gen/draft/draft.h"
#include "hex/shape.h"

typedef struct {
    Hex centre;
    int x, y, z; /* how far it extends either way along x, y and x - y */
} Room;

static inline Room room_hexagon(Hex centre, int radius)
{
    return (Room){centre, radius, radius, radius};
}

/* A hexagon at the origin, `girth` hexes from middle to wall and drawn out to `length`, lying any
 * way; room_rhombus has the two sharp corners left on. */
Room room_oblong(Rng *rng, int girth, int length);
Room room_rhombus(Rng *rng, int girth);

/* Hexes between an offset from its centre, or a site, and its wall: 0 beside it, -1 in it. */
int room_inset_at(const Room *room, Hex offset);
int room_inset(const Draft *draft, const Room *room, Site site);

/* Lists its hexes, or only those beside its wall. They are not normalised. */
void room_list(const Room *room, HexList *out);
void room_list_edge(const Room *room, HexList *out);

/* Lays its floor, and a wall round it where there is not one already. */
void room_dig(Draft *draft, const Room *room);

/* Moves a room to share as long a wall as it can with `other`, and by preference away from
 * `behind`. False if there is no space for it. */
bool room_place_beside(Draft *draft, Room *room, const Room *other, Hex behind);

/* Lists the hexes of the wall that two rooms share, from one end to the other. */
void room_list_party_wall(const Draft *draft, const Room *room, const Room *other, HexList *out);

#endif
