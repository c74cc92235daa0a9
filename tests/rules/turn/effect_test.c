#include <stdio.h>

#include "support/props.h"
#include "support/test.h"

/* The player reads a scroll that does this, with a charm that has those stats. */
static Game *prepared(const char *stats, const char *action, const char *level)
{
    char data[512];
    char text[256];
    snprintf(data, sizeof data, ITEM("ring", "charm", "%s") ITEM("page", "scroll", "use read = %s"),
             stats, action);
    snprintf(text, sizeof text, "carry = ring, page 9\n%s", level);
    return stage_with(data, text);
}

TEST(healing_stops_at_full_life_and_items_gain_by_the_stat)
{
    Game *game = prepared("healing = 2\non wait = self: heal 1", "self: heal 3", "@ .\n");
    stage_player(game)->life -= 7;
    stage_use(game, "page");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 2);
    scene_play(game, ".");
    ck_assert(was_told(game, "You regain 1 life."));
    stage_use(game, "page");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    stage_use(game, "page");
    ck_assert_int_eq(times_told(game, EVENT_HEALED), 0);
}

TEST(a_drain_heals_by_what_the_victim_had_to_lose)
{
    Game *game = prepared("", "own ring 1: drain 3", "N @ P\n");
    stage_player(game)->life -= 9;
    stage_use(game, "page");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 9 - 1 - 3);
}

TEST(breath_is_given_and_taken_within_its_bounds)
{
    Game *game = stage_reading("self: wind 9, breath 2", "@ P\n");
    ck_assert_int_eq(stage_player(game)->breath, 2);
    ck_assert_int_eq(times_told(game, EVENT_STATUS), 0);
}

TEST(to_be_winded_by_a_foe_is_told)
{
    Game *game = stage_with(MONSTER("imp", "life = 9\nattack choke = lane 1: wind 2"),
                            "i = monster imp hunting\n@ i\n");
    scene_play(game, ".l");
    ck_assert_int_eq(stage_player(game)->breath, 1);
    ck_assert(was_told(game, "You are winded."));
}

TEST(a_blast_shoves_outward_and_the_stat_lengthens_it)
{
    Game *game = prepared("shove = 1", "own ring 1: shove 1", ". . . P @ P . . .\n");
    stage_use(game, "page");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0) && stands_at(stage_foe(game, 1), 7, 0));
}

TEST(a_thrown_blast_shoves_from_its_middle_and_a_lane_from_its_owner)
{
    Game *game = stage_with(ITEM("pot", "missile", "throw = range 5, lobbed / disc 1: shove 1"),
                            "carry = pot\n@ . P P . .\n");
    stage_throw(game, "pot", 3, 0);
    ck_assert(stands_at(stage_foe(game, 0), 1, 0) && stands_at(stage_foe(game, 1), 4, 0));
}

TEST(a_pull_draws_in_by_its_length_and_stops_gently)
{
    Game *game = stage_reading("own disc 5: pull 2", "P . @ . . . P\n");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0) && stands_at(stage_foe(game, 1), 4, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_pull_ends_on_the_first_hex_that_catches)
{
    Game *game = stage_reading("own disc 5: pull 3", "@ . . ~ P\n");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
    ck_assert(actor_is(stage_foe(game, 0), STATUS_HELD));
}

TEST(a_swap_changes_places_and_each_meets_the_new_ground)
{
    Game *game = stage_reading("own ring 2: swap", "p = monster post hunting on water\n@ . p\n");
    ck_assert(stands_at(stage_player(game), 2, 0) && stands_at(stage_foe(game, 0), 0, 0));
    ck_assert(actor_is(stage_player(game), STATUS_HELD));
    ck_assert(world_actor_at(&game->world, (Hex){2, 0}) == stage_player(game));
}

TEST(there_is_no_swap_with_the_heavy_nor_into_a_chasm_or_a_wall)
{
    Game *game = stage_reading("own ring 2: swap", "@ . A\n");
    ck_assert(stands_at(stage_player(game), 0, 0));
    game = stage_reading("own ring 2: swap", "g = monster ghost on wall\n@ . g\n");
    ck_assert(stands_at(stage_player(game), 0, 0));
}

