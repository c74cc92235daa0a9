#include "gen/draft/vault.h"

#include <limits.h>

#include "gen/draft/ground.h"
#include "gen/draft/tunnel.h"

enum {
    WIDEST_GAP = 9 /* between a room and its vault */
};

static bool is_mirrored(const Stamp *stamp)
{
    return stamp->orientation >= DIRECTION_COUNT;
}

static Hex orient(const Stamp *stamp, Hex offset)
{
    return hex_rotate(is_mirrored(stamp) ? hex_mirror(offset) : offset, stamp->orientation);
}

static Hex middle_of(const Stamp *stamp)
{
    const Grid *grid = &stamp->vault->plan.grid;
    return (Hex){grid->width / 2, grid->height / 2};
}

Hex vault_hex(const Stamp *stamp, Hex in_plan)
{
    return hex_add(stamp->centre, orient(stamp, hex_subtract(in_plan, middle_of(stamp))));
}

bool vault_covers(const Stamp *stamp, const Grid *grid, Hex hex)
{
    const Grid *plan = &stamp->vault->plan.grid;
    Hex offset = hex_rotate(grid_offset(grid, stamp->centre, hex), -stamp->orientation);
    offset = is_mirrored(stamp) ? hex_mirror(offset) : offset;
    int index = grid_index(plan, hex_add(middle_of(stamp), offset));
    return index != GRID_OUTSIDE && stamp->vault->plan.terrain[index] != PLAN_OPEN;
}

Placement vault_placement(const Draft *draft, const Stamp *stamp, int nth)
{
    Placement placement = stamp->vault->plan.placements[nth];
    placement.at = grid_normalise(&draft->grid, vault_hex(stamp, placement.at));
    placement.facing = hex_direction(orient(stamp, hex_unit(placement.facing)));
    return placement;
}

static Site site_of(const Draft *draft, const Stamp *stamp, int index)
{
    return draft_site(draft, vault_hex(stamp, grid_hex(&stamp->vault->plan.grid, index)));
}

int vault_radius(const VaultDef *vault)
{
    Stamp upright = {.vault = vault};
    int radius = 0;
    for (int i = 0; i < grid_size(&vault->plan.grid); i++) {
        if (vault->plan.terrain[i] != PLAN_OPEN) {
            Hex offset = vault_hex(&upright, grid_hex(&vault->plan.grid, i));
            radius = int_max(radius, hex_length(offset));
        }
    }
    return radius;
}

/* The level has its own shrine and ways on: gen/landmark.h puts an arena's back. */
static DefId stamped_terrain(const Draft *draft, const Stamp *stamp, int index)
{
    DefId terrain = stamp->vault->plan.terrain[index];
    if (draft->content->terrain[terrain].flags & (TERRAIN_EXIT | TERRAIN_SHRINE)) {
        return TERRAIN_ID_FLOOR;
    }
    return is_mirrored(stamp) ? ground_reflected(draft->content, terrain) : terrain;
}

static DefId monster_of(const Draft *draft, const Placement *placement)
{
    if (placement->kind == PLACE_KEEPER) {
        return draft->keeper;
    }
    return placement->kind == PLACE_MONSTER ? placement->def : NO_DEF;
}

/* Nothing is left where it could not be reached, or could not live. */
static void give_footing(Draft *draft, const Placement *placement)
{
    Site site = draft_site(draft, placement->at);
    unsigned flags = draft_ground(draft, site)->flags;
    bool open = draft_is(draft, site, MARK_OPEN);
    DefId monster = monster_of(draft, placement);
    Stats stats = monster == NO_DEF ? (Stats){0} : draft->content->monsters[monster].perks.stats;
    if (stats_have(&stats, TRAIT_AQUATIC) && !(open && flags & TERRAIN_WET)) {
        draft_put(draft, site, TERRAIN_ID_WATER);
    } else if (!open && !(stats_have(&stats, TRAIT_FLIES) && flags & TERRAIN_CHASM)) {
        draft_put(draft, site, TERRAIN_ID_FLOOR);
    }
    if (monster == NO_DEF || stats_have(&stats, TRAIT_AQUATIC)) {
        draft->plots[site].marks |= MARK_GOAL;
    }
}

