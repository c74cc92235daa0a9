#include "rules/monsters/senses.h"
#include "support/props.h"
#include "support/test.h"

TEST(circling_gains_the_flank_of_a_foe_that_turns_a_hexside_a_turn)
{
    Game *game = stage("  . . . .\n"
                       " . @ T .\n"
                       ". . . .\n");
    scene_play(game, ".n");
    ck_assert(stands_at(stage_foe(game, 0), 1, 1));
    ck_assert_int_eq(stage_foe(game, 0)->facing, DIRECTION_SW);
    ck_assert_int_eq(game->view.mark_count, 0);
}

TEST(an_arc_covers_both_steps_round_its_owner)
{
    Game *game = stage("  . . . .\n"
                       " . @ S .\n"
                       ". . . .\n");
    scene_play(game, ".");
    ck_assert(view_mark_at(&game->view, (Hex){1, 0}) && view_mark_at(&game->view, (Hex){2, 2}));
}

TEST(a_sentry_sees_only_what_is_ahead_of_it)
{
    Game *game = stage("e = monster post watching facing e\n"
                       "w = monster post watching facing w\n"
                       "w . . . . . @ . . . . . w\n");
    scene_play(game, ".");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_WATCHING);
    ck_assert_int_eq(stage_foe(game, 1)->awareness, AWARENESS_HUNTING);
}

TEST(a_fight_wakes_those_near_it_and_no_others)
{
    Game *game = stage("z = monster post asleep facing e\n"
                       "@ P . . z . . . . . . z\n");
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 1)->awareness, AWARENESS_HUNTING);
    ck_assert_int_eq(stage_foe(game, 2)->awareness, AWARENESS_ASLEEP);
}

TEST(only_a_monster_with_hands_opens_a_door)
{
    Game *game = stage("S . ' @ ' . T\n");
    scene_play(game, ".");
    level_set_terrain(&game->world.level, (Hex){2, 0}, TERRAIN_ID_DOOR);
    level_set_terrain(&game->world.level, (Hex){4, 0}, TERRAIN_ID_DOOR);
    scene_play(game, "..");
    ck_assert(level_is(&game->world.level, (Hex){2, 0}, TERRAIN_SOLID));
    ck_assert(!level_is(&game->world.level, (Hex){4, 0}, TERRAIN_SOLID));
}

TEST(a_monster_takes_a_loop_round_a_blocked_way)
{
    Game *game = stage("  T . P . @\n"
                       " # . # # #\n"
                       "# # . . .\n");
    level_set_terrain(&game->world.level, (Hex){4, 1}, TERRAIN_ID_FLOOR);
    scene_play(game, "......");
    ck_assert_int_eq(grid_distance(&game->view.grid, stage_foe(game, 0)->at, (Hex){4, 0}), 1);
}

TEST(a_monster_that_loses_the_player_gives_up)
{
    Game *game = stage("S . # @\n");
    scene_play(game, "....................");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_WANDERING);
}

TEST(a_summoner_keeps_only_a_few)
{
    Game *game = stage("  . . . . . .\n"
                       " . Q . . . @\n"
                       ". . . . . .\n");
    scene_play(game, "............");
    ck_assert_int_eq(game->world.actor_count, 2 + 4);
}

TEST(a_cunning_foe_cuts_off_an_escape_once_the_player_is_marked)
{
    Game *game = stage("f = monster fox hunting\n"
                       "  . . . .\n"
                       " T @ f .\n"
                       ". . . .\n");
    scene_play(game, ".");
    ck_assert(aims_at_you(game, &game->view.foes[0]) && !aims_at_you(game, &game->view.foes[1]));
    ck_assert_int_eq(game->view.mark_count, 2);
    ck_assert_int_eq(hex_distance(game->view.marks[1].at, game->view.player.at), 1);

    game = stage("f = monster fox hunting\n"
                 ". @ f .\n");
    scene_play(game, ".");
    ck_assert(aims_at_you(game, &game->view.foes[0]));
}

TEST(no_stealth_hides_a_fight_or_fools_open_eyes_close_by)
{
    Game *game = stage("e = monster post watching facing e\n"
                       "z = monster post asleep facing e\n"
                       "e . . @ P . z\n");
    world_player(&game->world)->stats.values[STAT_STEALTH] = 9;
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
    ck_assert_int_eq(stage_foe(game, 2)->awareness, AWARENESS_HUNTING);
}

TEST(to_open_a_door_takes_a_monster_its_whole_turn)
{
    Game *game = stage("a = monster pikeman hunting\n"
                       "@ ' a\n");
    stage_foe(game, 0)->goal = game->view.player.at;
    stage_foe(game, 0)->patience = SENSES_PATIENCE;
    scene_play(game, "pl");
    ck_assert(!level_is(&game->world.level, (Hex){1, 0}, TERRAIN_SOLID));
    ck_assert_int_eq(game->view.mark_count, 0);
    scene_play(game, ".");
    ck_assert(aims_at_you(game, &game->view.foes[0]));
}
