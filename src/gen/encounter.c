#include "gen/encounter.h"

#include <limits.h>

#include "gen/pick.h"

enum {
    CAST_STREAMS = 72000, /* the number of the first */
    TRIES = 12,
    ELITE_MARGIN = 2,  /* what a mutation usually costs */
    USUAL_WEIGHT = 30, /* of building an encounter, against the weights of the depth's groups */
    FRESHNESS = 8,     /* what a weight starts at, for each of the monster's own */
};

/* A land that no monster lives in, as a mod's may be, borrows those of its generator's. */
static DefId home_of(const Content *content, DefId stratum)
{
    DefId borrowed = stratum;
    for (const MonsterDef *monster = content->monsters;
         monster < content->monsters + content->counts[DEF_MONSTER]; monster++) {
        if (monster_lives_in(monster, stratum)) {
            return stratum;
        }
        if (borrowed == stratum && monster->land_count > 0 &&
            content->strata[monster->lands[0]].generator == content->strata[stratum].generator) {
            borrowed = monster->lands[0];
        }
    }
    return borrowed;
}

/* Each monster has a ticket for the run, and the lowest of each role are cast. */
static uint64_t ticket(const World *world, DefId home, DefId monster)
{
    return hash_number(rng_stream(world->seed, CAST_STREAMS + (uint64_t)home).state,
                       (uint64_t)monster);
}

static bool is_cast(const World *world, DefId home, DefId monster)
{
    const MonsterDef *all = world->content->monsters;
    int rivals = 0, ahead = 0;
    for (DefId other = 0; other < world->content->counts[DEF_MONSTER]; other++) {
        if (all[other].role == all[monster].role && monster_lives_in(&all[other], home)) {
            rivals++;
            ahead += ticket(world, home, other) < ticket(world, home, monster);
        }
    }
    return ahead < int_max((rivals * world_stratum(world)->cast + 50) / 100, 1);
}

bool cast_has(const World *world, DefId monster)
{
    DefId home = home_of(world->content, world->place.stratum);
    const MonsterDef *def = &world->content->monsters[monster];
    return !monster_lives_in(def, home) || is_cast(world, home, monster);
}

/* It rises evenly through a land. */
static int budget_of(const StratumDef *land, int depth)
{
    if (land->budget[0] == 0) {
        return 5 + depth;
    }
    int rise = land->budget[1] == 0 ? 0 : land->budget[1] - land->budget[0];
    int span = int_max(land->last_depth - land->first_depth, 1);
    return land->budget[0] + rise * int_clamp(depth - land->first_depth, 0, span) / span;
}

Cast cast_of(const World *world)
{
    const Content *content = world->content;
    DefId home = home_of(content, world->place.stratum);
    int depth = world->place.depth;
    Cast cast = {content, depth, .budget = budget_of(world_stratum(world), depth)};
    for (DefId id = 0; id < content->counts[DEF_MONSTER] && cast.count < CAST_MAX; id++) {
        int weight = pick_weight(&content->monsters[id].rarity, depth);
        if (weight > 0 && monster_lives_in(&content->monsters[id], home) &&
            is_cast(world, home, id)) {
            cast.monsters[cast.count] = id;
            cast.weights[cast.count++] = weight * FRESHNESS;
        }
    }
    return cast;
}

static const MonsterDef *def_of(const Cast *cast, const Member *member)
{
    return &cast->content->monsters[member->monster];
}

int encounter_count_role(const Encounter *encounter, const Content *content, FightRole role)
{
    int count = 0;
    for (int i = 0; i < encounter->count; i++) {
        count += content->monsters[encounter->members[i].monster].role == role;
    }
    return count;
}

/* A role that is missing is far likelier than one that is there, and one that holds comes first. */
static int role_weight(const Encounter *encounter, const Content *content, FightRole role)
{
    int have = encounter_count_role(encounter, content, role);
    if (encounter->count == 0) {
        return role == FIGHT_HOLDS ? 100 : 1;
    }
    int second = role == FIGHT_HOLDS ? 12 : role == FIGHT_HELPS ? 1 : 4;
    return have == 0 ? 24 : have == 1 ? second : 1;
}

static void add_member(const Cast *cast, Rng *rng, Encounter *encounter)
{
    int weights[CAST_MAX];
    for (int i = 0; i < cast->count; i++) {
        FightRole role = cast->content->monsters[cast->monsters[i]].role;
        weights[i] = cast->weights[i] * role_weight(encounter, cast->content, role);
    }
    DefId monster = cast->monsters[pick_weighted(rng, weights, cast->count)];
    encounter->members[encounter->count++] = (Member){monster, NO_DEF};
}

