/* Field by field, so that padding and byte order play no part. */
#include <string.h>

#include "world/check.h"

#define HASH_INTS(hash, ...) \
    hash_ints(hash, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static uint64_t hash_ints(uint64_t hash, const int values[], int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash, (uint32_t)values[i]);
    }
    return hash;
}

static uint64_t hash_level(uint64_t hash, const Level *level)
{
    const uint64_t ODD_MULTIPLIER = UINT64_C(0x100000001B3);
    uint64_t tiles = 0;
    for (int i = 0; i < grid_size(&level->grid); i++) {
        const Tile *tile = &level->tiles[i];
        uint64_t bits = (uint64_t)(tile->terrain | tile->cloud << 8 | tile->cloud_turns << 16);
        tiles = (tiles + bits) * ODD_MULTIPLIER;
    }
    hash = HASH_INTS(hash, level->grid.width, level->grid.height, (int)level->grid.outline);
    return hash_number(hash, tiles);
}

static uint64_t hash_actor(uint64_t hash, const Actor *actor)
{
    hash =
        HASH_INTS(hash, actor->id, actor->def, actor->at.x, actor->at.y, (int)actor->facing,
                  actor->life, actor->breath, (int)actor->awareness, (int)actor->role,
                  actor->summoner, actor->next_attack, actor->intent.attack, actor->intent.target.x,
                  actor->intent.target.y, actor->goal.x, actor->goal.y, actor->patience);
    hash = hash_bytes(hash, actor->statuses, sizeof actor->statuses);
    return hash_bytes(hash, actor->cooldowns, sizeof actor->cooldowns);
}

static uint64_t hash_hero(uint64_t hash, const Hero *hero)
{
    hash = HASH_INTS(hash, hero->kit, hero->item_count, hero->boon_count, hero->crowned, hero->foe);
    hash = hash_bytes(hash, hero->trail, strlen(hero->trail));
    for (int i = 0; i < hero->item_count; i++) {
        const Item *item = &hero->pack[i];
        hash = HASH_INTS(hash, item->def, item->count, item->worn, item->label);
    }
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        hash = HASH_INTS(hash, hero->raised.values[stat]);
    }
    return hash_ints(hash, hero->boons, hero->boon_count);
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = hash_number(world->seed, world->rng.state);
    hash = HASH_INTS(hash, world->place.stratum, world->place.depth, world->place.branch,
                     world->turn, world->arrival_turn, world->waker_turn, world->arrival.x,
                     world->arrival.y, world->shrine_spent, world->next_id,
                     (int)world->ending.outcome, world->actor_count, world->item_count);
    hash = hash_level(hash_hero(hash, &world->hero), &world->level);
    for (int i = 0; i < world->actor_count; i++) {
        hash = hash_actor(hash, &world->actors[i]);
    }
    for (int i = 0; i < world->item_count; i++) {
        const FloorItem *floor = &world->items[i];
        hash = HASH_INTS(hash, floor->item.def, floor->item.count, floor->at.x, floor->at.y);
    }
    for (int i = 0; i < world->hazard_count; i++) {
        const Hazard *hazard = &world->hazards[i];
        hash = HASH_INTS(hash, hazard->action, (int)hazard->side, hazard->from.x, hazard->from.y,
                         hazard->target.x, hazard->target.y, (int)hazard->direction, hazard->due);
    }
    return hash;
}
