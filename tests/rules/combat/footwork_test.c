#include "support/props.h"
#include "support/test.h"

#define BESIDE_A_POST \
    "   . . . . .\n"  \
    "  . . . . .\n"   \
    " . . @ P .\n"    \
    ". . . . .\n"

/* By key: toward the foe, round it, three away, and round it. */
static const char *const KEYS[] = {"l", "n", "b", "h", "y", "u"};

TEST_EACH(the_two_steps_round_a_foe_are_circling, DIRECTION_COUNT)
{
    Game *game = stage("carry = circler\n" BESIDE_A_POST);
    int bump = actor_stat(&game->view.player, STAT_BUMP);
    const int expected[] = {bump, 4, 0, 0, 0, 4};
    scene_play(game, KEYS[nth]);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), expected[nth]);
}

TEST_EACH(the_three_steps_away_are_retreating, DIRECTION_COUNT)
{
    Game *game = stage("carry = lasher\n" BESIDE_A_POST);
    int bump = actor_stat(&game->view.player, STAT_BUMP);
    const int expected[] = {bump, 0, 4, 4, 4, 0};
    scene_play(game, KEYS[nth]);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), expected[nth]);
}

TEST(only_a_step_straight_at_a_foe_is_a_lunge)
{
    Game *game = stage("carry = lunger\n"
                       " @ . P\n"
                       ". . P\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 4);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 0);
    ck_assert(was_told(game, "You jab the post for 4."));
}

TEST(a_lunge_crosses_the_seam_of_a_ring)
{
    Game *game = stage("carry = lunger\n"
                       "wrap = yes\n"
                       "@ . . . . . . . . . . . . P .\n");
    scene_play(game, "h");
    ck_assert(stands_at(&game->view.player, 14, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 4);
}

TEST(breath_runs_out_and_dodging_does_not_bring_it_back)
{
    Game *game = stage("carry = circler\n" BESIDE_A_POST);
    int breath = game->view.player.breath;
    scene_play(game, "nynynynyny");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 4 * breath);
    ck_assert_int_eq(game->view.player.breath, 0);
    scene_play(game, "l");
    ck_assert_int_eq(game->view.player.breath, 0);
    scene_play(game, ".");
    ck_assert_int_eq(game->view.player.breath, 1);
}

TEST(a_kill_gives_back_a_breath_and_so_does_peace)
{
    Game *game = stage(". . @ N\n");
    world_player(&game->world)->breath = 0;
    scene_play(game, "l");
    ck_assert_int_eq(game->view.player.breath, 1);
    scene_play(game, "h");
    ck_assert_int_eq(game->view.player.breath, 2);
}

TEST(the_player_faces_their_foe_or_else_the_way_they_walk)
{
    Game *game = stage(BESIDE_A_POST);
    scene_play(game, "h");
    ck_assert_int_eq(game->view.player.facing, DIRECTION_E);
    game = stage(". . @\n");
    scene_play(game, "h");
    ck_assert_int_eq(game->view.player.facing, DIRECTION_W);
}

TEST(a_door_pushed_shut_hides_what_is_beyond)
{
    Game *game = stage("@ ' . P\n");
    scene_play(game, "pl");
    ck_assert_int_eq(game->view.foe_count, 0);
    scene_play(game, "l");
    ck_assert_int_eq(game->view.foe_count, 1);
    ck_assert(stands_at(&game->view.player, 0, 0));
}

TEST(only_a_foe_that_the_weapon_went_for_counts_as_struck)
{
    Game *game = stage("carry = knifer, barb\n"
                       "z = monster post asleep facing e\n"
                       "  . z .\n"
                       " . @ .\n"
                       ". . P\n");
    scene_play(game, "l");
    ck_assert_int_gt(scene_wounds(stage_foe(game, 0)), 2);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 0);
}

TEST(no_breath_is_spent_on_a_foe_that_is_not_there)
{
    Game *game = stage("carry = spur\n"
                       "@ . G\n"
                       ". . .\n");
    scene_play(game, ".b");
    ck_assert(was_told(game, "The gunner misses."));
    ck_assert_int_eq(game->result.breath, 0);
}
