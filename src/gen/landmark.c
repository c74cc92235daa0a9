#include "gen/landmark.h"

#include "gen/vault.h"
#include "hex/sight.h"

enum {
    LONGEST_SIGHT_LINE = 10, /* hexes that a segment within sight can cross */
    SHORT_WALK = 6,
    JITTER = 6,      /* steps of distance that chance may outweigh */
    ROOMINESS = 4,  /* steps that a neighbour of plain floor is worth */
    UNSUITED = 1000, /* steps that a site is marked down for being unsuitable */
};

/* Marks sites one by one: what is near to one twin is not near to the others. */
static void mark_surroundings(Draft *draft, Site centre, SiteMark mark)
{
    Hex eye = draft_hex(draft, centre);
    draft_spread(draft, centre, (Way){.need = MARK_CLEAR}, LONGEST_SIGHT_LINE - 1);
    for (int i = 0; i < draft->found_count; i++) {
        if (grid_distance(&draft->grid, eye, draft_hex(draft, draft->found[i])) > SIGHT_RADIUS) {
            continue;
        }
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            draft->plots[draft->plots[draft->found[i]].next[side]].marks |= (uint16_t)mark;
        }
    }
    draft_spread(draft, centre, (Way){.need = MARK_WALKABLE}, SHORT_WALK);
    for (int i = 0; i < draft->found_count; i++) {
        draft->plots[draft->found[i]].marks |= (uint16_t)mark;
    }
}

static void mark_watched(Draft *draft)
{
    for (const Stamp *stamp = draft->stamps; stamp < draft->stamps + draft->stamp_count; stamp++) {
        for (int i = 0; i < stamp->vault->plan.placement_count; i++) {
            Placement placement = vault_placement(draft, stamp, i);
            if (placement.kind == PLACE_MONSTER || placement.kind == PLACE_GROUP ||
                placement.kind == PLACE_KEEPER) {
                mark_surroundings(draft, draft_site(draft, placement.at), MARK_WATCHED);
            }
        }
    }
}

/* Lowers each site's remoteness to its distance from `source`, if that is less. */
static void measure_from(Draft *draft, Site source, int remoteness[])
{
    draft_spread(draft, source, (Way){.need = MARK_SAFE}, draft->size);
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        remoteness[site] = int_min(remoteness[site], draft->plots[site].steps);
    }
}

/* The remotest roomy site of those just measured, if possible without the marks in `shun`. */
static Site choose(Draft *draft, const int remoteness[], unsigned shun)
{
    shun |= MARK_FIXED | MARK_UNEASY;
    Site best = draft->found[0];
    int best_score = -draft->size * UNSUITED;
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        if (remoteness[site] == 0) {
            continue;
        }
        int score = remoteness[site] + rng_below(&draft->rng, JITTER);
        score += ROOMINESS * draft_count_around(draft, site, MARK_FLOOR);
        score -= draft_is(draft, site, shun) || !draft_is(draft, site, MARK_FLOOR) ? UNSUITED : 0;
        score -= draft_count_around(draft, site, MARK_RIM | MARK_VAULT | MARK_UNEASY) > 0 ? UNSUITED / 2 : 0;
        if (score > best_score) {
            best = site;
            best_score = score;
        }
    }
    return best;
}

/* Clears the hexes about a landmark, and keeps them clear. */
static void set_apart(Draft *draft, Site site)
{
    draft_spread(draft, site, (Way){0}, 1);
    for (int i = 0; i < draft->found_count; i++) {
        draft_paint(draft, draft->found[i], TERRAIN_ID_FLOOR);
        draft_mark(draft, draft->found[i], MARK_FIXED);
    }
}

static void forget_distances(const Draft *draft, int remoteness[])
{
    for (Site site = 0; site < draft->size; site++) {
        remoteness[site] = draft->size;
    }
}

static Site any_safe_site(Draft *draft)
{
    Site site = rng_below(&draft->rng, draft->size);
    for (int i = 0; i < draft->size && !draft_is(draft, site, MARK_SAFE); i++) {
        site = (site + 1) % draft->size;
    }
    return site;
}

void landmark_choose_all(Draft *draft)
{
    int *remoteness = memory_new((size_t)draft->size, sizeof(int));
    mark_watched(draft);
    if (draft->exit == NO_SITE) {
        forget_distances(draft, remoteness);
        measure_from(draft, any_safe_site(draft), remoteness);
        draft->exit = choose(draft, remoteness, 0);
    }
    set_apart(draft, draft->exit);

    forget_distances(draft, remoteness);
    measure_from(draft, draft->exit, remoteness);
    draft->start = choose(draft, remoteness, MARK_WATCHED);
    set_apart(draft, draft->start);
    mark_surroundings(draft, draft->start, MARK_CALM);

    measure_from(draft, draft->start, remoteness);
    draft->shrine = choose(draft, remoteness, MARK_CALM);
    set_apart(draft, draft->shrine);
    /* Clearing the shrine's ground may have opened a new line of sight. */
    mark_surroundings(draft, draft->start, MARK_CALM);

    draft_put(draft, draft->exit, TERRAIN_ID_EXIT);
    draft_put(draft, draft->shrine, TERRAIN_ID_SHRINE);
    free(remoteness);
}
