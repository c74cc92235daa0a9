/* Whole levels from the built-in data. */
#include "gen/gen.h"
#include "support/audit.h"
#include "support/scene.h"
#include "support/test.h"
#include "world/check.h"

enum {
    DEPTHS = 12,
    SEEDS = 25,
    FIRST_RING = 7,
    FIRST_SANCTUM = 10,
};

static World world;
static World other;

static const Level *generate(uint64_t seed, int depth)
{
    audit_generate(&world, scene_content(), seed, depth);
    return &world.level;
}

static bool is_open(Hex hex)
{
    return !level_is(&world.level, hex, TERRAIN_SOLID | TERRAIN_CHASM) ||
           level_ground(&world.level, hex)->opens != NO_DEF;
}

static int count_terrain(const char *id)
{
    DefId terrain = content_find(world.content, DEF_TERRAIN, id);
    int count = 0;
    for (int i = 0; i < grid_size(&world.level.grid); i++) {
        count += world.level.tiles[i].terrain == terrain;
    }
    return count;
}

TEST_EACH(every_level_passes_its_audit, DEPTHS)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Error error;
        generate(seed * 0x9E3779B97F4A7C15U, nth + 1);
        REQUIRE(audit_built_in_level(&world, &error), "%s", error.text);
    }
}

TEST(each_stratum_has_its_outline_and_about_a_thousand_hexes)
{
    static const Outline OUTLINES[] = {OUTLINE_DIAMOND, OUTLINE_HEXAGON, OUTLINE_RING,
                                       OUTLINE_HEXAGON};
    for (int depth = 1; depth <= DEPTHS; depth++) {
        const Grid *grid = &generate(1, depth)->grid;
        int hexes = 0;
        for (int i = 0; i < grid_size(grid); i++) {
            hexes += grid_contains(grid, grid_hex(grid, i));
        }
        ck_assert_int_eq(grid->outline, OUTLINES[(depth - 1) / 3]);
        ck_assert(hexes >= 900 && hexes <= 1400);
        ck_assert(grid->outline != OUTLINE_RING || grid->width >= 40);
    }
}

TEST(each_stratum_is_made_of_its_own_terrain)
{
    static const struct {
        int depth;
        const char *terrain;
    } CASES[] = {{1, "door"},          {2, "pillar"},     {4, "water"},   {5, "chasm"},
                 {5, "fungus"},        {7, "chasm"},      {8, "pillar"},  {10, "mirror_left"},
                 {10, "mirror_right"}, {11, "turntable"}, {11, "brazier"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int levels = 0;
        for (uint64_t seed = 0; seed < 10; seed++) {
            generate(seed, CASES[i].depth);
            levels += count_terrain(CASES[i].terrain) > 0;
        }
        ck_assert_msg(levels >= 7, "%s is on %d levels of 10", CASES[i].terrain, levels);
    }
}

TEST_EACH(a_level_depends_only_on_seed_and_depth, 4)
{
    int depth = 3 * nth + 2;
    generate(7, depth);
    audit_generate(&other, scene_content(), 8, depth);
    ck_assert_uint_ne(world_hash(&world), world_hash(&other));

    world_init(&other, scene_content(), 7, 0);
    other.place = place_at_depth(other.content, depth);
    Rng unused = other.rng;
    rng_next(&other.rng);
    Rng used = other.rng;
    gen_level(&other);
    ck_assert_uint_eq(other.rng.state, used.state);
    other.rng = unused;
    ck_assert_uint_eq(world_hash(&world), world_hash(&other));
}

/* Open neighbours in two or more runs, and no more than two of them: a one-wide passage. */
static bool is_corridor(Hex hex)
{
    int open = 0;
    int runs = 0;
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        bool here = is_open(hex_step(hex, side));
        open += here;
        runs += here && !is_open(hex_step(hex, direction_turn(side, 1)));
    }
    return runs == 2 && open == 2;
}

TEST_EACH(levels_are_roomy_with_few_one_wide_corridors, DEPTHS)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        const Grid *grid = &generate(seed, nth + 1)->grid;
        int open = 0;
        int corridor = 0;
        for (int i = 0; i < grid_size(grid); i++) {
            open += is_open(grid_hex(grid, i));
            corridor += is_open(grid_hex(grid, i)) && is_corridor(grid_hex(grid, i));
        }
        REQUIRE(open >= 400 && corridor * 100 <= open * 6, "seed %d: %d of %d are corridor",
                (int)seed, corridor, open);
    }
}

static int closed_cost(const void *context, Hex hex)
{
    (void)context;
    return is_open(hex) ? PATH_BLOCKED : 1;
}

/* Counts the masses of rock or chasm of at least `least` hexes. Each but the rim has a loop of
 * open ground round it. */
