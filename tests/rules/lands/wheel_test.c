#include "base/text.h"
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

TEST(a_wall_on_any_hex_of_a_ring_jams_it)
{
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        Game *game = stage(WHEEL("@ . . . .", ". . w . ."));
        level_set_terrain(&game->world.level, hex_step((Hex){2, 2}, side), TERRAIN_ID_WALL);
        stage_look(game);
        ck_assert(game->view.wheel_count == 1 && game->view.wheels[0].radius == 2);
    }
}

TEST(a_wheel_carries_clouds_and_a_full_ring_of_riders)
{
    Game *game =
        stage_reading("own ring 1: lay web / own ring 1: wheel 1", "P P .\nP @ P\n. P P\n");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0) && stands_at(stage_foe(game, 2), 0, 0));
    game = stage_reading("lane 1: lay web / own ring 1: wheel 1", ". . .\n. @ .\n. . .\n");
    ck_assert(has_terrain(game, 2, 2, "web") && !has_terrain(game, 2, 1, "web"));
}

TEST(the_widest_ring_turns_too)
{
    char level[15 * 16 + 1] = "";
    for (int i = 0; i < 15 * 16; i++) {
        level[i] = i % 16 == 15 ? '\n' : '.';
    }
    level[7 * 16 + 7] = '@';
    level[7 * 16 + 14] = 'P';
    Game *game = stage_reading("own ring 7: wheel 1", level);
    ck_assert(stands_at(stage_foe(game, 0), 14, 14));
}

static Game *with_hub(const char *lines, const char *level)
{
    char data[256];
    text_format(data, sizeof data, TERRAIN("hub", "h", "flags = solid\n%s"), lines);
    return stage_with(data, level);
}

TEST(a_ring_is_foreseen_if_any_one_of_its_hexes_is_in_sight)
{
    const Hex hub = {9, 9};
    for (int i = 0; i < DIRECTION_COUNT * 2; i++) {
        Hex spoke = shape_ring_hex(2, i);
        Game *game = with_hub("on turn = own ring 2: rotate 1", "@\n");
        World *world = &game->world;
        world_clear_level(world, (Grid){19, 19, world->level.grid.outline});
        level_set_terrain(&world->level, hub, content_find(world->content, DEF_TERRAIN, "hub"));
        view_reset(&game->view, world->level.grid);
        world_place_player(world, hex_add(hub, spoke));
        level_set_terrain(&world->level, hex_add(hub, spoke), TERRAIN_ID_FLOOR);
        stage_look(game);
        ck_assert_int_eq(game->view.wheel_count, 1);
    }

    ck_assert_int_eq(with_hub("on turn = own ring 1: rotate 1", "@ # . h .\n")->view.wheel_count,
                     0);
}

TEST(only_what_turns_without_fail_is_foreseen_and_the_way_that_it_turns)
{
    static const char *const UNSURE[] = {"on turn = if embattled / own ring 1: rotate 1",
                                         "on turn = fuse 1 / own ring 1: rotate 1",
                                         "on turn = self: cure\non stand = own ring 1: rotate 1"};
    for (int i = 0; i < COUNT_OF(UNSURE); i++) {
        ck_assert_int_eq(with_hub(UNSURE[i], "h @\n")->view.wheel_count, 0);
    }
    const View *view = &with_hub("on turn = own ring 1: rotate 2", "h @\n")->view;
    ck_assert(view->wheel_count == 1 && view->wheels[0].sides == 2);
}

TEST(the_view_has_room_for_only_so_many_wheels)
{
    Game *game =
        with_hub("on turn = own ring 1: rotate 1", "hhhhhhh\nhhhhhhh\nhhh@hhh\nhhhhhhh\nhhhhhhh\n");
    ck_assert_int_eq(game->view.wheel_count, WHEEL_MAX);
}
