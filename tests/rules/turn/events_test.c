/* Events are the whole account of a turn, and the view lists every threat. */
#include "support/props.h"
#include "support/test.h"

static bool passes(const Game *game, const Event *event, int nth, Hex hex)
{
    return nth < event->hex_count && hex_equal(event_hexes(&game->view.events, event)[nth], hex);
}

TEST(a_lunge_is_a_step_then_a_blow_then_a_death)
{
    Game *game = stage("carry = lunger\n@ . N\n");
    scene_play(game, "l");
    const Event *step = event_told(game, EVENT_STEPPED, 0);
    const Event *blow = event_told(game, EVENT_BLOW, 0);
    const Event *death = event_told(game, EVENT_DIED, 0);
    ck_assert(step < blow && blow < death && death->phase == PHASE_PLAYER);
    ck_assert(step->who.id == PLAYER_ID && passes(game, step, 0, (Hex){0, 0}) &&
              passes(game, step, 1, (Hex){1, 0}));
    ck_assert(death->who.id == PLAYER_ID && death->means == MEANS_WEAPON);
    ck_assert(hex_equal(death->whom.at, (Hex){2, 0}));
    ck_assert_str_eq(death->whom.look.name, "gnat");
}

TEST(a_kill_by_the_room_says_how_and_who_caused_it)
{
    Game *game = stage("@ P :\n");
    scene_play(game, "pl");
    const Event *slide = event_told(game, EVENT_SLID, 0);
    const Event *fall = event_told(game, EVENT_FELL, 0);
    ck_assert(slide < fall && passes(game, slide, 1, (Hex){2, 0}));
    ck_assert(fall->means == MEANS_FALL && fall->who.id == PLAYER_ID);
    game = stage("@ N #\n");
    scene_play(game, "pl");
    ck_assert(hex_equal(event_told(game, EVENT_CRASHED, 0)->at, (Hex){2, 0}));
    ck_assert_int_eq(event_told(game, EVENT_DIED, 0)->means, MEANS_COLLISION);
}

TEST(a_step_out_of_sight_is_not_told)
{
    Game *game = stage("@ # . . T\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->view.events.count, 0);
}

TEST(a_foe_is_sighted_once)
{
    Game *game = stage("@ + . P\n");
    scene_play(game, "l");
    ck_assert_int_eq(event_told(game, EVENT_SIGHTED, 0)->whom.id, stage_foe(game, 0)->id);
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_SIGHTED), 0);
}

TEST(a_fuse_and_a_blow_on_one_hex_are_both_kept_and_both_their_owners)
{
    Game *game = stage_with(MONSTER("wyrm", "life = 9\nmind = rooted\n"
                                            "attack roast = fuse 2, cooldown 9 / lane 3: scorch 8\n"
                                            "attack snap = lane 3: damage 1"),
                            "w = monster wyrm hunting\n@ w\n");
    const View *view = &game->view;
    ActorId wyrm = stage_foe(game, 0)->id;
    scene_play(game, ".");
    const Threat *roast = view_threat_of(view, wyrm, NULL);
    ck_assert(roast->delay == 2 && roast->damage == 8 && roast->aims_at_you);
    ck_assert_int_eq(view_mark_at(view, view->player.at)->owner, wyrm);
    scene_play(game, ".");
    ck_assert_ptr_nonnull(view_threat_of(view, wyrm, view_threat_of(view, wyrm, NULL)));
    ck_assert(view->mark_count == 2 && scene_damage_at(view, view->player.at, 1) == 9);
    scene_play(game, ".");
    ck_assert(was_told(game, "The wyrm roasts you for 8."));
    ck_assert(passes(game, event_told(game, EVENT_BOLT, 0), 0, view->player.at));
}

TEST(a_death_that_was_previewed_is_told_though_the_step_hid_it)
{
    Game *game = stage("G N @ .\n# # # .\n# # # .\n");
    stage_foe(game, 0)->facing = DIRECTION_E;
    scene_play(game, ".n");
    ck_assert(game->result.kills == 1 && was_told(game, "The gnat dies."));
    ck_assert_int_eq(game->view.foe_count, 0);
}

TEST(each_command_has_only_its_own_hexes)
{
    Game *game = stage("@ . .\n");
    scene_play(game, "ll");
    ck_assert_int_eq(game->view.events.hex_count, 2);
}

TEST(only_an_area_that_could_harm_another_is_shown)
{
    ck_assert_int_eq(
        times_told(stage_reading("own ring 1: heal 1 / self: pierce 1", "@ .\n"), EVENT_BLAST), 0);
}

TEST(an_area_is_shown_where_it_was_seen_at_the_start_or_is_seen_now_and_not_otherwise)
{
    Game *game = stage_reading("lane 1: lay smoke / lane 3: pierce 1", "@ . . .\n");
    ck_assert_int_eq(event_told(game, EVENT_BOLT, times_told(game, EVENT_BOLT) - 1)->hex_count, 3);
    game = stage_with(TERRAIN("geyser", "g", "on turn = fuse 1 / target: pierce 1"), "@ # g\n");
    scene_play(game, "..");
    ck_assert_int_eq(game->view.events.count, 0);
}

static Turn watched(Game *game)
{
    Turn turn = stage_turn(game);
    turn.events = &game->view.events;
    turn.events->count = turn.events->hex_count = 0;
    return turn;
}

TEST(pictures_take_at_most_half_of_a_turns_events_and_all_of_its_hexes)
{
    Game *game = stage("@\n");
    const Hex hexes[EVENT_HEXES_MAX / EVENT_MAX * 4] = {{0, 0}};
    Turn turn = watched(game);
    for (int i = 0; i < EVENT_MAX; i++) {
        turn_show(&turn, (Event){.kind = EVENT_BLAST}, hexes, 1);
    }
    ck_assert_int_eq(turn.events->count, EVENT_MAX / 2);
    turn = watched(game);
    for (int i = 0; i < EVENT_MAX; i++) {
        turn_show(&turn, (Event){.kind = EVENT_BLAST}, hexes, COUNT_OF(hexes));
    }
    ck_assert_int_eq(turn.events->hex_count, EVENT_HEXES_MAX);
}

TEST(a_foe_is_named_after_it_leaves_sight_only_until_marks_have_landed)
{
    Game *game = stage("P @ .\n");
    Turn turn = watched(game);
    stage_foe(game, 0)->now.witnessed = true;
    turn_set_terrain(&turn, (Hex){1, 0}, TERRAIN_ID_WALL);
    world_move_actor(turn.world, turn.player, (Hex){2, 0});
    ck_assert_int_eq(turn_party(&turn, stage_foe(game, 0)).id, stage_foe(game, 0)->id);
    turn.phase = PHASE_AFTER;
    ck_assert_int_eq(turn_party(&turn, stage_foe(game, 0)).id, NO_ACTOR);
}

TEST(a_foe_with_one_life_is_told_of_when_it_is_sent_reeling)
{
    ck_assert_int_eq(times_told(stage_reading("own ring 1: spin 1", "@ N\n"), EVENT_MOVED), 1);
}
