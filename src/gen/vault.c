#include "gen/vault.h"

#include "gen/ground.h"
#include "gen/pick.h"

enum {
    VAULT_GAP = 3,        /* between two vaults */
    PORCH_DEPTH = 2,      /* between a way in and the rim */
    MOST_AREA = 45,       /* percent of the array that vaults may cover */
    FAVOUR = 30,          /* how much likelier a vault is at its favoured depth */
    FAVOUR_STREAMS = 1000 /* the number of the first */
};

bool vault_has_keeper(const Draft *draft)
{
    return draft->depth == draft->stratum->last_depth && draft->stratum->keeper != NO_DEF;
}

static bool is_mirrored(const Stamp *stamp)
{
    return stamp->orientation >= DIRECTION_COUNT;
}

static Hex orient(const Stamp *stamp, Hex offset)
{
    return hex_rotate(is_mirrored(stamp) ? hex_mirror(offset) : offset, stamp->orientation);
}

Hex vault_hex(const Stamp *stamp, Hex in_plan)
{
    const Grid *grid = &stamp->vault->plan.grid;
    Hex middle = {grid->width / 2, grid->height / 2};
    return hex_add(stamp->centre, orient(stamp, hex_subtract(in_plan, middle)));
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

static bool has_porch_room(const Draft *draft, Site site)
{
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Site ahead = site;
        for (int i = 0; i < PORCH_DEPTH; i++) {
            ahead = draft->plots[ahead].next[side];
        }
        if (draft_is(draft, ahead, MARK_RIM)) {
            return false;
        }
    }
    return true;
}

static bool hex_fits(const Draft *draft, const Stamp *stamp, int index, unsigned shun)
{
    Site site = site_of(draft, stamp, index);
    DefId terrain = stamp->vault->plan.terrain[index];
    return !draft_is(draft, site, shun) &&
           (!(draft->terrain_marks[terrain] & MARK_WALKABLE) || has_porch_room(draft, site));
}

static bool fits(const Draft *draft, const Stamp *stamp, unsigned shun)
{
    const Plan *plan = &stamp->vault->plan;
    for (int i = 0; i < grid_size(&plan->grid); i++) {
        if (plan->terrain[i] != PLAN_OPEN && !hex_fits(draft, stamp, i, shun)) {
            return false;
        }
    }
    return true;
}

/* Hexes from the vault's centre to its furthest part. */
static int radius_of(const VaultDef *vault)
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

static bool is_affordable(const Draft *draft, const VaultDef *vault, int copies)
{
    int area = 0;
    for (int i = 0; i < grid_size(&vault->plan.grid); i++) {
        area += vault->plan.terrain[i] == PLAN_OPEN ? 0 : copies;
    }
    int hexes = 0;
    for (Site site = 0; site < draft->size; site++) {
        area += draft_is(draft, site, MARK_VAULT);
        hexes += !draft_is(draft, site, MARK_RIM);
    }
    return area * 100 <= hexes * MOST_AREA;
}

/* The level has its own shrine, and only one way on. */
static DefId stamped_terrain(Draft *draft, const Stamp *stamp, int index)
{
    const Content *content = draft->content;
    DefId terrain = stamp->vault->plan.terrain[index];
    unsigned flags = content->terrain[terrain].flags;
    bool is_arena =
        vault_has_keeper(draft) && stamp->vault - content->vaults == draft->stratum->arena;
    if (flags & TERRAIN_EXIT && is_arena && draft->exit == NO_SITE) {
        draft->exit = site_of(draft, stamp, index);
        draft_mark(draft, draft->exit, MARK_GOAL);
    }
    if (flags & (TERRAIN_EXIT | TERRAIN_SHRINE)) {
        return TERRAIN_ID_FLOOR;
    }
    return is_mirrored(stamp) ? ground_reflected(content, terrain) : terrain;
}

static DefId monster_of(const Draft *draft, const Placement *placement)
{
    if (placement->kind == PLACE_KEEPER) {
        return draft->stratum->keeper;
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
        draft->exit = site == draft->exit ? NO_SITE : draft->exit;
    } else if (!open && !(stats_have(&stats, TRAIT_FLIES) && flags & TERRAIN_CHASM)) {
        draft_put(draft, site, TERRAIN_ID_FLOOR);
    }
    if (monster == NO_DEF) {
        draft_mark(draft, site, MARK_GOAL);
    }
}

