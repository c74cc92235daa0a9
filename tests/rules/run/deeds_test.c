#include "rules/run/deeds.h"

#include "base/text.h"
#include "preview/previewer.h"
#include "support/omened.h"
#include "support/props.h"
#include "support/test.h"

#define POST "[monster post]\nglyph = p\nlife = 2\nmind = rooted\n"
#define RITE(needs) POST "[reward r]\nitems = javelin 2\n[rite r]\nreward = r\nneeds = " needs "\n"
#define LEGEND "p = monster post hunting\n"

TEST(deeds_are_counted_by_how_they_were_done)
{
    Game *game = scene_with(POST, LEGEND "p @ p :\n");
    scene_play(game, ".plh");
    const int *deeds = game->view.journey.level_deeds;
    static const int EXPECTED[DEED_COUNT] = {
        [DEED_TURNS] = 3,      [DEED_WAITS] = 1,      [DEED_PUSHES] = 1,
        [DEED_BUMPS] = 1,      [DEED_KILLS] = 2,      [DEED_OWN_KILLS] = 1,
        [DEED_BUMP_KILLS] = 1, [DEED_ROOM_KILLS] = 1, [DEED_FALL_KILLS] = 1,
    };
    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        REQUIRE(deeds[deed] == EXPECTED[deed], "%s is %d", DEED_NAMES[deed], deeds[deed]);
    }
}

TEST(a_rite_shows_its_progress_and_pays_once_when_it_is_kept)
{
    Game *game = omened_rite(scene_with(RITE("kills>=2, turns <= 9"), LEGEND "p @ p\n"), "r");
    scene_play(game, "l");
    ck_assert_str_eq(game->view.rite_progress, "kills 1/2, 8 turns to spare");
    scene_play(game, "h");
    ck_assert(game->view.journey.rite == RITE_KEPT && omened_told(game, EVENT_RITE_KEPT));
    scene_play(game, ".");
    ck_assert_int_eq(game->world.hero.pack[scene_slot(game, "javelin")].count, 2);
}

TEST(a_rite_is_broken_for_good_when_a_tally_passes_its_limit)
{
    Game *game = omened_rite(scene_with(RITE("kills >= 1, waits = 0"), LEGEND "@ p\n"), "r");
    scene_play(game, ".");
    ck_assert(omened_told(game, EVENT_RITE_BROKEN));
    scene_play(game, "l");
    ck_assert(game->view.journey.rite == RITE_BROKEN && game->world.hero.item_count == 0);
}

TEST(a_robber_runs_for_the_stair_and_is_gone)
{
    Game *game = omened_rite(scene("r = monster grave_robber hunting\n@ . r . . >\n"), "robber");
    scene_play(game, "........");
    ck_assert_int_eq(game->view.journey.rite, RITE_BROKEN);
    ck_assert_ptr_null(scene_monster(game, "grave_robber", 0));
    ck_assert_int_eq(game->view.journey.run_deeds[DEED_KILLS], 0);
}

#define CHAPEL "g = monster post hunting guardian\nm = monster pilgrim life 1\nm @ g _\n"

TEST(a_pilgrim_who_is_spared_earns_a_second_boon)
{
    Game *game = omened_rite(scene_with(POST, CHAPEL), "pilgrim");
    scene_play(game, "l");
    ck_assert_ptr_null(scene_monster(game, "pilgrim", 0));
    scene_play(game, "ll");
    for (int i = 0; i < 2; i++) {
        scene_do(game, (Command){.kind = COMMAND_CHOOSE});
    }
    ck_assert(game->world.hero.boon_count == 2 && game->view.shrine == SHRINE_SPENT);
}

TEST(a_pilgrim_who_is_killed_breaks_the_rite)
{
    Game *game = omened_rite(scene_with(POST, CHAPEL), "pilgrim");
    scene_play(game, "h");
    ck_assert_int_eq(game->view.journey.rite, RITE_BROKEN);
}

