#include "gen/growth.h"

/* A drunkard's walk with a brush of three hexes, which leaves no thin threads. */
void growth_blob(Draft *draft, Site seed, Way way, int size, HexList *blob)
{
    blob->count = 0;
    hexlist_add(blob, draft_hex(draft, seed));
    Site at = seed;
    for (int step = 0; step < 2 * size && blob->count < size; step++) {
        int side = rng_below(&draft->rng, DIRECTION_COUNT);
        const Site *next = draft->plots[at].next;
        Site brush[] = {next[side], next[(side + 1) % DIRECTION_COUNT]};
        for (int i = 0; i < COUNT_OF(brush); i++) {
            if ((draft->plots[brush[i]].marks & (way.need | way.shun)) != way.need) {
                continue;
            }
            at = brush[i];
            if (!hexlist_has(blob, draft_hex(draft, at))) {
                hexlist_add(blob, draft_hex(draft, at));
            }
        }
    }
}

static DefId eroded(const Draft *draft, Site site)
{
    int around = draft_count_around(draft, site, MARK_FLOOR);
    if (!draft_is(draft, site, MARK_FLOOR)) {
        return around >= 4 ? TERRAIN_ID_FLOOR : draft->plots[site].terrain;
    }
    if (around >= 3) {
        return TERRAIN_ID_FLOOR;
    }
    int chasms = 0;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        chasms += draft->plots[draft->plots[site].next[side]].terrain == TERRAIN_ID_CHASM;
    }
    return 2 * chasms >= DIRECTION_COUNT - around ? TERRAIN_ID_CHASM : TERRAIN_ID_WALL;
}

void growth_erode(Draft *draft)
{
    DefId *after = memory_new((size_t)draft->size, sizeof(DefId));
    for (Site site = 0; site < draft->size; site++) {
        after[site] = eroded(draft, site);
    }
    for (Site site = 0; site < draft->size; site++) {
        draft_paint(draft, site, after[site]);
    }
    free(after);
}

void growth_break_up(Draft *draft, int radius, DefId terrain)
{
    Site *order = draft_shuffled(draft);
    for (int i = 0; i < draft->size; i++) {
        Site site = order[i];
        if (!draft_is(draft, site, MARK_FLOOR) ||
            draft_count_around(draft, site, MARK_FLOOR) < DIRECTION_COUNT) {
            continue;
        }
        draft_spread(draft, site, (Way){.need = MARK_FLOOR}, radius);
        if (draft->found_count == 1 + 3 * radius * (radius + 1)) {
            draft_paint(draft, site, terrain);
        }
    }
    free(order);
}
