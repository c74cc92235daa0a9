/* The true state of a run. It holds one level, as the descent is one-way. */
#ifndef HEXBARROW_WORLD_WORLD_H
#define HEXBARROW_WORLD_WORLD_H

#include "base/rng.h"
#include "model/command.h"
#include "model/hero.h"
#include "model/journey.h"
#include "world/level.h"

enum {
    VAULT_SITE_MAX = 32
};

/* Where a vault lies, as gen/draft/vault.h stamped it. */
typedef struct {
    DefId def;
    Hex centre;
    int orientation;
} VaultSite;

typedef struct {
    const Content *content;
    uint64_t seed;
    Rng rng; /* for play; each level is made from a stream of its own */
    bool practice;
    Place place;
    Journey journey;
    int turn;         /* from 1 */
    int arrival_turn; /* when this level was entered */
    int waker_turn;   /* when the next waker comes; 0 for never */
    Hex arrival;
    bool shrine_spent;
    ActorId next_id;
    Hero hero;
    Ending ending;
    Level level;

    int actor_count; /* the player first, then by rising id */
    int item_count;
    int hazard_count;
    int vault_count; /* those that the player has yet to enter */
    Hazard hazards[HAZARD_MAX];
    Actor actors[ACTOR_MAX];
    FloorItem items[FLOOR_ITEM_MAX];
    VaultSite vaults[VAULT_SITE_MAX];
} World;

/* Starts a run in a zeroed World: a player with no gear, and no level yet. */
void world_init(World *world, const Content *content, uint64_t seed, DefId kit);
void world_release(World *world);

/* `to` is a world, or zeroed. */
void world_copy(World *to, const World *from);

/* Replaces the level by solid wall, with no monsters, items or hazards. The player is nowhere
 * until world_place_player. */
void world_clear_level(World *world, Grid grid);

/* Puts the player on a free hex, and makes that the level's arrival. */
void world_place_player(World *world, Hex at);

static inline const StratumDef *world_stratum(const World *world)
{
    return &world->content->strata[world->place.stratum];
}

static inline Actor *world_player(World *world)
{
    return &world->actors[0];
}

/* Living creatures only; NULL if there is none. A pointer lasts until world_sweep. */
static inline Actor *world_actor_at(World *world, Hex hex)
{
    int occupant = level_tile(&world->level, hex).occupant;
    return occupant ? &world->actors[occupant - 1] : NULL;
}

Actor *world_actor(World *world, ActorId id);

static inline bool world_is_occupied(const World *world, Hex hex)
{
    return level_tile(&world->level, hex).occupant != 0;
}

/* Adds a sleeping monster at full life. NULL if the hex is taken or outside, or the level full. */
Actor *world_add_monster(World *world, DefId monster, Hex at);

/* Makes a monster an elite, at full life. */
void world_mutate(const World *world, Actor *monster, DefId mutation);

/* Puts a creature on a free hex, with no consequences. */
void world_move_actor(World *world, Actor *actor, Hex to);

/* Frees a creature's hex, as when it dies or is lifted to be moved with others. */
void world_lift_actor(World *world, const Actor *actor);

/* Takes a living monster off the level, between turns. */
void world_dismiss(World *world, Actor *monster);

/* Lets the player claim more boons: at this level's shrine, even if it is spent, or at the next. */
void world_add_blessings(World *world, int count);

/* Forgets dead monsters. */
void world_sweep(World *world);

/* Puts an item on top of those on a hex, or under them. False if the level is full. */
bool world_add_item(World *world, Item item, Hex at);
bool world_add_item_beneath(World *world, Item item, Hex at);
void world_remove_item(World *world, int index);

/* The index of the top item on a hex, or -1. */
int world_item_at(const World *world, Hex hex);

/* Living monsters with that role. */
int world_count_role(const World *world, Role role);

/* Why the level's way on is shut, or REFUSAL_NONE. */
Refusal world_seal(const World *world);

/* Recomputes stats and who stands where, after loading. Call it before world_check; it needs
 * only that every DefId and count is in range. */
void world_derive(World *world);

#endif
