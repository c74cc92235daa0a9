#include "gen/populate.h"

#include "gen/loot.h"
#include "gen/muster.h"
#include "gen/vault.h"

enum {
    LONELY = 12, /* steps from everything else, beyond which one site is as good as another */
    GROUP_SAMPLES = 24,
    LOOT_SAMPLES = 4,
    ASLEEP_PERCENT = 35,
    WATCHING_PERCENT = 45,
};

/* Spreads things over the level. */
typedef struct {
    Draft *draft;
    Site *order;
    int next;
    int *crowding; /* for each site, LONELY less the steps to the nearest thing, or 0 */
} Spacing;

static void note_thing(Spacing *spacing, Site site)
{
    Draft *draft = spacing->draft;
    draft_spread(draft, site, (Way){.need = MARK_SAFE}, LONELY - 1);
    for (int i = 0; i < draft->found_count; i++) {
        Site near = draft->found[i];
        spacing->crowding[near] =
            int_max(spacing->crowding[near], LONELY - draft->plots[near].steps);
    }
}

/* The least crowded of the next few sites that `suits` accepts, or NO_SITE if it accepts none. */
static Site find_lonely(Spacing *spacing, const World *world, int samples,
                        bool (*suits)(const World *world, const Draft *draft, Site site))
{
    const Draft *draft = spacing->draft;
    Site best = NO_SITE;
    for (int tried = 0; tried < draft->size && samples > 0; tried++) {
        Site site = spacing->order[spacing->next];
        spacing->next = (spacing->next + 1) % draft->size;
        if (suits(world, draft, site)) {
            best =
                best == NO_SITE || spacing->crowding[site] < spacing->crowding[best] ? site : best;
            samples--;
        }
    }
    if (best != NO_SITE) {
        note_thing(spacing, best);
    }
    return best;
}

static bool suits_group(const World *world, const Draft *draft, Site site)
{
    return draft_is(draft, site, MARK_OPEN) &&
           !draft_is(draft, site, MARK_CALM | MARK_VAULT | MARK_UNEASY) &&
           draft_count_around(draft, site, MARK_OPEN) >= 4 &&
           !world_is_occupied(world, draft_hex(draft, site));
}

static bool suits_item(const World *world, const Draft *draft, Site site)
{
    return draft_is(draft, site, MARK_FLOOR) && !draft_is(draft, site, MARK_FIXED | MARK_UNEASY) &&
           world_item_at(world, draft_hex(draft, site)) < 0;
}

/* When there is no better place, as on a level with no bare floor left. */
static bool holds_item(const World *world, const Draft *draft, Site site)
{
    return draft_is(draft, site, MARK_OPEN) && !world_is_occupied(world, draft_hex(draft, site));
}

static Awareness random_awareness(Rng *rng)
{
    int roll = rng_below(rng, 100);
    if (roll < ASLEEP_PERCENT) {
        return AWARENESS_ASLEEP;
    }
    return roll < ASLEEP_PERCENT + WATCHING_PERCENT ? AWARENESS_WATCHING : AWARENESS_WANDERING;
}

/* Where no keeper does, the first group watches the way on, so that running for it is no escape. */
static void add_groups(World *world, Spacing *spacing)
{
    Draft *draft = spacing->draft;
    int left = draft->stratum->groups;
    if (left > 0 && !vault_has_keeper(draft)) {
        muster_group(world, draft, draft->exit, AWARENESS_WATCHING, ROLE_NONE);
        note_thing(spacing, draft->exit);
        left--;
    }
    for (; left > 0; left--) {
        Site site = find_lonely(spacing, world, GROUP_SAMPLES, suits_group);
        if (site != NO_SITE) {
            muster_group(world, draft, site, random_awareness(&draft->rng), ROLE_NONE);
        }
    }
}

static void add_find(World *world, Spacing *spacing, DefId item)
{
    Site site = find_lonely(spacing, world, LOOT_SAMPLES, suits_item);
    site = site == NO_SITE ? find_lonely(spacing, world, 1, holds_item) : site;
    if (site != NO_SITE) {
        loot_put(world, item, 0, draft_hex(spacing->draft, site));
    }
}

static void add_supplies(World *world, Spacing *spacing)
{
    const Quantities *supplies = &spacing->draft->stratum->supplies;
    for (int i = 0; i < supplies->count; i++) {
        for (int j = 0; j < supplies->entries[i].count && world->item_count < FLOOR_ITEM_MAX; j++) {
            add_find(world, spacing, supplies->entries[i].def);
        }
    }
}

/* What a legend names is placed before what it leaves to chance, which then works round it. */
typedef enum {
    PASS_NAMED,
    PASS_CHANCE,
} FillPass;

static void place(World *world, Draft *draft, const Placement *placement, FillPass pass)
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
        muster_group(world, draft, draft_site(draft, placement->at), placement->awareness,
                     placement->role);
    } else {
        muster_named(world, draft, placement);
    }
}

static void fill_vaults(World *world, Draft *draft, FillPass pass)
{
    for (const Stamp *stamp = draft->stamps; stamp < draft->stamps + draft->stamp_count; stamp++) {
        for (int i = 0; i < stamp->vault->plan.placement_count; i++) {
            Placement placement = vault_placement(draft, stamp, i);
            if (placement.kind != PLACE_KEEPER ||
                (vault_has_keeper(draft) && world_count_role(world, ROLE_KEEPER) == 0)) {
                place(world, draft, &placement, pass);
            }
        }
    }
}

void populate_level(World *world, Draft *draft)
{
    fill_vaults(world, draft, PASS_NAMED);
    if (vault_has_keeper(draft) && world_count_role(world, ROLE_KEEPER) == 0) {
        muster_keeper(world, draft, draft->exit);
    }
    muster_group(world, draft, draft->shrine, AWARENESS_WATCHING, ROLE_GUARDIAN);

    Spacing spacing = {.draft = draft, .order = draft_shuffled(draft)};
    spacing.crowding = memory_new((size_t)draft->size, sizeof(int));
    note_thing(&spacing, draft->start);
    note_thing(&spacing, draft->shrine);
    for (int i = 0; i < draft->stamp_count; i++) {
        note_thing(&spacing, draft_site(draft, draft->stamps[i].centre));
    }
    add_groups(world, &spacing);
    add_supplies(world, &spacing);
    fill_vaults(world, draft, PASS_CHANCE);
    for (int i = 0; i < draft->stratum->loot; i++) {
        add_find(world, &spacing, loot_pick(world, &draft->rng));
    }
    free(spacing.order);
    free(spacing.crowding);
}

void populate_plan(World *world, Draft *draft, const Plan *plan)
{
    for (FillPass pass = PASS_NAMED; pass <= PASS_CHANCE; pass++) {
        for (int i = 0; i < plan->placement_count; i++) {
            place(world, draft, &plan->placements[i], pass);
        }
    }
}
