/* The edges of rules: limits, ties, and what lies just beyond a range. */
#include <stdio.h>

#include "support/props.h"
#include "support/test.h"

TEST(a_summons_takes_the_first_free_hex_and_the_dead_leave_room_for_more_at_once)
{
    Game *game = stage_reading("lane 5: summon gnat 1", "@ . . . . .\n");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
    game = stage_reading("lane 5: pierce 1 / lane 5: summon gnat 2 / lane 5: summon gnat 2",
                         "@ . . . . .\n");
    stage_use(game, "page");
    ck_assert_int_eq(game->world.actor_count, 5);
}

TEST(what_terrain_summons_has_no_summoner_to_count_against)
{
    Game *game =
        stage_with(TERRAIN("nest", "n", "on enter = lane 3: summon gnat 1"), "P P P P @ n . .\n");
    scene_play(game, "l");
    ck_assert(scene_monster(game, "gnat", 0));
}

TEST(crumbling_takes_the_ground_from_under_all_but_the_player_and_a_keeper)
{
    Game *game = stage_reading("disc 3: crumble", "k = monster post hunting keeper\n. @ k P\n");
    ck_assert(has_terrain(game, 0, 0, "chasm") && has_terrain(game, 3, 0, "chasm"));
    ck_assert(has_terrain(game, 1, 0, "floor") && has_terrain(game, 2, 0, "floor"));
}

TEST(a_leap_at_a_taken_hex_tries_the_near_side_first_and_the_far_side_last)
{
    static const Hex ORDER[] = {{3, 1}, {3, 0}, {4, 2}, {4, 0}, {5, 2}, {5, 1}, {0, 1}};
    for (int taken = 0; taken < COUNT_OF(ORDER); taken++) {
        Game *game = stage_with(ITEM("rope", "missile", "throw = range 6 / self: leap"),
                                "carry = rope\n. . . . . .\n@ . . . P .\n. . . . . .\n");
        for (int i = 0; i < taken; i++) {
            level_set_terrain(&game->world.level, ORDER[i], TERRAIN_ID_CHASM);
        }
        stage_throw(game, "rope", 4, 1);
        ck_assert(hex_equal(stage_player(game)->at, ORDER[taken]));
    }
}

TEST(a_leap_at_a_foe_beside_the_leaper_goes_nowhere_and_at_one_two_off_goes_between)
{
    for (int x = 1; x <= 2; x++) {
        Game *game = stage_with(ITEM("rope", "missile", "throw = range 6 / self: leap"),
                                x == 1 ? "carry = rope\n@ P .\n. . .\n" : "carry = rope\n@ . P\n");
        stage_throw(game, "rope", x, 0);
        ck_assert(stands_at(stage_player(game), x - 1, 0));
    }
}

TEST(a_recall_to_a_taken_entrance_out_of_sight_ends_out_of_sight_on_free_ground)
{
    Game *game = stage_with(ITEM("page", "scroll", "use = self: recall"),
                            "carry = page\n. # P # # @ . . . . . . . . . . .\n");
    game->world.arrival = (Hex){2, 0};
    stage_use(game, "page");
    ck_assert(stands_at(stage_player(game), 0, 0));
}

TEST(a_crash_into_something_hot_burns_for_three_turns)
{
    Game *game = stage_with(TERRAIN("stove", "s", "flags = solid, hot"), "@ P s\n");
    scene_play(game, "pl....");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), COLLISION_DAMAGE + 3);
}

TEST(a_monster_that_is_shoved_into_the_player_hurts_them_both)
{
    Game *game = stage_with(MONSTER("imp", "life = 9\nmind = rooted\ncollision = 1\n"
                                           "attack = range 5 / lane 1: shove 1"),
                            "i = monster imp hunting\n@ P i\n");
    scene_play(game, "..");
    ck_assert(scene_wounds(stage_player(game)) == 3 && scene_wounds(stage_foe(game, 0)) == 3);
    ck_assert_int_eq(times_told(game, EVENT_COLLIDED), 1);
}

TEST(a_shove_from_a_ring_or_a_star_about_a_hex_comes_from_that_hex)
{
    static const char *const AREAS[] = {"ring 1", "far star 1"};
    for (int i = 0; i < COUNT_OF(AREAS); i++) {
        char data[256];
        snprintf(data, sizeof data, ITEM("pot", "missile", "throw = range 5, lobbed / %s: shove 1"),
                 AREAS[i]);
        Game *game = stage_with(data, "carry = pot\n@ . P . .\n");
        stage_throw(game, "pot", 3, 0);
        ck_assert(stands_at(stage_foe(game, 0), 1, 0));
    }
}

TEST(one_hex_off_the_middle_of_a_blast_is_enough_to_be_shoved_outward)
{
    Game *game = stage_reading("own ring 1: shove 1", ". P @ .\n");
    ck_assert(stands_at(stage_foe(game, 0), 0, 0));
}

