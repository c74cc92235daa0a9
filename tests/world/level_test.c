#include "support/scene.h"
#include "support/test.h"

enum {
    CHANGES = 300
};

static void expect_derived(const Level *level, DefId hub)
{
    int restless = 0;
    for (int i = 0; i < grid_size(&level->grid); i++) {
        Hex hex = grid_hex(&level->grid, i);
        Tile tile = level_tile(level, hex);
        bool swept = false;
        for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
            Tile beside = level_tile(level, hex_step(hex, side));
            swept |= beside.terrain == hub;
        }
        REQUIRE(tile.restless == (tile.terrain == hub || tile.cloud != NO_CLOUD), "restless %d", i);
        REQUIRE(tile.swept == (swept && grid_contains(&level->grid, hex)), "swept %d", i);
        REQUIRE(hexset_has(&level->astir, hex) == tile.restless, "astir %d", i);
        restless += tile.restless;
    }
    REQUIRE(level->restless == restless, "%d are restless, not %d", restless, level->restless);
}

TEST_EACH(what_is_derived_keeps_up_with_every_change_and_copy, 3)
{
    const Content *content = scene_content();
    DefId hub = content_find(content, DEF_TERRAIN, "turntable");
    const DefId grounds[] = {TERRAIN_ID_FLOOR, TERRAIN_ID_FLOOR, TERRAIN_ID_WALL, hub};
    Rng rng = rng_stream((uint64_t)nth, 0);
    Grid grid = {GRID_MIN_RING_WIDTH, 5, (Outline)nth};
    Level level = {0};
    Level copy = {0};
    level_reset(&level, content, grid);
    level_reset(&copy, content, (Grid){grid.height, grid.width, OUTLINE_DIAMOND});
    for (int i = 0; i < CHANGES; i++) {
        Hex hex = grid_hex(&grid, rng_below(&rng, grid_size(&grid)));
        if (rng_percent(&rng, 30)) {
            level_set_cloud(&level, hex, TERRAIN_ID_FIRE, rng_below(&rng, 2));
        } else {
            level_set_terrain(&level, hex, grounds[rng_below(&rng, COUNT_OF(grounds))]);
        }
        level_copy(&copy, &level);
        expect_derived(&level, hub);
        expect_derived(&copy, hub);
    }
    level_release(&level);
    level_release(&copy);
}
