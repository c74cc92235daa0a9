/* What the player cannot see harms them only through a mark, so every preview here is exact. */
#include "preview/previewer.h"
#include "rules/turn/foresight.h"
#include "rules/turn/play.h"
#include "support/props.h"
#include "support/test.h"

static const Command WAIT = {.kind = COMMAND_WAIT};
static const Command EAST = {.kind = COMMAND_STEP, .direction = DIRECTION_E};

/* Plays a command, and holds it to what was previewed. */
static Preview play_as_previewed(Game *game, Command command)
{
    Previewer *previewer = preview_new(game->world.content);
    preview_begin(previewer, &game->view);
    Preview promised = preview_command(previewer, command);
    preview_free(previewer);
    scene_do(game, command);
    ck_assert_int_eq(game->result.harm, promised.harm);
    ck_assert_int_eq(game->result.dealt, promised.dealt);
    ck_assert(game->result.kills == promised.kills && game->result.fatal == promised.fatal);
    return promised;
}

static void hide_all_behind(Game *game, Hex hex)
{
    DefId fungus = content_find(game->world.content, DEF_TERRAIN, "fungus");
    level_set_terrain(&game->world.level, hex, fungus);
    Error error;
    ck_assert(game_resume(game, &error) && game->view.foe_count == 0);
}

#define IMP MONSTER("imp", "life = 9\non hurt blast = if escorted / target: pierce 30")

TEST(an_escort_counts_only_if_it_is_in_sight)
{
    Game *game = stage_with(IMP, "I = monster imp on fungus\n@ I P\n");
    ck_assert_int_eq(play_as_previewed(game, EAST).harm, 0);
    game = stage_with(IMP, "I = monster imp\n@ I P\n");
    ck_assert(play_as_previewed(game, EAST).fatal);
}

TEST_EACH(terrain_that_strikes_by_itself_marks_first_seen_or_not, 2)
{
    Game *game = stage_with(TERRAIN("geyser", "(", "on turn scald = own disc 2: pierce 3"),
                            nth ? "@ \" (\n" : "@ . (\n");
    ck_assert_int_eq(play_as_previewed(game, WAIT).harm, 0);
    ck_assert_int_eq(scene_damage_at(&game->view, game->view.player.at, 1), 3);
    ck_assert_int_eq(play_as_previewed(game, WAIT).harm, 3);
}

TEST(what_an_unseen_victim_does_in_return_is_marked)
{
    Game *game = stage_with(MONSTER("puff", "life = 1\non death pop = disc 3: pierce 5")
                                ITEM("popper", "scroll", "use read = own disc 2: pierce 1"),
                            "carry = popper\np = monster puff\n@ \" p\n");
    Preview promised = play_as_previewed(game, (Command){.kind = COMMAND_USE});
    ck_assert(promised.harm == 0 && promised.unsure);
    ck_assert_int_eq(game->world.actor_count, 1);
    ck_assert_int_eq(play_as_previewed(game, WAIT).harm, 5);
}

TEST(a_blow_from_out_of_sight_is_previewed_after_armour)
{
    Game *game = stage_with(ITEM("hide", "armour", "armour = 1"), "carry = hide\n@ . G\n");
    scene_play(game, ".");
    hide_all_behind(game, (Hex){1, 0});
    int marked = scene_damage_at(&game->view, game->view.player.at, 1);
    ck_assert_int_eq(play_as_previewed(game, WAIT).harm, marked - 1);
}

TEST(marks_give_away_the_mirror_that_bends_them)
{
    Game *game = stage("L . . / . .\n"
                       ". . . . . .\n"
                       ". . . . . @\n");
    scene_play(game, ".");
    DefId fungus = content_find(game->world.content, DEF_TERRAIN, "fungus");
    level_set_terrain(&game->world.level, (Hex){4, 1}, fungus);
    game->view.spots[grid_index(&game->view.grid, (Hex){3, 0})] = (Spot){.known = KNOWN_NOT};
    Error error;
    ck_assert(game_resume(game, &error));
    ck_assert_int_eq(view_spot(&game->view, (Hex){3, 0}).known, KNOWN_REMEMBERED);
    ck_assert_int_eq(play_as_previewed(game, WAIT).harm, 1);
}

