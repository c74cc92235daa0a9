#include "gen/landmark.h"

#include <limits.h>

#include "gen/vault.h"
#include "hex/sight.h"

enum {
    LONGEST_SIGHT_LINE = 10, /* hexes that a segment within sight can cross */
    SHORT_WALK = 6,
    CALM_RADIUS = SIGHT_RADIUS + 1,
    /* A site's score is in steps of remoteness. */
    JITTER = 6,
    ROOMINESS = 4, /* for each neighbour of plain floor */
    FAR_ENOUGH = 14,
    TOO_NEAR = 100,
    CRAMPED = 300,
    UNSUITED = 1000,
};

/* Marks sites one by one: what is near to one twin is not near to the others. */
static void mark_found(Draft *draft, SiteMark mark)
{
    for (int i = 0; i < draft->found_count; i++) {
        draft->plots[draft->found[i]].marks |= (uint16_t)mark;
    }
}

/* Whatever is in sight lies beside a hex that light could flow to. All is within CALM_RADIUS. */
static void mark_calm(Draft *draft)
{
    Hex eye = draft_hex(draft, draft->start);
    draft_spread(draft, draft->start, (Way){.need = MARK_CLEAR}, LONGEST_SIGHT_LINE - 1);
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        if (grid_distance(&draft->grid, eye, draft_hex(draft, site)) >= CALM_RADIUS) {
            continue;
        }
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            draft->plots[draft->plots[site].next[side]].marks |= MARK_CALM;
        }
    }
    draft_spread(draft, draft->start, (Way){.need = MARK_WALKABLE}, SHORT_WALK);
    mark_found(draft, MARK_CALM);
}

static void mark_watched(Draft *draft)
{
    for (const Stamp *stamp = draft->stamps; stamp < draft->stamps + draft->stamp_count; stamp++) {
        for (int i = 0; i < stamp->vault->plan.placement_count; i++) {
            Placement placement = vault_placement(draft, stamp, i);
            if (placement.kind == PLACE_MONSTER || placement.kind == PLACE_GROUP ||
                placement.kind == PLACE_KEEPER) {
                draft_spread(draft, draft_site(draft, placement.at), (Way){0}, CALM_RADIUS);
                mark_found(draft, MARK_WATCHED);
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

static int site_score(const Draft *draft, Site site, int remoteness, unsigned shun)
{
    int score = remoteness + ROOMINESS * draft_count_around(draft, site, MARK_FLOOR);
    if (remoteness < FAR_ENOUGH) {
        score -= TOO_NEAR;
    }
    if (draft_count_around(draft, site, MARK_RIM | MARK_VAULT) > 0) {
        score -= CRAMPED;
    }
    if (draft_is(draft, site, shun | MARK_VAULT) || !draft_is(draft, site, MARK_FLOOR)) {
        score -= UNSUITED;
    }
    return score;
}

/* The remotest roomy site of those just measured, if possible without the marks in `shun`. */
static Site choose(Draft *draft, const int remoteness[], unsigned shun)
{
    Site best = draft->found[0];
    int best_score = INT_MIN;
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        if (remoteness[site] == 0 || draft_is(draft, site, MARK_UNEASY)) {
            continue;
        }
        int score =
            site_score(draft, site, remoteness[site], shun) + rng_below(&draft->rng, JITTER);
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
    forget_distances(draft, remoteness);
    measure_from(draft, draft->exit == NO_SITE ? any_safe_site(draft) : draft->exit, remoteness);
    draft->start = choose(draft, remoteness, MARK_WATCHED);
    set_apart(draft, draft->start);

    forget_distances(draft, remoteness);
    measure_from(draft, draft->start, remoteness);
    if (draft->exit == NO_SITE) {
        draft->exit = choose(draft, remoteness, 0);
    }
    set_apart(draft, draft->exit);

    mark_calm(draft);
    measure_from(draft, draft->exit, remoteness);
    draft->shrine = choose(draft, remoteness, MARK_CALM);
    set_apart(draft, draft->shrine);
    free(remoteness);

    /* Clearing the shrine's ground may have opened new lines of sight. */
    mark_calm(draft);
    draft_put(draft, draft->exit, TERRAIN_ID_EXIT);
    draft_put(draft, draft->shrine, TERRAIN_ID_SHRINE);
}
