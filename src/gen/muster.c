#include "gen/muster.h"

#include "gen/pick.h"

enum {
    GROUP_SPREAD = 4, /* steps from a group's centre within which its water must be */
    GROUP_LIMIT = 8,  /* steps that a large or cramped group may stretch to */
    WATER_FAVOUR = 3, /* makes up for the places where aquatic groups cannot be */
};

static bool is_aquatic(const Content *content, DefId monster)
{
    return stats_have(&content->monsters[monster].perks.stats, TRAIT_AQUATIC);
}

static void enlist(World *world, const Placement *placement)
{
    Actor *monster = world_add_monster(world, placement->def, placement->at);
    if (monster) {
        monster->awareness = placement->awareness;
        monster->facing = placement->facing;
        monster->role = placement->role;
        monster->life =
            placement->life > 0 ? int_min(placement->life, monster->life) : monster->life;
    }
}

void muster_named(World *world, const Draft *draft, const Placement *placement)
{
    Placement monster = *placement;
    if (monster.kind == PLACE_KEEPER) {
        monster.def = draft->stratum->keeper;
        monster.role = ROLE_KEEPER;
    }
    if (monster.def != NO_DEF && !draft_is(draft, draft_site(draft, monster.at), MARK_CALM)) {
        enlist(world, &monster);
    }
}

static bool is_vacant(const World *world, const Draft *draft, Site site)
{
    return draft_is(draft, site, MARK_OPEN) && !draft_is(draft, site, MARK_CALM | MARK_UNEASY) &&
           site != draft->exit && site != draft->shrine &&
           !world_is_occupied(world, draft_hex(draft, site));
}

static bool is_wet(const Draft *draft, Site site)
{
    return draft_ground(draft, site)->flags & TERRAIN_WET;
}

/* Of the sites just found, a vacant one near their source: wet for an aquatic monster, and for any
 * other dry if it can be. Chance loosens the ranks. */
static Site find_post(const World *world, Draft *draft, DefId monster)
{
    bool aquatic = is_aquatic(draft->content, monster);
    Site fallback = NO_SITE;
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        if (!is_vacant(world, draft, site) || (aquatic && !is_wet(draft, site))) {
            continue;
        }
        if (aquatic == is_wet(draft, site) && rng_percent(&draft->rng, 40)) {
            return site;
        }
        fallback = fallback == NO_SITE ? site : fallback;
    }
    return fallback;
}

/* Away from the centre, or the next way round that is not into a wall. */
static Direction lookout(Draft *draft, Site centre, Site post)
{
    Direction facing =
        grid_direction(&draft->grid, draft_hex(draft, centre), draft_hex(draft, post));
    facing = direction_turn(facing, rng_between(&draft->rng, -1, 1));
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (!draft_is(draft, draft->plots[post].next[facing], MARK_CLEAR)) {
            facing = direction_turn(facing, 1);
        }
    }
    return facing;
}

/* Finds a hex and a facing for a monster among the sites just found. False if there is none. */
static bool post_monster(World *world, Draft *draft, Placement monster)
{
    Site post = world->actor_count < ACTOR_MAX ? find_post(world, draft, monster.def) : NO_SITE;
    if (post == NO_SITE) {
        return false;
    }
    monster.at = draft_hex(draft, post);
    monster.facing = lookout(draft, draft->found[0], post);
    enlist(world, &monster);
    return true;
}

void muster_keeper(World *world, Draft *draft, Site near)
{
    Placement keeper = {
        .def = draft->stratum->keeper,
        .awareness = AWARENESS_WATCHING,
        .role = ROLE_KEEPER,
    };
    draft_spread(draft, near, (Way){.need = MARK_SAFE}, draft->size);
    if (!post_monster(world, draft, keeper)) {
        /* An aquatic keeper on a dry level is given a puddle. */
        keeper.at = draft_hex(draft, draft->found[int_min(1, draft->found_count - 1)]);
        level_set_terrain(&world->level, keeper.at, TERRAIN_ID_WATER);
        enlist(world, &keeper);
    }
}

static int count_water(const World *world, const Draft *draft)
{
    int count = 0;
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        count += draft->plots[site].steps <= GROUP_SPREAD && is_wet(draft, site) &&
                 is_vacant(world, draft, site);
    }
    return count;
}

static DefId pick_group(Draft *draft, int water)
{
    const Content *content = draft->content;
    int weights[DEF_MAX];
    for (DefId group = 0; group < content->counts[DEF_GROUP]; group++) {
        const GroupDef *def = &content->groups[group];
        int swimmers = 0;
        for (int i = 0; i < def->monsters.count; i++) {
            Quantity members = def->monsters.entries[i];
            swimmers += is_aquatic(content, members.def) ? members.count : 0;
        }
        int weight = swimmers > water ? 0 : pick_weight(&def->rarity, draft->depth);
        weights[group] = swimmers > 0 ? weight * WATER_FAVOUR : weight;
    }
    return pick_weighted(&draft->rng, weights, content->counts[DEF_GROUP]);
}

void muster_group(World *world, Draft *draft, Site centre, Awareness awareness, Role role)
{
    draft_spread(draft, centre, (Way){.need = MARK_OPEN}, GROUP_LIMIT);
    DefId group = pick_group(draft, role == ROLE_GUARDIAN ? 0 : count_water(world, draft));
    if (group == NO_DEF) {
        return;
    }
    const Quantities *monsters = &draft->content->groups[group].monsters;
    for (int i = 0; i < monsters->count; i++) {
        Placement member = {.def = monsters->entries[i].def, .awareness = awareness, .role = role};
        int left = monsters->entries[i].count;
        while (left > 0 && post_monster(world, draft, member)) {
            left--;
        }
    }
}
