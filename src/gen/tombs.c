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
    TRIES = 14,         /* from each room, for each girth */
    APART_CHANCE = 20,  /* that a room is set back, down a corridor */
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

static void add_first_room(Draft *draft, Tombs *tombs)
{
    Site *order = draft_shuffled(draft);
    Room room = room_random(&draft->rng, 4);
    for (int i = 0; i < draft->size && tombs->count == 0; i++) {
        room.centre = draft_hex(draft, order[i]);
        if (room_fits(draft, &room)) {
            add_room(draft, tombs, &room);
        }
    }
    free(order);
    if (tombs->count == 0) {
        room = room_hexagon(draft_middle(draft), 4);
        add_room(draft, tombs, &room);
    }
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
            tunnel_between(draft, parent, room.centre);
            return;
        }
    }
}

void carve_tombs(Draft *draft)
{
    Tombs tombs = {.rooms = memory_new((size_t)draft->size / SMALLEST_ROOM + 1, sizeof(Room))};
    add_first_room(draft, &tombs);
    for (int girth = 3; girth >= 2; girth--) {
        int tries = girth == 3 ? TRIES / 2 : TRIES * 2;
        for (int parent = 0; parent < tombs.count; parent++) {
            for (int i = 0; i < tries; i++) {
                try_room_beside(draft, &tombs, tombs.rooms[parent].centre, girth);
            }
        }
    }
    for (int i = 0; i < tombs.count; i++) {
        room_furnish(draft, &tombs.rooms[i], DECOR_TOMB);
    }
    free(tombs.rooms);
}