TEST(a_spin_turns_the_declared_attack_too)
{
    Game *game = prepared("", "own disc 3: spin 3", "@ . G P\n");
    scene_play(game, ".");
    stage_use(game, "page");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 4);
}

TEST(sleep_takes_a_monster_but_no_keeper)
{
    Game *game = stage_with(MONSTER("king", "life = 9\nmind = rooted\nunique = yes"),
                            "carry = lullaby\nk = monster king hunting\nk @ G\n");
    scene_play(game, ".");
    stage_use(game, "lullaby");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
    ck_assert_int_eq(stage_foe(game, 1)->awareness, AWARENESS_ASLEEP);
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    ck_assert_int_eq(times_told(game, EVENT_SLEPT), 1);
}

TEST(what_perishes_dies_whatever_its_life)
{
    Game *game = stage_reading("own ring 1: perish", "@ A\n");
    ck_assert_int_eq(game->world.actor_count, 1);
}

TEST(a_raised_stat_lasts_and_new_life_comes_full)
{
    Game *game =
        stage_reading("own disc 1: raise life 5 / self: raise life 2, raise breath 1", "@ P\n");
    ck_assert_int_eq(actor_stat(stage_player(game), STAT_LIFE), 25);
    ck_assert_int_eq(stage_player(game)->life, 25);
    ck_assert_int_eq(stage_player(game)->breath, 4);
    ck_assert_int_eq(times_told(game, EVENT_RAISED), 2);
}

TEST(a_recharge_fills_wands_alone)
{
    Game *game = stage_with(ITEM("rod", "wand", "fire = range 3 / target: damage 1")
                                ITEM("page", "scroll", "use read = self: recharge 2"),
                            "carry = rod 3, stone 3, page\n@ .\n");
    stage_use(game, "page");
    ck_assert_int_eq(game->world.hero.pack[scene_slot(game, "rod")].count, 5);
    ck_assert_int_eq(game->world.hero.pack[scene_slot(game, "stone")].count, 3);
}

TEST(a_recall_goes_back_to_the_entrance)
{
    Game *game = prepared("", "self: recall", ". @ . . .\n");
    scene_play(game, "lll");
    stage_use(game, "page");
    ck_assert(stands_at(stage_player(game), 1, 0));
}

TEST(an_advance_goes_ahead_and_a_recoil_back_as_far_as_there_is_footing)
{
    static const struct {
        const char *action;
        int x;
    } MOVES[] = {{"self: advance 2", 6},         {"self: advance 7", 7},
                 {"self: recoil 2", 2},          {"self: recoil 7", 1},
                 {"self: held 2, advance 2", 4}, {"self: held 2, charge 2", 4},
                 {"self: charge 2", 6}};
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        Game *game = prepared("", MOVES[i].action, ": . . . @ . . . :\n");
        stage_player(game)->facing = DIRECTION_E;
        stage_use(game, "page");
        ck_assert(stands_at(stage_player(game), MOVES[i].x, 0));
        ck_assert(!actor_is(stage_player(game), STATUS_STUNNED));
    }
}

TEST(the_players_leap_breaks_free_and_lands_short_of_a_foe)
{
    Game *game = stage_with(ITEM("rope", "missile", "throw = range 6 / self: leap"),
                            "carry = rope\n. . . . . .\n@ . . . P .\n. . . . . .\n");
    stage_player(game)->statuses[STATUS_HELD] = 9;
    stage_throw(game, "rope", 4, 1);
    ck_assert(stands_at(stage_player(game), 3, 1));
    ck_assert(!actor_is(stage_player(game), STATUS_HELD));
}

TEST_EACH(a_monster_leaps_to_the_hex_that_it_marked_unless_it_is_held, 2)
{
    Game *game = stage_with(
        MONSTER("frog",
                "life = 9\nmind = rooted\nattack = range 5 / target: damage 1 / self: leap"),
        "f = monster frog hunting\n. @ . . f\n");
    scene_play(game, ".");
    stage_foe(game, 0)->statuses[STATUS_HELD] = (uint8_t)(5 * nth);
    scene_play(game, "h");
    ck_assert(stands_at(stage_foe(game, 0), nth ? 4 : 1, 0));
}

