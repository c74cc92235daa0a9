#include "support/props.h"
#include "support/test.h"

TEST(a_shield_covers_the_front_and_a_flank_blow_does_more)
{
    const int expected[] = {4 + FLANK_BONUS - 1, 4 + FLANK_BONUS - 1, 1, 1, 1, 4 + FLANK_BONUS - 1};
    for (Direction facing = DIRECTION_E; facing <= DIRECTION_NE; facing++) {
        Game *game = stage("carry = lunger\n"
                           "@ . A\n");
        stage_foe(game, 0)->facing = facing;
        scene_play(game, "l");
        ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), expected[facing]);
    }
}

TEST(a_sleeper_crept_up_on_takes_double)
{
    Game *game = stage("carry = lunger\n"
                       "z = monster post asleep facing e\n"
                       "@ . . z .\n");
    scene_play(game, "ll");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), (4 + FLANK_BONUS) * AMBUSH_FACTOR);
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
}

TEST(the_players_shield_meets_only_the_foe_that_they_face)
{
    Game *game = stage("carry = lid\n"
                       "T @ T\n");
    scene_play(game, ".l");
    ck_assert_int_eq(scene_wounds(&game->view.player), (3 - 2) + 3);
}

TEST(a_death_is_explained_and_final)
{
    Game *game = stage("@ T\n");
    world_player(&game->world)->life = 2;
    scene_play(game, "..");
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_DIED);
    ck_assert_str_eq(game->view.ending.cause, "thug");
    ck_assert_str_eq(game->view.ending.story, "The thug hits you for 3, with 2 life left.");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_WAIT}), REFUSAL_RUN_OVER);
}

TEST(gear_that_adds_life_heals_nothing)
{
    Game *game = stage("carry = padding\n"
                       "@ .\n");
    Command toggle = {.kind = COMMAND_EQUIP, .slot = 0};
    scene_do(game, toggle);
    scene_do(game, toggle);
    ck_assert_int_eq(scene_wounds(&game->view.player), 5);
}
