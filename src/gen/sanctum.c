/* A great hall, a cloister round it, and chambers beyond. The draft repeats every stroke six
 * times, so only one sixth is ever designed. */
#include "gen/carve.h"

#include "gen/room.h"
#include "gen/tunnel.h"
#include "hex/shape.h"

enum {
    HALL_RADIUS = 5,
    CLOISTER_INNER = HALL_RADIUS + 2,
    CLOISTER_OUTER = CLOISTER_INNER + 2,
    OUTER_RINGS = 8,
};

void prepare_sanctum(Draft *draft)
{
    draft_make_symmetric(draft);
    draft_mark_disc(draft, draft_site(draft, draft_middle(draft)), CLOISTER_OUTER, MARK_RESERVED);
}

static Site ring_site(const Draft *draft, int radius, int nth)
{
    return draft_site(draft, hex_add(draft_middle(draft), shape_ring_hex(radius, nth)));
}

/* Three hexes wide, with posts down the middle, and mirrors or fire at the corners. */
static void add_cloister(Draft *draft)
{
    static const char *const CORNERS[] = {"mirror_left", "mirror_right", "brazier"};
    for (int radius = CLOISTER_INNER; radius <= CLOISTER_OUTER + 1; radius++) {
        for (int nth = 0; nth < radius; nth++) {
            Site site = ring_site(draft, radius, nth);
            draft_mark(draft, site, MARK_TAKEN);
            if (radius <= CLOISTER_OUTER) {
                draft_paint(draft, site, TERRAIN_ID_FLOOR);
                draft_mark(draft, site, MARK_ROOM);
            }
        }
    }
    int radius = CLOISTER_INNER + 1;
    const char *corner = CORNERS[rng_below(&draft->rng, COUNT_OF(CORNERS))];
    draft_paint(draft, ring_site(draft, radius, 0), draft_terrain(draft, corner));
    int post = rng_between(&draft->rng, radius / 2 - 1, radius / 2);
    draft_paint(draft, ring_site(draft, radius, post), draft_terrain(draft, "pillar"));
    draft_paint(draft, ring_site(draft, radius, radius - post), draft_terrain(draft, "pillar"));
}

static bool try_chamber(Draft *draft, Room room, Site centre)
{
    room.centre = draft_hex(draft, centre);
    if (!room_fits(draft, &room)) {
        return false;
    }
    room_dig(draft, &room);
    room_furnish(draft, &room, DECOR_SANCTUM);
    return true;
}

/* Tries a chamber at the nth hex of a ring. One by the rim is joined to its twins, which makes an
 * outer round, and is given a way to the cloister. */
static void try_grand_chamber(Draft *draft, Room room, int radius, int nth)
{
    Site site = ring_site(draft, radius, nth);
    Hex centre = draft_hex(draft, site);
    if (try_chamber(draft, room, site) && radius > draft->grid.width / 2 - OUTER_RINGS) {
        Site inward = ring_site(draft, CLOISTER_OUTER, nth * CLOISTER_OUTER / radius);
        tunnel_between(draft, centre, draft_hex(draft, draft->plots[site].twin),
                       CLOISTER_OUTER + 2);
        tunnel_between(draft, centre, draft_hex(draft, inward), 0);
    }
}

/* A chamber on a line from the middle through a corner or a side is its own mirror image, which
 * is the more stately, so those places are tried first. */
static void add_axial_chambers(Draft *draft, int girth)
{
    int length = girth + rng_below(&draft->rng, 2);
    Room on_corner = {.x = length, .y = girth, .z = length};
    Room on_side = {.x = girth, .y = length, .z = length};
    for (int radius = draft->grid.width / 2; radius > CLOISTER_OUTER; radius--) {
        try_grand_chamber(draft, on_corner, radius, 0);
        if (radius % 2 == 0) {
            try_grand_chamber(draft, on_side, radius, radius / 2);
        }
    }
}

static void add_other_chambers(Draft *draft, int girth)
{
    for (int radius = CLOISTER_OUTER + 2; radius < draft->grid.width / 2; radius++) {
        for (int nth = 0; nth < radius; nth++) {
            try_chamber(draft, room_random(&draft->rng, girth), ring_site(draft, radius, nth));
        }
    }
}

void carve_sanctum(Draft *draft)
{
    Room hall = room_hexagon(draft_middle(draft), HALL_RADIUS);
    room_dig(draft, &hall);
    room_furnish(draft, &hall, DECOR_SANCTUM);
    add_cloister(draft);
    for (int girth = rng_between(&draft->rng, 3, 4); girth >= 2; girth--) {
        add_axial_chambers(draft, girth);
    }
    add_other_chambers(draft, 2);
}
