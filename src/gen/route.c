#include "gen/route.h"

#include "gen/pick.h"

/* In per cent. */
enum {
    OMEN_CHANCE = 70,
    RITE_CHANCE = 60,
    REWARD_CHANCE = 50, /* that one of the two ways has no shrine */
};

enum {
    OWN_SCHOOL_WEIGHT = 2
};

static bool has_depth(const StratumDef *land, int depth)
{
    return depth >= land->first_depth && depth <= land->last_depth;
}

bool route_allows(const Content *content, Terms terms, Error *error)
{
    int ranks = content->counts[DEF_RANK];
    if (terms.rank < 0 || terms.rank > ranks) {
        return error_set(error, "--rank takes a whole number from 0 to %d, not '%d'", ranks,
                         terms.rank);
    }
    if (terms.depth < 0 || terms.depth > content->last_depth) {
        return error_set(error, "--depth takes a whole number from 1 to %d, not '%d'",
                         content->last_depth, terms.depth);
    }
    const StratumDef *land = terms.land == NO_DEF ? NULL : &content->strata[terms.land];
    return !land || terms.depth == 0 || has_depth(land, terms.depth) ||
           error_set(error, "the depths of '%s' are %d to %d, not %d", land->def.id,
                     land->first_depth, land->last_depth, terms.depth);
}

static int weight_at(const Rarity *rarity, Quantities avoids, Place place)
{
    for (int i = 0; i < avoids.count; i++) {
        if (avoids.entries[i].def == place.stratum) {
            return 0;
        }
    }
    return pick_weight(rarity, place.depth);
}

/* An omen, a rite or a reward for a place: any but `other`. */
static DefId draw(const Content *content, Rng *rng, DefKind kind, Place place, DefId other)
{
    int weights[DEF_MAX];
    for (DefId id = 0; id < content->counts[kind]; id++) {
        if (id == other) {
            weights[id] = 0;
        } else if (kind == DEF_OMEN) {
            weights[id] = weight_at(&content->omens[id].rarity, content->omens[id].avoids, place);
        } else if (kind == DEF_RITE) {
            weights[id] = weight_at(&content->rites[id].rarity, content->rites[id].avoids, place);
        } else {
            weights[id] = pick_weight(&content->rewards[id].rarity, place.depth);
        }
    }
    return pick_weighted(rng, weights, content->counts[kind]);
}

/* One that has the depth: `other` only if there is no more. */
static DefId draw_land(const Content *content, Rng *rng, int depth, DefId other)
{
    int weights[DEF_MAX];
    for (DefId id = 0; id < content->counts[DEF_STRATUM]; id++) {
        weights[id] = id != other && has_depth(&content->strata[id], depth);
    }
    DefId land = pick_weighted(rng, weights, content->counts[DEF_STRATUM]);
    return land == NO_DEF ? other : land;
}

/* Any but `other`. That of the player's kit comes up more often, so that it can be followed. */
static DefId draw_school(const World *world, Rng *rng, DefId other)
{
    int weights[DEF_MAX];
    for (DefId id = 0; id < world->content->counts[DEF_SCHOOL]; id++) {
        bool own = id == world->content->kits[world->hero.kit].school;
        weights[id] = id == other ? 0 : own ? OWN_SCHOOL_WEIGHT : 1;
    }
    return pick_weighted(rng, weights, world->content->counts[DEF_SCHOOL]);
}

/* A short run has the middle level of each tier, but the very last of the last. */
static int stop_in(const World *world, const StratumDef *land)
{
    if (!world->journey.terms.short_run) {
        return land->first_depth;
    }
    return land->last_depth == world->content->last_depth
               ? land->last_depth
               : (land->first_depth + land->last_depth) / 2;
}

Place route_start(const World *world)
{
    const Content *content = world->content;
    Terms terms = world->journey.terms;
    Rng rng = rng_stream(world->seed, CHANCE_ROUTE);
    Place place = place_at_depth(content, int_max(terms.depth, 1));
    place.stratum =
        terms.land != NO_DEF ? terms.land : draw_land(content, &rng, place.depth, NO_DEF);
    place.depth = terms.depth > 0 ? terms.depth : stop_in(world, &content->strata[place.stratum]);
    place.omen = terms.omen;
    place.rite = terms.rite;
    place.school = content->kits[world->hero.kit].school;
    place.depth = place_is_flight(place) ? content->last_depth : place.depth;
    return place;
}

/* A keeper's level is left to the keeper. Nothing comes twice running, or lies down both ways. */
static void foretell(const World *world, Rng *rng, Place *way, Place other)
{
    const Content *content = world->content;
    const StratumDef *land = &content->strata[way->stratum];
    if (way->depth == land->last_depth && land->keeper != NO_DEF) {
        return;
    }
    if (rng_percent(rng, OMEN_CHANCE)) {
        DefId omen = draw(content, rng, DEF_OMEN, *way, world->place.omen);
        way->omen = omen == other.omen ? NO_DEF : omen;
    }
    if (rng_percent(rng, RITE_CHANCE)) {
        DefId rite = draw(content, rng, DEF_RITE, *way, world->place.rite);
        way->rite = rite == other.rite ? NO_DEF : rite;
    }
}

int route_ways(const World *world, Place ways[WAY_COUNT])
{
    const Content *content = world->content;
    Place here = world->place;
    if (world->practice || place_is_flight(here)) {
        return 0;
    }
    if (place_is_last(content, here)) {
        ways[0] = place_at_depth(content, 1);
        ways[0].depth = here.depth;
        ways[0].branch = here.branch;
        ways[0].omen = OMEN_ID_FLIGHT;
        return 1;
    }
    const StratumDef *land = world_stratum(world);
    bool crosses = world->journey.terms.short_run || here.depth >= land->last_depth;
    crosses = crosses && land->last_depth < content->last_depth;
    Rng rng = place_stream(here, world->seed, CHANCE_ROUTE);
    Place other = place_at_depth(content, 1);
    other.stratum = NO_DEF;
    for (int i = 0; i < WAY_COUNT; other = ways[i++]) {
        ways[i] = place_at_depth(content, here.depth + 1);
        ways[i].stratum = here.stratum;
        if (crosses) {
            ways[i].stratum = draw_land(content, &rng, land->last_depth + 1, other.stratum);
            ways[i].depth = stop_in(world, &content->strata[ways[i].stratum]);
        }
        ways[i].branch = (here.branch * WAY_COUNT + i) % (1 << 24);
        foretell(world, &rng, &ways[i], other);
        ways[i].school = draw_school(world, &rng, other.school);
    }
    if (!world->journey.terms.short_run && rng_percent(&rng, REWARD_CHANCE)) {
        Place *way = &ways[rng_below(&rng, WAY_COUNT)];
        way->reward = draw(content, &rng, DEF_REWARD, *way, here.reward);
        way->school = way->reward == NO_DEF ? way->school : NO_DEF;
    }
    return WAY_COUNT;
}

int route_way_at(const Level *level, Hex exit, int count)
{
    int before = 0;
    for (int i = 0; i < grid_index(&level->grid, exit); i++) {
        before += (level->tiles[i].flags & TERRAIN_EXIT) != 0;
    }
    return before % count;
}
