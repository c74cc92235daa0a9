#include "world/table.h"

static const Table BOON_TABLE = TABLE_OF({{EACH("def", World, hero.boons), AS_ID(DEF_BOON)}});

static const Table VAULT_SITE_TABLE = TABLE_OF({
    {FIELD("def", VaultSite, def), AS_ID(DEF_VAULT)},
    {FIELD("centre", VaultSite, centre), AS_HEX},
    {FIELD("orientation", VaultSite, orientation), AS_NUMBER(0, 2 * DIRECTION_COUNT - 1)},
});

const Table WORLD_TABLE = TABLE_OF({
    {FIELD("seed", World, seed), AS_U64},
    {FIELD("rng", World, rng.state), AS_U64},
    {FIELD("practice", World, practice), AS_BOOL},
    {PART(World, place), AS_TABLE(PLACE_TABLE)},
    {FIELD("turn", World, turn), AS_NUMBER(1, 1 << 30)},
    {FIELD("arrival_turn", World, arrival_turn), AS_COUNT},
    {FIELD("waker_turn", World, waker_turn), AS_COUNT},
    {FIELD("arrival", World, arrival), AS_LEVEL_HEX},
    {FIELD("shrine_spent", World, shrine_spent), AS_BOOL},
    {FIELD("next_id", World, next_id), AS_NUMBER(PLAYER_ID + 1, 1 << 30)},
    {PART(World, journey), AS_TABLE(JOURNEY_TABLE)},
    {PART(World, ending), AS_TABLE(ENDING_TABLE)},
    {ONE_ROW("hero", World, hero), AS_TABLE(HERO_TABLE)},
    {ROWS("pack", World, hero.pack, hero.item_count), AS_TABLE(ITEM_TABLE)},
    {OWN_ROWS("boon", World, hero.boon_count, HERO_MAX_BOONS), AS_TABLE(BOON_TABLE)},
    {ROWS("actor", World, actors, actor_count), AS_TABLE(ACTOR_TABLE)},
    {ROWS("item", World, items, item_count), AS_TABLE(FLOOR_ITEM_TABLE)},
    {ROWS("hazard", World, hazards, hazard_count), AS_TABLE(HAZARD_TABLE)},
    {ROWS("vault", World, vaults, vault_count), AS_TABLE(VAULT_SITE_TABLE)},
});

static uint64_t hash_level(const Level *level)
{
    const uint64_t ODD_MULTIPLIER = UINT64_C(0x100000001B3);
    uint64_t hash = (uint64_t)level->grid.width << 8 | level->grid.outline;
    for (int i = 0; i < grid_size(&level->grid); i++) {
        const Tile *tile = &level->tiles[i];
        uint64_t bits = (uint64_t)(tile->terrain | tile->cloud << 8 | tile->cloud_turns << 16);
        hash = (hash + bits) * ODD_MULTIPLIER;
    }
    return hash;
}

/* It is the rows that are hashed, so padding, byte order and the order of enums play no part. */
uint64_t world_hash(const World *world)
{
    Lexicon lexicon = lexicon_of(world->content);
    Buffer rows = {0};
    table_write_row("world", &WORLD_TABLE, world, &lexicon, &rows);
    uint64_t hash = hash_bytes(hash_level(&world->level), rows.bytes, rows.length);
    buffer_free(&rows);
    for (int i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        hash = hash_number(hash, (uint32_t)actor->intent.attack);
        hash = hash_bytes(hash, actor->cooldowns, sizeof actor->cooldowns);
    }
    return hash;
}
