/* The words that builds are made of, each in a charm of its own. */
#include <stdio.h>
#include <string.h>

#include "support/props.h"
#include "support/test.h"

static int firings(const Game *game)
{
    return times_told(game, EVENT_REVEALED);
}

static const struct {
    const char *trigger;
    int distance;
    const char *keys; /* that set it off, with a foe so far to the east */
} FOOTWORK[] = {
    {"bump", 1, "l"},       {"circle", 1, "nu"},  {"retreat", 1, "bhy"}, {"guard", 1, "."},
    {"lunge", 2, "l"},      {"approach", 2, "l"}, {"skirt", 2, "nu"},    {"brace", 2, "."},
    {"withdraw", 2, "bhy"}, {"rush", 3, "l"},
};

TEST_EACH(each_kind_of_footwork_is_just_its_own_acts_at_its_own_distance, COUNT_OF(FOOTWORK))
{
    char lines[64];
    snprintf(lines, sizeof lines, "on %s = self: reveal", FOOTWORK[nth].trigger);
    for (int distance = 1; distance <= 4; distance++) {
        for (const char *key = "lnbhyu."; *key; key++) {
            char level[] = ".......\n.@.....\n.......\n";
            level[9 + distance] = 'P';
            Game *game = stage_wearing(lines, level);
            scene_play(game, (char[]){*key, '\0'});
            bool fits = distance == FOOTWORK[nth].distance && strchr(FOOTWORK[nth].keys, *key);
            REQUIRE(firings(game) == fits, "'%c' at %d", *key, distance);
        }
    }
}

static const struct {
    const char *lines, *level, *keys;
    int firings;
} OCCASIONS[] = {
    {"on step = if running / self: reveal", "@ . .\n", "l", 0},
    {"on step = if running / self: reveal", "@ . .\n", "ll", 1},
    {"on step = if running / self: reveal", "@ . .\n", "lh", 0},
    {"on step = if running / self: reveal", ". . @\n", "hh", 1},
    {"on step = if running / self: reveal", "@ . .\n", "l.l", 0},
    {"on step = if running / self: reveal", "@ + .\n", "ll", 0},
    {"on bump = if running / self: reveal", "@ . P\n", "ll", 0},
    {"on wait = if planted / self: reveal", "@ . .\n", ".", 1},
    {"on wait = if planted / self: reveal", "@ . .\n", "l.", 0},
    {"on wait = if planted / self: reveal", "@ . .\n", "l..", 1},
    {"on step = if planted / self: reveal", "@ . .\n", "l", 0},
    {"on bump = if poised / self: reveal", "@ G\n", "l", 0},
    {"on bump = if poised / self: reveal", "@ G\n", "ll", 1},
    {"on wait = if poised / self: reveal", "@ G\n", "..", 0},
    {"on wait = if embattled / self: reveal", "@ . . . . . . P\n", ".", 1},
    {"on wait = if embattled / self: reveal", "@ . . . . . . . P\n", ".", 0},
    {"on wait = if embattled / self: reveal", "@ # P\n", ".", 0},
    {"on wait = if embattled / self: reveal", "z = monster post asleep facing e\n@ z\n", ".", 0},
    {"on kill = if embattled / self: reveal", "@ N\n", "l", 0},
    {"on step = if wet / self: reveal", "@ ~ . P\n", "l.l", 1},
    {"on step = if cornered / self: reveal", ".....\n.@...\n.....\n", "l", 0},
    {"on turn = phase 1 / self: reveal", "@\n", ".", 1},
    {"on turn = phase 2 / self: reveal", "@\n", ".", 0},
    {"on kill = self: reveal", "@ N G\n", "..", 0},
    {"on kill = self: reveal\non turn = own ring 1: pierce 1", "@ N\n", ".", 1},
    {"on kill = self: reveal", "n = monster gnat hunting\n@ n :\n", "pl", 1},
    {"on wait = cooldown 1 / self: reveal", "@\n", "..", 0},
    {"on wait = cooldown 1 / self: reveal", "@\n", "...", 1},
    {"on wait = cooldown 1 / own ring 1 foes: pierce 1, reveal", "@ . P\n", ".", 0},
    {"on wait = cooldown 1 / own disc 2 foes: pierce 1, reveal", "@ . P\n", ".", 1},
    {"on wait = cooldown 1 / disc 1 foes: pierce 1, reveal", "@ . P\n", ".", 0},
    {"on wait = cost 1 / target foes: pierce 1, reveal", "@ . P\n", ".", 0},
    {"on wait = own ring 1 foes: pierce 1, reveal", "@ . P\n", ".", 1},
    {"on wait = cooldown 1 / own ring 1: pierce 1, reveal", "@ . P\n", ".", 1},
    {"on wait = cooldown 1 / lane 1 foes: pierce 1, reveal", "@ . P\n", ".", 0},
    {"on wait = cooldown 1 / lane 2 foes: pierce 1, reveal", "@ . P\n", ".", 1},
    {"on wait = cooldown 1 / own ring 1 foes: pierce 1 / self: reveal", "@ . P\n", ".", 1},
    {"on wait = cooldown 1, fuse 1 / own ring 1 foes: pierce 1, reveal", "@ . P\n", "..", 1},
    {"on brace = cooldown 1 / own ring 1 foes: pierce 1, reveal", "@ . P\n", ".", 0},
};

