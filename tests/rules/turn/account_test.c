/* The account of a turn: who did what to whom, and by which path. */

#include "support/props.h"
#include "support/test.h"

static const Event *only(const Game *game, EventKind kind)
{
    const Event *event = game->view.events.list;
    ck_assert_int_eq(times_told(game, kind), 1);
    while (event->kind != kind) {
        event++;
    }
    return event;
}

/* Whether an event's hexes are those of the first row from one x to another. */
static bool runs_along(const Game *game, const Event *event, int from, int to)
{
    const Hex *hexes = event_hexes(&game->view.events, event);
    bool same = event->hex_count == abs(to - from) + 1;
    for (int i = 0; i < event->hex_count && same; i++) {
        same = hex_equal(hexes[i], (Hex){from < to ? from + i : from - i, 0});
    }
    return same;
}

TEST(a_lunge_is_a_step_a_swing_and_a_blow)
{
    Game *game = stage("carry = lunger\n@ . P\n");
    scene_play(game, "l");
    ck_assert(runs_along(game, only(game, EVENT_STEPPED), 0, 1));
    ck_assert_int_eq(only(game, EVENT_STEPPED)->who.id, PLAYER_ID);
    ck_assert(runs_along(game, only(game, EVENT_BLAST), 2, 2));
    const Event *blow = only(game, EVENT_BLOW);
    ck_assert(blow->means == MEANS_WEAPON && blow->phase == PHASE_PLAYER && blow->amount == 4);
    ck_assert(blow->whom.id == stage_foe(game, 0)->id && blow->whom.at.x == 2);
}

TEST(a_shove_has_every_hex_of_its_slide_and_a_crash_has_the_obstacle)
{
    Game *game = stage_with(ITEM("ram", "charm", "shove = 4"), "carry = ram\n@ P . . . #\n");
    scene_play(game, "pl");
    const Event *slid = only(game, EVENT_SLID);
    ck_assert(runs_along(game, slid, 1, 4));
    ck_assert(slid->who.id == PLAYER_ID && slid->whom.id == stage_foe(game, 0)->id);
    ck_assert_int_eq(only(game, EVENT_CRASHED)->at.x, 5);
}

TEST(a_leap_has_its_two_ends_and_a_throw_its_flight)
{
    Game *game = stage_with(ITEM("rope", "missile", "throw = range 6 / self: leap"),
                            "carry = rope\n@ . . . .\n");
    stage_throw(game, "rope", 4, 0);
    ck_assert_int_eq(only(game, EVENT_LEAPT)->hex_count, 2);
    ck_assert(runs_along(game, only(game, EVENT_FLEW), 1, 4));
}

TEST(a_bolt_runs_from_its_owner_as_blows_land_and_monsters_move_after)
{
    Game *game = stage("@ . . G . . . S\n");
    scene_play(game, "..");
    const Event *bolt = only(game, EVENT_BOLT);
    ck_assert(runs_along(game, bolt, 2, 0) && bolt->at.x == 3);
    ck_assert_int_eq(bolt->phase, PHASE_LANDING);
    ck_assert_int_eq(only(game, EVENT_STEPPED)->phase, PHASE_AFTER);
}

TEST(a_pull_a_swap_and_a_turning_floor_each_show_who_slid)
{
    Game *game = stage("f = monster fisher hunting\n@ . . f\n");
    scene_play(game, "..");
    ck_assert(runs_along(game, only(game, EVENT_SLID), 0, 2));
    game = stage_with(ITEM("page", "scroll", "use = own ring 1: swap"), "carry = page\n@ P\n");
    stage_use(game, "page");
    ck_assert_int_eq(times_told(game, EVENT_SLID) + times_told(game, EVENT_LEAPT), 2);
    game = stage("carry = whirl\n@ P\n. .\n");
    stage_use(game, "whirl");
    ck_assert_int_eq(only(game, EVENT_SLID)->hex_count, 2);
}

