#include "support/props.h"
#include "support/test.h"

static bool is_alight(const Game *game, int x)
{
    return level_tile(&game->world.level, (Hex){x, 0}).cloud == TERRAIN_ID_FIRE;
}

TEST(fire_runs_a_hex_a_turn_both_ways_and_across_the_seam)
{
    Game *game = stage("carry = torch\n"
                       "wrap = yes\n"
                       ", , , , . @ . . . . . . . , ,\n");
    scene_do(game, (Command){.kind = COMMAND_THROW, .target = {1, 0}});
    ck_assert(is_alight(game, 0) && is_alight(game, 2) && !is_alight(game, 3) &&
              !is_alight(game, 14));
    scene_play(game, ".");
    ck_assert(is_alight(game, 3) && is_alight(game, 14) && !is_alight(game, 13));
    scene_play(game, "........................");
    ck_assert_int_eq(game->world.level.restless, 0);
}

TEST(water_quenches)
{
    Game *game = stage("@ ~\n");
    world_player(&game->world)->statuses[STATUS_BURNING] = 5;
    scene_play(game, "l");
    ck_assert(!actor_is(&game->view.player, STATUS_BURNING));
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
}

TEST(wading_takes_two_turns_but_in_peace_one_key)
{
    Game *game = stage("@ ~ ~ .\n");
    scene_play(game, "lll");
    ck_assert_int_eq(game->view.turn, 1 + 5);

    game = stage("@ ~ ~ . P\n");
    scene_play(game, "l");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_STEP}), REFUSAL_HELD);
    scene_play(game, ".l");
}

TEST(water_slows_a_monster_too)
{
    Game *game = stage("T ~ ~ ~ . . @\n");
    scene_play(game, "....");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
}

TEST(a_monster_goes_round_a_trap_but_can_be_pushed_into_it)
{
    Game *game = stage(" T ^ ^ . @\n"
                       ". . . . .\n");
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);

    game = stage("@ P ^\n");
    scene_play(game, "pl");
    ck_assert_int_gt(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_cloud_acts_each_turn_as_ground_does)
{
    Game *game =
        scene_with("[terrain balm]\nglyph = b\nlasts = 9\non turn = target: heal 1\n", "@");
    DefId balm = content_find(game->world.content, DEF_TERRAIN, "balm");
    level_set_cloud(&game->world.level, game->view.player.at, balm, 9);
    world_player(&game->world)->life = 1;
    scene_play(game, "..");
    ck_assert_int_eq(game->view.player.life, 3);
}