static void stamp_vault(Draft *draft, const Stamp *stamp)
{
    const Plan *plan = &stamp->vault->plan;
    /* An arena in the middle of a symmetric level is its own twin, and is built just as drawn. */
    bool is_central = hex_equal(stamp->centre, draft_middle(draft));
    for (int i = 0; i < grid_size(&plan->grid); i++) {
        if (plan->terrain[i] == PLAN_OPEN) {
            continue;
        }
        Site site = site_of(draft, stamp, i);
        DefId terrain = stamped_terrain(draft, stamp, i);
        if (is_central) {
            draft_put(draft, site, terrain);
        } else {
            draft_paint(draft, site, terrain);
        }
        draft_mark(draft, site, MARK_FIXED | MARK_VAULT);
        draft_mark_disc(draft, site, VAULT_GAP, MARK_RESERVED);
        /* Rooms may share its walls, but keep off its ways in. */
        draft_mark_disc(draft, site, draft_is(draft, site, MARK_WALKABLE) ? 1 : 0, MARK_TAKEN);
    }
    for (int i = 0; i < plan->placement_count; i++) {
        Placement placement = vault_placement(draft, stamp, i);
        give_footing(draft, &placement);
    }
    draft->stamps[draft->stamp_count++] = *stamp;
}

/* Whether a hex is on a line of the sanctum's mirror symmetry, and `nearest` or more from its
 * middle. It is then as far from its twins. */
static bool is_on_axis(const Draft *draft, Hex hex, int nearest)
{
    Hex offset = hex_subtract(hex, draft_middle(draft));
    int x = abs(offset.x);
    int y = abs(offset.y);
    int z = abs(offset.x - offset.y);
    return (x == y || y == z || z == x) && hex_length(offset) >= nearest;
}

/* Each orientation is tried everywhere before the next, so that none is crowded out. */
static bool stamp_anywhere(Draft *draft, const VaultDef *vault)
{
    if (!is_affordable(draft, vault, draft->symmetric ? DIRECTION_COUNT : 1)) {
        return false;
    }
    int nearest = 2 * radius_of(vault) + VAULT_GAP;
    int first = rng_below(&draft->rng, VAULT_ORIENTATIONS);
    Site *order = draft_shuffled(draft);
    bool found = false;
    Stamp stamp = {.vault = vault};
    for (int i = 0; i < VAULT_ORIENTATIONS * draft->size && !found; i++) {
        Site site = order[i % draft->size];
        stamp.orientation = (first + i / draft->size) % VAULT_ORIENTATIONS;
        stamp.centre = draft_hex(draft, site);
        found = !draft_is(draft, site, MARK_RESERVED) &&
                (!draft->symmetric || is_on_axis(draft, stamp.centre, nearest)) &&
                fits(draft, &stamp, MARK_RESERVED);
    }
    free(order);
    if (found) {
        stamp_vault(draft, &stamp);
    }
    return found;
}

static void stamp_arena(Draft *draft, const VaultDef *arena)
{
    if (!draft->symmetric) {
        stamp_anywhere(draft, arena);
        return;
    }
    Stamp stamp = {arena, draft_middle(draft), rng_below(&draft->rng, VAULT_ORIENTATIONS)};
    if (is_affordable(draft, arena, 1) && fits(draft, &stamp, MARK_RIM)) {
        stamp_vault(draft, &stamp);
    }
}

/* Each run favours one depth for each vault, so that a vault is seldom met twice in it. */
static int vault_weight(const Draft *draft, DefId vault)
{
    const Rarity *rarity = &draft->content->vaults[vault].rarity;
    int weight = pick_weight(rarity, draft->depth);
    if (weight == 0) {
        return 0;
    }
    Rng run = rng_stream(draft->seed, FAVOUR_STREAMS + (uint64_t)vault);
    int deepest = int_max(draft->depth, int_min(rarity->last_depth, draft->content->last_depth));
    return rng_between(&run, rarity->first_depth, deepest) == draft->depth ? weight * FAVOUR
                                                                           : weight;
}

void vault_stamp_all(Draft *draft)
{
    const Content *content = draft->content;
    if (vault_has_keeper(draft) && draft->stratum->arena != NO_DEF) {
        stamp_arena(draft, &content->vaults[draft->stratum->arena]);
    }
    int weights[DEF_MAX];
    for (DefId vault = 0; vault < content->counts[DEF_VAULT]; vault++) {
        weights[vault] = vault == draft->stratum->arena ? 0 : vault_weight(draft, vault);
    }
    int wanted = int_min(draft->stratum->vaults, DRAFT_MAX_STAMPS);
    for (int tries = 2 * wanted; tries > 0 && draft->stamp_count < wanted; tries--) {
        DefId vault = pick_weighted(&draft->rng, weights, content->counts[DEF_VAULT]);
        if (vault == NO_DEF) {
            return;
        }
        weights[vault] = 0;
        stamp_anywhere(draft, &content->vaults[vault]);
    }
}

void vault_open_porches(Draft *draft)
{
    for (Site site = 0; site < draft->size; site++) {
        if (!draft_is(draft, site, MARK_VAULT) || !draft_is(draft, site, MARK_WALKABLE)) {
            continue;
        }
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Site outside = draft->plots[site].next[side];
            if (!draft_is(draft, outside, MARK_SAFE)) {
                draft_paint(draft, outside, TERRAIN_ID_FLOOR);
            }
        }
    }
}
