#include <string.h>

#include "gen/gen.h"
#include "rules/run/descent.h"
#include "rules/run/shrine.h"
#include "support/omened.h"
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
    Game *game = game_start(scene_content(), 1, 0, PLAIN_TERMS);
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
    Game *game = game_start(content, 1, 0, PLAIN_TERMS);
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

TEST(a_level_announces_its_omen_and_its_rite_and_has_what_they_add)
{
    Content *content = scene_load(
        MONSTER("hare", "life = 1") "[omen boon]\nweight = 0\nblessings = 2\n[rite chase]\nweight "
                                    "= 0\nreward = favour\nquarry = hare\nneeds = turns >= 99\n");
    Terms terms = PLAIN_TERMS;
    terms.omen = omened_id(content, DEF_OMEN, "boon");
    terms.rite = omened_id(content, DEF_RITE, "chase");
    Game *game = game_start(content, 1, 0, terms);
    ck_assert_str_eq(event_told(game, EVENT_OMEN, 0)->text, "boon");
    ck_assert_str_eq(event_told(game, EVENT_RITE, 0)->text, "chase");
    ck_assert_str_eq(game->view.omen.name, "boon");
    ck_assert(scene_monster(game, "hare", 0) && game->world.journey.blessings == 2);
    game_free(game);
    content_free(content);
}

TEST(an_omen_is_counted_as_it_is_met_but_the_flight_is_none_and_names_its_level)
{
    int omens = 0;
    for (uint64_t seed = 0; seed < 12 && omens == 0; seed++) {
        Game *game = stage("@ >\n");
        game->world.practice = false;
        game->world.seed = seed;
        game->world.place = place_at_depth(game->world.content, 4);
        scene_play(game, "l>");
        omens = game->world.journey.run_deeds[DEED_OMENS];
        ck_assert_int_eq(omens, game->world.place.omen != NO_DEF);
    }

    ck_assert_int_eq(omens, 1);

    Game *game = stage("> @ >\n");
    game->world.practice = false;
    game->world.hero.crowned = true;
    game->world.place = place_at_depth(game->world.content, game->world.content->last_depth);
    scene_play(game, "l");
    ck_assert_int_eq(game->view.way_count, 1);
    scene_play(game, ">");
    ck_assert(game->world.journey.run_deeds[DEED_OMENS] == 0 && game->view.way_count == 0);
    ck_assert_str_eq(game->view.stratum.name,
                     game->world.content->omens[OMEN_ID_FLIGHT].def.look.name);
}

TEST(a_way_on_is_placed_in_the_view_only_once_it_has_been_seen)
{
    Game *game = stage("> @ # >\n");
    game->world.practice = false;
    scene_play(game, ".");
    const WayOn *ways = game->view.ways;
    ck_assert(game->view.way_count == 2 && ways[0].seen && !ways[1].seen);
    ck_assert(hex_equal(ways[0].at, (Hex){0, 0}) && hex_equal(ways[1].at, (Hex){0, 0}));
}

TEST(a_foe_follows_from_any_side_but_is_no_longer_the_one_being_fought)
{
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        Game *game = stage(". . . T\n. @ . .\n. . . .\n");
        game->world.practice = false;
        level_set_terrain(&game->world.level, stage_player(game)->at, TERRAIN_ID_EXIT);
        world_move_actor(&game->world, stage_foe(game, 0), hex_step(stage_player(game)->at, side));
        game->world.hero.foe = stage_foe(game, 0)->id;
        scene_play(game, ">");
        ck_assert(scene_monster(game, "thug", 0) && game->world.hero.foe == NO_ACTOR);
    }
}

TEST(of_two_as_near_the_first_is_set_on_the_player)
{
    Game *game = stage("z = monster post asleep\nz # @ # z\n");
    game->world.journey.law.values[LAW_HUNTERS] = 1;
    Turn turn = stage_turn(game);
    descent_arrive(&turn);
    ck_assert(stage_foe(game, 0)->awareness == AWARENESS_HUNTING &&
              stage_foe(game, 1)->awareness == AWARENESS_ASLEEP);
}

TEST(a_law_takes_choices_from_a_shrine_but_leaves_one)
{
    Game *game = stage("@ _\n");
    scene_play(game, "l");
    for (int fewer = 1; fewer <= 3; fewer++) {
        DefId offer[SHRINE_CHOICES];
        game->world.journey.law.values[LAW_CHOICES] = -fewer;
        ck_assert_int_eq(shrine_offer(&game->world, offer), fewer == 1 ? 2 : 1);
    }
}

TEST(no_boon_is_given_to_one_who_has_no_room_for_it)
{
    World *world = &stage("@\n")->world;
    for (int i = 0; i <= HERO_MAX_BOONS; i++) {
        shrine_bless(world, 0);
    }
    ck_assert_int_eq(world->hero.boon_count, HERO_MAX_BOONS);
}

TEST(a_new_level_is_seen_afresh_though_the_player_stands_on_the_same_hex)
{
    Game *game = stage("@ . .\n");
    Turn turn = stage_turn(game);
    level_set_terrain(turn.level, (Hex){1, 0}, TERRAIN_ID_WALL);
    descent_arrive(&turn);
    ck_assert(!turn_sees(&turn, (Hex){2, 0}));
}

TEST(a_journey_keeps_only_so_many_lands)
{
    Game *game = stage("@ >\n");
    Journey *journey = &game->world.journey;
    game->world.practice = false;
    for (journey->land_count = 0; journey->land_count < JOURNEY_MAX_LANDS; journey->land_count++) {
        journey->lands[journey->land_count] = omened_id(game->world.content, DEF_STRATUM, "caves");
    }
    scene_play(game, "l>");
    ck_assert_int_eq(journey->land_count, JOURNEY_MAX_LANDS);
}

TEST(a_way_on_shows_its_reward_or_else_its_shrines_school_and_the_flight_has_neither)
{
    int rewards = 0;
    Game *game = stage("> @ >\n");
    const Content *content = game->world.content;
    game->world.practice = false;
    for (game->world.seed = 0; game->world.seed < 20; game->world.seed++) {
        stage_look(game);
        const WayOn *way = game->view.ways;
        bool plain = way->place.reward == NO_DEF;
        const Def *shown = plain ? &content->schools[way->place.school].def
                                 : &content->rewards[way->place.reward].def;
        ck_assert(way->has_shrine == plain && way->reward.name == shown->look.name);
        rewards += !plain;
    }

    ck_assert(rewards > 0);
    game->world.place = place_at_depth(content, content->last_depth);
    stage_look(game);
    ck_assert(!game->view.ways[0].has_shrine);
}

TEST(a_vault_is_told_of_when_it_is_first_entered)
{
    Game *game = game_start(scene_content(), 1, 0, PLAIN_TERMS);
    World *world = &game->world;
    int count = world->vault_count;
    ck_assert_int_gt(count, 0);
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_ENTERED), 0);

    const VaultDef *vault = &world->content->vaults[world->vaults[0].def];
    world->vaults[0].centre = stage_player(game)->at;
    scene_play(game, ".");
    ck_assert_str_eq(event_told(game, EVENT_ENTERED, 0)->verb, vault->def.text);
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_ENTERED), 0);
    ck_assert_int_eq(world->vault_count, count - 1);
    game_free(game);
}
