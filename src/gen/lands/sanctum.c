/* A flower: six chambers about a hall, each with a lens among mirrors. The draft repeats every
 * stroke six times, so only one sixth is ever designed. The keeper's level is a chain of such
 * rooms instead, as is one whose vaults the hall could not hold. */
#include "gen/lands/carve.h"

#include "gen/draft/vault.h"
#include "gen/lands/chain.h"
#include "gen/lands/furnish.h"
#include "hex/line.h"

/* What stands on the spokes of a room, which are the lanes of its lens. */
static const struct {
    const char *terrain;
    int inset; /* from the wall */
    int every; /* spoke, or every other */
} OPTICS[] = {
    {"prism", 0, 1},
    {"prism", 0, 2},
    {"mirror_left", 1, 2},
    {"mirror_right", 1, 2},
};

static void add_optics(Draft *draft, const Room *room, bool own_twin)
{
    int chosen = rng_below(&draft->rng, own_twin ? 1 : COUNT_OF(OPTICS));
    furnish_machine(draft, room->centre);
    for (int spoke = 0; spoke < DIRECTION_COUNT; spoke += OPTICS[chosen].every) {
        Hex offset = hex_scale(hex_unit((Direction)spoke), room->x - OPTICS[chosen].inset);
        Site site = draft_site(draft, hex_add(room->centre, offset));
        draft_paint(draft, site, draft_terrain(draft, OPTICS[chosen].terrain));
        draft_mark(draft, site, MARK_FIXED);
    }
}

static Room shape(Draft *draft, const Fight *fight)
{
    (void)fight;
    return room_hexagon((Hex){0, 0}, carve_radius(draft, 3) + 1);
}

static void furnish(Draft *draft, const Fight *fight)
{
    add_optics(draft, &fight->room, false);
    furnish_for_foes(draft, fight);
}

/* A doorway two hexes wide, whatever the thickness of the wall. */
static void join(Draft *draft, Hex from, Hex to)
{
    Hex offset = hex_subtract(to, from);
    Direction across = direction_turn(hex_direction(offset), -2);
    for (Line line = line_start(offset, LINE_RIGHT); line_next(&line);) {
        Site site = draft_site(draft, hex_add(from, line.at));
        Site pair[] = {site, draft->plots[site].next[across]};
        for (int i = 0; i < COUNT_OF(pair); i++) {
            if (!draft_is(draft, pair[i], MARK_ROOM)) {
                draft_paint(draft, pair[i], TERRAIN_ID_FLOOR);
                draft_mark_disc(draft, pair[i], 1, MARK_KEPT);
            }
        }
    }
}

/* The player starts in the first chamber, and the guardians wait in the one across from it. */
static void seat_fights(Draft *draft, Scheme *scheme, const Room *hall, Room chamber)
{
    static const int SEATS[] = {1, 5, 2, 4};
    Hex spoke = hex_subtract(chamber.centre, hall->centre);
    int first = rng_below(&draft->rng, DIRECTION_COUNT);
    int sense = rng_percent(&draft->rng, 50) ? 1 : -1;
    scheme->start = hex_add(hall->centre, hex_rotate(spoke, first));
    for (int i = 0; i < scheme->fight_count; i++) {
        Fight *fight = &scheme->fights[i];
        bool last = i == scheme->fight_count - 1;
        int seat = last ? 3 : SEATS[i % COUNT_OF(SEATS)];
        chamber.centre = hex_add(hall->centre, hex_rotate(spoke, first + sense * seat));
        fight->room = i == 0 && !last && draft->stamp_count == 0 ? *hall : chamber;
        fight->approach = last ? hall->centre : scheme->start;
    }
    scheme->apse = scheme_guardians(scheme)->room;
}

void carve_sanctum(Draft *draft, Scheme *scheme)
{
    int needed = scheme->vault_count > 0 ? vault_radius(scheme->vaults[0]) : 0;
    if (scheme->has_keeper || scheme->vault_count > 1 || needed >= SHAPE_MAX_SIZE) {
        chain_carve(draft, scheme,
                    &(ChainStyle){.shape = shape, .furnish = furnish, .door_chance = 0});
        return;
    }
    int petal = carve_radius(draft, 3);
    int heart = int_max(petal, needed) + 1;
    int reach = heart + petal + 2, side = 2 * (reach + petal + 1) + 1;
    draft_shape(draft, (Grid){side, side, OUTLINE_HEXAGON});
    draft_make_symmetric(draft);
    Room hall = room_hexagon(draft_middle(draft), heart);
    Room chamber = room_hexagon(hex_add(hall.centre, (Hex){reach, reach / 2}), petal);
    room_dig(draft, &hall);
    room_dig(draft, &chamber);
    join(draft, hall.centre, chamber.centre);
    join(draft, chamber.centre,
         draft_hex(draft, draft->plots[draft_site(draft, chamber.centre)].twin));
    if (scheme->vault_count > 0) {
        vault_stamp(draft, (Stamp){scheme->vaults[0], hall.centre,
                                   rng_below(&draft->rng, VAULT_ORIENTATIONS)});
    } else {
        add_optics(draft, &hall, true);
    }
    add_optics(draft, &chamber, false);
    seat_fights(draft, scheme, &hall, chamber);
    furnish_for_foes(draft, &(Fight){scheme_guardians(scheme)->foes, chamber, hall.centre});
}