TEST_EACH(an_action_happens_just_when_its_options_say, COUNT_OF(OCCASIONS))
{
    Game *game = stage_wearing(OCCASIONS[nth].lines, OCCASIONS[nth].level);
    scene_play(game, OCCASIONS[nth].keys);
    ck_assert_int_eq(firings(game), OCCASIONS[nth].firings);
}

TEST(a_hastened_act_takes_no_time_and_no_turn_of_a_status)
{
    Game *game = stage_wearing("on bump = self: hasten", "@ G\n");
    scene_play(game, ".");
    stage_player(game)->statuses[STATUS_ENRAGED] = 3;
    scene_play(game, "l");
    ck_assert(game->view.turn == 2 && scene_wounds(stage_player(game)) == 0);
    ck_assert_int_eq(stage_player(game)->statuses[STATUS_ENRAGED], 3);
    ck_assert_int_eq(times_told(game, EVENT_HASTENED), 1);
}

TEST(only_the_players_own_act_can_be_hastened)
{
    Game *game = stage_wearing("on hurt = self: hasten", "@ G\n");
    scene_play(game, "ll");
    ck_assert_int_eq(game->view.turn, 3);
}

TEST(feud_adds_to_what_monsters_do_to_each_other_and_to_nothing_else)
{
    Game *game = stage_wearing("feud = 3", "@ P G\n");
    scene_play(game, ".l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 2 + 4 + 3);
    ck_assert_int_eq(scene_wounds(stage_player(game)), 4);
}

TEST(a_fling_goes_round_the_player_or_into_what_is_there)
{
    Game *game = stage_wearing("on bump = target: fling 1", "@ P\n. ~\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_foe(game, 0), 1, 1) && actor_is(stage_foe(game, 0), STATUS_HELD));
    ck_assert_int_eq(times_told(game, EVENT_SLID), 1);
    game = stage_wearing("on bump = target: fling 1", "@ P\n. #\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 2 + COLLISION_DAMAGE);
    game = stage_wearing("on bump = target: fling 1\non wait = self: fling 1", "@ A\n. .\n");
    scene_play(game, "l.");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0) && scene_wounds(stage_player(game)) == 0);
}

TEST(a_flung_player_is_told)
{
    Game *game = stage_with(MONSTER("imp", "life = 9\nattack = lane 1: fling 1"),
                            "i = monster imp hunting\n. . .\n@ i .\n");
    scene_play(game, "..");
    ck_assert(was_told(game, "You are flung aside."));
}

TEST(a_foe_is_led_on_to_the_hex_that_the_player_left_if_they_left_it)
{
    Game *game = stage_wearing("on retreat = target: lead\non bump = target: lead", ". @ P\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0) && scene_wounds(stage_player(game)) == 0);
    scene_play(game, "h");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
}

TEST(a_vault_goes_over_a_foe_to_a_free_hex_unless_the_player_is_held)
{
    static const char *const LEVELS[] = {"@ P .\n", "@ P P\n. . .\n", "@ P .\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Game *game = stage_wearing("on bump = self: vault", LEVELS[i]);
        stage_player(game)->statuses[STATUS_HELD] = i == 2 ? 5 : 0;
        scene_play(game, "l");
        ck_assert(stands_at(stage_player(game), i == 0 ? 2 : 0, 0));
    }
}

TEST(a_goaded_attack_turns_to_the_most_allies_but_never_through_the_player)
{
    Game *game = stage_wearing("on bump = target: goad", "P P @ G P . .\n"
                                                         ". . . P . . .\n"
                                                         ". . . P . . .\n");
    scene_play(game, ".l");
    static const int WOUNDS_OF[] = {0, 0, 2, 0, 4, 4};
    for (int i = 0; i < COUNT_OF(WOUNDS_OF); i++) {
        ck_assert_int_eq(scene_wounds(stage_foe(game, i)), WOUNDS_OF[i]);
    }
}

TEST(a_goaded_attack_takes_the_first_of_two_equal_turns_or_stays_if_it_has_none)
{
    Game *game = stage_wearing("on bump = target: goad", "@ G P\n. P .\n");
    scene_play(game, ".l");
    ck_assert(scene_wounds(stage_foe(game, 1)) == 4 && scene_wounds(stage_foe(game, 2)) == 0);
    game = stage_wearing("on bump = target: goad", "@ G .\n");
    scene_play(game, ".l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 4);
}

TEST(a_reel_brings_back_each_thing_thrown_through_whatever_is_between)
{
    Game *game = stage_wearing("on wait = cooldown 5 / self: reel 2", ". . P . .\n@ . . . .\n");
    scene_play(game, ".");
    stage_throw(game, "stone", 4, 1);
    stage_throw(game, "stone", 3, 1);
    world_move_actor(&game->world, stage_foe(game, 0), (Hex){3, 1});
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 4);
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    ck_assert_int_eq(game->world.hero.pack[scene_slot(game, "stone")].count, 2);
    ck_assert(times_told(game, EVENT_FLEW) == 2 && game->world.item_count == 0);
}

TEST(gathering_is_told_once_and_only_if_there_was_something_to_gather)
{
    Game *game = stage_wearing("", "@ . . .\n");
    stage_throw(game, "stone", 3, 0);
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_GATHERED), 1);
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_GATHERED), 0);
}

