#include <stdio.h>

#include "support/props.h"
#include "support/test.h"

/* The subject is 'k', and a second monster 'j'. The player's weapon does `bump`. */
static Game *duel(const char *subject, const char *second, const char *bump, const char *level)
{
    char data[1024];
    char text[512];
    snprintf(data, sizeof data,
             MONSTER("subject", "life = 30\n%s") MONSTER("second", "%s") ITEM(
                 "tool", "weapon", "on lunge = cost 1 / target: damage 1\non bump = target: %s"),
             subject, second, bump);
    snprintf(text, sizeof text,
             "carry = tool\nk = monster subject hunting\nj = monster second hunting\n%s", level);
    return stage_with(data, text);
}

#define STILL "mind = rooted\n"
#define SAC "life = 1\nmind = rooted\ntraits = inert, proof"

static Actor *subject(Game *game)
{
    return scene_monster(game, "subject", 0);
}

TEST(one_that_is_proof_takes_nothing_from_the_player_but_a_shove)
{
    Game *game = duel(STILL "traits = proof", SAC, "pierce 5, burning 3, shove 1", "@ k . .\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(subject(game)), 0);
    ck_assert(stands_at(subject(game), 2, 0) && !actor_is(subject(game), STATUS_BURNING));
    ck_assert(game->view.foes[0].proof && times_told(game, EVENT_BLOCKED) == 1);
}

TEST(no_breath_goes_on_a_weapon_step_at_what_is_proof_or_inert)
{
    Game *game =
        duel(STILL "traits = proof", "life = 9\ntraits = inert", "damage 1", "j . @ . k\n");
    scene_play(game, "lh");
    scene_play(game, "h");
    ck_assert_int_eq(stage_player(game)->breath, 3);
}

TEST(the_room_and_other_monsters_hurt_one_that_is_proof_and_so_does_the_player_once_it_is_exposed)
{
    Game *game = duel(STILL "traits = proof", SAC, "pierce 1", "@ k\n");
    scene_play(game, "pl");
    ck_assert_int_eq(scene_wounds(subject(game)), COLLISION_DAMAGE);
    subject(game)->statuses[STATUS_EXPOSED] = 3;
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(subject(game)), COLLISION_DAMAGE + 1 + EXPOSED_BONUS);
    game = duel(STILL "traits = proof", SAC, "pierce 1", "@ k G\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_wounds(subject(game)), 4);
}

TEST(the_sheltered_are_proof_only_beside_an_inert_thing)
{
    static const char *const LEVELS[] = {"@ k j\n", "@ k . j\n", "@ k P\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Game *game = duel(STILL "traits = sheltered", SAC, "pierce 1", LEVELS[i]);
        scene_play(game, "l");
        ck_assert_int_eq(scene_wounds(subject(game)), i > 0);
    }
}

TEST(the_halved_are_proof_unless_their_twin_is_within_two_hexes)
{
    static const char *const LEVELS[] = {"@ k . k\n", "@ k . . k\n", "@ k P\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Game *game = duel(STILL "traits = halved", SAC, "pierce 1", LEVELS[i]);
        scene_play(game, "l");
        ck_assert_int_eq(scene_wounds(subject(game)), i == 0);
    }
}

TEST(the_bound_share_every_wound_and_die_together)
{
    Game *game = duel(STILL "traits = bound", SAC, "pierce 15", "k P @ k\n");
    scene_play(game, "l");
    ck_assert(stage_foe(game, 0)->life == 15 && stage_foe(game, 2)->life == 15);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 0);
    scene_play(game, "l");
    ck_assert_int_eq(game->world.actor_count, 2);
}

TEST(the_brittle_lose_one_to_a_blow_and_triple_to_a_wall)
{
    Game *game = duel(STILL "traits = brittle", SAC, "pierce 9", "@ k\n");
    scene_play(game, "lpl");
    ck_assert_int_eq(scene_wounds(subject(game)), 1 + BRITTLE_FACTOR * COLLISION_DAMAGE);
    game = duel(STILL "traits = brittle", SAC, "pierce 9", "@ P k G\n");
    scene_play(game, ".pl");
    ck_assert_int_eq(scene_wounds(subject(game)), 4 + BRITTLE_FACTOR * COLLISION_DAMAGE);
}