/* It is built just as drawn, even in the middle of a symmetric level. */
void vault_stamp(Draft *draft, Stamp stamp)
{
    const Plan *plan = &stamp.vault->plan;
    for (int i = 0; i < grid_size(&plan->grid); i++) {
        if (plan->terrain[i] != PLAN_OPEN) {
            Site site = site_of(draft, &stamp, i);
            draft_put(draft, site, stamped_terrain(draft, &stamp, i));
            draft->plots[site].marks |= MARK_FIXED | MARK_VAULT | MARK_TAKEN;
        }
    }
    for (int i = 0; i < plan->placement_count; i++) {
        Placement placement = vault_placement(draft, &stamp, i);
        give_footing(draft, &placement);
    }
    draft->stamps[draft->stamp_count++] = stamp;
}

static bool is_walkable(const Draft *draft, const Plan *plan, int index)
{
    return plan->terrain[index] != PLAN_OPEN &&
           (draft->terrain_marks[plan->terrain[index]] & MARK_WALKABLE);
}

/* Of the hexes of its edge that can be walked on, the nearest to its '@'. */
static Hex find_entrance(const Draft *draft, const Plan *plan)
{
    Hex start = plan->has_start ? plan->start : (Hex){0, 0}, best = start;
    int nearest = INT_MAX;
    for (int i = 0; i < grid_size(&plan->grid); i++) {
        Hex hex = grid_hex(&plan->grid, i);
        for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
            int beyond = grid_index(&plan->grid, hex_step(hex, side));
            if ((beyond == GRID_OUTSIDE || plan->terrain[beyond] == PLAN_OPEN) &&
                is_walkable(draft, plan, i) && hex_distance(hex, start) < nearest) {
                nearest = hex_distance(hex, start);
                best = hex;
            }
        }
    }
    return best;
}

/* It may share a wall with any room, but opens only on to its own. */
static bool fits_beside(const Draft *draft, const Stamp *stamp, const Room *room)
{
    const Plan *plan = &stamp->vault->plan;
    for (int i = 0; i < grid_size(&plan->grid); i++) {
        if (plan->terrain[i] == PLAN_OPEN) {
            continue;
        }
        Site site = site_of(draft, stamp, i);
        if (draft_is(draft, site, MARK_ROOM | MARK_VAULT | MARK_RIM) ||
            (draft_is(draft, site, MARK_TAKEN) && is_walkable(draft, plan, i) &&
             room_inset(draft, room, site) != -1)) {
            return false;
        }
    }
    return true;
}

/* Picks one of the ways in which it fits with its entrance `gap` beyond the room's wall. */
static bool find_fit(Draft *draft, const Room *room, int gap, Hex entrance, Stamp *best)
{
    int fits = 0;
    Room outer = {room->centre, room->x + gap + 1, room->y + gap + 1, room->z + gap + 1};
    HexList edge;
    room_list_edge(&outer, &edge);
    for (int i = 0; i < edge.count * VAULT_ORIENTATIONS; i++) {
        Stamp stamp = {best->vault, {0, 0}, i % VAULT_ORIENTATIONS};
        stamp.centre =
            hex_subtract(edge.hexes[i / VAULT_ORIENTATIONS], vault_hex(&stamp, entrance));
        if (fits_beside(draft, &stamp, room) && rng_below(&draft->rng, ++fits) == 0) {
            *best = stamp;
        }
    }
    return fits > 0;
}

bool vault_stamp_beside(Draft *draft, const VaultDef *vault, const Room *room)
{
    Hex entrance = find_entrance(draft, &vault->plan);
    Stamp stamp = {.vault = vault};
    for (int gap = 0; gap <= WIDEST_GAP; gap++) {
        if (find_fit(draft, room, gap, entrance, &stamp)) {
            vault_stamp(draft, stamp);
            tunnel_between(draft, room->centre, vault_hex(&stamp, entrance));
            return true;
        }
    }
    return false;
}
