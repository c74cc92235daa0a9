#include "gen/room.h"

/* Hexes between this offset from the centre and the wall: 0 beside it, negative outside. */
static int inset(const Room *room, Hex at)
{
    return int_min(int_min(room->x - abs(at.x), room->y - abs(at.y)), room->z - abs(at.x - at.y));
}

/* The offsets of the array that holds a room, as one run of numbers. */
static int span(const Room *room)
{
    return (2 * room->x + 1) * (2 * room->y + 1);
}

static Hex nth_offset(const Room *room, int nth)
{
    return (Hex){nth % (2 * room->x + 1) - room->x, nth / (2 * room->x + 1) - room->y};
}

static Site site_at(const Draft *draft, const Room *room, Hex offset)
{
    return draft_site(draft, hex_add(room->centre, offset));
}

Room room_random(Rng *rng, int girth)
{
    int length = girth + rng_below(rng, 3);
    bool rhombic = girth < 4 && rng_percent(rng, 45);
    int ranges[] = {girth, length, rhombic ? girth + length : length};
    int first = rng_below(rng, 3);
    int onward = rng_between(rng, 1, 2);
    return (Room){
        .x = ranges[first],
        .y = ranges[(first + onward) % 3],
        .z = ranges[(first + 2 * onward) % 3],
    };
}

static bool meets_twin(const Draft *draft, const Room *room, Site site)
{
    Hex twin = draft_hex(draft, draft->plots[site].twin);
    return draft->symmetric && inset(room, hex_subtract(twin, room->centre)) >= -1;
}

bool room_fits(const Draft *draft, const Room *room)
{
    if (draft_is(draft, draft_site(draft, room->centre), MARK_TAKEN)) {
        return false;
    }
    for (int y = -room->y; y <= room->y; y++) {
        for (int x = int_max(-room->x, y - room->z); x <= int_min(room->x, y + room->z); x++) {
            Site site = site_at(draft, room, (Hex){x, y});
            if (draft_is(draft, site, MARK_TAKEN) || meets_twin(draft, room, site)) {
                return false;
            }
        }
    }
    return true;
}

void room_dig(Draft *draft, const Room *room)
{
    Room walled = {room->centre, room->x + 1, room->y + 1, room->z + 1};
    for (int i = 0; i < span(&walled); i++) {
        Hex at = nth_offset(&walled, i);
        Site site = site_at(draft, room, at);
        if (inset(room, at) >= 0) {
            draft_paint(draft, site, TERRAIN_ID_FLOOR);
            draft_mark(draft, site, MARK_ROOM | MARK_TAKEN);
        } else if (inset(room, at) == -1 && !draft_is(draft, site, MARK_TAKEN)) {
            draft_paint(draft, site, TERRAIN_ID_WALL);
            draft_mark(draft, site, MARK_TAKEN);
        }
    }
}

/* Patterns: each says whether an offset from the centre, not beside the wall, is part of it. */

static bool centre(const Room *room, Hex at)
{
    (void)room;
    return hex_length(at) == 0;
}

static bool heart(const Room *room, Hex at)
{
    return inset(room, at) >= 2;
}

static bool spine(const Room *room, Hex at)
{
    return inset(room, at) == inset(room, (Hex){0, 0});
}

static bool grid_of_posts(const Room *room, Hex at)
{
    return (at.x + at.y) % 3 == 0 && !heart(room, at);
}

static bool aisles(const Room *room, Hex at)
{
    return spine(room, at) && at.x % 2 == 0 && at.y % 2 == 0;
}

/* The corners of the room's own outline, one hex in. */
static bool corners(const Room *room, Hex at)
{
    int inside = 0;
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        inside += inset(room, hex_step(at, side)) >= 1;
    }
    return inside <= 3;
}