TEST(the_brittle_take_a_whole_blow_while_they_are_exposed)
{
    Game *game = duel(STILL "traits = brittle", SAC, "pierce 9", "@ k\n");
    subject(game)->statuses[STATUS_EXPOSED] = 2;
    scene_play(game, "l");
    ck_assert_int_ge(scene_wounds(subject(game)), 9);
}

TEST(a_phase_begins_at_each_equal_part_of_its_life_and_has_its_own_attacks)
{
    Game *game = duel(STILL "phases = 3\non phase = phase 3 / self: reveal\n"
                            "attack a = phase 1 / lane 1: wind 1\n"
                            "attack b = phase 2-3 / lane 1: wind 1",
                      SAC, "pierce 5", "@ k\n");
    static const int PHASES[] = {1, 2, 2, 3, 3};
    for (int blow = 0; blow < COUNT_OF(PHASES); blow++) {
        scene_play(game, "l");
        ck_assert(game->view.foes[0].phase == PHASES[blow] && game->view.foes[0].phase_count == 3);
        ck_assert_int_eq(times_told(game, EVENT_NEW_PHASE), blow % 2);
        ck_assert_int_eq(times_told(game, EVENT_REVEALED), blow == 3);
        ck_assert_str_eq(game->view.threats[0].verb, blow == 0 ? "a" : "b");
    }
}

TEST(a_pattern_shows_its_next_move_and_starts_again_with_each_phase)
{
    Game *game = duel(STILL "phases = 2\ntraits = pattern\nattack a = lane 1: wind 1\n"
                            "attack b = lane 1: wind 1\nattack c = lane 1: wind 1",
                      SAC, "pierce 15", "@ k\n");
    scene_play(game, ".");
    ck_assert_str_eq(game->view.foes[0].next_verb, "b");
    scene_play(game, "l");
    ck_assert_str_eq(game->view.threats[0].verb, "a");
}

TEST(a_keeper_with_no_pattern_shows_the_attack_that_will_be_ready_first)
{
    Game *game = duel(STILL "unique = yes\nattack z = if wounded / lane 1: wind 1\n"
                            "attack a = cooldown 3 / lane 1: wind 1\n"
                            "attack b = cooldown 9 / lane 1: wind 1",
                      SAC, "pierce 1", "T @ k\n");
    ck_assert_ptr_null(game->view.foes[0].next_verb);
    ck_assert_str_eq(game->view.foes[1].next_verb, "a");
    scene_play(game, ".");
    ck_assert_str_eq(game->view.foes[1].next_verb, "b");
    scene_play(game, ".");
    ck_assert_str_eq(game->view.foes[1].next_verb, "a");
}

static const char *const HINDRANCES[] = {"stunned 9", "afraid 9", "interrupt", "spin 3"};

TEST_EACH(a_keeper_can_be_put_off_its_attack_only_now_and_then, COUNT_OF(HINDRANCES))
{
    Game *game = duel(STILL "unique = yes\nagility = 2\nattack = lane 1: damage 1", SAC,
                      HINDRANCES[nth], "@ k\n");
    scene_play(game, ".l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    ck_assert_int_eq(subject(game)->statuses[STATUS_STEADFAST], STEADFAST_TURNS - 1);
    scene_play(game, "llllll");
    ck_assert_int_eq(scene_wounds(stage_player(game)), nth < 2 ? 6 - KEEPER_HOLD_TURNS : 6);
    scene_play(game, "l");
    ck_assert_int_eq(game->result.harm, 0);
}

TEST(a_keeper_is_held_briefly_and_once_but_takes_other_statuses_in_full)
{
    Game *game = duel("unique = yes", SAC, "stunned 1, held 9, exposed 9", "@ k\n");
    scene_play(game, "l");
    ck_assert_int_eq(subject(game)->statuses[STATUS_HELD], KEEPER_HOLD_TURNS - 1);
    scene_play(game, "l");
    ck_assert(!actor_is(subject(game), STATUS_HELD));
    ck_assert_int_eq(subject(game)->statuses[STATUS_EXPOSED], 8);
}

TEST(a_steadfast_keeper_is_still_moved_by_a_push_but_keeps_its_act)
{
    Game *game = duel("unique = yes\nattack = lane 3: wind 1", SAC, "pierce 1", "@ k . . . .\n");
    scene_play(game, "pl");
    ck_assert(!actor_has_intent(subject(game)));
    scene_play(game, "lpl");
    ck_assert(stands_at(subject(game), 3, 0) && actor_has_intent(subject(game)));
}

TEST(an_inert_thing_never_hunts_takes_no_status_and_breaks_for_no_breath)
{
    Game *game = duel("", "life = 7\ntraits = inert\non death = self: reveal",
                      "pierce 2, burning 9", "@ j\n");
    stage_foe(game, 0)->awareness = AWARENESS_WATCHING;
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_WATCHING);
    ck_assert_int_eq(times_told(game, EVENT_STATUS), 0);
    scene_play(game, "l");
    ck_assert(times_told(game, EVENT_BROKE) == 1 && times_told(game, EVENT_DIED) == 0);
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
}

