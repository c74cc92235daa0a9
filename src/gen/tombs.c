/* Rooms and corridors, as on a rectangular array: each new room is slid away from an earlier one
 * until it fits, and a corridor is dug between the two. */
#include "gen/carve.h"

#include "gen/room.h"
#include "gen/tunnel.h"
#include "hex/line.h"
#include "hex/shape.h"

enum {
    SMALLEST_ROOM = 19, /* hexes */
    FURTHEST = 13,      /* between the centres of joined rooms */

    APART_CHANCE = 20, /* that a room is set back, down a corridor */
    SET_BACK = 3,
};

typedef struct {
    int count;
    Room *rooms;
} Tombs;

static void add_room(Draft *draft, Tombs *tombs, const Room *room)
{
    room_dig(draft, room);
    tombs->rooms[tombs->count++] = *room;
}

/* Puts up to `count` rooms wherever they fit, with no corridors. */
static void scatter_rooms(Draft *draft, Tombs *tombs, int girth, int count)
{
    Site *order = draft_shuffled(draft);
    for (int i = 0; i < draft->size && count > 0; i++) {
        if (draft_is(draft, order[i], MARK_TAKEN)) {
            continue;
        }
        Room room = room_random(&draft->rng, girth);
        room.centre = draft_hex(draft, order[i]);
        if (room_fits(draft, &room)) {
            add_room(draft, tombs, &room);
            count--;
        }
    }
    free(order);
}

static void try_room_beside(Draft *draft, Tombs *tombs, Hex parent, int girth)
{
    Room room = room_random(&draft->rng, girth);
    int bearing = rng_below(&draft->rng, DIRECTION_COUNT * FURTHEST);
    int spare = rng_percent(&draft->rng, APART_CHANCE) ? SET_BACK : 0;
    Line slide = line_start(shape_ring_hex(FURTHEST, bearing), LINE_LEFT);
    while (line_next(&slide)) {
        room.centre = hex_add(parent, slide.at);
        if (room_fits(draft, &room) && spare-- == 0) {
            add_room(draft, tombs, &room);
            tunnel_between(draft, parent, room.centre, 0);
            return;
        }
    }
}

/* New rooms become parents in their turn. */
static void grow_rooms(Draft *draft, Tombs *tombs, int girth, int tries)
{
    for (int parent = 0; parent < tombs->count; parent++) {
        for (int i = 0; i < tries; i++) {
            try_room_beside(draft, tombs, tombs->rooms[parent].centre, girth);
        }
    }
}

void carve_tombs(Draft *draft)
{
    Tombs tombs = {.rooms = memory_new((size_t)draft->size / SMALLEST_ROOM + 1, sizeof(Room))};
    scatter_rooms(draft, &tombs, 4, 1);
    grow_rooms(draft, &tombs, 3, 10);
    scatter_rooms(draft, &tombs, 3, 2);
    grow_rooms(draft, &tombs, 2, 16);
    scatter_rooms(draft, &tombs, 2, draft->size);
    for (int i = 0; i < tombs.count; i++) {
        room_furnish(draft, &tombs.rooms[i], DECOR_TOMB);
    }
    free(tombs.rooms);
}
