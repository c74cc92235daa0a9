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
    ck_assert_str_eq(game->view.ending.story, "The thug hits you for 3; you had 2 life left.");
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

TEST(a_death_by_a_fuse_names_its_cause_and_what_hampered_the_player)
{
    Game *game = stage("@ . . M\n");
    scene_play(game, ".");
    world_player(&game->world)->life = 4;
    world_player(&game->world)->statuses[STATUS_HELD] = 9;
    scene_play(game, "..");
    ck_assert_str_eq(game->view.ending.story,
                     "The mortar shells you for 5; you had 4 life left. You were held.");
}

TEST(nothing_is_told_after_the_players_death)
{
    Game *game = stage("P @ B\n");
    scene_play(game, ".");
    world_player(&game->world)->life = 2;
    stage_foe(game, 0)->life = 1;
    scene_play(game, ".");
    ck_assert_str_eq(log_message(&game->view.log, 0)->text, "You die.");
}

TEST(a_ward_that_is_spent_says_so)
{
    Game *game = stage("@ . . M\n");
    world_player(&game->world)->statuses[STATUS_WARDED] = 9;
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    ck_assert(was_told(game, "Your ward takes the blow."));
}

TEST(what_a_monster_drops_is_told)
{
    Game *game = stage("m = monster miser hunting\n"
                       "@ m\n");
    scene_play(game, "l");
    ck_assert(was_told(game, "The miser drops the stone."));
}

TEST(a_monsters_burning_is_told_only_when_it_kills)
{
    Game *game = stage("@ . P\n");
    stage_foe(game, 0)->life = 2;
    stage_foe(game, 0)->statuses[STATUS_BURNING] = 2;
    scene_play(game, ".");
    ck_assert_int_eq(game->view.events.count, 0);
    scene_play(game, ".");
    ck_assert(was_told(game, "The post takes 1 (burning)."));
}

TEST(the_damage_shown_for_a_blow_at_the_player_is_what_they_would_lose)
{
    Game *game = stage("carry = lid\n"
                       "G . @ T\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->view.foes[0].damage, 4);
    ck_assert_int_eq(game->view.foes[1].damage, 3 - 2);
    scene_play(game, ".");
    ck_assert_int_eq(game->result.harm, 4 + 3 - 2);
}