TEST(a_slide_into_a_foe_is_a_ram_with_the_force_of_a_collision)
{
    Game *game = stage_wearing("collision = 1", "g = terrain ice\n@ g g g P . .\n");
    scene_play(game, "l");
    ck_assert_str_eq(game->result.verb, "ram");
    ck_assert(game->result.slide == 3 && stands_at(stage_foe(game, 0), 5, 0));
    ck_assert(was_told(game, "You ram the post for 3."));
}

TEST(each_act_has_its_verb)
{
    static const struct {
        const char *level, *keys, *verb;
    } ACTS[] = {{"@ P\n", "l", "hit"},   {"@ P .\n", "pl", "push"}, {"@ +\n", "l", "open"},
                {"@ '\n", "pl", "shut"}, {"@ . P\n", "l", "nip"},   {"@ >\n", "l>", "descend"}};
    for (int i = 0; i < COUNT_OF(ACTS); i++) {
        Game *game = stage_wearing(
            "on lunge nip = target: pierce 1\non approach tap = target: pierce 1", ACTS[i].level);
        scene_play(game, ACTS[i].keys);
        ck_assert_str_eq(game->result.verb, ACTS[i].verb);
    }
    Game *game = stage("carry = lullaby, stone\n@ .\n");
    stage_use(game, "lullaby");
    ck_assert_str_eq(game->result.verb, "read");
    stage_throw(game, "stone", 1, 0);
    ck_assert_str_eq(game->result.verb, "throw");
}

