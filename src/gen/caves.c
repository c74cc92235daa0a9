/* Noise, smoothed by a cellular automaton into caverns, then flooded and broken. */
#include "gen/carve.h"

#include "gen/growth.h"

enum {
    FLOOR_PERCENT = 57,
    SMOOTHINGS = 3,
    HEXES_PER_LAKE = 380,
    HEXES_PER_CHASM = 500,
};

/* A lake or a chasm starts in the open, and eats rock and floor alike. */
static void sink(Draft *draft, DefId terrain, int count, int size)
{
    Site *order = draft_shuffled(draft);
    for (int i = 0; i < draft->size && count > 0; i++) {
        if (draft_is(draft, order[i], MARK_TAKEN) || !draft_is(draft, order[i], MARK_FLOOR)) {
            continue;
        }
        HexList blob;
        int wanted = rng_between(&draft->rng, size * 2 / 3, size * 4 / 3);
        growth_blob(draft, order[i], (Way){.shun = MARK_TAKEN}, wanted, &blob);
        for (int j = 0; j < blob.count; j++) {
            Site site = draft_site(draft, blob.hexes[j]);
            draft_paint(draft, site, terrain);
            draft_mark_disc(draft, site, 2, MARK_TAKEN);
        }
        count--;
    }
    free(order);
}

void carve_caves(Draft *draft)
{
    for (Site site = 0; site < draft->size; site++) {
        if (rng_percent(&draft->rng, FLOOR_PERCENT)) {
            draft_paint(draft, site, TERRAIN_ID_FLOOR);
        }
    }
    for (int i = 0; i < SMOOTHINGS; i++) {
        growth_erode(draft);
    }
    sink(draft, TERRAIN_ID_WATER, draft->size / HEXES_PER_LAKE, 22);
    sink(draft, TERRAIN_ID_CHASM, draft->size / HEXES_PER_CHASM, 14);
    growth_break_up(draft, 2, TERRAIN_ID_WALL);
}