TEST(an_attack_with_no_mark_in_sight_spares_one_who_opens_a_door_to_it)
{
    Game *game = stage("d = monster dragon hunting\n"
                       "@ ' . d\n");
    scene_play(game, ".pl");
    ck_assert_int_eq(play_as_previewed(game, EAST).harm, 0);
}

TEST(the_player_is_thrown_no_further_than_they_could_see)
{
    Game *game = stage("B . @ \" :\n");
    scene_play(game, ".");
    ck_assert(!play_as_previewed(game, WAIT).fatal);
    ck_assert(stands_at(stage_player(game), 3, 0));
}

TEST(a_foe_that_is_pushed_out_of_sight_loses_its_aim_and_goes_on)
{
    Game *game = stage("f = monster thug hunting on fungus\n@ f :\n");
    scene_play(game, ".");
    Preview promised = play_as_previewed(game, (Command){.kind = COMMAND_PUSH});
    ck_assert(promised.harm == 0 && promised.unsure);
    ck_assert_int_eq(game->world.actor_count, 1);
}

static int harm_of_blink_before_a_witch(Hex target)
{
    Game *game = stage("carry = blink_wand\n"
                       "   @ . . W\n"
                       "  . . | .\n"
                       " . . . .\n"
                       ". . . .\n");
    scene_play(game, ".");
    return play_as_previewed(game, (Command){.kind = COMMAND_FIRE, .target = target}).harm;
}

TEST(an_attack_follows_only_along_a_line_that_the_player_could_see)
{
    ck_assert_int_gt(harm_of_blink_before_a_witch((Hex){1, 0}), 0);
    ck_assert_int_eq(harm_of_blink_before_a_witch((Hex){3, 3}), 0);
}

TEST(a_recall_gets_away_though_something_unseen_stands_on_the_entrance)
{
    Game *game = stage("carry = recall_scroll\nP # @ T\n. # # #\n");
    game->world.arrival = (Hex){0, 0};
    scene_play(game, ".");
    ck_assert_int_eq(play_as_previewed(game, (Command){.kind = COMMAND_USE}).harm, 0);
    ck_assert(stands_at(stage_player(game), 0, 1));
}

TEST(what_an_unseen_monster_does_as_marks_land_waits_and_then_happens_at_once)
{
    Game *game = stage_imp("mind = rooted\non step = if escorted / self: reveal\nattack = lane 4: "
                           "pierce 1 / self: recoil 1",
                           "T @ . I . P\n");
    scene_play(game, ".");
    stage_cloud(game, 2, 0, "smoke", 3);
    scene_play(game, ".");
    const Event *answer = event_told(game, EVENT_REVEALED, 0);
    ck_assert(answer->phase == PHASE_AFTER && times_told(game, EVENT_REVEALED) == 1);
}

