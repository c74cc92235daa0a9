/* One floor with no edge. It is cut into equal lots, for the start, each fight and each vault, and
 * broken walls screen each lot from the next. */
#include "gen/lands/carve.h"

#include "gen/draft/vault.h"
#include "gen/lands/furnish.h"

enum {
    MOST_LOTS_ACROSS = 5,
    SCREEN_LENGTH = 3,
};

typedef struct {
    int across; /* lots in a row, and rows */
    int used;
    Hex corner;
} Lots;

/* Each row and column is set off a little from the last, so that no two lots share a lane. */
static Hex next_lot(const Draft *draft, Lots *lots)
{
    int nth = lots->used++ % (lots->across * lots->across);
    int column = nth % lots->across, row = nth / lots->across;
    Hex offset = {column * draft->grid.width / lots->across + row % 2,
                  row * draft->grid.height / lots->across - column % 2};
    return grid_add(&draft->grid, lots->corner, offset);
}

static void add_vault(Draft *draft, Lots *lots, const VaultDef *vault)
{
    Stamp stamp = {vault, next_lot(draft, lots), rng_below(&draft->rng, VAULT_ORIENTATIONS)};
    vault_stamp(draft, stamp);
}

/* Nothing is put in the lanes of a machine, so that they all return. */
static void keep_lanes_clear(Draft *draft, Hex from)
{
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        for (int gone = 1; gone <= draft->grid.width / 2; gone++) {
            draft_mark(draft, draft_site(draft, hex_add(from, hex_scale(hex_unit(side), gone))),
                       MARK_KEPT);
        }
    }
}

/* A stretch of wall on each of the six sides, between the lanes. */
static void add_screens(Draft *draft, Hex centre, int radius)
{
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        int first = side * radius + rng_between(&draft->rng, 1, int_max(radius - SCREEN_LENGTH, 1));
        for (int i = 0; i < SCREEN_LENGTH; i++) {
            furnish_hex(draft, hex_add(centre, shape_ring_hex(radius, first + i)), TERRAIN_ID_WALL);
        }
    }
}

static int lot_size(const Scheme *scheme, int radius)
{
    int widest = scheme->arena ? vault_radius(scheme->arena) : 0;
    for (int i = 0; i < scheme->vault_count; i++) {
        widest = int_max(widest, vault_radius(scheme->vaults[i]));
    }
    bool several = scheme->vault_count + (scheme->arena != NULL) > 1;
    return int_max(2 * radius + 3, several ? 2 * widest + 4 : widest + radius + 2);
}

void carve_torus(Draft *draft, Scheme *scheme)
{
    const StratumDef *land = draft->stratum;
    int radius = carve_radius(draft, 3);
    int wanted = 1 + scheme->fight_count + scheme->vault_count + (scheme->arena != NULL);
    Lots lots = {.across = 2};
    while (lots.across * lots.across < wanted && lots.across < MOST_LOTS_ACROSS) {
        lots.across++;
    }
    int side = lots.across * lot_size(scheme, radius);
    int least =
        scheme->arena || scheme->vault_count > 0 ? side : 0; /* vaults must fit their lots */
    int width = land->width > least ? land->width : side;
    int height = land->height > least ? land->height : side;
    draft_shape(draft, (Grid){width, height, OUTLINE_TORUS});
    for (Site site = 0; site < draft->size; site++) {
        draft_paint(draft, site, draft->floor);
    }
    lots.corner = draft_hex(draft, rng_below(&draft->rng, draft->size));
    scheme->start = next_lot(draft, &lots);
    if (scheme->arena) {
        add_vault(draft, &lots, scheme->arena);
    }
    for (int i = 0; i < scheme->vault_count; i++) {
        add_vault(draft, &lots, scheme->vaults[i]);
    }
    for (Fight *fight = scheme->fights; fight < scheme->fights + scheme->fight_count; fight++) {
        fight->room = room_hexagon(next_lot(draft, &lots), radius);
        fight->approach = scheme->start;
        furnish_machine(draft, fight->room.centre);
    }
    for (int i = 0; i < scheme->fight_count; i++) {
        keep_lanes_clear(draft, scheme->fights[i].room.centre);
    }
    add_screens(draft, scheme->start, radius);
    for (Fight *fight = scheme->fights; fight < scheme->fights + scheme->fight_count; fight++) {
        add_screens(draft, fight->room.centre, radius + 1);
        furnish_for_foes(draft, fight);
    }
    scheme->apse = scheme_guardians(scheme)->room;
}
