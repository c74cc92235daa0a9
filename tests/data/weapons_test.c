/* Which step each weapon rewards. */
#include "support/tactic.h"

TACTIC(spear, runs_through_a_file_on_a_lunge)
{
    tactic_scene("@ . D D");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(1)), 0);
}

TACTIC(sabre, cuts_on_a_circle_and_only_grazes_on_a_retreat)
{
    tactic_scene("@ D");
    tactic_play("u");
    int wounds = scene_wounds(tactic_dummy(0));
    ck_assert_int_gt(wounds, 0);
    tactic_play("u");
    ck_assert_int_eq(scene_wounds(tactic_dummy(0)), wounds + wounds / 2);
}

TACTIC(axe, sweeps_three_hexes)
{
    tactic_scene("  . D .\n"
                 " @ . D\n"
                 ". . D");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(1)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(2)), 0);
}

TACTIC(maul, knocks_back_into_range_of_the_next_swing)
{
    tactic_scene("@ . D");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_eq(tactic_range(tactic_dummy(0)), 2);
}

TACTIC(dagger, is_best_from_behind)
{
    tactic_scene("@ D");
    tactic_play("u");
    int from_ahead = scene_wounds(tactic_dummy(0));
    tactic_scene("B = monster dummy hunting facing e\n"
                 "@ B");
    tactic_play("u");
    ck_assert_int_ge(scene_wounds(tactic_dummy(0)), 2 * from_ahead);
}

TACTIC(whip, strikes_on_a_retreat)
{
    tactic_scene("@ D");
    tactic_play("u");
    int graze = scene_wounds(tactic_dummy(0));
    tactic_play("u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 2 * graze);
}

TACTIC(halberd, strikes_all_at_two_hexes_on_a_wait)
{
    tactic_scene("D . @ D D");
    tactic_play(".");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_eq(scene_wounds(tactic_dummy(1)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(2)), 0);
}

TACTIC(flail, hits_all_round_on_a_circle)
{
    tactic_scene(" D . D\n"
                 ". @ D");
    tactic_play("u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(1)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(2)), 0);
}

TACTIC(rapier, passes_a_shield_and_springs_back)
{
    tactic_scene("s = monster shieldbearer hunting\n"
                 "@ . s");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_find("shieldbearer")), 0);
    ck_assert(tactic_is_at(tactic_player(), 0, 0));
}

TACTIC(quarterstaff, turns_an_attack_on_those_behind)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "@ g D");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(scythe, mows_a_swathe_on_a_retreat)
{
    tactic_scene("  . D\n"
                 " @ D\n"
                 ". D");
    tactic_play("h");
    ck_assert_int_gt(scene_wounds(tactic_dummy(1)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(2)), 0);
}

TACTIC(firebrand, sets_a_foe_alight)
{
    tactic_scene("@ D");
    tactic_play("u");
    ck_assert(actor_is(tactic_dummy(0), STATUS_BURNING));
}

TACTIC(war_lance, sets_up_its_own_next_lunge)
{
    tactic_scene("@ . D . D");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_dummy(1)), 0);
    ck_assert_int_eq(tactic_range(tactic_dummy(0)), 2);
}

TACTIC(barrow_blade, answers_every_step)
{
    tactic_scene("@ . D");
    tactic_play("l");
    int wounds = scene_wounds(tactic_dummy(0));
    ck_assert_int_gt(wounds, 0);
    tactic_play("u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), wounds);
    wounds = scene_wounds(tactic_dummy(0));
    tactic_play(".u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), wounds);
}

TACTIC(crook, hauls_a_foe_after_you)
{
    tactic_scene("@ D\n");
    tactic_play("h");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
    ck_assert(tactic_is_at(tactic_dummy(0), 0, 0));
}

TACTIC(gauntlet, punches_a_foe_away)
{
    tactic_scene("@ D\n");
    tactic_play("l");
    ck_assert(tactic_range(tactic_dummy(0)) == 3);
}

TACTIC(pitchfork, tosses_a_foe_over_your_head)
{
    tactic_scene("@ . D\n");
    tactic_play("l");
    ck_assert(tactic_is_at(tactic_dummy(0), 0, 0));
}

TACTIC(knife_line, tears_a_javelin_back)
{
    tactic_without("carry = knife_line, javelin 2\n"
                   "@ D\n");
    tactic_item(COMMAND_THROW, "javelin", 1);
    int wounds = scene_wounds(tactic_dummy(0));
    tactic_play("u");
    ck_assert(scene_wounds(tactic_dummy(0)) > wounds);
}

TACTIC(atlatl, throws_harder)
{
    tactic_without("carry = atlatl, javelin 2\n"
                   "@ . D\n");
    tactic_item(COMMAND_THROW, "javelin", 2);
    int wounds = scene_wounds(tactic_dummy(0));
    tactic_without("carry = javelin\n@ . D");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(scene_wounds(tactic_dummy(0)) < wounds);
}

TACTIC(swordbreaker, turns_a_blow_aside)
{
    tactic_scene("@ S\n");
    tactic_play(".");
    ck_assert(tactic_play(".") == 0);
    ck_assert(scene_wounds(tactic_find("striker")) > 0);
}

TACTIC(bell_hammer, strikes_all_round)
{
    tactic_scene("D . @ D\n");
    tactic_play(".");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
    ck_assert(scene_wounds(tactic_dummy(1)) > 0);
}
