#include "world/world.h"

#include <stddef.h>
#include <string.h>

/* Levels are made from the streams numbered by their depths. */
enum {
    PLAY_STREAM = 0
};

void world_init(World *world, const Content *content, uint64_t seed, DefId kit)
{
    world->content = content;
    world->seed = seed;
    world->rng = rng_stream(seed, PLAY_STREAM);
    world->place = place_at_depth(world->content, 1);
    world->journey.terms = PLAIN_TERMS;
    world->turn = 1;
    world->arrival_turn = 1;
    world->next_id = PLAYER_ID + 1;
    world->hero = (Hero){.kit = kit};
    world->actor_count = 1;

    Stats stats = hero_stats(&world->hero, content);
    *world_player(world) = (Actor){
        .id = PLAYER_ID,
        .def = NO_DEF,
        .mutation = NO_DEF,
        .life = stats.values[STAT_LIFE],
        .breath = stats.values[STAT_BREATH],
        .awareness = AWARENESS_HUNTING,
        .intent.attack = NO_ATTACK,
        .stats = stats,
    };
}

void world_release(World *world)
{
    level_release(&world->level);
}

/* The arrays come last in a World, and only the parts in use are copied. */
void world_copy(World *to, const World *from)
{
    Level level = to->level;
    level_copy(&level, &from->level);
    memcpy(to, from, offsetof(World, hazards));
    to->level = level;
    memcpy(to->hazards, from->hazards, (size_t)from->hazard_count * sizeof(Hazard));
    memcpy(to->actors, from->actors, (size_t)from->actor_count * sizeof(Actor));
    memcpy(to->items, from->items, (size_t)from->item_count * sizeof(FloorItem));
    memcpy(to->vaults, from->vaults, (size_t)from->vault_count * sizeof(VaultSite));
}

void world_clear_level(World *world, Grid grid)
{
    level_reset(&world->level, world->content, grid);
    world->actor_count = 1;
    world->item_count = 0;
    world->hazard_count = 0;
    world->vault_count = 0;
    world->shrine_spent = false;
}

static void occupy(World *world, const Actor *actor)
{
    int index = grid_index(&world->level.grid, actor->at);
    if (index != GRID_OUTSIDE) {
        world->level.tiles[index].occupant = (uint16_t)(actor - world->actors + 1);
    }
}

void world_lift_actor(World *world, const Actor *actor)
{
    int index = grid_index(&world->level.grid, actor->at);
    if (index != GRID_OUTSIDE && world->level.tiles[index].occupant == actor - world->actors + 1) {
        world->level.tiles[index].occupant = 0;
    }
}

void world_move_actor(World *world, Actor *actor, Hex to)
{
    world_lift_actor(world, actor);
    actor->at = grid_normalise(&world->level.grid, to);
    occupy(world, actor);
}

void world_place_player(World *world, Hex at)
{
    world_move_actor(world, world_player(world), at);
    world->arrival = world_player(world)->at;
}

Actor *world_actor(World *world, ActorId id)
{
    for (int i = 0; i < world->actor_count; i++) {
        if (world->actors[i].id == id) {
            return world->actors[i].life > 0 ? &world->actors[i] : NULL;
        }
    }
    return NULL;
}

/* Omens and ranks leave things and keepers as they are. */
static Stats monster_stats(const World *world, const Actor *monster)
{
    const MonsterDef *def = &world->content->monsters[monster->def];
    Stats stats = def->perks.stats;
    if (monster->mutation != NO_DEF) {
        stats_add(&stats, &world->content->mutations[monster->mutation].perks.stats);
        stats.values[STAT_LIFE] = (int16_t)(stats.values[STAT_LIFE] * ELITE_LIFE_PERCENT / 100);
    }
    if (!def->unique && !stats_have(&stats, TRAIT_INERT)) {
        stats_add(&stats, &world->journey.law.foes);
    }
    stats.values[STAT_LIFE] = (int16_t)int_max(stats.values[STAT_LIFE], 1);
    return stats;
}