TEST(an_unbreakable_thing_outlasts_all_but_the_keeper)
{
    Game *game = duel(STILL "unique = yes", SAC, "pierce 30", "P k @ j G\n");
    scene_play(game, ".pl");
    ck_assert(scene_monster(game, "second", 0));
    scene_play(game, "h");
    ck_assert(!scene_monster(game, "second", 0) && scene_monster(game, "post", 0));
    ck_assert_int_eq(times_told(game, EVENT_BROKE), 1);
}

TEST(what_rolls_goes_to_the_end_of_its_lane_and_its_crash_is_aimed_at_the_obstacle)
{
    Game *game = duel(STILL "traits = proof", SAC ", rolls\non crash = target: pierce 5",
                      "pierce 1", "@ j . . . . . k\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 6, 0));
    ck_assert_int_eq(scene_wounds(subject(game)), COLLISION_DAMAGE + 5);
}

TEST(a_charge_into_a_wall_is_a_crash_and_stuns_even_a_keeper_in_full)
{
    Game *game = duel("unique = yes\nmind = rooted\nattack = lane 3: wind 1 / self: charge 5\n"
                      "on crash = self: pierce 3",
                      SAC, "pierce 1", "@ . k\n. . .\n");
    scene_play(game, ".b");
    ck_assert_int_eq(scene_wounds(subject(game)), 3);
    ck_assert_int_eq(subject(game)->statuses[STATUS_STUNNED], CRASH_TURNS - 1);
}

TEST(the_bolted_cannot_be_pushed_but_ride_a_turning_floor)
{
    Game *game = duel(STILL "traits = bolted", SAC, "shove 1", "@ k .\n. . .\n");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_PUSH}), REFUSAL_TOO_HEAVY);
    scene_play(game, "l");
    ck_assert(stands_at(subject(game), 1, 0));
    game = duel(STILL "traits = bolted", SAC, "shove 1 / own ring 1: rotate 1", "@ k .\n. . .\n");
    scene_play(game, "l");
    ck_assert(stands_at(subject(game), 1, 1));
}

TEST(a_beam_comes_back_from_what_reflects_and_hits_each_hex_once)
{
    Game *game = duel(STILL "attack = beam 7: pierce 3", "life = 9\n" STILL "traits = reflects",
                      "pierce 1", "P j . @ k P\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
    ck_assert_int_eq(scene_wounds(stage_player(game)), 3);
    ck_assert_int_eq(scene_wounds(subject(game)), 3);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 3)), 3);
}

TEST(an_echo_strikes_the_same_hexes_a_turn_later_but_not_its_owner)
{
    Game *game = duel("traits = echoes\nattack = cooldown 9 / lane 2: pierce 3 / self: advance 1",
                      SAC, "pierce 1", "@ . k\n. . .\n");
    subject(game)->statuses[STATUS_HELD] = 1;
    scene_play(game, ".b");
    ck_assert(view_mark_at(&game->view, (Hex){0, 0}) && stands_at(subject(game), 1, 0));
    subject(game)->statuses[STATUS_HELD] = 1;
    scene_play(game, "u");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 3);
    ck_assert_int_eq(scene_wounds(subject(game)), 0);
    ck_assert_int_eq(game->view.mark_count, 0);
}

