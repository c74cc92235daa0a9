/* A short ring in decks, one for each fight. A deck runs right round, with grooves down its middle
 * and the shaft along its foot. The way down from one comes out half a lap from the next fight. */
#include "gen/lands/carve.h"

#include "gen/lands/chain.h"
#include "gen/lands/furnish.h"

enum {
    NARROWEST = 18,
    WIDEST = 22,
    MARGIN = VAULT_MAX_SIDE + 6, /* rows of rock above and below, for the vaults and the apse */
    MOST_DECKS = 9,
    STAIR_WIDTH = 2,
    APSE_RADIUS = 2,
};

static void paint(Draft *draft, Hex hex, DefId terrain, unsigned marks)
{
    draft_paint(draft, draft_site(draft, hex), terrain);
    draft_mark(draft, draft_site(draft, hex), marks);
}

/* The outer rows are plain, and all between them is groove. */
static void dig_deck(Draft *draft, const Room *room)
{
    for (int x = 0; x < draft->grid.width; x++) {
        for (int down = -room->y; down <= room->y; down++) {
            bool outer = abs(down) == room->y;
            paint(draft, (Hex){x, room->centre.y + down}, outer ? TERRAIN_ID_FLOOR : draft->floor,
                  MARK_ROOM | MARK_TAKEN);
        }
        paint(draft, (Hex){x, room->centre.y - room->y - 1}, TERRAIN_ID_WALL, MARK_TAKEN);
        paint(draft, (Hex){x, room->centre.y + room->y + 1}, TERRAIN_ID_CHASM,
              MARK_ROOM | MARK_TAKEN);
    }
}

/* A bridge over the shaft, and a gap in the wall beyond it. */
static void dig_stair(Draft *draft, const Room *room)
{
    for (int i = 0; i < 2 * STAIR_WIDTH; i++) {
        Hex hex =
            hex_add(room->centre, (Hex){room->y + i % STAIR_WIDTH, room->y + 1 + i / STAIR_WIDTH});
        paint(draft, hex, TERRAIN_ID_FLOOR, 0);
        draft_mark_disc(draft, draft_site(draft, hex), 1, MARK_KEPT);
    }
}

/* Where the ledge has fallen away, or the rock juts out. */
static void lay_stretch(Draft *draft, int y, DefId terrain)
{
    int x = rng_below(&draft->rng, draft->grid.width);
    for (int length = rng_between(&draft->rng, 2, 4); length > 0; length--) {
        furnish_hex(draft, (Hex){x + length, y}, terrain);
    }
}

/* The middle row is left clear, for whatever is loosed along it to lap. */
static void furnish_deck(Draft *draft, const Fight *fight)
{
    const Room *room = &fight->room;
    furnish_machine(draft, hex_add(room->centre, (Hex){-3, -1}));
    furnish_machine(draft, hex_add(room->centre, (Hex){3, 1}));
    for (int x = 0; x < draft->grid.width; x++) {
        for (int down = 1 - room->y; down < room->y; down++) {
            draft_mark(draft, draft_site(draft, (Hex){x, room->centre.y + down}), MARK_KEPT);
        }
    }
    int pieces = draft->grid.width * (2 * room->y + 1) * draft->stratum->clutter / 100;
    for (int i = 0; i < pieces; i++) {
        Hex hex = {rng_below(&draft->rng, draft->grid.width),
                   room->centre.y + (i % 2 ? room->y : -room->y)};
        furnish_hex(draft, hex, i % 3 == 2 ? draft->stratum->trap : draft->cover);
    }
    int falls = 1 + encounter_count_role(&fight->foes, draft->content, FIGHT_MOVES);
    for (int i = 0; i < falls; i++) {
        lay_stretch(draft, room->centre.y + room->y, TERRAIN_ID_CHASM);
        lay_stretch(draft, room->centre.y - room->y, TERRAIN_ID_WALL);
    }
}

void carve_gallery(Draft *draft, Scheme *scheme)
{
    int half = carve_radius(draft, 3) - 1, pitch = 2 * half + 3;
    int decks = int_min(scheme->fight_count, MOST_DECKS);
    int width = draft->stratum->width > 0 ? draft->stratum->width
                                          : rng_between(&draft->rng, NARROWEST, WIDEST);
    draft_shape(draft, (Grid){width, decks * pitch + 2 * MARGIN, OUTLINE_RING});

    Hex from = scheme->start = (Hex){rng_below(&draft->rng, width), MARGIN + half};
    for (int i = 0; i < scheme->fight_count; i++) {
        Fight *fight = &scheme->fights[i];
        Hex middle = {from.x + width / 2, MARGIN + half + i * decks / scheme->fight_count * pitch};
        fight->room = (Room){grid_normalise(&draft->grid, middle), half + 2, half, half + 2};
        fight->approach = (Hex){from.x, middle.y};
        from.x = middle.x + pitch / 2;
        dig_deck(draft, &fight->room);
    }
    const Room *last = &scheme_guardians(scheme)->room;
    Hex below = {half + STAIR_WIDTH, half + 3 + APSE_RADIUS};
    scheme->apse = room_hexagon(grid_add(&draft->grid, last->centre, below), APSE_RADIUS);
    room_dig(draft, &scheme->apse);
    for (int i = 0; i < scheme->fight_count; i++) {
        dig_stair(draft, &scheme->fights[i].room);
    }
    chain_add_vaults(draft, scheme);
    for (int i = 0; i < scheme->fight_count; i++) {
        furnish_deck(draft, &scheme->fights[i]);
    }
    scheme_shift(scheme, draft_crop(draft));
}
