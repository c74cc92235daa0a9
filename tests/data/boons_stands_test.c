/* The boons of the schools that push, throw and stand, and those that join two schools. */
#include "support/tactic.h"

static int wounds_of(const char *id)
{
    return scene_wounds(tactic_find(id));
}

TACTIC(long_arm, reaches_a_far_edge)
{
    tactic_scene("@ D . :\n");
    tactic_play("pl");
    ck_assert(!tactic_find("dummy"));
}

TACTIC(bonebreaker, hardens_a_collision)
{
    tactic_scene("@ D #\n");
    tactic_play("pl");
    ck_assert(scene_wounds(tactic_dummy(0)) > COLLISION_DAMAGE);
}

TACTIC(concussion, stops_the_blow_of_a_foe_against_a_wall)
{
    tactic_scene("@ S #\n");
    tactic_play(".");
    ck_assert(tactic_play("pl") == 0);
}

TACTIC(off_balance, turns_a_blow_on_whoever_is_behind)
{
    tactic_scene("@ S . D\n");
    tactic_play(".pl");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
}

TACTIC(skittles, hurts_those_beside_a_collision)
{
    tactic_scene("@ S #\n"
                 ". . D\n");
    tactic_play("pl");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
}

TACTIC(heavy_hand, carries_an_attack_out_of_reach)
{
    tactic_scene("@ S\n");
    tactic_play(".");
    ck_assert(tactic_play("l") == 0);
}

TACTIC(brawn, pushes_all_round_for_nothing)
{
    tactic_scene("S @ D\n");
    tactic_play(".");
    ck_assert(tactic_play("pl") == 0);
    ck_assert(tactic_player()->breath == actor_stat(tactic_player(), STAT_BREATH));
}

TACTIC(avalanche, passes_a_shove_down_the_line)
{
    tactic_scene("@ S . . D . . :\n");
    tactic_play("pl");
    ck_assert(wounds_of("striker") > 0);
    ck_assert(!tactic_find("dummy"));
}

TACTIC(strong_arm, knocks_its_target_back)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . D\n");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(tactic_range(tactic_dummy(0)) == 3);
}

TACTIC(pinning_shot, holds_its_target)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . D\n");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(actor_is(tactic_dummy(0), STATUS_HELD));
}

TACTIC(fading_shot, steps_back)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . D\n");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(tactic_is_at(tactic_player(), -1, 0));
}

TACTIC(ricochet, hits_those_beside_the_target)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . . D\n");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
}

TACTIC(fetch, calls_a_javelin_back_through_a_foe)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . D\n");
    tactic_item(COMMAND_THROW, "javelin", 2);
    int wounds = scene_wounds(tactic_dummy(0));
    tactic_play(".");
    ck_assert(scene_wounds(tactic_dummy(0)) > wounds);
}

TACTIC(snatch, picks_up_in_no_time)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . . A\n");
    tactic_item(COMMAND_THROW, "javelin", 1);
    ck_assert(tactic_play("l") == 0);
    ck_assert(actor_has_intent(tactic_find("gunner")));
}

TACTIC(spoiling_shot, bites_deeper_into_an_archer_that_has_drawn)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . D\n");
    tactic_item(COMMAND_THROW, "javelin", 2);
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("carry = javelin 2\n"
                 "@ . A\n");
    tactic_play(".");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(wounds_of("gunner") > plain);
}

TACTIC(juggler, throws_for_free_but_not_twice_running)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . A\n");
    tactic_play(".");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(scene_wounds(tactic_player()) == 0);
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(scene_wounds(tactic_player()) > 0);
}

TACTIC(set_feet, takes_one_blow_and_not_the_next)
{
    tactic_scene("@ S\n");
    tactic_play("h");
    tactic_play("l");
    ck_assert(tactic_play(".") == 0);
    ck_assert(tactic_play(".") > 0);
}

TACTIC(riposte, stops_one_blow_and_not_the_next)
{
    tactic_scene("@ S\n");
    tactic_play(".");
    ck_assert(wounds_of("striker") == 0);
    ck_assert(tactic_play(".") == 0);
    ck_assert(wounds_of("striker") > 0);
    ck_assert(tactic_play("..") > 0);
}

