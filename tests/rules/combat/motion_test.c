#include "support/props.h"
#include "support/test.h"

TEST(both_sides_of_a_collision_are_hurt)
{
    Game *game = stage("@ P P .\n");
    scene_play(game, "pl");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), COLLISION_DAMAGE);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), COLLISION_DAMAGE);
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
}

TEST(the_heavy_cannot_be_pushed)
{
    Game *game = stage("@ A .\n");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_PUSH}), REFUSAL_TOO_HEAVY);
}

TEST(a_chasm_swallows_a_monster)
{
    Game *game = stage("@ P :\n");
    scene_play(game, "pl");
    ck_assert(was_told(game, "The post falls into the dark."));
    ck_assert_int_eq(game->world.actor_count, 1);
}

TEST(a_chasm_swallows_the_player_but_only_by_force)
{
    Game *game = stage("B . @ :\n");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_STEP}), REFUSAL_CHASM);
    scene_play(game, "..");
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_DIED);
    ck_assert_str_eq(game->view.ending.story, "The bull sends you into a chasm.");
}

TEST(a_charge_into_a_wall_stuns)
{
    Game *game = stage(" B . @ . #\n"
                       "# . . . #\n");
    scene_play(game, ".");
    scene_play(game, stands_at(stage_foe(game, 0), 0, 0) ? "b" : "n");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
    ck_assert(actor_is(stage_foe(game, 0), STATUS_STUNNED));
}

TEST(a_ring_turns_all_at_once_with_its_declared_attacks)
{
    Game *game = stage("carry = whirl\n"
                       "  . . .\n"
                       " . @ T\n"
                       ". . P\n");
    scene_play(game, ".");
    scene_do(game, (Command){.kind = COMMAND_USE, .slot = 0});
    ck_assert(stands_at(stage_foe(game, 0), 2, 2));
    ck_assert(stands_at(stage_foe(game, 1), 1, 2));
    ck_assert_int_eq(scene_wounds(&game->view.player), 3);
}

TEST(what_cannot_be_carried_round_holds_up_what_is_behind_it)
{
    Game *game = stage("carry = whirl\n"
                       "  . P .\n"
                       " . @ P\n"
                       ". . A\n");
    scene_do(game, (Command){.kind = COMMAND_USE, .slot = 0});
    ck_assert(stands_at(stage_foe(game, 0), 1, 0) && stands_at(stage_foe(game, 1), 2, 1));
}

TEST(one_who_does_not_move_is_not_said_to_be_dragged)
{
    Game *game = stage("f = monster fisher hunting\n"
                       "@ . f\n");
    scene_play(game, "..");
    ck_assert(was_told(game, "You are dragged in.") && game->result.afflicted);
    scene_play(game, ".");
    ck_assert(!was_told(game, "You are dragged in.") && !game->result.afflicted);
}

TEST(whatever_is_shoved_into_a_brazier_catches_fire)
{
    Game *game = stage("@ P &\n");
    scene_play(game, "pl");
    ck_assert(was_told(game, "The post crashes into the brazier, and takes 2."));
    ck_assert(actor_is(stage_foe(game, 0), STATUS_BURNING));
}

TEST(a_shove_with_no_blow_is_told_even_if_it_ends_out_of_sight)
{
    Game *game = scene_with("[boon elbows]\non wait jostle = own ring 1 foes: shove 1\n"
                            "[monster post]\nglyph = p\nlife = 9\nmind = rooted\n",
                            "boons = elbows\n"
                            "p = monster post hunting\n"
                            "@ p .\n");
    level_set_cloud(&game->world.level, (Hex){1, 0},
                    content_find(game->world.content, DEF_TERRAIN, "smoke"), 3);
    scene_play(game, ".");
    ck_assert(was_told(game, "The post is sent reeling."));
}

