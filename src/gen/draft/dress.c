#include "gen/draft/dress.h"

#include "gen/draft/ground.h"
#include "gen/draft/growth.h"

enum {
    SMALLEST_PATCH = 6,
    LARGEST_PATCH = 14,
};

/* Whether all within `radius` of a site, itself aside, is safe and at ease. */
static bool has_clearance(Draft *draft, Site site, int radius)
{
    draft_spread(draft, site, (Way){.need = MARK_OPEN, .shun = MARK_UNEASY | MARK_GOAL}, radius);
    return draft->found_count == 1 + 3 * radius * (radius + 1);
}

/* Terrain that acts on its neighbours needs them clear, and a way round them as well. */
static int clearance_needed(const TerrainDef *terrain)
{
    int reach = ground_reach(terrain);
    return reach > 0 ? reach + 1 : 0;
}

/* Marks the reach of the terrain on this one site, and keeps the way round it. */
static void mark_reach(Draft *draft, Site site)
{
    int clearance = clearance_needed(draft_ground(draft, site));
    draft_spread(draft, site, (Way){0}, clearance);
    for (int i = 0; i < draft->found_count && clearance > 0; i++) {
        Plot *plot = &draft->plots[draft->found[i]];
        plot->marks |= plot->steps < clearance ? MARK_UNEASY | MARK_KEPT : MARK_KEPT;
    }
}

void dress_settle(Draft *draft)
{
    for (Site site = 0; site < draft->size; site++) {
        int needed = clearance_needed(draft_ground(draft, site));
        if (needed == 0) {
            continue;
        }
        if (has_clearance(draft, site, needed)) {
            mark_reach(draft, site);
        } else {
            draft_overrule(draft, site, TERRAIN_ID_FLOOR);
        }
    }
}

static void lay_gears(Draft *draft, Hex hub, const Part *part)
{
    int sides = part_amount(part, EFFECT_WHEEL);
    DefId gear = content_find(draft->content, DEF_TERRAIN, sides > 0 ? "gear_right" : "gear_left");
    for (int i = 0; sides != 0 && i < DIRECTION_COUNT * part->area.size; i++) {
        Site site = draft_site(draft, hex_add(hub, shape_ring_hex(part->area.size, i)));
        if (draft_is(draft, site, MARK_FLOOR) && gear != NO_DEF &&
            (draft->terrain_marks[gear] & MARK_OPEN)) {
            draft_put(draft, site, gear);
        }
        draft->plots[site].marks |= MARK_FIXED;
    }
}

void dress_wheels(Draft *draft)
{
    for (Site site = 0; site < draft->size; site++) {
        const Perks *perks = &draft_ground(draft, site)->perks;
        for (int nth = 0; nth < perks->action_count; nth++) {
            const Action *action = &perks->actions[nth];
            for (int i = 0; i < action->part_count; i++) {
                lay_gears(draft, draft_hex(draft, site), &action->parts[i]);
            }
        }
    }
}

static bool is_bare(const Draft *draft, Site site)
{
    return draft_is(draft, site, MARK_FLOOR) && !draft_is(draft, site, MARK_FIXED | MARK_KEPT);
}

/* It must suit every twin, and they must not be so close as to share their surroundings. */
static bool suits(Draft *draft, Site site, DefId terrain, int clearance)
{
    bool safe = draft->terrain_marks[terrain] & MARK_SAFE;
    Hex hex = draft_hex(draft, site);
    if (draft->symmetric && hex_distance(hex, draft_middle(draft)) <= 2 * clearance + 1) {
        return false;
    }
    Site twin = site;
    do {
        if (!is_bare(draft, twin) || !(safe || draft_can_spare(draft, twin)) ||
            draft_would_ignite(draft, twin, terrain) || !has_clearance(draft, twin, clearance)) {
            return false;
        }
        twin = draft->plots[twin].twin;
    } while (twin != site);
    return true;
}

static bool try_feature(Draft *draft, Site site, DefId terrain)
{
    int clearance = int_max(1, clearance_needed(&draft->content->terrain[terrain]));
    if (!suits(draft, site, terrain, clearance)) {
        return false;
    }
    draft_paint(draft, site, terrain);
    Site twin = site;
    do {
        mark_reach(draft, twin);
        twin = draft->plots[twin].twin;
    } while (twin != site);
    return true;
}

static bool try_patch(Draft *draft, Site seed, DefId terrain)
{
    if (ground_reach(&draft->content->terrain[terrain]) > 0) {
        return try_feature(draft, seed, terrain);
    }
    if (!suits(draft, seed, terrain, 0)) {
        return false;
    }
    HexList patch;
    int size = rng_between(&draft->rng, SMALLEST_PATCH, LARGEST_PATCH);
    growth_blob(draft, seed, (Way){.need = MARK_FLOOR, .shun = MARK_FIXED}, size, &patch);
    for (int i = 0; i < patch.count; i++) {
        Site site = draft_site(draft, patch.hexes[i]);
        if (suits(draft, site, terrain, 0)) {
            draft_paint(draft, site, terrain);
        }
    }
    return true;
}

static void scatter(Draft *draft, const Quantities *wanted,
                    bool (*try_at)(Draft *draft, Site site, DefId terrain))
{
    Site *order = draft_shuffled(draft);
    int next = 0;
    for (int i = 0; i < wanted->count; i++) {
        Quantity quantity = wanted->entries[i];
        if (draft->content->terrain[quantity.def].flags & (TERRAIN_EXIT | TERRAIN_SHRINE)) {
            continue;
        }
        for (int tried = 0; tried < draft->size && quantity.count > 0; tried++) {
            if (try_at(draft, order[next], quantity.def)) {
                quantity.count--;
            }
            next = (next + 1) % draft->size;
        }
    }
    free(order);
}

void dress_level(Draft *draft)
{
    scatter(draft, &draft->stratum->features, try_feature);
    scatter(draft, &draft->stratum->patches, try_patch);
}
