/* Levels from data that is fixed here: golden hashes, and data that is awkward on purpose. */
#include <string.h>

#include "support/audit.h"
#include "support/scene.h"
#include "support/test.h"

static World world;

/* The built-in terrain, monsters and items, with one stratum that nothing lives in, and no vaults.
 */
typedef struct {
    Content content;
    StratumDef stratum;
    MonsterDef monsters[DEF_MAX];
    VaultDef vaults[2];
    uint8_t terrain[2][VAULT_MAX_SIDE * VAULT_MAX_SIDE];
    Placement placements[2][8];
    Quantity patches[3], features[3];
} Data;

static Data data;

static DefId find(DefKind kind, const char *id)
{
    DefId def = content_find(scene_content(), kind, id);
    REQUIRE(def != NO_DEF, "there is no '%s'", id);
    return def;
}

static void start_bare(int generator)
{
    data.content = *scene_content();
    data.stratum = (StratumDef){
        .first_depth = 1,
        .last_depth = 2,
        .generator = (Generator)generator,
        .keeper = find(DEF_MONSTER, "sexton"),
        .arena = NO_DEF,
        .waker = NO_DEF,
        .rival = NO_DEF,
        .floor = NO_DEF,
        .cover = NO_DEF,
        .trap = NO_DEF,
        .machine = NO_DEF,
    };
    data.content.strata = &data.stratum;
    data.content.vaults = data.vaults;
    memcpy(data.monsters, data.content.monsters,
           (size_t)data.content.counts[DEF_MONSTER] * sizeof(MonsterDef));
    for (DefId id = 0; id < data.content.counts[DEF_MONSTER]; id++) {
        data.monsters[id].land_count = 0;
    }
    data.monsters[find(DEF_MONSTER, "eel")].perks.stats.traits |= UINT64_C(1) << TRAIT_AQUATIC;
    data.content.monsters = data.monsters;
    data.content.counts[DEF_STRATUM] = 1;
    data.content.counts[DEF_VAULT] = 0;
    data.content.counts[DEF_GROUP] = 0;
    data.content.last_depth = 2;
}

/* Adds a square vault of one terrain. */
static Plan *add_vault(int side, DefId terrain)
{
    int id = data.content.counts[DEF_VAULT]++;
    memset(data.terrain[id], terrain, sizeof data.terrain[id]);
    data.vaults[id] = (VaultDef){
        .rarity = {1, DEPTH_MAX, 10},
        .plan = {.grid = {side, side, OUTLINE_DIAMOND},
                 .terrain = data.terrain[id],
                 .placements = data.placements[id]},
    };
    data.stratum.vaults++;
    return &data.vaults[id].plan;
}

static void place(Plan *plan, PlaceKind kind, DefId def, Hex at)
{
    int id = plan == &data.vaults[1].plan;
    data.placements[id][plan->placement_count++] = (Placement){.kind = kind, .def = def, .at = at};
}

static void dress(const char *patch, const char *feature, int count)
{
    data.patches[data.stratum.patches.count++] = (Quantity){find(DEF_TERRAIN, patch), count};
    data.features[data.stratum.features.count++] = (Quantity){find(DEF_TERRAIN, feature), count};
    data.stratum.patches.entries = data.patches;
    data.stratum.features.entries = data.features;
}

static void require_sound(uint64_t seed)
{
    for (int depth = 1; depth <= 2; depth++) {
        Error error;
        audit_generate(&world, &data.content, seed, depth);
        REQUIRE(audit_level(&world, &error), "%s", error.text);
    }
}

/* These change only with a generator, and then RULES_VERSION must be raised. */
TEST_EACH(a_seed_gives_the_same_terrain_on_every_machine, GENERATOR_COUNT)
{
    static const uint64_t GOLDEN[GENERATOR_COUNT] = {
        780778370360049130U,  11980733158965127871U, 9803530453094538771U, 329530340331133695U,
        2474447351827548848U, 4200878106421872855U,  1914962325028736062U};
    start_bare(nth);
    add_vault(3, TERRAIN_ID_WATER);
    dress("fungus", "spikes", 2);
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < 5; seed++) {
        audit_generate(&world, &data.content, seed, 1);
        for (int i = 0; i < grid_size(&world.level.grid); i++) {
            const char *id = data.content.terrain[world.level.tiles[i].terrain].def.id;
            hash = hash_bytes(hash, id, strlen(id));
        }
        hash = hash_number(hash, (uint64_t)grid_index(&world.level.grid, world.arrival));
    }
    ck_assert_uint_eq(hash, GOLDEN[nth]);
}

TEST_EACH(a_stratum_needs_no_groups_loot_or_vaults, GENERATOR_COUNT)
{
    start_bare(nth);
    data.stratum.groups = data.stratum.vaults = 5;
    require_sound(1);
    ck_assert_int_eq(world.actor_count, 2);
    ck_assert_int_eq(world.item_count, 0);
}