TEST(a_turn_with_no_blow_is_told_and_a_move_with_one_is_not)
{
    ck_assert_int_eq(times_told(stage_reading("own ring 1: spin 1", "@ P .\n"), EVENT_MOVED), 1);
    ck_assert_int_eq(times_told(stage_reading("own ring 1: cure", "@ P .\n"), EVENT_MOVED), 0);
    ck_assert_int_eq(
        times_told(stage_reading("own ring 1: pierce 1, shove 1", "@ P .\n"), EVENT_MOVED), 0);
    ck_assert_int_eq(times_told(stage_reading("own ring 1: shove 1", "@ P :\n"), EVENT_MOVED), 0);
    ck_assert_int_eq(times_told(stage_reading("self: shove 1", "@ . .\n"), EVENT_MOVED), 0);
}

TEST(a_swap_is_told_to_the_player_and_springs_both_traps)
{
    Game *game =
        stage_with(MONSTER("imp", "life = 9\nmind = rooted\nattack = range 3 / target: swap"),
                   "i = monster imp hunting\n@ ~ . i\n");
    scene_play(game, "l");
    scene_play(game, ".");
    ck_assert(was_told(game, "You are swapped."));
    ck_assert(stands_at(stage_foe(game, 0), 1, 0) && actor_is(stage_foe(game, 0), STATUS_HELD));
}

TEST(no_more_fuses_burn_at_once_than_there_is_room_for)
{
    Game *game = stage_with(ITEM("page", "scroll", "use = fuse 9 / ring 1: pierce 1"),
                            "carry = page 2\n@ .\n");
    stage_use(game, "page");
    for (int i = 1; i < HAZARD_MAX; i++) {
        game->world.hazards[game->world.hazard_count++] = game->world.hazards[0];
    }
    stage_use(game, "page");
    ck_assert_int_eq(game->world.hazard_count, HAZARD_MAX);
}

TEST(terrain_acts_only_within_twice_the_range_of_sight)
{
    Game *game = stage_with(TERRAIN("spring", "s", "on turn = self: lay water"),
                            "@ . . . . . . . . . . . . . s s\n");
    scene_play(game, "..");
    ck_assert(has_terrain(game, 14, 0, "water") && has_terrain(game, 15, 0, "spring"));
}

TEST(sweeping_terrain_turns_a_hexside_with_each_beat)
{
    Game *game = stage_with(
        TERRAIN("vane", "v",
                "flags = solid\non turn = cooldown 1, fuse 1, sweeps / lane 1: pierce 1"),
        ". . . .\n. v . @\n. . . .\n");
    scene_play(game, "..");
    ck_assert(game->view.mark_count == 1 && view_mark_at(&game->view, (Hex){2, 2}));
    scene_play(game, "..");
    ck_assert(game->view.mark_count == 1 && view_mark_at(&game->view, (Hex){1, 2}));
}

TEST(a_bolt_that_was_carried_stops_short_of_its_shooter_though_it_ends_on_plain_ground)
{
    Game *game = stage_with(TERRAIN("rut", "r", "flags = carries"),
                            "wrap = yes\nG @ r r r r r r r r r r r r r .\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_wheel_leaves_no_one_behind_on_the_hexes_that_they_rode_from)
{
    Game *game = stage_reading("own ring 1: wheel -1", "P P .\n. @ P\n. . .\n");
    static const Hex RIDDEN_TO[] = {{0, 1}, {0, 0}, {1, 0}};
    for (int i = 0; i < COUNT_OF(RIDDEN_TO); i++) {
        ck_assert(world_actor_at(&game->world, RIDDEN_TO[i]) == stage_foe(game, i));
    }
    ck_assert(!world_is_occupied(&game->world, (Hex){2, 1}));
    ck_assert_int_eq(times_told(game, EVENT_SLID), 3);
}

TEST(the_quietest_fight_still_carries_two_hexes_and_no_more)
{
    Game *game = stage_with(ITEM("cloak", "charm", "stealth = 3"),
                            "carry = cloak\nz = monster post asleep facing e\n@ P . z z\n");
    stage_foe(game, 1)->statuses[STATUS_STUNNED] = 9;
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 1)->awareness, AWARENESS_HUNTING);
    ck_assert_int_eq(stage_foe(game, 2)->awareness, AWARENESS_ASLEEP);
}

TEST(the_stealthiest_are_seen_at_three_hexes_by_open_eyes_and_never_by_shut_ones)
{
    Game *game = stage_with(ITEM("cloak", "charm", "stealth = 3"),
                            "carry = cloak\nz = monster post asleep\np = monster post\n"
                            "z @ . . . p\n");
    scene_play(game, ".");
    ck_assert(stage_foe(game, 0)->awareness == AWARENESS_ASLEEP &&
              stage_foe(game, 1)->awareness == AWARENESS_WATCHING);
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 1)->awareness, AWARENESS_HUNTING);
}

TEST(a_helper_with_a_harmful_attack_too_moves_to_bring_that_one_to_bear)
{
    Game *game = stage_with(MONSTER("imp", "life = 9\nmind = shooter\nkeep = 3\n"
                                           "attack a = cooldown 9 / self: heal 1\n"
                                           "attack b = lane 5: damage 1"),
                            "i = monster imp hunting\n@ . . . .\n. . . i .\n. . . . P\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
}
