#include "gen/populate.h"

#include "gen/draft/vault.h"
#include "gen/loot.h"
#include "gen/muster.h"
#include "hex/sight.h"

enum {
    ASLEEP_PERCENT = 25,
    VAULT_ROOM =
        3, /* hexes about a legend's group, or a vault's middle, that its monsters stand in */
};

/* The bare floor that is nearest to a hex, and beside no other find; failing that, any open hex. */
static Site find_shelf(const World *world, Draft *draft, Hex near)
{
    Site fallback = NO_SITE;
    draft_spread(draft, draft_site(draft, near), (Way){.shun = MARK_RIM}, draft->size);
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        if (!draft_is(draft, site, MARK_OPEN) || draft_is(draft, site, MARK_GOAL | MARK_UNEASY) ||
            world_is_occupied(world, draft_hex(draft, site))) {
            continue;
        }
        if (draft_is(draft, site, MARK_FLOOR) && !draft_is(draft, site, MARK_FIXED) &&
            draft_count_around(draft, site, MARK_GOAL) == 0) {
            return site;
        }
        fallback = fallback == NO_SITE ? site : fallback;
    }
    return fallback;
}

/* Finds lie where the fights are, so that none is a walk away. */
static void add_find(World *world, Draft *draft, const Scheme *scheme, DefId item)
{
    HexList hexes;
    room_list(&scheme->fights[world->item_count % scheme->fight_count].room, &hexes);
    Site site = find_shelf(world, draft, hexes.hexes[rng_below(&draft->rng, hexes.count)]);
    if (site != NO_SITE) {
        draft->plots[site].marks |= MARK_GOAL;
        loot_put(world, item, 0, draft_hex(draft, site));
    }
}

static void add_finds(World *world, Draft *draft, const Scheme *scheme)
{
    const Quantities *supplies = &draft->stratum->supplies;
    for (int i = 0; i < supplies->count; i++) {
        for (int j = 0; j < supplies->entries[i].count && world->item_count < FLOOR_ITEM_MAX; j++) {
            add_find(world, draft, scheme, supplies->entries[i].def);
        }
    }
    for (int i = 0; i < draft->stratum->loot; i++) {
        add_find(world, draft, scheme, loot_pick(world, &draft->rng));
    }
}

/* What a legend names is placed before what it leaves to chance, which then works round it. */
typedef enum {
    PASS_NAMED,
    PASS_CHANCE,
} FillPass;

static void place(World *world, Draft *draft, Cast *cast, const Placement *placement, FillPass pass)
{
    PlaceKind kind = placement->kind;
    bool named = kind == PLACE_MONSTER || kind == PLACE_KEEPER || kind == PLACE_ITEM;
    if (named != (pass == PASS_NAMED)) {
        return;
    }
    if (kind == PLACE_ITEM) {
        loot_put(world, placement->def, placement->count, placement->at);
    } else if (kind == PLACE_LOOT) {
        loot_put(world, loot_pick(world, &draft->rng), 0, placement->at);
    } else if (kind == PLACE_PRIZE) {
        loot_put(world, loot_pick_prize(world, &draft->rng), 0, placement->at);
    } else if (kind == PLACE_GROUP) {
        Fight fight = {encounter_draw(cast, &draft->rng, false),
                       room_hexagon(placement->at, VAULT_ROOM),
                       hex_step(placement->at, placement->facing)};
        muster_fight(world, draft, &fight, placement->awareness, placement->role);
    } else {
        muster_named(world, draft, placement);
    }
}

/* A vault's own monsters are given company, as far as the budget of a fight allows. */
static void add_escort(World *world, Draft *draft, Cast *cast, const Stamp *stamp, int first)
{
    int spent = 0;
    for (int i = first; i < world->actor_count; i++) {
        spent += draft->content->monsters[world->actors[i].def].cost;
    }
    if (first < world->actor_count && world->actor_count - first < 3) {
        const Actor *host = &world->actors[first];
        Fight fight = {encounter_draw_escort(cast, &draft->rng, spent),
                       room_hexagon(stamp->centre, VAULT_ROOM),
                       vault_hex(stamp, stamp->vault->plan.start)};
        muster_fight(world, draft, &fight, host->awareness, ROLE_NONE);
    }
}

static void fill_vault(World *world, Draft *draft, Scheme *scheme, const Stamp *stamp)
{
    int first = world->actor_count;
    bool is_arena = stamp->vault == scheme->arena;
    for (FillPass pass = PASS_NAMED; pass <= PASS_CHANCE; pass++) {
        for (int i = 0; i < stamp->vault->plan.placement_count; i++) {
            Placement placement = vault_placement(draft, stamp, i);
            if (placement.kind != PLACE_KEEPER || is_arena) {
                place(world, draft, &scheme->cast, &placement, pass);
            }
        }
    }
    if (!is_arena) {
        add_escort(world, draft, &scheme->cast, stamp, first);
    }
}

/* So that the player has the first few steps to themselves. */
static void turn_onlookers_away(World *world)
{
    for (Actor *monster = world->actors + 1; monster < world->actors + world->actor_count;
         monster++) {
        if (monster->awareness != AWARENESS_ASLEEP &&
            grid_distance(&world->level.grid, monster->at, world->arrival) <= SIGHT_RADIUS &&
            sight_between(&world->level.clear, monster->at, world->arrival)) {
            monster->facing = grid_direction(&world->level.grid, world->arrival, monster->at);
            monster->awareness = AWARENESS_WATCHING;
        }
    }
}

void populate_level(World *world, Draft *draft, Scheme *scheme)
{
    for (int i = 0; i < draft->stamp_count; i++) {
        const Stamp *stamp = &draft->stamps[i];
        fill_vault(world, draft, scheme, stamp);
        world->vaults[world->vault_count++] = (VaultSite){
            (DefId)(stamp->vault - world->content->vaults), stamp->centre, stamp->orientation};
    }
    if (scheme->has_keeper && world_count_role(world, ROLE_KEEPER) == 0) {
        muster_keeper(world, draft, draft->exits[0]);
    }
    muster_fight(world, draft, scheme_guardians(scheme), AWARENESS_WATCHING, ROLE_GUARDIAN);
    for (int i = 0; i < scheme->fight_count - 1; i++) {
        bool asleep = rng_percent(&draft->rng, ASLEEP_PERCENT);
        muster_fight(world, draft, &scheme->fights[i],
                     asleep ? AWARENESS_ASLEEP : AWARENESS_WATCHING, ROLE_NONE);
    }
    add_finds(world, draft, scheme);
    turn_onlookers_away(world);
}

void populate_plan(World *world, Draft *draft, const Plan *plan)
{
    Cast cast = cast_of(world);
    for (FillPass pass = PASS_NAMED; pass <= PASS_CHANCE; pass++) {
        for (int i = 0; i < plan->placement_count; i++) {
            place(world, draft, &cast, &plan->placements[i], pass);
        }
    }
}