static int count_masses(int least)
{
    const Grid *grid = &world.level.grid;
    Paths *paths = paths_new();
    HexSet counted = hexset_new(*grid);
    int masses = 0;
    for (int i = 0; i < grid_size(grid); i++) {
        Hex hex = grid_hex(grid, i);
        if (!grid_contains(grid, hex) || is_open(hex) || hexset_has(&counted, hex)) {
            continue;
        }
        paths_flood(paths, grid, &hex, 1, (PathCost){closed_cost, NULL, NULL}, PATH_UNREACHED);
        int size = 0;
        for (int j = i; j < grid_size(grid); j++) {
            if (paths_distance(paths, grid_hex(grid, j)) != PATH_UNREACHED) {
                hexset_put(&counted, grid_hex(grid, j), true);
                size++;
            }
        }
        masses += size >= least;
    }
    hexset_free(&counted);
    paths_free(paths);
    return masses;
}

TEST_EACH(levels_have_loops_and_things_to_circle, 4)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        generate(seed, 3 * nth + 1 + (int)seed % 3);
        int large = count_masses(6);
        ck_assert_int_ge(large, 3);
        ck_assert_int_ge(count_masses(1) - large, 6);
    }
}

static DefId terrain_but_landmarks(Hex hex)
{
    return level_is(&world.level, hex, TERRAIN_EXIT | TERRAIN_SHRINE)
               ? TERRAIN_ID_FLOOR
               : level_tile(&world.level, hex).terrain;
}

TEST_EACH(the_sanctum_is_the_same_after_a_sixth_of_a_turn, 3)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Grid *grid = &generate(seed, FIRST_SANCTUM + nth)->grid;
        Hex middle = {grid->width / 2, grid->height / 2};
        for (int i = 0; i < grid_size(grid); i++) {
            Hex hex = grid_hex(grid, i);
            Hex turned = hex_add(middle, hex_rotate(hex_subtract(hex, middle), 1));
            REQUIRE(terrain_but_landmarks(hex) == terrain_but_landmarks(turned),
                    "seed %d: (%d, %d)", (int)seed, hex.x, hex.y);
        }
    }
}

/* A seam would show as a column that is less open than most, or less like its neighbour. */
TEST(nothing_shows_where_the_seam_of_a_ring_is)
{
    int open[GRID_MAX_SIDE] = {0};
    int changes[GRID_MAX_SIDE] = {0};
    int all_open = 0;
    int all_changes = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const Grid *grid = &generate(seed, FIRST_RING + (int)seed % 3)->grid;
        for (int i = 0; i < grid_size(grid); i++) {
            Hex hex = grid_hex(grid, i);
            bool change = is_open(hex) != is_open(hex_step(hex, DIRECTION_W));
            open[hex.x] += is_open(hex);
            changes[hex.x] += change;
            all_open += is_open(hex);
            all_changes += change;
        }
    }
    int width = world.level.grid.width;
    for (int x = -2; x <= 2; x++) {
        int column = floor_mod(x, width);
        ck_assert_int_lt(abs(open[column] * width - all_open), all_open / 10);
        ck_assert_int_lt(abs(changes[column] * width - all_changes), all_changes / 6);
    }
}

TEST(groups_sleep_watch_and_wander_and_face_every_way)
{
    int awareness[AWARENESS_COUNT] = {0};
    int facings[DIRECTION_COUNT] = {0};
    for (int depth = 1; depth <= DEPTHS; depth++) {
        generate(3, depth);
        for (int i = 1; i < world.actor_count; i++) {
            awareness[world.actors[i].awareness]++;
            facings[world.actors[i].facing]++;
        }
    }
    ck_assert(awareness[AWARENESS_ASLEEP] && awareness[AWARENESS_WATCHING]);
    ck_assert(awareness[AWARENESS_WANDERING] && !awareness[AWARENESS_HUNTING]);
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        ck_assert_int_gt(facings[side], 0);
    }
}

TEST_EACH(something_awake_stands_by_the_way_on, DEPTHS)
{
    const Level *level = generate(5, nth + 1);
    Hex exit = audit_find(&world, TERRAIN_EXIT);
    int sentries = 0;
    for (int i = 1; i < world.actor_count; i++) {
        sentries += world.actors[i].awareness == AWARENESS_WATCHING &&
                    grid_distance(&level->grid, world.actors[i].at, exit) <= 4;
    }
    ck_assert_int_gt(sentries, 0);
}

TEST(every_monster_of_a_group_can_be_met)
{
    const Content *content = scene_content();
    bool met[DEF_MAX] = {false};
    for (int i = 0; i < DEPTHS * SEEDS; i++) {
        generate((uint64_t)i, i % DEPTHS + 1);
        for (int j = 1; j < world.actor_count; j++) {
            met[world.actors[j].def] = true;
        }
    }
    for (DefId id = 0; id < content->counts[DEF_GROUP]; id++) {
        const GroupDef *group = &content->groups[id];
        for (int i = 0; i < group->monsters.count && group->rarity.weight > 0; i++) {
            REQUIRE(met[group->monsters.entries[i].def], "in group %s", group->def.id);
        }
    }
}
