#include <stdio.h>

#include "support/props.h"
#include "support/test.h"

/* The player bumps a post with a weapon that does this. */
static Game *after_bump(const char *effects, const char *level)
{
    char data[256];
    char text[256];
    snprintf(data, sizeof data, ITEM("tool", "weapon", "on bump = %s"), effects);
    snprintf(text, sizeof text, "carry = tool\n%s", level);
    Game *game = stage_with(data, text);
    scene_play(game, "l");
    return game;
}

TEST(a_shorter_status_does_not_overwrite_a_longer)
{
    Game *game = after_bump("target: exposed 9, exposed 2", "@ P\n");
    ck_assert_int_eq(stage_foe(game, 0)->statuses[STATUS_EXPOSED], 8);
    ck_assert_int_eq(times_told(game, EVENT_STATUS), 1);
    game = after_bump("target: exposed 2, exposed 9", "@ P\n");
    ck_assert_int_eq(stage_foe(game, 0)->statuses[STATUS_EXPOSED], 8);
}

TEST(a_status_does_not_count_down_in_the_act_that_gave_it)
{
    Game *game = after_bump("self: enraged 2", "@ P\n");
    ck_assert_int_eq(stage_player(game)->statuses[STATUS_ENRAGED], 2);
    scene_play(game, "l");
    ck_assert_int_eq(stage_player(game)->statuses[STATUS_ENRAGED], 2);
    scene_play(game, ".");
    ck_assert_int_eq(stage_player(game)->statuses[STATUS_ENRAGED], 1);
    scene_play(game, ".");
    ck_assert(!actor_is(stage_player(game), STATUS_ENRAGED));
}

TEST(a_ward_that_is_shown_with_one_turn_left_meets_this_turns_blow)
{
    Game *game = stage_with("", "g = monster gunner ready\n@ . g\n");
    stage_player(game)->statuses[STATUS_WARDED] = 1;
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    ck_assert_int_eq(times_told(game, EVENT_WARDED), 1);
}

TEST(a_status_of_one_turn_is_given)
{
    Game *game = after_bump("self: enraged 1", "@ P\n");
    ck_assert(actor_is(stage_player(game), STATUS_ENRAGED));
}

TEST(a_stun_or_a_fright_drops_the_declared_attack)
{
    static const char *const BLOWS[] = {"stunned 2", "afraid 2", "interrupt", "exposed 2"};
    for (int i = 0; i < COUNT_OF(BLOWS); i++) {
        char data[256];
        snprintf(data, sizeof data, ITEM("tool", "weapon", "on bump = target: %s"), BLOWS[i]);
        Game *game = stage_with(data, "carry = tool\n@ G\n");
        scene_play(game, ".l");
        ck_assert_int_eq(scene_wounds(stage_player(game)), i < 3 ? 0 : 4);
        ck_assert_int_eq(actor_has_intent(stage_foe(game, 0)), i >= 2);
    }
}

TEST(burning_costs_a_life_on_each_of_its_turns)
{
    Game *game = after_bump("target: burning 3", "@ P\n");
    scene_play(game, "....");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 3);
}

TEST(poison_bites_one_who_stays_and_bleeding_one_who_steps)
{
    Game *game = stage("@ . . .\n");
    stage_player(game)->statuses[STATUS_POISONED] = 3;
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 2);
    stage_player(game)->statuses[STATUS_BLEEDING] = 2;
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 2);
    scene_play(game, "ll");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 3);
}

TEST(the_fireproof_and_the_wading_do_not_burn_but_what_flies_over_water_does)
{
    Game *game = stage_with(MONSTER("newt", "life = 9\nmind = rooted\ntraits = fireproof")
                                MONSTER("moth", "life = 9\nmind = rooted\ntraits = flies")
                                    ITEM("flare", "scroll", "use read = own disc 4: burning 5"),
                            "carry = flare\nn = monster newt\nm = monster moth on water\n"
                            "w = monster post on water\n@ n m w\n");
    stage_use(game, "flare");
    ck_assert_int_eq(times_told(game, EVENT_STATUS), 1);
    ck_assert(actor_is(stage_foe(game, 1), STATUS_BURNING));
}

