#include "rules/monsters/senses.h"
#include "support/props.h"
#include "support/test.h"

static bool is_hunting(Game *game, int nth)
{
    return stage_foe(game, nth)->awareness == AWARENESS_HUNTING;
}

TEST(a_sleeper_notices_the_player_within_three_hexes_ahead)
{
    Game *game = stage("z = monster post asleep\n@ . . . . z\n");
    scene_play(game, "l");
    ck_assert(!is_hunting(game, 0));
    scene_play(game, "l");
    ck_assert(is_hunting(game, 0));
    ck_assert_int_eq(times_told(game, EVENT_NOTICED), 1);
}

TEST_EACH(a_sleeper_loses_its_act_in_waking_and_a_sentry_does_not, 2)
{
    Game *game = stage(nth ? "g = monster thug\n@ . g\n" : "g = monster thug asleep\n@ . g\n");
    scene_play(game, ".");
    ck_assert(is_hunting(game, 0) && stands_at(stage_foe(game, 0), 2 - nth, 0));
    ck_assert_int_eq(actor_has_intent(stage_foe(game, 0)), nth);
}

TEST(a_shout_carries_six_hexes_and_three_through_walls)
{
    Game *game = stage("p = monster post\nz = monster post asleep facing e\n@ . p . . . . . z z\n");
    scene_play(game, ".");
    ck_assert(is_hunting(game, 1) && !is_hunting(game, 2));
    game = stage("p = monster post\nz = monster post asleep facing e\n@ p # . z z\n");
    scene_play(game, ".");
    ck_assert(is_hunting(game, 1) && !is_hunting(game, 2));
}

TEST(one_that_is_struck_unawares_calls_the_others)
{
    Game *game = stage("z = monster post asleep facing e\n@ z . . . . . z\n");
    scene_play(game, "l");
    ck_assert(is_hunting(game, 1));
}

TEST(a_fight_carries_four_hexes_and_two_through_walls)
{
    Game *game = stage("z = monster post asleep facing e\n@ P . . . z z\n");
    stage_foe(game, 1)->statuses[STATUS_STUNNED] = 9; /* or it would call the next */
    scene_play(game, "l");
    ck_assert(is_hunting(game, 1) && !is_hunting(game, 2));
    game = stage("z = monster post asleep facing e\n@ P # z z\n");
    scene_play(game, "l");
    ck_assert(is_hunting(game, 1) && !is_hunting(game, 2));
}

TEST(a_point_of_stealth_takes_two_hexes_off_a_sentrys_sight)
{
    Game *game = stage_with(ITEM("cloak", "charm", "stealth = 1"),
                            "carry = cloak\np = monster post\n@ . . . . . p\n");
    scene_play(game, ".");
    ck_assert(!is_hunting(game, 0));
    scene_play(game, "l");
    ck_assert(is_hunting(game, 0));
}

TEST(a_hidden_player_is_seen_only_from_beside_them)
{
    Game *game = stage("G . @ G\n");
    stage_player(game)->statuses[STATUS_HIDDEN] = 9;
    scene_play(game, ".");
    ck_assert(!actor_has_intent(stage_foe(game, 0)) && actor_has_intent(stage_foe(game, 1)));
}

TEST(an_enchanted_sleep_outlasts_noise_for_eight_turns)
{
    Game *game = stage("carry = lullaby\n@ . P\n");
    stage_use(game, "lullaby");
    scene_play(game, ".......");
    ck_assert(!is_hunting(game, 0));
    scene_play(game, ".");
    ck_assert(is_hunting(game, 0));
}

TEST(a_lost_player_is_sought_for_fifteen_turns_but_a_scent_for_ever)
{
    Game *game = stage_with(MONSTER("nose", "life = 9\nmind = rooted\ntraits = scent"),
                            "n = monster nose hunting\n@ ' P n\n");
    scene_play(game, ".pl..............");
    ck_assert(is_hunting(game, 0));
    scene_play(game, ".");
    ck_assert(!is_hunting(game, 0) && is_hunting(game, 1));
}

TEST(a_sentry_turns_a_hexside_every_four_turns_and_a_sleeper_never)
{
    Game *game = stage("p = monster post facing e\nz = monster post asleep facing e\n@ # p z\n");
    scene_play(game, "....................");
    ck_assert_int_eq(stage_foe(game, 0)->facing, DIRECTION_NE);
    ck_assert_int_eq(stage_foe(game, 1)->facing, DIRECTION_E);
}

TEST(a_noise_wakes_a_monster_with_one_life_but_not_one_with_none)
{
    Game *game =
        stage_reading("own ring 1: pierce 1, noise 3", "z = monster gnat asleep facing e\n@ z z\n");
    ck_assert(is_hunting(game, 0) && times_told(game, EVENT_NOTICED) == 1);
}

TEST(the_player_is_hunted_only_by_one_that_hunts_lives_and_is_seen)
{
    Game *game = stage("z = monster post asleep facing w\nz @ N # P\n");
    Turn turn = stage_turn(game);
    ck_assert(senses_player_is_hunted(&turn));
    stage_foe(game, 1)->life = 0;
    ck_assert(!senses_player_is_hunted(&turn));
}

TEST(a_sentry_turns_when_the_turn_and_its_id_add_up_to_a_multiple_of_four)
{
    Game *game = stage("p = monster post facing e\n@ # p p\n");
    for (int turn = 1; turn <= 4; turn++) {
        Direction faced = stage_foe(game, 1)->facing;
        scene_play(game, ".");
        ck_assert_int_eq(stage_foe(game, 1)->facing != faced,
                         (turn + stage_foe(game, 1)->id) % 4 == 0);
    }
}

TEST(a_monster_that_steps_into_sight_of_the_player_notes_where_they_are)
{
    Game *game = stage("T . . . . . . . @\n");
    stage_foe(game, 0)->goal = (Hex){4, 0};
    stage_foe(game, 0)->patience = SENSES_PATIENCE;
    scene_play(game, ".");
    ck_assert(hex_equal(stage_foe(game, 0)->goal, stage_player(game)->at));
}

TEST(one_that_is_on_its_way_to_a_goal_has_three_turns_of_patience_in_hand)
{
    Game *game = stage("T . . . # @\n");
    stage_foe(game, 0)->goal = (Hex){3, 0};
    stage_foe(game, 0)->patience = 1;
    scene_play(game, ".");
    ck_assert_int_eq(stage_foe(game, 0)->patience, 3);
}
