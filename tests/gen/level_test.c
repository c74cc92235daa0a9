/* Whole levels from the built-in data. */
#include <string.h>

#include "gen/gen.h"
#include "support/audit.h"
#include "support/scene.h"
#include "support/test.h"
#include "world/check.h"

enum {
    LANDS = 7,
    SEEDS = 30,
};

static World world;
static World other;

static DefId land_of(const char *id)
{
    return content_find(scene_content(), DEF_STRATUM, id);
}

/* `nth` counts the land's depths from 0. */
static const Level *generate(uint64_t seed, DefId land, int nth)
{
    audit_generate_in(&world, scene_content(), seed, land,
                      scene_content()->strata[land].first_depth + nth);
    return &world.level;
}

static bool is_open(Hex hex)
{
    return !level_is(&world.level, hex, TERRAIN_SOLID | TERRAIN_CHASM) ||
           level_can_open(&world.level, hex);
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

TEST_EACH(every_level_passes_its_audit, LANDS)
{
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        Error error;
        generate((uint64_t)seed * 0x9E3779B97F4A7C15U, nth, seed % 3);
        REQUIRE(audit_built_in_level(&world, &error), "%s", error.text);
    }
}

TEST_EACH(no_omen_or_rite_cuts_a_route, LANDS)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Error error;
        int depth = scene_content()->strata[nth].first_depth + seed % 3;
        REQUIRE(audit_adorned_level(scene_content(), (uint64_t)seed, nth, depth, &error), "%s",
                error.text);
    }
}

TEST_EACH(each_land_has_its_outline_and_the_terrain_of_its_rule, LANDS)
{
    static const struct {
        const char *land, *terrain;
        Outline outline;
        int least;
    } LANDMARKS[LANDS] = {
        {"tombs", "floor", OUTLINE_DIAMOND, 90},         {"caves", "blowhole", OUTLINE_DIAMOND, 2},
        {"glacier", "ice", OUTLINE_DIAMOND, 45},         {"gallery", "arbalest", OUTLINE_RING, 4},
        {"clockwork", "gear_left", OUTLINE_DIAMOND, 14}, {"sanctum", "lens", OUTLINE_HEXAGON, 6},
        {"torus", "lodestar", OUTLINE_TORUS, 2},
    };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Grid *grid = &generate(seed, land_of(LANDMARKS[nth].land), 0)->grid;
        ck_assert_int_eq(grid->outline, LANDMARKS[nth].outline);
        REQUIRE(count_terrain(LANDMARKS[nth].terrain) >= LANDMARKS[nth].least, "seed %d",
                (int)seed);
        ck_assert(!grid_wraps_x(grid) || (grid->width >= 18 && grid->width <= 24));
    }
}

TEST_EACH(a_level_depends_only_on_its_seed_and_place, LANDS)
{
    generate(8, nth, 1);
    world_copy(&other, &world);
    generate(9, nth, 1);
    ck_assert_uint_ne(world_hash(&world), world_hash(&other));
    generate(8, nth, 1);
    ck_assert_uint_eq(world_hash(&world), world_hash(&other));
}

static int count_open_neighbours(Hex hex)
{
    int count = 0;
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        count += is_open(hex_step(hex, side));
    }
    return count;
}

TEST_EACH(levels_are_small_and_have_no_corridors, LANDS)
{
    int open = 0, narrow = 0, monsters = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Grid *grid = &generate(seed, nth, 1)->grid;
        monsters += world.actor_count - 1;
        for (int i = 0; i < grid_size(grid); i++) {
            open += is_open(grid_hex(grid, i));
            narrow += is_open(grid_hex(grid, i)) && count_open_neighbours(grid_hex(grid, i)) <= 2;
        }
    }
    ck_assert_int_lt(open, 380 * SEEDS);
    ck_assert_int_lt(narrow * 100, open * 10);
    ck_assert(monsters >= 8 * SEEDS && monsters <= 12 * SEEDS);
}

TEST(the_first_fight_is_within_ten_steps_of_the_start)
{
    Paths *paths = paths_new();
    for (uint64_t seed = 0; seed < 10 * SEEDS; seed++) {
        generate(seed, land_of("tombs"), 0);
        paths_flood(paths, &world.level.grid, &world.arrival, 1, audit_harmless(&world), 10);
        bool near = false;
        for (int i = 1; i < world.actor_count; i++) {
            near |= paths_distance(paths, world.actors[i].at) != PATH_UNREACHED;
        }
        REQUIRE(near, "seed %d", (int)seed);
    }
    paths_free(paths);
}

TEST(the_sanctum_is_the_same_after_a_sixth_of_a_turn_but_for_its_vault)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Level *level = generate(seed, land_of("sanctum"), (int)seed % 2);
        Hex middle = {level->grid.width / 2, level->grid.height / 2};
        for (int i = 0; i < grid_size(&level->grid); i++) {
            Hex offset = hex_subtract(grid_hex(&level->grid, i), middle);
            unsigned here = level_tile(level, hex_add(middle, offset)).flags;
            unsigned twin = level_tile(level, hex_add(middle, hex_rotate(offset, 1))).flags;
            REQUIRE(hex_length(offset) <= 4 ||
                        !((here ^ twin) & ~(unsigned)(TERRAIN_EXIT | TERRAIN_SHRINE)),
                    "seed %d", (int)seed);
        }
    }
}

static Content *modded(const char *text)
{
    Error error;
    Content *content = content_load(&(Source){"mod.ini", text, strlen(text)}, 1, &error);
    REQUIRE(content, "%s", error.text);
    return content;
}

TEST(a_mod_sets_the_sizes_and_densities)
{
    Content *content = modded("[change stratum torus]\nwidth = 30\nheight = 27\n"
                              "[change stratum caves]\nroom = 6\nclutter = 30\ncover = pillar\n");
    audit_generate_in(&world, content, 1, land_of("torus"), 10);
    ck_assert(world.level.grid.width == 30 && world.level.grid.height == 27);
    audit_generate_in(&world, content, 1, land_of("caves"), 4);
    ck_assert(count_terrain("floor") > 160 && count_terrain("pillar") > 20);
    content_free(content);
}

TEST_EACH(a_mods_group_is_met_in_every_land, LANDS)
{
    Content *content = modded("[monster imp]\nglyph = i\nlife = 3\ntext = Small.\n"
                              "[group imps]\nmonsters = imp 2\n");
    int imps = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        audit_generate_in(&world, content, seed, nth, content->strata[nth].first_depth);
        for (int i = 1; i < world.actor_count; i++) {
            imps += world.actors[i].def == content_find(content, DEF_MONSTER, "imp");
        }
    }
    ck_assert(imps >= 2 && imps < 30);
    content_free(content);
}