TEST(a_death_says_by_what_means_it_came)
{
    static const struct {
        const char *level, *keys;
        EventKind kind;
        Means means;
    } DEATHS[] = {{"@ N\n", "l", EVENT_DIED, MEANS_BUMP},
                  {"@ N\n", "pl", EVENT_DIED, MEANS_COLLISION},
                  {"@ N :\n", "pl", EVENT_FELL, MEANS_FALL},
                  {"@ N G\n", "..", EVENT_DIED, MEANS_MONSTER}};
    for (int i = 0; i < COUNT_OF(DEATHS); i++) {
        Game *game = stage(DEATHS[i].level);
        scene_play(game, DEATHS[i].keys);
        ck_assert_int_eq(only(game, DEATHS[i].kind)->means, DEATHS[i].means);
    }
}

TEST(what_moves_out_of_sight_is_not_told)
{
    Game *game = stage("w = monster thug wandering facing e\n@ # w . . . . .\n");
    for (int turn = 0; turn < 4; turn++) {
        scene_play(game, ".");
        ck_assert_int_eq(game->view.events.count, 0);
    }
}

TEST(a_fall_names_whoever_caused_it)
{
    Game *game = stage("b = monster bellows hunting\n: @ . b\n");
    scene_play(game, "..");
    ck_assert_str_eq(game->view.ending.story, "The bellows sends you into a chasm.");
    game = stage_with(ITEM("page", "scroll", "use = self: lay chasm"), "carry = page\n@ .\n");
    stage_use(game, "page");
    ck_assert_str_eq(game->view.ending.story, "You fall into a chasm.");
}

TEST(giving_up_ends_the_run_in_no_time)
{
    Game *game = stage("@ T\n");
    scene_do(game, (Command){.kind = COMMAND_GIVE_UP});
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_GAVE_UP);
    ck_assert_str_eq(game->view.ending.story, "You give up the descent.");
    ck_assert_int_eq(game->view.turn, 1);
}

TEST(wading_passes_no_turn_unasked_while_anything_is_afoot)
{
    static const Status ILLS[] = {STATUS_SWIFT, STATUS_POISONED};
    for (int i = 0; i < COUNT_OF(ILLS); i++) {
        Game *game = stage("@ ~ .\n");
        stage_player(game)->statuses[ILLS[i]] = 9;
        scene_play(game, "l");
        ck_assert_int_eq(game->view.turn, 3 - i);
    }
    Game *game = stage("carry = keg\n@ ~ . . . .\n");
    stage_throw(game, "keg", 5, 0);
    scene_play(game, "l");
    ck_assert_int_le(game->view.turn, 4);
    game = stage("@ ~ . .\n");
    level_set_cloud(&game->world.level, (Hex){2, 0}, TERRAIN_ID_FIRE, 4);
    scene_play(game, "l");
    ck_assert_int_eq(game->view.turn, 2);
}

TEST(a_bump_chooses_the_foe_to_keep_facing)
{
    Game *game = stage("P @ P\n");
    scene_play(game, "h.");
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_W);
}

TEST(a_hold_passes_by_itself_for_eight_turns_at_most)
{
    Game *game = stage("@\n");
    stage_player(game)->statuses[STATUS_HELD] = 99;
    scene_play(game, ".");
    ck_assert_int_eq(game->view.turn, 1 + 1 + 8);
}

TEST(a_hold_does_not_pass_by_itself_beside_a_cloud_on_any_side)
{
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        Game *game = stage(". . .\n. @ .\n. . .\n");
        Hex hex = hex_step(stage_player(game)->at, side);
        stage_cloud(game, hex.x, hex.y, "web", 9);
        stage_player(game)->statuses[STATUS_HELD] = 5;
        scene_play(game, ".");
        ck_assert_int_eq(game->view.turn, 2);
    }
}

TEST(a_hold_does_not_pass_by_itself_while_one_fuse_burns_or_one_attack_is_declared)
{
    Game *game = stage_reading("fuse 9 / ring 3: pierce 1", "@ ~\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->view.turn, 3);

    game = stage("@ . . . . G\n# # # . # #\n");
    stage_player(game)->statuses[STATUS_HELD] = 9;
    stage_cloud(game, 3, 1, "smoke", 4);
    scene_play(game, ".");
    ck_assert(game->view.foe_count == 0 && game->view.turn == 2);
}