static bool trefoil(const Room *room, Hex at)
{
    bool on_spoke =
        (at.y == 0 && at.x > 0) || (at.x == 0 && at.y > 0) || (at.x == at.y && at.x <= 0);
    return on_spoke && hex_length(at) < inset(room, (Hex){0, 0}) - 1;
}

typedef struct {
    bool (*covers)(const Room *room, Hex at);
    const char *terrain;
} Pattern;

typedef struct {
    Decor decor;
    int least_girth, most_girth;
    Pattern layers[2];
} Furnishing;

static const Furnishing FURNISHINGS[] = {
    {DECOR_TOMB, 2, 2, {{centre, "floor"}}},
    {DECOR_TOMB, 2, 2, {{centre, "pillar"}}},
    {DECOR_TOMB, 2, 2, {{centre, "brazier"}}},
    {DECOR_TOMB, 2, 2, {{spine, "grass"}, {centre, "pillar"}}},
    {DECOR_TOMB, 2, 3, {{aisles, "pillar"}}},
    {DECOR_TOMB, 3, 3, {{spine, "wall"}}},
    {DECOR_TOMB, 3, 3, {{spine, "chasm"}}},
    {DECOR_TOMB, 3, 3, {{heart, "water"}, {centre, "pillar"}}},
    {DECOR_TOMB, 3, 9, {{corners, "pillar"}}},
    {DECOR_TOMB, 3, 9, {{grid_of_posts, "pillar"}}},
    {DECOR_TOMB, 3, 9, {{heart, "grass"}, {corners, "pillar"}}},
    {DECOR_TOMB, 4, 9, {{corners, "pillar"}, {centre, "brazier"}}},
    {DECOR_TOMB, 4, 9, {{corners, "pillar"}, {spine, "chasm"}}},
    {DECOR_TOMB, 4, 9, {{trefoil, "wall"}}},
    {DECOR_SANCTUM, 2, 2, {{centre, "floor"}}},
    {DECOR_SANCTUM, 2, 3, {{centre, "turntable"}}},
    {DECOR_SANCTUM, 2, 2, {{centre, "mirror_left"}}},
    {DECOR_SANCTUM, 2, 3, {{aisles, "brazier"}}},
    {DECOR_SANCTUM, 3, 3, {{corners, "mirror_right"}}},
    {DECOR_SANCTUM, 3, 3, {{corners, "pillar"}}},
    {DECOR_SANCTUM, 3, 3, {{spine, "chasm"}}},
    {DECOR_SANCTUM, 4, 9, {{corners, "pillar"}, {centre, "turntable"}}},
    {DECOR_SANCTUM, 4, 9, {{corners, "mirror_left"}, {centre, "turntable"}}},
    {DECOR_SANCTUM, 4, 9, {{corners, "mirror_right"}, {centre, "brazier"}}},
    {DECOR_SANCTUM, 4, 9, {{corners, "brazier"}, {centre, "turntable"}}},
};

static void add_layer(Draft *draft, const Room *room, const Pattern *layer)
{
    DefId terrain = draft_terrain(draft, layer->terrain);
    for (int i = 0; i < span(room); i++) {
        Hex at = nth_offset(room, i);
        if (inset(room, at) >= 1 && layer->covers(room, at)) {
            draft_paint(draft, site_at(draft, room, at), terrain);
        }
    }
}

void room_furnish(Draft *draft, const Room *room, Decor decor)
{
    int girth = inset(room, (Hex){0, 0});
    const Furnishing *chosen = NULL;
    int suitable = 0;
    for (const Furnishing *each = FURNISHINGS; each < FURNISHINGS + COUNT_OF(FURNISHINGS); each++) {
        if (each->decor == decor && girth >= each->least_girth && girth <= each->most_girth &&
            rng_below(&draft->rng, ++suitable) == 0) {
            chosen = each;
        }
    }
    for (int i = 0; chosen && i < COUNT_OF(chosen->layers) && chosen->layers[i].covers; i++) {
        add_layer(draft, room, &chosen->layers[i]);
    }
}
