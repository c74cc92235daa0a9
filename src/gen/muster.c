#include "gen/muster.h"

#include <limits.h>

enum {
    SPREAD = 12, /* steps that a large or cramped encounter may stretch to */
    /* The score of a post, in hexes from where it would best be. */
    JITTER = 2,
    CROWDED = 2,
    OUT_OF_ROOM = 6,
    KEPT_CLEAR = 2,
};

static void enlist(World *world, const Placement *placement)
{
    Actor *monster = world_add_monster(world, placement->def, placement->at);
    if (monster && placement->elite) {
        world_mutate(world, monster, placement->mutation);
    }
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
        monster.def = draft->keeper;
        monster.role = ROLE_KEEPER;
    }
    if (monster.def != NO_DEF) {
        enlist(world, &monster);
    }
}

static int count_neighbours(const World *world, Hex hex)
{
    int count = 0;
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        count += world_is_occupied(world, hex_step(hex, side));
    }
    return count;
}

/* Of the sites just found, the vacant one that best serves for a post on `ideal`. */
static Site find_post(const World *world, Draft *draft, const Room *room, Hex ideal)
{
    Site best = NO_SITE;
    int least = INT_MAX;
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        Hex hex = draft_hex(draft, site);
        if (!draft_is(draft, site, MARK_OPEN) || world_is_occupied(world, hex) ||
            draft_is(draft, site, MARK_CALM | MARK_UNEASY | MARK_GOAL)) {
            continue;
        }
        int score = grid_distance(&draft->grid, hex, ideal) + rng_below(&draft->rng, JITTER) +
                    CROWDED * count_neighbours(world, hex) +
                    (room_inset(draft, room, site) < 0 ? OUT_OF_ROOM : 0) +
                    (draft_is(draft, site, MARK_KEPT) ? KEPT_CLEAR : 0);
        best = score < least ? site : best;
        least = int_min(score, least);
    }
    return best;
}

/* One that keeps to the water is given a puddle if it has none. */
static bool post_monster(World *world, Draft *draft, const Fight *fight, Placement monster)
{
    const MonsterDef *def = &draft->content->monsters[monster.def];
    Hex back = hex_unit(grid_direction(&draft->grid, fight->approach, fight->room.centre));
    int rank = def->role == FIGHT_HOLDS ? 0 : def->role == FIGHT_MOVES ? 1 : 2;
    Hex ideal = hex_add(fight->room.centre, hex_scale(back, rank));
    Site post =
        world->actor_count < ACTOR_MAX ? find_post(world, draft, &fight->room, ideal) : NO_SITE;
    if (post == NO_SITE) {
        return false;
    }
    monster.at = draft_hex(draft, post);
    monster.facing = direction_turn(grid_direction(&draft->grid, monster.at, fight->approach),
                                    rng_between(&draft->rng, -1, 1));
    if (stats_have(&def->perks.stats, TRAIT_AQUATIC) &&
        !level_is(&world->level, monster.at, TERRAIN_WET)) {
        level_set_terrain(&world->level, monster.at, TERRAIN_ID_WATER);
    }
    enlist(world, &monster);
    return true;
}

void muster_keeper(World *world, Draft *draft, Site near)
{
    Fight fight = {.room.centre = draft_hex(draft, near),
                   .approach = draft_hex(draft, draft->start)};
    draft_spread(draft, near, (Way){.need = MARK_SAFE}, draft->size);
    post_monster(
        world, draft, &fight,
        (Placement){.def = draft->keeper, .awareness = AWARENESS_WATCHING, .role = ROLE_KEEPER});
}

void muster_fight(World *world, Draft *draft, const Fight *fight, Awareness awareness, Role role)
{
    const Encounter *foes = &fight->foes;
    Placement monster = {.awareness = awareness, .role = role};
    draft_spread(draft, draft_site(draft, fight->room.centre), (Way){.need = MARK_WALKABLE},
                 SPREAD);
    for (int i = 0; i < foes->count; i++) {
        monster.def = foes->members[i].monster;
        monster.mutation = foes->members[i].mutation;
        monster.elite = monster.mutation != NO_DEF;
        post_monster(world, draft, fight, monster);
    }
    Quantities listed =
        foes->group == NO_DEF ? (Quantities){0} : draft->content->groups[foes->group].monsters;
    for (int i = 0; i < listed.count; i++) {
        monster.def = listed.entries[i].def;
        for (int left = listed.entries[i].count;
             left > 0 && post_monster(world, draft, fight, monster);) {
            left--;
        }
    }
}
