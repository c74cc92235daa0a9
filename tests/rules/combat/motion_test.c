#include "support/props.h"
#include "support/test.h"

TEST(both_sides_of_a_collision_are_hurt)
{
    Game *game = stage("@ P P .\n");
    scene_play(game, "pl");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), COLLISION_DAMAGE);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), COLLISION_DAMAGE);
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
}

TEST(the_heavy_cannot_be_pushed)
{
    Game *game = stage("@ A .\n");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_PUSH}), REFUSAL_TOO_HEAVY);
}

TEST(a_chasm_swallows_a_monster)
{
    Game *game = stage("@ P :\n");
    scene_play(game, "pl");
    ck_assert(was_told(game, "The post falls into the dark."));
    ck_assert_int_eq(game->world.actor_count, 1);
}

TEST(a_chasm_swallows_the_player_but_only_by_force)
{
    Game *game = stage("B . @ :\n");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_STEP}), REFUSAL_CHASM);
    scene_play(game, "..");
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_DIED);
    ck_assert_str_eq(game->view.ending.story, "The bull sends you into a chasm.");
}

TEST(a_charge_into_a_wall_stuns)
{
    Game *game = stage(" B . @ . #\n"
                       "# . . . #\n");
    scene_play(game, ".");
    scene_play(game, stands_at(stage_foe(game, 0), 0, 0) ? "b" : "n");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
    ck_assert(actor_is(stage_foe(game, 0), STATUS_STUNNED));
}

TEST(a_ring_turns_all_at_once_with_its_declared_attacks)
{
    Game *game = stage("carry = whirl\n"
                       "  . . .\n"
                       " . @ T\n"
                       ". . P\n");
    scene_play(game, ".");
    scene_do(game, (Command){.kind = COMMAND_USE, .slot = 0});
    ck_assert(stands_at(stage_foe(game, 0), 2, 2));
    ck_assert(stands_at(stage_foe(game, 1), 1, 2));
    ck_assert_int_eq(scene_wounds(&game->view.player), 3);
}

TEST(what_cannot_be_carried_round_holds_up_what_is_behind_it)
{
    Game *game = stage("carry = whirl\n"
                       "  . P .\n"
                       " . @ P\n"
                       ". . A\n");
    scene_do(game, (Command){.kind = COMMAND_USE, .slot = 0});
    ck_assert(stands_at(stage_foe(game, 0), 1, 0) && stands_at(stage_foe(game, 1), 2, 1));
}

TEST(one_who_does_not_move_is_not_said_to_be_dragged)
{
    Game *game = stage("f = monster fisher hunting\n"
                       "@ . f\n");
    scene_play(game, "..");
    ck_assert(was_told(game, "You are dragged in.") && game->result.afflicted);
    scene_play(game, ".");
    ck_assert(!was_told(game, "You are dragged in.") && !game->result.afflicted);
}

TEST(whatever_is_shoved_into_a_brazier_catches_fire)
{
    Game *game = stage("@ P &\n");
    scene_play(game, "pl");
    ck_assert(was_told(game, "The post crashes into the brazier, and takes 2."));
    ck_assert(actor_is(stage_foe(game, 0), STATUS_BURNING));
}

TEST(a_shove_with_no_blow_is_told_even_if_it_ends_out_of_sight)
{
    Game *game = scene_with("[boon elbows]\non wait jostle = own ring 1 foes: shove 1\n"
                            "[monster post]\nglyph = p\nlife = 9\nmind = rooted\n",
                            "boons = elbows\n"
                            "p = monster post hunting\n"
                            "@ p .\n");
    level_set_cloud(&game->world.level, (Hex){1, 0},
                    content_find(game->world.content, DEF_TERRAIN, "smoke"), 3);
    scene_play(game, ".");
    ck_assert(was_told(game, "The post is sent reeling."));
}

TEST(the_collision_stat_adds_to_a_crash_after_a_slide)
{
    Game *game =
        stage_with(ITEM("ram", "charm", "shove = 2\ncollision = 3"), "carry = ram\n@ P . #\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), COLLISION_DAMAGE + 3);
    ck_assert_int_eq(times_told(game, EVENT_CRASHED), 1);
    ck_assert_int_eq(times_told(game, EVENT_PUSHED), 1);
    ck_assert(!actor_is(stage_foe(game, 0), STATUS_BURNING));
}

TEST(a_shove_ends_without_a_crash_on_the_first_hex_that_catches)
{
    Game *game = stage_with(ITEM("ram", "charm", "shove = 3"), "carry = ram\n@ P ~ . #\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_shove_wakes_a_sleeper_and_a_staggered_foe_loses_its_act)
{
    Game *game = stage("z = monster thug asleep facing e\n@ z . .\n");
    scene_play(game, "pl");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
    game = stage("@ T . .\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0) && !actor_has_intent(stage_foe(game, 0)));
}

TEST(the_player_is_told_how_they_were_moved)
{
    Game *game = stage("b = monster bellows hunting\n. @ . b\n");
    scene_play(game, "..");
    ck_assert(was_told(game, "You are knocked back."));
    game = stage("f = monster fisher hunting\n@ . . f\n");
    scene_play(game, "..");
    ck_assert(was_told(game, "You are dragged in."));
}

TEST(a_charge_is_stunned_by_a_wall_but_not_by_a_creature)
{
    Game *game = stage("P . @ . B\n. . . . .\n");
    scene_play(game, ".b");
    ck_assert(!actor_is(stage_foe(game, 1), STATUS_STUNNED));
    ck_assert(stands_at(stage_foe(game, 1), 1, 0));
}

TEST(the_slow_rest_after_each_step)
{
    Game *game = stage_with(MONSTER("snail", "life = 9\ntraits = slow"),
                            "s = monster snail hunting\n@ . . . . . s\n");
    scene_play(game, "....");
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
}

TEST(the_aquatic_keep_to_water_and_are_not_slowed_by_it)
{
    Game *game = stage_with(MONSTER("fish", "life = 9\ntraits = aquatic"),
                            "f = monster fish hunting on water\n@ . . ~ ~ f\n");
    scene_play(game, "..");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
    scene_play(game, "..");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
}

TEST(a_turning_floor_carries_items_but_not_into_a_wall_or_the_heavy_at_all)
{
    Game *game = stage("carry = whirl\ns = item stone\n"
                       "# A .\ns @ s\n. . .\n");
    stage_use(game, "whirl");
    ck_assert(view_item_at(&game->view, (Hex){0, 1}) && view_item_at(&game->view, (Hex){2, 2}));
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
}

TEST(a_turning_floor_drops_its_rider_into_a_chasm_but_not_into_a_wall)
{
    Game *game = stage("carry = whirl\n# . .\nP @ P\n. . :\n");
    stage_use(game, "whirl");
    ck_assert_int_eq(times_told(game, EVENT_FELL), 1);
    ck_assert(stands_at(stage_foe(game, 0), 0, 1));
}