TEST(one_that_foresees_aims_a_step_ahead_or_at_a_player_who_stood)
{
    Game *game = duel(STILL "traits = foresees\nattack = range 7 / target: pierce 1", SAC,
                      "pierce 1", "@ . . . . k\n");
    scene_play(game, "l");
    ck_assert(game->view.mark_count == 1 && view_mark_at(&game->view, (Hex){2, 0}));
    ck_assert_int_eq(times_told(game, EVENT_ANTICIPATED), 1);
    scene_play(game, ".");
    ck_assert(game->view.mark_count == 1 && view_mark_at(&game->view, (Hex){1, 0}));
    ck_assert_int_eq(times_told(game, EVENT_ANTICIPATED), 0);
}

TEST(the_blind_do_not_turn_to_the_player)
{
    Game *game = duel(STILL "traits = blind", SAC, "pierce 1", "@ . k\n");
    subject(game)->facing = DIRECTION_E;
    scene_play(game, ".");
    ck_assert_int_eq(subject(game)->facing, DIRECTION_E);
}

TEST(a_nester_goes_to_the_nearest_inert_thing_or_else_hunts)
{
    Game *game = duel("mind = nester", SAC, "pierce 1", "j @ . . k . . j\n");
    scene_play(game, "...");
    ck_assert(stands_at(subject(game), 6, 0));
    game = duel("mind = nester", SAC, "pierce 1", "@ . . k P\n");
    scene_play(game, ".");
    ck_assert(stands_at(subject(game), 2, 0));
}

TEST(a_body_follows_in_the_track_of_its_head)
{
    Game *game = duel("", "life = 1\nmind = trailer\ntraits = inert", "pierce 1",
                      "@ . . k j .\n. . . . . j\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 1), 3, 0) && stands_at(stage_foe(game, 2), 4, 0));
    scene_play(game, "..");
    ck_assert(stands_at(stage_foe(game, 1), 2, 0) && stands_at(stage_foe(game, 2), 3, 0));
}

TEST(a_twin_takes_the_opposite_of_each_move_of_the_one_before_it)
{
    Game *game =
        duel("speed = 1", "life = 9\nmind = twin", "pierce 1", "@ . . . k . .\n. . . j . . .\n");
    scene_play(game, ".");
    ck_assert(stands_at(subject(game), 2, 0) && stands_at(stage_foe(game, 1), 5, 1));
    scene_play(game, "..");
    ck_assert(stands_at(subject(game), 1, 0) && stands_at(stage_foe(game, 1), 6, 1));
}

TEST(an_elite_has_the_stats_and_actions_of_its_mutation_too)
{
    Game *game =
        stage_with("[mutation odd]\nlife = 5\narmour = 1\non hurt = self: reveal\n", "@ P\n");
    world_mutate(&game->world, stage_foe(game, 0),
                 content_find(game->world.content, DEF_MUTATION, "odd"));
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 0)->life, (50 + 5) * ELITE_LIFE_PERCENT / 100 - 1);
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
    ck_assert_str_eq(game->view.foes[0].mutation.name, "odd");
}