TACTIC(elbow_room, throws_off_a_crowd)
{
    tactic_scene("S @ D\n");
    tactic_play(".");
    ck_assert(tactic_range(tactic_dummy(0)) == 2 && tactic_range(tactic_find("striker")) == 2);
}

TACTIC(stakes, makes_a_blow_of_waiting)
{
    tactic_scene("@ . D\n");
    tactic_play(".");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
}

TACTIC(beckon, draws_a_foe_in)
{
    tactic_scene("@ . D\n");
    tactic_play(".");
    ck_assert(tactic_range(tactic_dummy(0)) == 1);
    ck_assert(actor_is(tactic_dummy(0), STATUS_EXPOSED));
}

TACTIC(deep_lungs, hardens_the_blow_after_a_wait)
{
    tactic_scene("@ D\n");
    tactic_play(".l");
    ck_assert(scene_wounds(tactic_dummy(0)) > actor_stat(tactic_player(), STAT_BUMP));
}

TACTIC(last_stand, hardens_a_bump_but_not_after_a_step)
{
    tactic_scene("@ . D\n");
    tactic_play("ll");
    ck_assert(scene_wounds(tactic_dummy(0)) == 2);
    tactic_play("l");
    ck_assert(scene_wounds(tactic_dummy(0)) > 2 + 2);
}

TACTIC(axis, turns_the_fight_about_you)
{
    tactic_scene("@ S .\n"
                 ". . .\n"
                 "D . .\n");
    tactic_play("hl");
    ck_assert(tactic_play(".") == 0);
    ck_assert(tactic_is_at(tactic_find("striker"), 1, 1));
}

TACTIC(battering_ram, follows_a_push_in)
{
    tactic_scene("@ D\n");
    tactic_play("pl");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
    ck_assert(tactic_is_at(tactic_player(), 1, 0));
}

TACTIC(in_and_out, ends_where_it_began)
{
    tactic_scene("@ . D\n");
    tactic_play("l");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
    ck_assert(tactic_is_at(tactic_player(), 0, 0));
}

TACTIC(mercy_stroke, dazes_and_then_finishes)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . D\n");
    tactic_play(".");
    tactic_item(COMMAND_THROW, "javelin", 2);
    int wounds = scene_wounds(tactic_dummy(0));
    tactic_play("l");
    ck_assert(scene_wounds(tactic_dummy(0)) > wounds);
}

TACTIC(hip_throw, hurls_a_foe_off_the_edge_behind)
{
    tactic_scene(": @ D\n");
    tactic_play("l");
    ck_assert(!tactic_find("dummy"));
}

TACTIC(kindling, lights_what_missed)
{
    tactic_scene("@ S\n");
    tactic_play(".u");
    ck_assert(actor_is(tactic_find("striker"), STATUS_BURNING));
}

TACTIC(parthian_shot, calls_a_javelin_back_on_a_retreat)
{
    tactic_scene("carry = javelin 2\n"
                 "@ D\n");
    tactic_item(COMMAND_THROW, "javelin", 1);
    int wounds = scene_wounds(tactic_dummy(0));
    tactic_play("h");
    ck_assert(scene_wounds(tactic_dummy(0)) > wounds);
}

TACTIC(bulwark, throws_back_those_two_hexes_off)
{
    tactic_scene("@ . D\n");
    tactic_play(".");
    ck_assert(tactic_range(tactic_dummy(0)) == 4);
}

TACTIC(steady_aim, needs_still_feet)
{
    tactic_scene("carry = javelin 2\n"
                 "@ . . D\n");
    tactic_play("l");
    tactic_item(COMMAND_THROW, "javelin", 2);
    int running = scene_wounds(tactic_dummy(0));
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(scene_wounds(tactic_dummy(0)) > 2 * running);
}

TACTIC(maypole, turns_a_blow_aside)
{
    tactic_scene("@ S\n");
    tactic_play("hl");
    ck_assert(tactic_play(".") == 0);
    ck_assert(tactic_is_at(tactic_find("striker"), 1, 1));
}