TEST(digging_opens_every_wall_but_the_rim)
{
    Game *game = stage_reading("own disc 3: dig", "# # # # #\n# @ # ~ #\n# # # # #\n");
    ck_assert(has_terrain(game, 2, 1, "floor") && has_terrain(game, 3, 1, "water"));
    ck_assert(has_terrain(game, 4, 1, "wall") && has_terrain(game, 1, 0, "wall"));
}

TEST(walls_and_chasms_are_not_laid_over_items)
{
    for (int chasm = 0; chasm <= 1; chasm++) {
        Game *game = stage_reading(chasm ? "own ring 1: lay chasm" : "own ring 1: lay wall",
                                   "s = item stone\n. @ s\n");
        ck_assert(has_terrain(game, 0, 0, chasm ? "chasm" : "wall"));
        ck_assert(has_terrain(game, 2, 0, "floor"));
    }
}

TEST(a_wall_is_not_laid_over_a_creature_but_a_chasm_is)
{
    Game *game = stage_reading("own ring 1: lay wall", "@ P\n");
    ck_assert(has_terrain(game, 1, 0, "floor"));
    game = stage_reading("own ring 1: lay chasm", "@ P\n");
    ck_assert_int_eq(times_told(game, EVENT_FELL), 1);
}

TEST(ground_is_laid_under_items_but_never_over_what_is_fixed)
{
    Game *game = stage_reading("own disc 4: lay water", "s = item stone\n# @ s : > _\n");
    ck_assert(has_terrain(game, 2, 0, "water"));
    ck_assert(has_terrain(game, 0, 0, "wall") && has_terrain(game, 3, 0, "chasm"));
    ck_assert(has_terrain(game, 4, 0, "exit") && has_terrain(game, 5, 0, "shrine"));
}

TEST(water_puts_out_the_fire_that_it_is_laid_on)
{
    Game *game = stage_reading("own disc 2: lay fire / own ring 1: lay water", "@ . .\n");
    ck_assert(!has_terrain(game, 1, 0, "fire") && has_terrain(game, 2, 0, "fire"));
}

TEST(the_summoned_come_hunting_on_free_hexes_and_wait_a_turn)
{
    Game *game = stage_reading("own disc 3: summon gunner 2", "@ : P . . .\n");
    ck_assert_int_eq(game->world.actor_count, 3);
    ck_assert(stands_at(stage_foe(game, 1), 3, 0));
    ck_assert_int_eq(stage_foe(game, 1)->awareness, AWARENESS_HUNTING);
    ck_assert(!actor_has_intent(stage_foe(game, 1)));
    ck_assert_int_eq(times_told(game, EVENT_APPEARED), 1);
}

TEST(a_summoner_keeps_four_or_twice_what_it_calls_at_once)
{
    for (int many = 0; many <= 1; many++) {
        Game *game = prepared("", many ? "own disc 7: summon gnat 3" : "own disc 7: summon gnat 1",
                              ". . . . . @ . . . . .\n");
        for (int i = 1; i <= 6; i++) {
            stage_use(game, "page");
            ck_assert_int_eq(game->world.actor_count - 1, many ? int_min(3 * i, 6) : int_min(i, 4));
        }
    }
}

TEST(what_the_summoned_summon_counts_against_the_first_summoner)
{
    Game *game =
        stage_with(MONSTER("mould", "life = 9\nmind = rooted\nattack = own disc 7: summon mould 1"),
                   "m = monster mould hunting\n@ . . . . . . .\n. . . m . . . .\n");
    scene_play(game, "..........");
    ck_assert_int_eq(game->world.actor_count, 1 + 1 + 4);
}

TEST(a_noise_carries_through_walls_to_its_radius)
{
    Game *game = stage_reading("self: noise 4", "z = monster post asleep\n@ # # # z z\n");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
    ck_assert_int_eq(stage_foe(game, 1)->awareness, AWARENESS_ASLEEP);
}