TEST_EACH(the_largest_vault_and_arena_are_made_room_for, GENERATOR_COUNT)
{
    start_bare(nth);
    place(add_vault(VAULT_MAX_SIDE, TERRAIN_ID_FLOOR), PLACE_ITEM, find(DEF_ITEM, "javelin"),
          (Hex){1, 1});
    place(add_vault(VAULT_MAX_SIDE, TERRAIN_ID_FLOOR), PLACE_KEEPER, NO_DEF, (Hex){1, 1});
    data.vaults[1].rarity.weight = 0;
    data.stratum.arena = 1;
    require_sound(1);
    ck_assert_int_eq(world.item_count, 1);
}

TEST_EACH(a_way_is_dug_to_a_prize_that_a_vault_seals_in, GENERATOR_COUNT)
{
    static const char *const SEALS[] = {"wall", "chasm", "spikes", "turntable", "door"};
    for (int i = 0; i < COUNT_OF(SEALS); i++) {
        start_bare(nth);
        place(add_vault(3, find(DEF_TERRAIN, SEALS[i])), PLACE_PRIZE, NO_DEF, (Hex){1, 1});
        data.stratum.vaults++;
        require_sound((uint64_t)i);
        ck_assert_int_eq(world.item_count, 1);
    }
}

TEST_EACH(an_aquatic_keeper_is_given_water, GENERATOR_COUNT)
{
    start_bare(nth);
    data.stratum.keeper = find(DEF_MONSTER, "eel");
    require_sound(1);
    place(add_vault(5, TERRAIN_ID_FLOOR), PLACE_KEEPER, NO_DEF, (Hex){2, 2});
    data.stratum.arena = 0;
    require_sound(1);
    ck_assert(level_is(&world.level, world.actors[1].at, TERRAIN_WET));
}

TEST(the_way_on_moves_aside_for_an_aquatic_monster_placed_on_it)
{
    start_bare(GENERATOR_TOMBS);
    place(add_vault(5, TERRAIN_ID_FLOOR), PLACE_MONSTER, find(DEF_MONSTER, "eel"), (Hex){0, 0});
    data.terrain[0][0] = TERRAIN_ID_EXIT;
    data.stratum.arena = 0;
    require_sound(1);
    ck_assert_int_eq(world.actor_count, 3);
}

TEST_EACH(no_amount_of_harmful_terrain_cuts_a_route, GENERATOR_COUNT)
{
    start_bare(nth);
    dress("chasm", "turntable", 99);
    dress("spikes", "brazier", 99);
    dress("wall", "fire_vent", 99);
    data.stratum.loot = 50;
    require_sound(1);
    ck_assert_int_eq(world.item_count, 50);
}

TEST_EACH(a_level_that_is_asked_for_too_much_is_filled_to_its_limits, GENERATOR_COUNT)
{
    start_bare(nth);
    Quantity rats = {find(DEF_MONSTER, "rat"), 99};
    GroupDef swarm = {.rarity = {1, DEPTH_MAX, 1}, .monsters = {1, &rats}};
    data.content.groups = &swarm;
    data.content.counts[DEF_GROUP] = 1;
    Quantity flasks = {find(DEF_ITEM, "mending_flask"), 2 * FLOOR_ITEM_MAX};
    data.stratum.supplies = (Quantities){1, &flasks};
    data.stratum.groups = 50;
    require_sound(1);
    ck_assert_int_gt(world.actor_count, 200);
    ck_assert_int_gt(world.item_count, 200);
}

static void add_random_vault(Rng *rng)
{
    const Content *content = &data.content;
    int side = rng_between(rng, 1, 15);
    int clutter = rng_below(rng, 100);
    uint8_t *terrain = data.terrain[content->counts[DEF_VAULT]];
    Plan *plan = add_vault(side, rng_percent(rng, 80) ? TERRAIN_ID_FLOOR : PLAN_OPEN);
    for (int i = 0; i < side * side; i++) {
        DefId any = rng_below(rng, content->counts[DEF_TERRAIN]);
        if (rng_percent(rng, clutter) && content->terrain[any].lasts == 0) {
            terrain[i] = (uint8_t)any;
        }
    }
    for (int i = 0; i < COUNT_OF(data.placements[0]) && i < side * side; i++) {
        PlaceKind kind = (PlaceKind)rng_between(rng, PLACE_MONSTER, PLACE_KEEPER);
        DefId def = rng_below(rng, content->counts[kind == PLACE_ITEM ? DEF_ITEM : DEF_MONSTER]);
        int index = i * side * side / int_min(COUNT_OF(data.placements[0]), side * side);
        terrain[index] = terrain[index] == PLAN_OPEN ? TERRAIN_ID_FLOOR : terrain[index];
        place(plan, kind, def, grid_hex(&plan->grid, index));
    }
}

TEST_EACH(vaults_of_random_terrain_give_sound_levels, GENERATOR_COUNT)
{
    for (uint64_t seed = 0; seed < 25; seed++) {
        Rng rng = rng_stream(seed, 0);
        start_bare(nth);
        add_random_vault(&rng);
        add_random_vault(&rng);
        data.stratum.arena = 1;
        require_sound(seed);
    }
}
