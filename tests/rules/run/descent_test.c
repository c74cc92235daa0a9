#include <string.h>

#include "gen/gen.h"
#include "support/props.h"
#include "support/test.h"

TEST(a_shrine_gives_one_of_three_boons_once_its_guardian_falls)
{
    Game *game = stage("g = monster gnat hunting guardian\n"
                       "@ _ g\n");
    Command choose = {.kind = COMMAND_CHOOSE, .slot = 2};
    scene_play(game, "l");
    ck_assert_int_eq(game_play(game, choose), REFUSAL_SHRINE_GUARDED);
    scene_play(game, "l");
    ck_assert_int_eq(game->view.offer_count, SHRINE_CHOICES);
    DefId offered = game->view.offer[2];
    scene_play(game, "hl");
    scene_do(game, choose);
    ck_assert_int_eq(game->view.hero.boons[0], offered);
    ck_assert_int_eq(game_play(game, choose), REFUSAL_NO_SHRINE);
}

TEST_EACH(holding_a_boon_changes_only_its_own_place_in_an_offer, SHRINE_CHOICES)
{
    Game *game = stage("@ _\n");
    scene_play(game, "l");
    DefId before[SHRINE_CHOICES];
    memcpy(before, game->view.offer, sizeof before);
    game->world.hero.boons[game->world.hero.boon_count++] = before[nth];
    scene_play(game, ".");
    ck_assert_int_eq(game->view.offer_count, SHRINE_CHOICES);
    for (int i = 0; i < SHRINE_CHOICES; i++) {
        ck_assert_int_eq(game->view.offer[i] == before[i], i != nth);
    }
}

TEST(two_branches_at_one_depth_are_two_levels)
{
    Game *game = game_new(scene_content(), 1, 0);
    uint64_t hashes[2];
    for (int branch = 0; branch < COUNT_OF(hashes); branch++) {
        game->world.place.branch = branch;
        gen_level(&game->world);
        const Level *level = &game->world.level;
        hashes[branch] = 0;
        for (int i = 0; i < grid_size(&level->grid); i++) {
            hashes[branch] = hash_number(hashes[branch], level->tiles[i].terrain);
        }
    }
    ck_assert(hashes[0] != hashes[1]);
    game_free(game);
}

TEST_EACH(what_cannot_step_cannot_follow, 2)
{
    Game *game = stage("@ > T\n");
    game->world.practice = false;
    scene_play(game, "l");
    stage_foe(game, 0)->statuses[nth == 0 ? STATUS_HELD : STATUS_STUNNED] = 5;
    scene_play(game, ">");
    ck_assert_int_eq(game->view.place.depth, 2);
    ck_assert_ptr_null(scene_monster(game, "thug", 0));
}

TEST(the_way_on_is_sealed_while_its_keeper_lives)
{
    Game *game = stage("@ > N\n");
    stage_foe(game, 0)->role = ROLE_KEEPER;
    scene_play(game, "l");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_DESCEND}), REFUSAL_KEEPER_LIVES);
    scene_play(game, "l>");
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_WON);
}

TEST(foes_beside_the_player_follow_them_down)
{
    Game *game = stage("@ > T . . . S\n");
    game->world.practice = false;
    stage_foe(game, 0)->life = 7;
    scene_play(game, "l>");
    ck_assert_int_eq(game->view.place.depth, 2);
    ck_assert_int_eq(scene_monster(game, "thug", 0)->life, 7);
    ck_assert_ptr_null(scene_monster(game, "sweeper", 0));
}

TEST(lingering_brings_a_warning_and_then_the_waker)
{
    Content *content = scene_load("[change stratum tombs]\nwaker = barrow_wight\n");
    Game *game = game_new(content, 1, 0);
    const StratumDef *stratum = content_stratum(content, 1);
    for (int i = 1; i < game->world.actor_count; i++) {
        world_lift_actor(&game->world, &game->world.actors[i]);
    }
    game->world.actor_count = 1;
    int warned = 0;
    while (game->world.actor_count == 1 && game->world.turn < 2 * stratum->patience) {
        warned += game->view.stirring;
        scene_play(game, ".");
    }
    ck_assert_int_eq(game->world.turn, stratum->patience + 2);
    ck_assert_int_ge(warned, STIRRING_TURNS);
    ck_assert_int_eq(stage_foe(game, 0)->def, stratum->waker);
    for (int i = 0; i < 100 && scene_wounds(&game->view.player) == 0; i++) {
        scene_play(game, ".");
    }
    ck_assert_int_gt(scene_wounds(&game->view.player), 0);
    game_free(game);
    content_free(content);
}

TEST(the_way_on_reminds_the_player_of_an_unclaimed_boon)
{
    static const char REMINDER[] = "You have not claimed this level's boon.";
    Game *game = stage("_ . @ >\n");
    scene_play(game, "l");
    ck_assert(was_told(game, REMINDER));
    game->world.shrine_spent = true;
    scene_play(game, "hl");
    ck_assert(!was_told(game, REMINDER));
}
