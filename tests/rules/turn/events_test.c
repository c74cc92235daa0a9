/* Events are the whole account of a turn, and the view lists every threat. */
#include "support/props.h"
#include "support/test.h"

static const Event *nth_of(const Game *game, EventKind kind, int nth)
{
    const Events *events = &game->view.events;
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].kind == kind && nth-- == 0) {
            return &events->list[i];
        }
    }
    ck_abort_msg("no such event of kind %d", kind);
}

static bool passes(const Game *game, const Event *event, int nth, Hex hex)
{
    return nth < event->hex_count && hex_equal(event_hexes(&game->view.events, event)[nth], hex);
}

TEST(a_lunge_is_a_step_then_a_blow_then_a_death)
{
    Game *game = stage("carry = lunger\n@ . N\n");
    scene_play(game, "l");
    const Event *step = nth_of(game, EVENT_STEPPED, 0);
    const Event *blow = nth_of(game, EVENT_BLOW, 0);
    const Event *death = nth_of(game, EVENT_DIED, 0);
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
    const Event *slide = nth_of(game, EVENT_SLID, 0);
    const Event *fall = nth_of(game, EVENT_FELL, 0);
    ck_assert(slide < fall && passes(game, slide, 1, (Hex){2, 0}));
    ck_assert(fall->means == MEANS_FALL && fall->who.id == PLAYER_ID);
    game = stage("@ N #\n");
    scene_play(game, "pl");
    ck_assert(hex_equal(nth_of(game, EVENT_CRASHED, 0)->at, (Hex){2, 0}));
    ck_assert_int_eq(nth_of(game, EVENT_DIED, 0)->means, MEANS_COLLISION);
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
    ck_assert_int_eq(nth_of(game, EVENT_SIGHTED, 0)->whom.id, stage_foe(game, 0)->id);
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
    ck_assert(view->mark_count == 2 && view_damage_at(view, view->player.at, 1) == 9);
    scene_play(game, ".");
    ck_assert(was_told(game, "The wyrm roasts you for 8."));
    ck_assert(passes(game, nth_of(game, EVENT_BOLT, 0), 0, view->player.at));
}

TEST(a_death_that_was_previewed_is_told_though_the_step_hid_it)
{
    Game *game = stage("G N @ .\n# # # .\n# # # .\n");
    stage_foe(game, 0)->facing = DIRECTION_E;
    scene_play(game, ".n");
    ck_assert(game->result.kills == 1 && was_told(game, "The gnat dies."));
    ck_assert_int_eq(game->view.foe_count, 0);
}