Actor *world_add_monster(World *world, DefId monster, Hex at)
{
    if (world->actor_count == ACTOR_MAX || !grid_contains(&world->level.grid, at) ||
        world_is_occupied(world, at)) {
        return NULL;
    }
    Actor *actor = &world->actors[world->actor_count++];
    at = grid_normalise(&world->level.grid, at);
    *actor = (Actor){
        .id = world->next_id++,
        .def = monster,
        .mutation = NO_DEF,
        .at = at,
        .intent.attack = NO_ATTACK,
        .goal = at,
    };
    world_mutate(world, actor, NO_DEF);
    occupy(world, actor);
    return actor;
}

void world_mutate(const World *world, Actor *monster, DefId mutation)
{
    monster->mutation = mutation;
    monster->stats = monster_stats(world, monster);
    monster->life = actor_stat(monster, STAT_LIFE);
}

void world_dismiss(World *world, Actor *monster)
{
    world_lift_actor(world, monster);
    monster->life = 0;
    world_sweep(world);
}

void world_add_blessings(World *world, int count)
{
    bool rekindles = count > 0 && world->shrine_spent;
    world->journey.blessings += count - rekindles;
    world->shrine_spent &= !rekindles;
}

void world_sweep(World *world)
{
    int kept = 1;
    for (int i = 1; i < world->actor_count; i++) {
        if (world->actors[i].life <= 0) {
            continue;
        }
        if (kept != i) {
            world->actors[kept] = world->actors[i];
            occupy(world, &world->actors[kept]);
        }
        kept++;
    }
    world->actor_count = kept;
}

bool world_add_item(World *world, Item item, Hex at)
{
    if (world->item_count == FLOOR_ITEM_MAX) {
        return false;
    }
    item.worn = false;
    world->items[world->item_count++] =
        (FloorItem){.item = item, .at = grid_normalise(&world->level.grid, at)};
    return true;
}

bool world_add_item_beneath(World *world, Item item, Hex at)
{
    if (!world_add_item(world, item, at)) {
        return false;
    }
    FloorItem added = world->items[world->item_count - 1];
    memmove(&world->items[1], &world->items[0], (size_t)(world->item_count - 1) * sizeof added);
    world->items[0] = added;
    return true;
}

void world_remove_item(World *world, int index)
{
    world->item_count--;
    memmove(&world->items[index], &world->items[index + 1],
            (size_t)(world->item_count - index) * sizeof(FloorItem));
}

int world_item_at(const World *world, Hex hex)
{
    hex = grid_normalise(&world->level.grid, hex);
    int index = world->item_count - 1;
    while (index >= 0 && !hex_equal(world->items[index].at, hex)) {
        index--;
    }
    return index;
}

int world_count_role(const World *world, Role role)
{
    int count = 0;
    for (int i = 1; i < world->actor_count; i++) {
        count += world->actors[i].role == role && world->actors[i].life > 0;
    }
    return count;
}

/* No Content is loaded whose last keeper drops no crown. */
Refusal world_seal(const World *world)
{
    if (world_count_role(world, ROLE_KEEPER) > 0) {
        return REFUSAL_KEEPER_LIVES;
    }
    bool needs_crown = !world->practice && place_is_last(world->content, world->place);
    return needs_crown && !world->hero.crowned ? REFUSAL_NO_CROWN : REFUSAL_NONE;
}

void world_derive(World *world)
{
    world->hero.burden = journey_enact(&world->journey, world->content, world->place);
    for (int i = 0; i < grid_size(&world->level.grid); i++) {
        world->level.tiles[i].occupant = 0;
    }
    for (int i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        actor->stats =
            i == 0 ? hero_stats(&world->hero, world->content) : monster_stats(world, actor);
        occupy(world, actor);
    }
}