static bool warns_of_rite(const Game *game, Command command)
{
    Previewer *previewer = preview_new(game->world.content);
    preview_begin(previewer, &game->view);
    Preview preview = preview_command(previewer, command);
    preview_free(previewer);
    return preview.warning_count > 0 && preview.warnings[0].kind == WARNING_RITE;
}

TEST(a_preview_says_which_acts_would_break_the_rite)
{
    const Command east = {.kind = COMMAND_STEP, .direction = DIRECTION_E};
    const Command west = {.kind = COMMAND_STEP, .direction = DIRECTION_W};
    const Command wait = {.kind = COMMAND_WAIT};
    Game *game = omened_rite(scene_with(POST, CHAPEL), "pilgrim");
    ck_assert(warns_of_rite(game, west) && !warns_of_rite(game, east) &&
              !warns_of_rite(game, wait));
    game = omened_rite(scene_with(POST, LEGEND ". @ p\n"), "dance");
    ck_assert(!warns_of_rite(game, west) && warns_of_rite(game, east) && warns_of_rite(game, wait));
}

TEST(props_are_counted_until_they_change_and_a_vigil_while_it_is_stood_hunted)
{
    Game *game = omened_rite(scene("b = terrain cold_beacon\n@ b b\n"), "beacons");
    scene_play(game, "l");
    ck_assert_int_eq(game->view.journey.rite, RITE_OPEN);
    scene_play(game, "l");
    ck_assert_int_eq(game->view.journey.rite, RITE_KEPT);

    game = omened_rite(scene_with(POST, LEGEND "v = terrain vigil_stone\n@ v p\n"), "vigil");
    scene_play(game, "l.l.");
    ck_assert_int_eq(game->view.journey.level_deeds[DEED_VIGIL], 3);
}

static bool has_feat(const Game *game, const char *id)
{
    return journey_has_feat(&game->view.journey, omened_id(game->world.content, DEF_FEAT, id));
}

TEST(a_feat_is_judged_over_its_own_span_and_never_in_a_trial)
{
    Content *content = scene_load("[feat t]\nwithin = turn\nneeds = turns >= 2\n"
                                  "[feat r]\nneeds = turns >= 2\n"
                                  "[feat l]\nwithin = level\nneeds = turns = 2\n"
                                  "[feat w]\nwithin = win\nneeds = turns >= 2\n");
    for (int trial = 0; trial <= 1; trial++) {
        Terms terms = PLAIN_TERMS;
        terms.depth = trial;
        Game *game = game_start(content, 1, 0, terms);
        omened_reach_way(game, 0);
        scene_play(game, "..");
        ck_assert(has_feat(game, "r") == !trial && omened_told(game, EVENT_FEAT) == !trial);
        ck_assert(!has_feat(game, "l"));
        scene_play(game, ">");
        ck_assert(has_feat(game, "l") == !trial && !has_feat(game, "t") && !has_feat(game, "w"));
        game_free(game);
    }
    content_free(content);
}

TEST(gauges_are_read_from_the_world)
{
    Game *game =
        omened_rite(stage_with("[rite r]\nreward = favour\nprops = ash 2\nneeds = props = 0\n",
                               "g = monster post guardian\n` @ ` g\n"),
                    "r");
    game->world.journey.terms.rank = 3;
    int deeds[DEED_COUNT];
    deeds_read(&game->world, game->world.journey.level_deeds, deeds);
    ck_assert(deeds[DEED_GUARDIANS] == 1 && deeds[DEED_RANK] == 3 && deeds[DEED_PROPS] == 2);
}

TEST(a_kill_by_a_wall_is_no_bump_and_an_act_that_takes_no_time_is_no_turn)
{
    Game *game = stage("@ N\n");
    scene_play(game, "pl");
    scene_do(game, (Command){.kind = COMMAND_GIVE_UP});
    const int *deeds = game->world.journey.run_deeds;
    ck_assert(deeds[DEED_BUMP_KILLS] == 0 && deeds[DEED_TURNS] == 1);
}