TEST(the_surefooted_cannot_be_held_but_can_be_stunned)
{
    Game *game = stage_with(MONSTER("goat", "life = 9\nmind = rooted\ntraits = surefooted")
                                ITEM("net", "weapon", "on bump = target: held 5, stunned 5"),
                            "carry = net\ng = monster goat hunting\n@ g\n");
    scene_play(game, "l");
    ck_assert(!actor_is(stage_foe(game, 0), STATUS_HELD));
    ck_assert(actor_is(stage_foe(game, 0), STATUS_STUNNED));
}

TEST(one_who_burns_lights_the_ground_if_it_can_burn)
{
    Game *game = stage_with(TERRAIN("straw", "s", "burns = floor"), "@ . s\n");
    stage_player(game)->statuses[STATUS_BURNING] = 5;
    scene_play(game, "l");
    ck_assert(!has_terrain(game, 1, 0, "fire"));
    scene_play(game, "l");
    ck_assert(has_terrain(game, 2, 0, "fire"));
}

TEST(floating_does_not_run_out_over_a_chasm)
{
    Game *game = stage("@ : .\n");
    stage_player(game)->statuses[STATUS_FLOATING] = 3;
    scene_play(game, "l...");
    ck_assert_int_eq(stage_player(game)->statuses[STATUS_FLOATING], 1);
    scene_play(game, "l");
    ck_assert(!actor_is(stage_player(game), STATUS_FLOATING));
}

TEST(the_afraid_spend_breath_but_regain_none)
{
    Game *game = stage("@ P . .\n");
    stage_player(game)->statuses[STATUS_AFRAID] = 9;
    scene_play(game, "pl.");
    ck_assert_int_eq(stage_player(game)->breath, 2);
}

TEST(the_swift_need_no_breath_and_spend_none)
{
    for (int breath = 0; breath <= 1; breath++) {
        Game *game = stage("carry = lunger\n@ . P\n");
        stage_player(game)->statuses[STATUS_SWIFT] = 9;
        stage_player(game)->breath = breath;
        scene_play(game, "l");
        ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 4);
        ck_assert_int_eq(stage_player(game)->breath, breath);
    }
}

TEST(duration_lengthens_what_is_put_on_others_only)
{
    Game *game = stage_with(
        ITEM("tool", "weapon", "duration = 2\non bump = target: exposed 3 / self: enraged 3"),
        "carry = tool\n@ P\n");
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 0)->statuses[STATUS_EXPOSED], 3 + 2 - 1);
    ck_assert_int_eq(stage_player(game)->statuses[STATUS_ENRAGED], 3);
}

TEST(a_cure_ends_harmful_statuses_only)
{
    Game *game = after_bump("self: exposed 5, enraged 5, cure", "@ P\n");
    ck_assert(!actor_is(stage_player(game), STATUS_EXPOSED));
    ck_assert(actor_is(stage_player(game), STATUS_ENRAGED));
    ck_assert_int_eq(times_told(game, EVENT_CURED), 1);
}

TEST(a_grudge_outlasts_the_hold_that_caused_it_and_then_starts_afresh)
{
    Game *game = stage_wearing("on bump = target: held 9, exposed 1", "@ P\n");
    scene_play(game, "lll");
    ck_assert(stage_foe(game, 0)->statuses[STATUS_STEADFAST] == 9 + 3 &&
              stage_foe(game, 0)->grudge == 0);
}

TEST(only_a_hindrance_and_only_the_players_earns_a_grudge)
{
    Game *game = after_bump("target: exposed 3", "@ P\n");
    ck_assert_int_eq(stage_foe(game, 0)->grudge, 0);
    game = stage_imp("mind = rooted\nattack = lane 2: held 1", "@ P I\n");
    scene_play(game, "..");
    ck_assert_int_eq(stage_foe(game, 0)->grudge, 0);
}

TEST(a_status_from_a_foes_blow_counts_down_with_the_players_next_act)
{
    Game *game = stage_imp("attack = cooldown 9 / lane 1: exposed 3", "@ I\n");
    scene_play(game, "...");
    ck_assert_int_eq(stage_player(game)->statuses[STATUS_EXPOSED], 2);
}