TEST(a_revelation_shows_open_ground_and_its_walls_but_no_solid_rock)
{
    Game *game = stage_reading("self: reveal", "@ # # # # ~ ~\n");
    ck_assert_int_eq(view_spot(&game->view, (Hex){3, 0}).known, KNOWN_NOT);
    ck_assert_int_eq(view_spot(&game->view, (Hex){4, 0}).known, KNOWN_REMEMBERED);
    ck_assert_int_eq(view_spot(&game->view, (Hex){6, 0}).terrain, TERRAIN_ID_WATER);
}

TEST(an_area_can_spare_either_side)
{
    Game *game = stage_reading("disc 1 foes: pierce 1 / disc 1 allies: pierce 2", "@ P\n");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
    ck_assert_int_eq(scene_wounds(stage_player(game)), 2);
}

TEST(blast_widens_an_items_discs_but_not_its_rings)
{
    Game *game = prepared("blast = 1", "own disc 1: pierce 1 / own ring 1: pierce 2", "@ P P P\n");
    stage_use(game, "page");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 3);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 1);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 2)), 0);
}

TEST(a_star_covers_six_lanes_of_its_length_and_nothing_between)
{
    Game *game = stage_reading("star 2: pierce 1", "P . P . .\n"
                                                   ". . . P .\n"
                                                   "P . @ . P\n"
                                                   ". . . . .\n"
                                                   ". . P . P\n");
    for (int i = 0; i < 7; i++) {
        ck_assert_int_eq(scene_wounds(stage_foe(game, i)), i != 2);
    }
}

TEST(the_rim_is_not_dug_on_any_side_and_nothing_outside_the_area)
{
    Game *game =
        stage_reading("own disc 3: dig", "# # # # #\n# # # # #\n# # @ # #\n# # # # #\n# # # # #\n");
    for (int i = 0; i < 25; i++) {
        int x = i % 5, y = i / 5;
        ck_assert_int_eq(has_terrain(game, x, y, "floor"), x % 4 != 0 && y % 4 != 0);
    }
}

TEST(a_leap_frees_the_player_at_once)
{
    Game *game = stage_reading("self: held 5, leap, advance 1", "@ .\n");
    ck_assert(stands_at(stage_player(game), 1, 0));
}

TEST(the_dead_take_no_further_effect)
{
    ck_assert_int_eq(
        times_told(stage_reading("own ring 1: pierce 1, exposed 3", "@ N\n"), EVENT_STATUS), 0);
}

TEST(an_own_disc_spares_its_actors_hex_to_their_last_life_but_not_their_grave)
{
    Game *game = stage_imp(
        "mind = rooted\non hurt = own disc 1: lay water\non death = own disc 1: lay ash", "@ I\n");
    stage_foe(game, 0)->life = 3;
    scene_play(game, "l");
    ck_assert(has_terrain(game, 1, 0, "floor"));
    scene_play(game, "l");
    ck_assert(has_terrain(game, 1, 0, "ash"));
}

TEST(a_wall_shelters_from_the_smallest_ring_or_disc_that_reaches_past_it)
{
    Game *game = stage_reading("own ring 2: pierce 1 / own disc 2: pierce 1", "P # @ . P\n");
    ck_assert(scene_wounds(stage_foe(game, 0)) == 0 && scene_wounds(stage_foe(game, 1)) == 2);
    game = stage_reading("wedge 2: pierce 1", ". . .\n@ # P\n. . .\n");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_monsters_own_fuse_hits_it_and_so_do_the_marks_of_the_players_own_steps)
{
    Game *game = stage("@ M\n");
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 5);
    game = stage_wearing("on step = fuse 1 / ring 1: pierce 1", "@ . P\n");
    scene_play(game, "l.");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 1);
}

TEST(a_revelation_shows_a_wall_that_borders_open_ground_on_any_one_side)
{
    Game *game = stage_reading("self: reveal", "#########\n#.###@###\n#########\n");
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        ck_assert_int_eq(view_spot(&game->view, hex_step((Hex){1, 1}, side)).known,
                         KNOWN_REMEMBERED);
    }
}