/* Gives it any mutation that suits it but `taken`. */
static void mutate(const Cast *cast, Rng *rng, Member *member, DefId taken)
{
    const Content *content = cast->content;
    int weights[DEF_MAX];
    for (DefId id = 0; id < content->counts[DEF_MUTATION]; id++) {
        const MutationDef *mutation = &content->mutations[id];
        bool suits = id != taken && mutation_suits(mutation, def_of(cast, member));
        weights[id] = suits ? pick_weight(&mutation->rarity, cast->depth) : 0;
    }
    member->mutation = pick_weighted(rng, weights, content->counts[DEF_MUTATION]);
}

static int cost_of(const Cast *cast, const Encounter *encounter)
{
    int cost = 0;
    for (const Member *each = encounter->members; each < encounter->members + encounter->count;
         each++) {
        cost += def_of(cast, each)->cost +
                (each->mutation == NO_DEF ? 0 : cast->content->mutations[each->mutation].cost);
    }
    return cost;
}

/* Makes one an elite, and a second of another kind if a full encounter has the budget left for it.
 * False if none would take a mutation. */
static bool add_elites(const Cast *cast, Rng *rng, Encounter *encounter, int most)
{
    int first = rng_below(rng, encounter->count);
    mutate(cast, rng, &encounter->members[first], NO_DEF);
    if (encounter->count == most && cost_of(cast, encounter) + 2 * ELITE_MARGIN <= cast->budget) {
        mutate(cast, rng, &encounter->members[(first + 1) % most],
               encounter->members[first].mutation);
    }
    return encounter->members[first].mutation != NO_DEF;
}

/* Keeps the best of a few tries. To be over the budget is worse than to be under it. */
static Encounter build(Cast *cast, Rng *rng, int budget, int fewest, int most, bool with_elite)
{
    Encounter best = {.group = NO_DEF};
    int least = INT_MAX;
    for (int tries = 0; tries < TRIES && cast->count > 0; tries++) {
        Encounter trial = {.group = NO_DEF};
        for (int count = rng_between(rng, fewest, most); count > 0; count--) {
            add_member(cast, rng, &trial);
        }
        bool lacks_elite = with_elite && !add_elites(cast, rng, &trial, most);
        int over = cost_of(cast, &trial) - budget;
        int misfit = (over > 0 ? 3 * over : -over) + ELITE_MARGIN * lacks_elite;
        if (misfit < least) {
            least = misfit;
            best = trial;
        }
    }
    for (int i = 0; i < best.count * cast->count; i++) {
        if (cast->monsters[i % cast->count] == best.members[i / cast->count].monster) {
            cast->weights[i % cast->count] = cast->weights[i % cast->count] / 3 + 1;
        }
    }
    return best;
}

static DefId pick_group(const Cast *cast, Rng *rng)
{
    const Content *content = cast->content;
    int count = content->counts[DEF_GROUP], weights[DEF_MAX + 1];
    for (DefId group = 0; group < count; group++) {
        weights[group] = pick_weight(&content->groups[group].rarity, cast->depth);
    }
    weights[count] = cast->count > 0 ? USUAL_WEIGHT : 0;
    DefId picked = pick_weighted(rng, weights, count + 1);
    return picked == count ? NO_DEF : picked;
}

/* A budget that four elites of the dearest kind could not spend buys more of them. */
Encounter encounter_draw(Cast *cast, Rng *rng, bool with_elite)
{
    DefId group = pick_group(cast, rng);
    if (group != NO_DEF) {
        return (Encounter){.group = group};
    }
    int dearest = 1;
    for (int i = 0; i < cast->count; i++) {
        dearest = int_max(dearest, cast->content->monsters[cast->monsters[i]].cost);
    }
    int most = int_clamp(cast->budget / (dearest + ELITE_MARGIN), 4, ENCOUNTER_MAX);
    return build(cast, rng, cast->budget, 3, most, with_elite);
}

void encounter_promote(const Cast *cast, Rng *rng, Encounter *encounter)
{
    for (int i = 0; i < encounter->count; i++) {
        Member *member = &encounter->members[i];
        if (member->mutation == NO_DEF) {
            mutate(cast, rng, member, NO_DEF);
            if (member->mutation != NO_DEF) {
                return;
            }
        }
    }
}

Encounter encounter_draw_escort(Cast *cast, Rng *rng, int spent)
{
    int left = cast->budget - spent;
    return 4 * left < cast->budget ? (Encounter){.group = NO_DEF}
                                   : build(cast, rng, left, 1, 2, false);
}