TEST(the_collision_stat_adds_to_a_crash_after_a_slide)
{
    Game *game =
        stage_with(ITEM("ram", "charm", "shove = 2\ncollision = 3"), "carry = ram\n@ P . #\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), COLLISION_DAMAGE + 3);
    ck_assert_int_eq(times_told(game, EVENT_CRASHED), 1);
    ck_assert_int_eq(times_told(game, EVENT_PUSHED), 1);
    ck_assert(!actor_is(stage_foe(game, 0), STATUS_BURNING));
}

TEST(a_shove_ends_without_a_crash_on_the_first_hex_that_catches)
{
    Game *game = stage_with(ITEM("ram", "charm", "shove = 3"), "carry = ram\n@ P ~ . #\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_shove_wakes_a_sleeper_and_a_staggered_foe_loses_its_act)
{
    Game *game = stage("z = monster thug asleep facing e\n@ z . .\n");
    scene_play(game, "pl");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
    game = stage("@ T . .\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0) && !actor_has_intent(stage_foe(game, 0)));
}

TEST(the_player_is_told_how_they_were_moved)
{
    Game *game = stage("b = monster bellows hunting\n. @ . b\n");
    scene_play(game, "..");
    ck_assert(was_told(game, "You are knocked back."));
    game = stage("f = monster fisher hunting\n@ . . f\n");
    scene_play(game, "..");
    ck_assert(was_told(game, "You are dragged in."));
}

TEST(a_charge_is_stunned_by_a_wall_but_not_by_a_creature)
{
    Game *game = stage("P . @ . B\n. . . . .\n");
    scene_play(game, ".b");
    ck_assert(!actor_is(stage_foe(game, 1), STATUS_STUNNED));
    ck_assert(stands_at(stage_foe(game, 1), 1, 0));
}

TEST(the_slow_rest_after_each_step)
{
    Game *game = stage_with(MONSTER("snail", "life = 9\ntraits = slow"),
                            "s = monster snail hunting\n@ . . . . . s\n");
    scene_play(game, "....");
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
}

TEST(the_aquatic_keep_to_water_and_are_not_slowed_by_it)
{
    Game *game = stage_with(MONSTER("fish", "life = 9\ntraits = aquatic"),
                            "f = monster fish hunting on water\n@ . . ~ ~ f\n");
    scene_play(game, "..");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
    scene_play(game, "..");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
}

TEST(a_turning_floor_carries_items_but_not_into_a_wall_or_the_heavy_at_all)
{
    Game *game = stage("carry = whirl\ns = item stone\n"
                       "# A .\ns @ s\n. . .\n");
    stage_use(game, "whirl");
    ck_assert(view_item_at(&game->view, (Hex){0, 1}) && view_item_at(&game->view, (Hex){2, 2}));
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
}

TEST(a_turning_floor_drops_its_rider_into_a_chasm_but_not_into_a_wall)
{
    Game *game = stage("carry = whirl\n# . .\nP @ P\n. . :\n");
    stage_use(game, "whirl");
    ck_assert_int_eq(times_told(game, EVENT_FELL), 1);
    ck_assert(stands_at(stage_foe(game, 0), 0, 1));
}

TEST(what_rolls_goes_on_far_out_of_sight_to_the_end_of_its_lane)
{
    Game *game = stage_imp("mind = rooted\ntraits = rolls", "@I..................\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 19, 0));
}

TEST(a_slide_on_ice_that_leaves_sight_goes_on_once_marks_have_landed)
{
    Game *game = stage("i = terrain ice\n@Piiiiii...\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 8, 0));
}

TEST(a_step_out_of_sight_is_shown_as_far_as_it_was_seen)
{
    Game *game = stage_imp("mind = bolter", "@......I.>\n");
    scene_play(game, ".");
    ck_assert_int_eq(event_told(game, EVENT_STEPPED, 0)->hex_count, 1);
}

TEST(wading_holds_a_creature_though_it_is_then_carried_out)
{
    Game *game = stage_wearing("on wait = self: advance 1, advance 1", "@ ~ . P\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_player(game), 2, 0) && actor_is(stage_player(game), STATUS_HELD));
}

TEST(an_advance_and_a_charge_are_steps_and_spring_traps)
{
    ck_assert_int_eq(times_told(stage_reading("self: advance 1", "@ ^\n"), EVENT_SPRUNG), 1);
    ck_assert_int_eq(times_told(stage_reading("self: charge 1", "@ ^\n"), EVENT_SPRUNG), 1);
}

TEST(a_charge_that_leaves_sight_goes_on_only_if_ground_carries_it_and_just_that_far)
{
#define TUSKS "mind = rooted\nattack = lane 4: pierce 1 / self: charge 4"
    Game *game = stage_imp(TUSKS, "g = terrain groove\nI@gggggggg........\n..................\n");
    stage_foe(game, 0)->life = 1;
    scene_play(game, ".b");
    ck_assert(stands_at(stage_foe(game, 0), 12, 0));

    game = stage_imp(TUSKS, "I@\"....\n..#....\n");
    scene_play(game, ".b");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));

    game = stage_imp(TUSKS, "g = terrain groove\nI@gg#\n.....\n");
    scene_play(game, ".b");
    ck_assert(actor_is(stage_foe(game, 0), STATUS_STUNNED));
}

TEST(a_recall_within_sight_is_no_escape_from_a_blow)
{
    Game *game =
        stage_with(ITEM("page", "scroll", "use = self: recall"), "carry = page\n@ . . G\n");
    scene_play(game, "l");
    stage_use(game, "page");
    ck_assert(stands_at(stage_player(game), 0, 0) && scene_wounds(stage_player(game)) == 4);
}

TEST(a_pull_draws_its_victim_in_whichever_way_it_faces)
{
    Game *game =
        stage_reading("own disc 3: pull 2", "p = monster post hunting facing e\n@ . . p .\n");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
}

TEST(a_swap_puts_each_on_the_others_hex_and_the_victim_on_its_trap)
{
    Game *game = stage_wearing("on bump = target: swap", "@ ^ P\n");
    scene_play(game, "l");
    stage_player(game)->life = 1;
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), 2, 0) && stands_at(stage_foe(game, 0), 1, 0) &&
              times_told(game, EVENT_SPRUNG) == 1);
}

TEST(nobody_swaps_with_themselves_and_the_dead_swap_with_nobody)
{
    ck_assert_int_eq(times_told(stage_reading("self: swap", "@ .\n"), EVENT_LEAPT), 0);
    Game *game = stage_imp("mind = rooted\nattack = lane 1: swap", "G I @\n");
    stage_foe(game, 1)->life = 1;
    scene_play(game, "..");
    ck_assert(stands_at(stage_player(game), 2, 0));
}

TEST(a_shove_at_the_middle_of_its_area_goes_the_way_of_the_use)
{
    Game *game = stage_with(ITEM("pot", "missile", "throw = range 5 / disc 1: shove 1"),
                            "carry = pot\n. P . @\n");
    stage_throw(game, "pot", 1, 0);
    ck_assert(stands_at(stage_foe(game, 0), 0, 0));
}

TEST(a_full_ring_turns_with_everyone_on_it_and_nobody_is_warned)
{
    Game *game = stage_reading("own ring 1: rotate 1", "P P .\nP @ P\n. P P\n");
    static const Hex RIDDEN_TO[] = {{1, 0}, {2, 1}, {0, 0}, {2, 2}, {0, 1}, {1, 2}};
    for (int i = 0; i < COUNT_OF(RIDDEN_TO); i++) {
        ck_assert(world_actor_at(&game->world, RIDDEN_TO[i]) == stage_foe(game, i));
    }
    ck_assert_int_eq(game->result.warning_count, 0);
}

TEST(a_turning_floor_carries_its_first_item_and_sets_its_first_rider_on_a_trap)
{
    Game *game = stage_reading("own ring 1: rotate 1", "s = item stone\ns . .\n. @ P\n. . ^\n");
    ck_assert(view_item_at(&game->view, (Hex){1, 0}) && times_told(game, EVENT_SPRUNG) == 1);
}

TEST(the_player_is_warned_of_being_carried_round_by_another_but_not_of_anothers_ride)
{
    Game *game = stage("m = monster miller hunting\nm . @\n. . .\n. . .\n");
    scene_play(game, "..");
    ck_assert(stands_at(stage_player(game), 2, 2) && warning_given(game, WARNING_MOVED));
    game = stage("m = monster miller hunting\nm . @ .\n. . . .\n. . . .\n");
    scene_play(game, ".l");
    ck_assert_int_eq(game->result.warning_count, 0);
}

TEST(until_marks_have_landed_a_floor_carries_nobody_into_or_out_of_the_unseen)
{
    Game *game = stage_reading("own ring 2: rotate 1", "@ . P\n. \" .\n. . .\n");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
    game = stage_reading("own ring 2: rotate 1", "@ \" P\n. . .\n. . .\n");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
}

TEST(a_turntable_carries_the_player_but_not_into_a_chasm_as_it_does_a_monster)
{
    Game *game = stage("% @\n. .\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_player(game), 1, 1));
    game = stage("% @\n. :\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_player(game), 1, 0));
    game = stage("% P @\n. : .\n");
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_FELL), 1);
}

TEST(a_crash_is_told_with_what_it_costs_the_one_who_crashed)
{
    Game *game = stage_imp("mind = rooted\ntraits = brittle", "@ I\n");
    scene_play(game, "pl");
    ck_assert_int_eq(event_told(game, EVENT_CRASHED, 0)->amount, BRITTLE_FACTOR * COLLISION_DAMAGE);
}

TEST(a_crash_that_is_nobodys_doing_or_ones_own_has_no_bonus_and_is_no_collision_of_theirs)
{
    Game *game = stage_with(TERRAIN("spring", "s", "on enter = target: shove 1"), "@ s #\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), COLLISION_DAMAGE);
    game =
        stage_wearing("collision = 3\non wait = self: shove 1\non collide = self: reveal", "@ #\n");
    scene_play(game, ".");
    ck_assert(scene_wounds(stage_player(game)) == COLLISION_DAMAGE &&
              times_told(game, EVENT_REVEALED) == 0);
}

TEST(a_death_by_a_crash_is_a_battering_by_whoever_shoved)
{
    Game *game = stage("b = monster bellows hunting\n@ . b\n");
    stage_player(game)->life = 1;
    scene_play(game, "..");
    ck_assert_str_eq(game->view.ending.story,
                     "The bellows batters you for 2; you had 1 life left.");
}

TEST(a_hot_obstacle_lights_one_that_the_crash_leaves_any_life)
{
    for (int left = 0; left <= 1; left++) {
        Game *game = stage("@ P &\n");
        stage_foe(game, 0)->life = COLLISION_DAMAGE + left;
        scene_play(game, "pl");
        ck_assert_int_eq(was_told(game, "The post is burning."), left);
    }
}

TEST(a_foe_that_a_ram_kills_is_not_knocked_on)
{
    Game *game = stage("i = terrain ice\n@ i i N .\n");
    scene_play(game, "l");
    ck_assert(times_told(game, EVENT_DIED) == 1 && times_told(game, EVENT_SLID) == 0);
}

TEST(a_push_earns_its_grudge_though_a_trap_then_shoves_too)
{
    Game *game = stage_with(TERRAIN("spring", "s", "on enter = target: shove 1"), "@ P s .\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0) && stage_foe(game, 0)->grudge == 1);
}

TEST(a_thing_that_rolls_is_not_stopped_by_a_cloud)
{
    Game *game = stage_with(MONSTER("ball", "life = 9\nmind = rooted\ntraits = inert, rolls"),
                            "b = monster ball\n@ b . . .\n");
    level_set_cloud(&game->world.level, (Hex){2, 0}, TERRAIN_ID_FIRE, 4);
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
}