TEST(the_player_keeps_facing_the_foe_last_pushed_or_struck_else_the_nearest_within_two)
{
    Game *game = stage_wearing("on retreat = target: pierce 1", ". P . . @ P .\n");
    scene_play(game, ".");
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_E);
    scene_play(game, "hh");
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_E);
    scene_play(game, "ph.");
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_W);
    for (int far = 0; far <= 1; far++) {
        game = stage(far ? "P . @ .\n" : ". P @ .\n");
        scene_play(game, "l");
        ck_assert_int_eq(stage_player(game)->facing, far ? DIRECTION_E : DIRECTION_W);
    }
}

TEST(a_result_counts_breath_harm_and_each_casualty)
{
    Game *game = stage("carry = circler\n@ P .\nN . G\n");
    stage_player(game)->breath = 2;
    scene_play(game, "n");
    const Preview *result = &game->result;
    ck_assert(result->dealt == 5 && result->kills == 1 && result->breath == 0 && !result->fatal);
    ck_assert(result->casualty_count == 2 && result->casualties[1].dies);
    ck_assert(result->casualties[0].lost == 4 && !result->casualties[0].dies);
    ck_assert_str_eq(result->victim, "gnat");
    scene_play(game, "l");
    ck_assert(result->harm == 4 && result->dealt == 2 && result->kills == 0);
    ck_assert_str_eq(result->victim, "gunner");
    stage_player(game)->life = 1;
    scene_play(game, "l");
    ck_assert(result->fatal);
}

static const struct {
    const char *action; /* of a trap to the east */
    WarningKind kind;
    int amount, delay;
} TRAPS[] = {
    {"fuse 2 / target: pierce 3 / ring 1: pierce 1", WARNING_FUSE, 3, 2},
    {"target: noise 5", WARNING_ALARM, 0, 0},
    {"target: wind 1", WARNING_STATUS, 0, 0},
    {"target: shove 1", WARNING_MOVED, 0, 0},
};

TEST_EACH(what_a_step_sets_off_is_a_warning_in_its_result, COUNT_OF(TRAPS))
{
    char data[256];
    snprintf(data, sizeof data, TERRAIN("plate", "p", "on enter = %s"), TRAPS[nth].action);
    Game *game = stage_with(data, "@ p . P\n");
    scene_play(game, "l");
    const Warning *warning = game->result.warnings;
    ck_assert(game->result.warning_count == 1 && warning->kind == TRAPS[nth].kind);
    ck_assert(warning->amount == TRAPS[nth].amount && warning->delay == TRAPS[nth].delay);
}