TEST(a_kindness_reaches_the_unseen_only_once_marks_have_landed)
{
    Game *game = stage_reading("own disc 2: heal 1", "@ \" P\n");
    stage_foe(game, 0)->life--;
    Turn turn = stage_turn(game);
    play_act(&turn, (Command){.kind = COMMAND_USE});
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
    play_answer(&turn, (Command){.kind = COMMAND_USE});
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(what_a_monster_does_on_waking_is_marked_even_if_a_blow_woke_it)
{
    Game *game =
        stage_imp("mind = rooted\non wake = target: pierce 2", "z = monster imp asleep\n@ z\n");
    ck_assert_int_eq(play_as_previewed(game, EAST).harm, 0);
    ck_assert_int_eq(play_as_previewed(game, WAIT).harm, 2);
}

TEST(what_the_player_does_on_stepping_needs_no_fuse)
{
    Game *game = stage_wearing("on step = own ring 1: pierce 1", "@ . P\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
}

TEST(a_wall_out_of_sight_is_not_known)
{
    Turn turn = stage_turn(stage("@ # . #\n"));
    ck_assert(foresight_knew(&turn, (Hex){1, 0}) && !foresight_knew(&turn, (Hex){3, 0}));
}

TEST(a_line_that_the_player_has_blocked_no_longer_carries_a_curse)
{
    Game *game = stage("@ ' . W\n");
    scene_play(game, ".");
    Turn turn = stage_turn(game);
    ck_assert(foresight_has_line(&turn, (Hex){3, 0}));
    turn_set_terrain(&turn, (Hex){1, 0}, TERRAIN_ID_DOOR);
    ck_assert(!foresight_has_line(&turn, (Hex){3, 0}));
}

TEST(a_line_through_a_corner_is_sure_if_either_side_of_it_is_clear)
{
    for (int y = 0; y <= 1; y++) {
        Turn turn = stage_turn(stage("@ . .\n. . .\n"));
        turn_set_terrain(&turn, (Hex){1, y}, TERRAIN_ID_WALL);
        ck_assert(foresight_has_line(&turn, (Hex){2, 1}));
    }
}

TEST(a_lane_or_a_beam_that_comes_back_from_out_of_sight_hits_only_once_marks_have_landed)
{
    static const char *const SHOTS[] = {"lane 7: pierce 1", "beam 7: pierce 1"};
    for (int i = 0; i < COUNT_OF(SHOTS); i++) {
        Game *game = stage_reading(
            SHOTS[i], "wrap = yes\ng = terrain groove\nP @ g g g g g g g g g g g g g g g g g g\n");
        ck_assert_int_eq(event_told(game, EVENT_HURT, 0)->phase, PHASE_AFTER);
    }
}

TEST(a_blast_hits_those_in_sight_at_once_though_it_covers_the_unseen_too)
{
    Game *game = stage_reading("own disc 3: pierce 1", "P . . @ \" .\n");
    ck_assert_int_eq(event_told(game, EVENT_HURT, 0)->phase, PHASE_PLAYER);
}

TEST_EACH(a_marked_lane_that_an_opened_door_lets_round_the_level_is_not_foreseen, 2)
{
    Game *game = stage_imp("mind = rooted\nattack = lane 17: pierce 3",
                           nth ? "wrap = yes\nP I @ + . . . . . . . . . . . . . .\n"
                               : "wrap = yes\nP I @ + . . . . # . . . . . . . . .\n");
    scene_play(game, ".");
    Preview promised = play_as_previewed(game, EAST);
    ck_assert(promised.harm == 3 && promised.dealt == 0);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 3 * nth);
}

TEST_EACH(an_unmarked_blow_that_crosses_the_unseen_is_not_foreseen, 4)
{
    static const char *const ATTACKS[] = {
        "mind = rooted\nattack = range 5 / target: pierce 1 / lane 3 allies: pierce 2",
        "mind = rooted\nattack = range 5 / target: pierce 1 / own ring 3 allies: pierce 2"};
    bool walled = nth >= 2;
    Game *game = stage_imp(ATTACKS[nth % 2], "I . . P @\n");
    scene_play(game, ".");
    level_set_terrain(&game->world.level, (Hex){1, 0}, walled ? TERRAIN_ID_WALL : TERRAIN_ID_FLOOR);
    stage_cloud(game, 2, 0, "smoke", 3);
    stage_look(game);
    Preview promised = play_as_previewed(game, WAIT);
    ck_assert(promised.harm == 1 && promised.dealt == 0);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), walled ? 0 : 2);
}

TEST(a_marked_blast_lands_across_the_unseen)
{
    Game *game = stage_imp("mind = rooted\nattack = own ring 4: pierce 2", "I . . . @\n");
    scene_play(game, ".");
    stage_cloud(game, 3, 0, "smoke", 3);
    stage_look(game);
    ck_assert_int_eq(play_as_previewed(game, WAIT).harm, 2);
}

