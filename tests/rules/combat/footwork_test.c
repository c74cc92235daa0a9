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

static Refusal try_east(Game *game, CommandKind kind)
{
    return game_play(game, (Command){.kind = kind, .direction = DIRECTION_E});
}

TEST(each_step_and_push_that_cannot_be_made_has_its_own_refusal)
{
    ck_assert_int_eq(try_east(stage("@ #\n"), COMMAND_STEP), REFUSAL_BLOCKED);
    ck_assert_int_eq(try_east(stage("@ :\n"), COMMAND_STEP), REFUSAL_CHASM);
    ck_assert_int_eq(try_east(stage("@ .\n"), COMMAND_PUSH), REFUSAL_NOTHING_TO_PUSH);
    ck_assert_int_eq(try_east(stage("s = item stone on open_door\n@ s\n"), COMMAND_PUSH),
                     REFUSAL_DOORWAY_FULL);
    Game *game = stage("@ P .\n");
    stage_player(game)->breath = 0;
    ck_assert_int_eq(try_east(game, COMMAND_PUSH), REFUSAL_NO_BREATH);
    stage_player(game)->statuses[STATUS_STUNNED] = 2;
    ck_assert_int_eq(try_east(game, COMMAND_PUSH), REFUSAL_STUNNED);
    Command askew = {.kind = COMMAND_STEP, .direction = (Direction)DIRECTION_COUNT};
    ck_assert_int_eq(game_play(game, askew), REFUSAL_MALFORMED);
}

TEST(the_held_can_strike_but_not_step)
{
    Game *game = stage(". @ P\n");
    stage_player(game)->statuses[STATUS_HELD] = 5;
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_STEP, .direction = DIRECTION_W}),
                     REFUSAL_HELD);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 2);
}

TEST(the_stunned_lose_weapon_steps_but_can_bump)
{
    Game *game = stage("carry = lunger\n@ . P\n");
    stage_player(game)->statuses[STATUS_STUNNED] = 5;
    scene_play(game, "ll");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 2);
}

TEST(a_weapon_makes_only_its_first_action_that_fits_and_other_gear_makes_all)
{
    Game *game = stage_with(
        ITEM("pike", "weapon", "on lunge = target: pierce 1\non approach = target: pierce 2")
            ITEM("spike", "charm", "on lunge = target: pierce 4\non approach = target: pierce 8"),
        "carry = pike, spike\n@ . P\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1 + 4 + 8);
}

TEST(footwork_at_a_target_strikes_each_foe_for_one_price)
{
    Game *game = stage("carry = circler\n@ P\nP .\n");
    scene_play(game, "n");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)) + scene_wounds(stage_foe(game, 1)), 8);
    ck_assert_int_eq(stage_player(game)->breath, 2);
}

TEST(other_footwork_happens_once_in_the_direction_of_the_step)
{
    Game *game = stage_with(ITEM("pole", "weapon", "on circle = lane 2: pierce 1"),
                            "carry = pole\n@ P . .\nP . . .\n. . . .\n. . . P\n");
    scene_play(game, "n");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 2)), 1);
}

TEST(a_brace_is_made_at_a_foe_two_hexes_off_in_place_of_a_breath)
{
    Game *game = stage_with(ITEM("pike", "weapon", "on brace = lane 2: pierce 1"),
                            "carry = pike\nP . @ P\n");
    stage_player(game)->breath = 0;
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 0);
    ck_assert_int_eq(stage_player(game)->breath, 0);
}

TEST(the_brawny_push_for_nothing_only_into_a_free_hex)
{
    Game *game = stage_with(ITEM("belt", "charm", "traits = brawny"), "carry = belt\nP @ P .\n");
    stage_player(game)->breath = 2;
    scene_play(game, "ph");
    ck_assert_int_eq(stage_player(game)->breath, 2 - PUSH_COST);
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_W);
    scene_play(game, "pl");
    ck_assert_int_eq(stage_player(game)->breath, 2 - PUSH_COST);
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_E);
}

TEST(to_open_a_door_is_a_turn_without_a_step)
{
    Game *game = stage("@ + .\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), 0, 0) && has_terrain(game, 1, 0, "open_door"));
    ck_assert_int_eq(times_told(game, EVENT_OPENED), 1);
    ck_assert_int_eq(game->world.turn, 2);
    scene_play(game, "pl");
    ck_assert_int_eq(times_told(game, EVENT_SHUT), 1);
}

TEST(the_foe_last_bumped_is_faced_rather_than_the_first_of_the_nearest)
{
    Game *game = stage("P @ P\n");
    scene_play(game, "l.");
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_E);
}

TEST(the_player_turns_from_a_dead_foe_to_the_nearest_living)
{
    Game *game = stage("N @ N P\n. . . .\n");
    scene_play(game, "h");
    ck_assert(stage_player(game)->facing == DIRECTION_E &&
              game->world.hero.foe == stage_foe(game, 0)->id);
}

TEST(to_shut_a_door_faces_it_and_clears_the_doorway_of_cloud)
{
    Game *game = stage("' @ .\n");
    stage_cloud(game, 0, 0, "web", 9);
    scene_play(game, "ph");
    ck_assert(stage_player(game)->facing == DIRECTION_W && !has_terrain(game, 0, 0, "web"));
}

TEST(a_push_needs_a_direction_and_other_acts_do_not)
{
    Game *game = stage("@ P\n");
    Command command = {.kind = COMMAND_PUSH, .direction = (Direction)DIRECTION_COUNT};
    ck_assert_int_eq(game_play(game, command), REFUSAL_MALFORMED);
    command.kind = COMMAND_WAIT;
    ck_assert_int_eq(game_play(game, command), REFUSAL_NONE);
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_KIND_COUNT}), REFUSAL_MALFORMED);
}

TEST(footwork_reaches_every_hex_at_its_distance_in_a_full_crowd)
{
    Game *game = stage_wearing("on brace = target: pierce 1",
                               "PPPP...\nPPPPP..\nPPPPPP.\nPPP@PPP\n.PPPPPP\n..PPPPP\n...PPPP\n");
    scene_play(game, ".");
    ck_assert(game->result.dealt == 12 && game->result.casualty_count == PREVIEW_MAX_CASUALTIES);
}

TEST(a_weapon_step_that_would_do_nothing_leaves_the_plain_bump)
{
    Game *game = stage_with(ITEM("flail", "weapon", "on bump = cost 1 / own ring 2 foes: pierce 9"),
                            "carry = flail\n@ P\n");
    scene_play(game, "l");
    ck_assert(scene_wounds(stage_foe(game, 0)) == 2 && stage_player(game)->breath == 3);
}

TEST(the_foe_of_a_weapon_step_is_the_one_to_keep_facing)
{
    Game *game = stage("carry = lunger\n. P .\n@ . P\n");
    scene_play(game, "l");
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_E);
}

TEST(footwork_follows_a_foe_that_earlier_footwork_has_moved)
{
    Game *game =
        stage_wearing("on guard a = target: shove 1\non guard b = target: pierce 1", "@ P .\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0) && scene_wounds(stage_foe(game, 0)) == 1);
}
