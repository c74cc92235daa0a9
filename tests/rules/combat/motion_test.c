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