TEST_EACH(nobody_is_knocked_into_a_summons_that_unseen_minions_may_leave_no_room_for, 2)
{
    Game *game = stage_imp("mind = rooted\non hurt = far lane 2: summon post 1 / target: shove 1",
                           "I @ . . # P P P P\n");
    for (int i = 1; i <= 4 && nth; i++) {
        stage_foe(game, i)->summoner = stage_foe(game, 0)->id;
    }
    Command west = {.kind = COMMAND_STEP, .direction = DIRECTION_W};
    ck_assert_int_eq(play_as_previewed(game, west).harm, 0);
    ck_assert(stands_at(stage_player(game), 2, 0));
    ck_assert_int_eq(times_told(game, EVENT_APPEARED), 1 - nth);
}

TEST_EACH(a_charge_from_out_of_sight_comes_only_once_marks_have_landed, 2)
{
    Game *game = stage("B . . . @ .\n");
    scene_play(game, ".");
    if (nth) {
        stage_cloud(game, 2, 0, "smoke", 3);
        stage_look(game);
    }
    play_as_previewed(game, WAIT);
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
    ck_assert_int_eq(event_told(game, EVENT_STEPPED, 0)->phase, nth ? PHASE_AFTER : PHASE_LANDING);
}

TEST(ground_out_of_sight_is_changed_only_once_marks_have_landed)
{
    Game *game = stage_with(ITEM("flood", "scroll", "use read = lane 3: lay water"),
                            "carry = flood\n@ \" . .\n");
    Turn turn = stage_turn(game);
    play_act(&turn, (Command){.kind = COMMAND_USE});
    ck_assert(has_terrain(game, 1, 0, "water") && !has_terrain(game, 2, 0, "water"));
    play_answer(&turn, (Command){.kind = COMMAND_USE});
    ck_assert(has_terrain(game, 2, 0, "water") && has_terrain(game, 3, 0, "water"));
}

TEST(one_that_is_bound_out_of_sight_shares_a_wound_only_once_marks_have_landed)
{
    Game *game = stage_imp("mind = rooted\ntraits = bound", "@ I # I\n");
    Turn turn = stage_turn(game);
    play_act(&turn, EAST);
    ck_assert(scene_wounds(stage_foe(game, 0)) > 0 && scene_wounds(stage_foe(game, 1)) == 0);
    play_answer(&turn, EAST);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), scene_wounds(stage_foe(game, 0)));
}

TEST(a_foe_is_sent_to_an_entrance_out_of_sight_only_once_marks_have_landed)
{
    Game *game = stage_with(ITEM("hook", "scroll", "use read = own ring 1: recall"),
                            "carry = hook\n. # @ G\n");
    game->world.arrival = (Hex){0, 0};
    scene_play(game, ".");
    Preview promised = play_as_previewed(game, (Command){.kind = COMMAND_USE});
    ck_assert(promised.unsure && promised.harm == 4 && stands_at(stage_foe(game, 0), 0, 0));
}

TEST(a_veil_hides_all_that_is_out_of_sight_from_any_rule)
{
    Game *game = stage("@ \" ~ P\n");
    Turn turn = stage_turn(game);
    foresight_begin(&turn);
    foresight_veil(&turn);
    ck_assert(level_is(turn.level, (Hex){2, 0}, TERRAIN_SOLID));
    ck_assert(!world_actor_at(turn.world, (Hex){3, 0}) && !level_contains(turn.level, (Hex){3, 0}));
    turn_set_terrain(&turn, (Hex){2, 0}, TERRAIN_ID_FLOOR);
    level_unveil(turn.level);
    ck_assert(has_terrain(game, 2, 0, "water") && world_actor_at(turn.world, (Hex){3, 0}));
}

TEST(the_players_own_fuse_strikes_where_it_is_marked_whatever_their_traits)
{
    Game *game = stage_wearing("traits = echoes\non step = fuse 1 / disc 1: pierce 2", "@ .\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_damage_at(&game->view, game->view.player.at, 1), 2);
    ck_assert_int_eq(play_as_previewed(game, WAIT).harm, 2);
}