TEST(a_body_leaps_after_a_head_that_is_far_off)
{
    Game *game =
        duel(STILL, "life = 1\nmind = trailer\ntraits = inert", "pierce 1", "@ . k . # j\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 1), 3, 0));
}

TEST(an_elite_that_follows_the_player_down_is_still_an_elite)
{
    Game *game = stage_with("[mutation odd]\nlife = 5\n", "@ > T\n");
    DefId odd = content_find(game->world.content, DEF_MUTATION, "odd");
    world_mutate(&game->world, stage_foe(game, 0), odd);
    game->world.practice = false;
    scene_play(game, "l>");
    ck_assert_int_eq(scene_monster(game, "thug", 0)->mutation, odd);
    ck_assert_int_eq(scene_monster(game, "thug", 0)->life, 55 * ELITE_LIFE_PERCENT / 100);
}

/* The subject is a keeper with so much life left, and every other monster is its summons. */
static Game *court(int life, const char *level)
{
    Game *game = duel(STILL "unique = yes", SAC, "pierce 1", level);
    for (int i = 1; i < game->world.actor_count; i++) {
        Actor *monster = &game->world.actors[i];
        monster->summoner = monster == subject(game) ? NO_ACTOR : subject(game)->id;
    }

    subject(game)->life = life;
    return game;
}

TEST(summons_outlast_all_but_the_keepers_last_life_and_then_strike_no_more)
{
    Game *game = court(2, "T @ k\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->world.actor_count, 3);
    scene_play(game, "l");
    ck_assert(game->world.actor_count == 1 && scene_wounds(stage_player(game)) == 0);
    ck_assert_int_eq(game->world.journey.run_deeds[DEED_KILLS], 1);
    ck_assert_int_eq(game->world.journey.run_deeds[DEED_KEEPER_KILLS], 1);
}

TEST(summons_die_in_the_same_part_of_the_turn_as_their_keeper)
{
    Game *game = court(1, "k G\n@ .\n");
    stage_foe(game, 1)->facing = DIRECTION_W;
    stage_foe(game, 1)->intent = (Intent){0, {-1, 0}};
    scene_play(game, ".");
    ck_assert_int_eq(event_told(game, EVENT_DIED, 1)->phase, PHASE_LANDING);

    game = court(1, "k @ P\n");
    subject(game)->statuses[STATUS_BURNING] = 2;
    scene_play(game, ".");
    ck_assert_int_eq(game->world.actor_count, 1);
}

TEST(the_summons_of_a_keeper_that_dies_unseen_do_not_move_again)
{
    Game *game = court(1, "T . @ \" k G\n");
    stage_foe(game, 2)->facing = DIRECTION_W;
    stage_foe(game, 2)->intent = (Intent){0, {-1, 0}};
    scene_play(game, ".");
    ck_assert(game->world.actor_count == 1 && times_told(game, EVENT_STEPPED) == 0);
}

TEST(the_proof_can_be_pulled_and_swapped)
{
    Game *game = duel(STILL "traits = proof", SAC, "swap", "@ k\n");
    scene_play(game, "l");
    ck_assert(stands_at(subject(game), 0, 0));
    game = duel(STILL "traits = proof", SAC, "pierce 1 / own ring 2: pull 1", "k . @ P\n");
    scene_play(game, "l");
    ck_assert(stands_at(subject(game), 1, 0));
}

TEST(a_shelter_is_gone_as_soon_as_it_breaks)
{
    Game *game = duel(STILL "traits = sheltered", "life = 1\ntraits = inert",
                      "pierce 1 / own ring 1: pierce 1", "@ j\n. k\n");
    ck_assert(view_foe(&game->view, subject(game)->id)->proof);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(subject(game)), 1);
}

TEST(a_nester_stays_beside_its_thing_and_of_two_as_near_goes_to_the_first)
{
    Game *game = duel("mind = nester", SAC, "pierce 1", "j . k . j\n. . . @ .\n");
    scene_play(game, ".");
    ck_assert(stands_at(subject(game), 1, 0));
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_STEPPED), 0);
}

TEST(a_nester_whose_thing_is_broken_hunts_at_once)
{
    Game *game = duel("mind = nester", "life = 1\ntraits = inert", "pierce 1",
                      "k . . . @ . . .\n. . . . . . . .\n");
    world_add_monster(&game->world, content_find(game->world.content, DEF_MONSTER, "second"),
                      (Hex){4, 1});
    scene_play(game, "b");
    ck_assert(stands_at(subject(game), 1, 0));
}

TEST(a_body_with_no_head_lies_still_and_does_not_take_the_player_for_one)
{
    Game *game = duel("", "life = 1\nmind = trailer\ntraits = inert", "pierce 1", "@ . . . j\n");
    scene_play(game, ".l");
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
}

TEST(a_body_meets_a_trap_before_it_can_declare)
{
    Game *game =
        duel(STILL, "life = 1\nmind = trailer\nattack = range 7, fuse 2 / target: pierce 1",
             "pierce 1", "@ k ^ j\n");
    scene_play(game, ".");
    ck_assert(game->world.actor_count == 2 && times_told(game, EVENT_DECLARED) == 0);
}

TEST(a_shelter_shows_as_soon_as_it_comes_into_sight)
{
    Game *game = duel(STILL "traits = sheltered", SAC, "pierce 1", "@ + k j\n");
    scene_play(game, "l");
    ck_assert(game->view.foes[0].proof);
}