TEST(the_players_own_noise_and_what_comes_each_turn_are_no_warning)
{
    Game *game =
        stage_wearing("on wait = self: noise 3\non turn = fuse 2 / ring 2: pierce 1", "@ . .\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->result.warning_count, 0);
}

TEST(a_goad_is_told_only_if_it_turns_the_attack)
{
    static const char *const LEVELS[] = {"@ G .\n. . .\n", "P . .\n@ G .\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Game *game = stage_wearing("on bump = target: goad", LEVELS[i]);
        scene_play(game, ".l");
        ck_assert_int_eq(was_told(game, "The gunner is goaded against its own side."), i);
    }
}

TEST(what_is_reeled_in_flies_from_where_it_lay_to_the_hand)
{
    Game *game = stage_wearing("on wait = self: reel 2", "P . @ . . .\n");
    stage_throw(game, "stone", 5, 0);
    scene_play(game, ".");
    ck_assert(was_told(game, "The stone flies back to you."));
    ck_assert(event_told(game, EVENT_FLEW, 0)->hex_count == 4 &&
              scene_wounds(stage_foe(game, 0)) == 0);
}

TEST(one_action_of_a_perk_rests_without_holding_up_or_being_put_off_by_the_others)
{
    Game *game = stage_wearing("on wait a = cooldown 2 / self: reveal\non wait b = self: raise "
                               "life 1\non turn = cooldown 1 / self: cure",
                               "@\n");
    for (int act = 0; act < 7; act++) {
        scene_play(game, ".");
        ck_assert(firings(game) == (act % 3 == 0) && times_told(game, EVENT_RAISED) == 1);
    }
}

TEST(a_weapons_and_a_boons_cooldowns_run_out_too)
{
    Game *game = stage_with(
        ITEM("bell", "weapon", "on wait = cooldown 1 / self: reveal") "[boon chime]\non wait = "
                                                                      "cooldown 1 / self: reveal\n",
        "carry = bell\nboons = chime\n@\n");
    scene_play(game, "...");
    ck_assert_int_eq(firings(game), 2);
}

TEST(an_action_that_has_both_a_cost_and_a_cooldown_is_not_spent_on_nobody)
{
    Game *game = stage_wearing("on wait = cost 1, cooldown 1 / own ring 1 foes: pierce 1, reveal",
                               "@ . P\n");
    scene_play(game, ".");
    ck_assert_int_eq(firings(game), 0);
}

TEST(only_a_rage_waits_for_a_foe_and_only_one_that_is_seen_and_no_mere_thing)
{
    Game *game = stage_wearing("on wait = cooldown 3 / self: warded 2", "@\n");
    scene_play(game, ".");
    ck_assert(actor_is(stage_player(game), STATUS_WARDED));

    game = stage_with(ITEM("ring", "charm", "on wait = cooldown 3 / self: enraged 2")
                          MONSTER("urn", "life = 1\ntraits = inert"),
                      "carry = ring\nu = monster urn\nu @ # P\n");
    scene_play(game, ".");
    ck_assert(!actor_is(stage_player(game), STATUS_ENRAGED));
}

TEST(an_action_whose_condition_fails_does_not_stop_the_next)
{
    Game *game =
        stage_wearing("on wait a = if wounded / self: cure\non wait b = self: reveal", "@\n");
    scene_play(game, ".");
    ck_assert_int_eq(firings(game), 1);
}

TEST(a_reaction_at_a_foe_is_aimed_at_where_that_foe_is_by_then)
{
    Game *game = stage_wearing(
        "on push a = target: fling 1\non push b = target: pierce 1 / lane 3: pierce 2",
        "@ P .\n. . .\n. . .\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 2, 2) && scene_wounds(stage_foe(game, 0)) == 1 + 2);
}

TEST(a_later_part_starts_from_where_an_earlier_one_has_taken_the_actor)
{
    Game *game = stage_wearing("on wait = self: advance 2 / lane 1: pierce 1", "@ . . P\n");
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
}

TEST(warnings_of_one_status_give_the_longest_and_of_one_fuse_the_sum)
{
    Game *game = stage_wearing("on wait = self: poisoned 3, poisoned 5", "@\n");
    scene_play(game, ".");
    ck_assert(game->result.warning_count == 1 && game->result.warnings[0].amount == 5);

    game = stage_wearing(
        "on wait a = fuse 2 / disc 1: pierce 3\non wait b = fuse 2 / disc 1: pierce 1", "@\n");
    scene_play(game, ".");
    ck_assert(game->result.warning_count == 1 && game->result.warnings[0].amount == 4);
    ck_assert(!game->result.afflicted);
}

TEST(a_fuse_that_wounds_nobody_is_warned_of_with_no_amount_and_clears_no_affliction)
{
    Game *game =
        stage_wearing("on wait a = self: poisoned 3\non wait b = fuse 2 / disc 1: held 1", "@\n");
    scene_play(game, ".");
    ck_assert(warning_given(game, WARNING_FUSE)->amount == 0 && game->result.afflicted);
}

TEST(only_the_first_few_warnings_are_kept)
{
    Game *game = stage_wearing(
        "on wait = self: poisoned 3, exposed 3, afraid 3 / self: bleeding 3, stunned 3", "@\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->result.warning_count, PREVIEW_MAX_WARNINGS);
}

TEST(a_kind_status_and_a_foes_status_are_no_warning)
{
    Game *game = stage_wearing("on bump = self: warded 3 / target: exposed 3", "@ P\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->result.warning_count, 0);
}

TEST(a_hastened_act_stays_hastened_whoever_else_tries)
{
    Game *game = stage_with(ITEM("ring", "weapon", "on bump = self: hasten / target: pierce 1")
                                MONSTER("imp", "life = 9\non hurt = self: hasten"),
                            "carry = ring\ni = monster imp hunting\n@ i\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->view.turn, 1);
}