TEST(a_keeper_counts_as_slain_though_another_dies_after_it)
{
    Game *game =
        stage_with(MONSTER("king", "life = 1\nunique = yes"),
                   "carry = mower\nk = monster king hunting keeper\n. N .\n. @ k\n. . N\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->world.journey.run_deeds[DEED_KEEPER_KILLS], 1);
}

#define QUARRY(needs)                          \
    MONSTER("hare", "life = 1\nmind = bolter") \
    "[rite r]\nreward = favour\nquarry = hare\nneeds = " needs "\n"

TEST(a_quarry_has_fled_once_it_is_on_a_way_on_and_that_is_counted_once)
{
    Game *game =
        omened_rite(stage_with(QUARRY("turns >= 99"), "h = monster hare hunting\n@ h . >\n"), "r");
    scene_play(game, ".");
    ck_assert_int_eq(game->world.actor_count, 2);
    scene_play(game, ".");
    ck_assert(was_told(game, "The hare is away down the stair."));
    scene_play(game, ".");
    const int *deeds = game->world.journey.run_deeds;
    ck_assert(deeds[DEED_QUARRY_FLED] == 1 && deeds[DEED_QUARRY_SLAIN] == 0);
}

TEST(a_kept_rite_is_counted_and_the_quarry_that_it_frees_is_not_slain)
{
    Game *game = omened_rite(stage_with(QUARRY("turns >= 1"), "h = monster hare\n@ # h\n"), "r");
    scene_play(game, "..");
    const Journey *journey = &game->world.journey;
    ck_assert(journey->level_deeds[DEED_RITES] == 1 && journey->run_deeds[DEED_RITES] == 1);
    ck_assert_int_eq(journey->run_deeds[DEED_QUARRY_SLAIN], 0);
}

TEST(a_rite_and_its_quarry_are_left_behind_with_their_level)
{
    Game *game = omened_rite(stage_with(QUARRY("turns >= 99"), "h = monster hare\n@ > # h\n"), "r");
    scene_play(game, "l>");
    ck_assert(game->world.journey.rite == RITE_NONE && game->world.journey.quarry == NO_ACTOR);
}

TEST(a_feat_of_a_win_is_judged_on_leaving_by_the_gate)
{
    Content *content = scene_load("[feat w]\nwithin = win\nneeds = life >= 1\n");
    Game *game = game_start(content, 1, 0, PLAIN_TERMS);
    omened_reach_way(game, 0);
    game->world.place.omen = OMEN_ID_FLIGHT;
    game->world.hero.crowned = true;
    scene_play(game, ">");
    ck_assert(has_feat(game, "w") && times_told(game, EVENT_ESCAPED) == 1);
    ck_assert_str_eq(game->view.ending.story,
                     "You leave by the barrow's own gate, with its crown.");
    game_free(game);
    content_free(content);
}

TEST(the_first_feat_of_the_data_can_be_earned_but_none_past_the_most)
{
    char data[128];
    text_format(data, sizeof data, "[feat %s]\nneeds = turns >= 1\n",
                content_id(scene_content(), DEF_FEAT, 0));
    for (int full = 0; full <= 1; full++) {
        Game *game = stage_with(data, "@ >\n");
        Journey *journey = &game->world.journey;
        game->world.practice = false;
        for (; journey->feat_count < full * JOURNEY_MAX_FEATS; journey->feat_count++) {
            journey->feats[journey->feat_count] = 1;
        }
        game_play(game, (Command){.kind = COMMAND_WAIT});
        ck_assert_int_eq(journey_has_feat(journey, 0), !full);
    }
}

TEST(a_rite_that_is_over_shows_no_progress)
{
    Game *game = omened_rite(scene_with(RITE("turns >= 1"), "@\n"), "r");
    scene_play(game, ".");
    ck_assert(game->view.rite.name && game->view.rite_progress[0] == '\0');
}
