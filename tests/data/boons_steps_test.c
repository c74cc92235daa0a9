/* The boons of the three schools that step. */
#include "support/tactic.h"

static int wounds_of(const char *id)
{
    return scene_wounds(tactic_find(id));
}

TACTIC(running_start, crosses_the_gap)
{
    tactic_scene("@ . . D\n");
    tactic_play("l");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
    ck_assert(tactic_is_at(tactic_player(), 2, 0));
}

TACTIC(stop_thrust, cancels_a_declared_attack)
{
    tactic_scene("@ . A\n");
    tactic_play(".");
    ck_assert(tactic_play("l") == 0);
}

TACTIC(headlong, steps_into_a_blow_once)
{
    tactic_scene("@ . A\n");
    tactic_play(".");
    ck_assert(tactic_play("l") == 0);
    ck_assert(tactic_play(".") > 0);
}

TACTIC(tumbler, goes_over_a_foe_and_has_to_cool_down)
{
    tactic_scene("@ S\n");
    tactic_play(".");
    ck_assert(tactic_play("l") == 0);
    ck_assert(tactic_is_at(tactic_player(), 2, 0));
    tactic_play("h");
    ck_assert(tactic_is_at(tactic_player(), 2, 0));
}

TACTIC(overreach, hits_what_stands_behind)
{
    tactic_scene("carry = sabre\n"
                 ". . .\n"
                 "@ D .\n"
                 ". . D\n");
    tactic_play("u");
    ck_assert(scene_wounds(tactic_dummy(1)) > 0);
}

TACTIC(momentum, frees_the_steps_after_a_kill)
{
    tactic_scene("carry = sabre\n"
                 "N @ D\n");
    tactic_play("h");
    int breath = tactic_player()->breath;
    tactic_play("u");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0 && tactic_player()->breath == breath);
}

TACTIC(bloodlust, hardens_the_blow_after_a_kill)
{
    tactic_scene("N @ . D\n");
    tactic_play("hll");
    ck_assert(scene_wounds(tactic_dummy(0)) ==
              actor_stat(tactic_player(), STAT_BUMP) + ENRAGED_BONUS);
}

TACTIC(dread, makes_the_victims_neighbours_drop_their_attacks)
{
    tactic_scene("@ N\n"
                 ". S\n");
    tactic_play(".");
    ck_assert(tactic_play("l") == 0);
}

TACTIC(onslaught, kills_before_the_blow_lands)
{
    tactic_scene("N @ S\n");
    tactic_play(".");
    ck_assert(tactic_play("h") == 0);
    ck_assert(actor_has_intent(tactic_find("striker")));
    ck_assert(tactic_play(".") == 3);
}

TACTIC(sidecut, makes_a_free_blow_of_circling)
{
    tactic_scene("@ D\n");
    tactic_play("u");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
    ck_assert(tactic_player()->breath == actor_stat(tactic_player(), STAT_BREATH));
}

TACTIC(wrong_foot, turns_a_blow_on_whoever_is_behind)
{
    tactic_scene("@ S D\n");
    tactic_play(".u");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
}

TACTIC(change_partners, draws_a_foe_onto_the_marks)
{
    tactic_scene("S @ D\n");
    tactic_play(".u");
    ck_assert(tactic_is_at(tactic_dummy(0), 0, 0));
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
}

TACTIC(cutthroat, opens_a_guard)
{
    tactic_scene("@ D\n");
    tactic_play("u");
    ck_assert(actor_is(tactic_dummy(0), STATUS_EXPOSED));
}

TACTIC(serration, opens_a_wound)
{
    tactic_scene("@ D\n");
    tactic_play("u");
    ck_assert(actor_is(tactic_dummy(0), STATUS_BLEEDING));
}

TACTIC(backswing, reaches_the_second_rank)
{
    tactic_scene("@ . D\n");
    tactic_play("u");
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
}

TACTIC(blind_side, turns_an_archer_round)
{
    tactic_scene("@ . A\n");
    tactic_play(".u");
    ck_assert(actor_is(tactic_find("gunner"), STATUS_EXPOSED));
}

TACTIC(puppeteer, turns_a_blow_on_a_friend_and_hardens_it)
{
    tactic_scene("@ S .\n"
                 ". . D\n");
    tactic_play(".");
    ck_assert(tactic_play("u") == 0);
    ck_assert(scene_wounds(tactic_dummy(0)) > 3);
}

TACTIC(parting_kick, opens_the_gap_further)
{
    tactic_scene("@ D\n");
    tactic_play("h");
    ck_assert(tactic_range(tactic_dummy(0)) == 3);
}

TACTIC(lure, draws_a_foe_onto_the_marks)
{
    tactic_scene("@ D\n"
                 "S .\n");
    tactic_play(".h");
    ck_assert(tactic_is_at(tactic_dummy(0), 0, 0));
    ck_assert(scene_wounds(tactic_dummy(0)) > 0);
}

TACTIC(tripwire, leaves_caltrops_behind)
{
    tactic_scene("@ . D\n");
    tactic_play("h");
    ck_assert(tactic_has_terrain(-1, -1, "caltrops"));
}

TACTIC(hamstring, holds_what_you_back_away_from)
{
    tactic_scene("@ D\n");
    tactic_play("h");
    ck_assert(actor_is(tactic_dummy(0), STATUS_HELD));
}

TACTIC(matador, draws_a_foe_on)
{
    tactic_scene("@ . D\n");
    tactic_play("h");
    ck_assert(tactic_is_at(tactic_dummy(0), 1, 0));
    ck_assert(actor_is(tactic_dummy(0), STATUS_EXPOSED));
}

TACTIC(second_wind, gives_breath_for_a_dodge)
{
    tactic_scene("@ S\n");
    tactic_play(".");
    tactic_player()->breath = 0;
    tactic_play("u");
    ck_assert(tactic_player()->breath == 1);
}

TACTIC(vanishing, hides_you_from_archers)
{
    tactic_scene("A . . @ D\n");
    tactic_play("h");
    ck_assert(!actor_has_intent(tactic_find("gunner")));
}

TACTIC(backlash, hurts_an_archer_that_missed)
{
    tactic_scene("@ . . A\n");
    tactic_play(".u");
    ck_assert(wounds_of("gunner") > 0);
}
