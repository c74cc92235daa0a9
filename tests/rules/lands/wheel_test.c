#include "support/props.h"
#include "support/test.h"

/* The hub is on (2, 2). It turns at the end of turns 3, 6, 9... */
#define WHEEL(top, middle)                           \
    "w = terrain pinion\nc = terrain cog\n" top "\n" \
    ". . . . .\n" middle "\n"                        \
    ". . . . .\n"                                    \
    ". . . . .\n"

TEST(rings_turn_on_the_beat_each_its_own_way_with_all_that_is_on_them)
{
    Game *game = stage("j = item stone\n" WHEEL("c . j . .", ". A w @ ."));
    scene_play(game, "..");
    ck_assert(stands_at(stage_player(game), 3, 2));
    Direction facing = stage_foe(game, 0)->facing;
    scene_play(game, ".");
    ck_assert(stands_at(stage_player(game), 3, 3) && stands_at(stage_foe(game, 0), 1, 1));
    ck_assert_int_eq(stage_foe(game, 0)->facing, direction_turn(facing, 1));
    ck_assert(has_terrain(game, 0, 2, "cog") && has_terrain(game, 0, 0, "floor"));
    ck_assert(hex_equal(game->world.items[0].at, (Hex){0, 0}));
}

TEST(the_view_says_which_rings_turn_when_and_where_to)
{
    Game *game = stage(WHEEL(". . . . .", ". . w @ ."));
    for (int delay = 3; delay > 0; delay--) {
        ck_assert_int_eq(game->view.wheel_count, 2);
        ck_assert_int_eq(game->view.wheels[0].delay, delay);
        Hex foretold = wheel_carries(&game->view.wheels[0], &game->view.grid, (Hex){3, 2});
        scene_play(game, ".");
        ck_assert(hex_equal(stage_player(game)->at, foretold) == (delay == 1));
    }
}

TEST_EACH(a_wall_or_a_way_on_jams_its_ring_alone, 2)
{
    Game *game = stage(nth ? WHEEL("# c . . .", ". . w @ .") : WHEEL("> c . . .", ". . w @ ."));
    ck_assert_int_eq(game->view.wheel_count, 1);
    scene_play(game, "...");
    ck_assert(has_terrain(game, 1, 0, "cog") && stands_at(stage_player(game), 3, 3));
}
