#include "gen/scheme.h"

#include "gen/pick.h"

enum {
    FAVOUR = 30,           /* how much likelier a vault is at its favoured depth */
    FAVOUR_STREAMS = 1000, /* the number of the first */
    CAST_FAVOUR = 4,       /* and if its monsters are all in the cast */
};

static bool belongs(const World *world, const VaultDef *vault)
{
    const StratumDef *strata = world->content->strata;
    bool found = vault->land_count == 0;
    for (int i = 0; i < vault->land_count; i++) {
        found |= strata[vault->lands[i]].generator == world_stratum(world)->generator;
    }
    return found;
}

static bool suits_cast(const World *world, const Plan *plan)
{
    for (int i = 0; i < plan->placement_count; i++) {
        if (plan->placements[i].kind == PLACE_MONSTER &&
            !cast_has(world, plan->placements[i].def)) {
            return false;
        }
    }
    return true;
}

/* Each run favours one depth for each vault, so that a vault is seldom met twice in it. */
static int vault_weight(const World *world, DefId id)
{
    const VaultDef *vault = &world->content->vaults[id];
    int depth = world->place.depth, weight = pick_weight(&vault->rarity, depth);
    if (weight == 0 || !belongs(world, vault)) {
        return 0;
    }
    Rng run = rng_stream(world->seed, FAVOUR_STREAMS + (uint64_t)id);
    int deepest = int_max(depth, int_min(vault->rarity.last_depth, world->content->last_depth));
    weight *= rng_between(&run, vault->rarity.first_depth, deepest) == depth ? FAVOUR : 1;
    return weight * (suits_cast(world, &vault->plan) ? CAST_FAVOUR : 1);
}

static void draw_vaults(Scheme *scheme, Draft *draft, const World *world, int wanted)
{
    const Content *content = draft->content;
    int weights[DEF_MAX];
    for (DefId vault = 0; vault < content->counts[DEF_VAULT]; vault++) {
        weights[vault] = vault_weight(world, vault);
    }
    while (scheme->vault_count < int_min(wanted, SCHEME_MAX_VAULTS)) {
        DefId vault = pick_weighted(&draft->rng, weights, content->counts[DEF_VAULT]);
        if (vault == NO_DEF) {
            return;
        }
        weights[vault] = 0;
        scheme->vaults[scheme->vault_count++] = &content->vaults[vault];
    }
}

/* The elites go to the last fights, so that a level builds to its worst. Those that are left when
 * each fight has one go round again. */
static void draw_fights(Scheme *scheme, Draft *draft, const Law *law)
{
    int others = draft->stratum->groups + law->values[LAW_GROUPS];
    scheme->fight_count = int_clamp(others + 1, 1, SCHEME_MAX_FIGHTS);
    int elites =
        (scheme->fight_count * draft->stratum->elites + rng_below(&draft->rng, 100)) / 100 +
        law->values[LAW_ELITES];
    for (int i = 0; i < scheme->fight_count; i++) {
        bool with_elite = scheme->fight_count - i <= elites;
        scheme->fights[i].foes = encounter_draw(&scheme->cast, &draft->rng, with_elite);
    }
    for (int spare = 0; spare < elites - scheme->fight_count; spare++) {
        Fight *fight = &scheme->fights[scheme->fight_count - 1 - spare % scheme->fight_count];
        encounter_promote(&scheme->cast, &draft->rng, &fight->foes);
    }
}

/* A keeper's arena counts as one of the land's vaults. */
void scheme_draw(Scheme *scheme, Draft *draft, const World *world)
{
    const StratumDef *land = draft->stratum;
    *scheme = (Scheme){
        .cast = cast_of(world),
        .has_keeper = draft->depth == land->last_depth && draft->keeper != NO_DEF,
        .way_count = draft->depth >= draft->content->last_depth ? 1 : WAY_COUNT,
    };
    DefId arena = draft->keeper == land->keeper ? land->arena : land->rival_arena;
    if (scheme->has_keeper && arena != NO_DEF) {
        scheme->arena = &draft->content->vaults[arena];
    }
    draw_vaults(scheme, draft, world, land->vaults - scheme->has_keeper);
    draw_fights(scheme, draft, &world->journey.law);
}

void scheme_shift(Scheme *scheme, Hex by)
{
    scheme->start = hex_add(scheme->start, by);
    scheme->apse.centre = hex_add(scheme->apse.centre, by);
    for (Fight *fight = scheme->fights; fight < scheme->fights + scheme->fight_count; fight++) {
        fight->room.centre = hex_add(fight->room.centre, by);
        fight->approach = hex_add(fight->approach, by);
    }
}
