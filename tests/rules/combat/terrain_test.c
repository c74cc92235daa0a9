#include <stdio.h>

#include "rules/combat/terrain.h"
#include "support/props.h"
#include "support/test.h"

static bool is_alight(const Game *game, int x)
{
    return level_tile(&game->world.level, (Hex){x, 0}).cloud == TERRAIN_ID_FIRE;
}

TEST(fire_runs_a_hex_a_turn_both_ways_and_across_the_seam)
{
    Game *game = stage("carry = torch\n"
                       "wrap = yes\n"
                       ", , , , . @ . . . . . . . , ,\n");
    scene_do(game, (Command){.kind = COMMAND_THROW, .target = {1, 0}});
    ck_assert(is_alight(game, 0) && is_alight(game, 2) && !is_alight(game, 3) &&
              !is_alight(game, 14));
    scene_play(game, ".");
    ck_assert(is_alight(game, 3) && is_alight(game, 14) && !is_alight(game, 13));
    scene_play(game, "........................");
    ck_assert_int_eq(game->world.level.restless, 0);
}

TEST(water_quenches)
{
    Game *game = stage("@ ~\n");
    world_player(&game->world)->statuses[STATUS_BURNING] = 5;
    scene_play(game, "l");
    ck_assert(!actor_is(&game->view.player, STATUS_BURNING));
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
}

TEST(wading_takes_two_turns_but_in_peace_one_key)
{
    Game *game = stage("@ ~ ~ .\n");
    scene_play(game, "lll");
    ck_assert_int_eq(game->view.turn, 1 + 5);

    game = stage("@ ~ ~ . P\n");
    scene_play(game, "l");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_STEP}), REFUSAL_HELD);
    scene_play(game, ".l");
}

TEST(water_slows_a_monster_too)
{
    Game *game = stage("T ~ ~ ~ . . @\n");
    scene_play(game, "....");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
}

TEST(a_monster_goes_round_a_trap_but_can_be_pushed_into_it)
{
    Game *game = stage(" T ^ ^ . @\n"
                       ". . . . .\n");
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);

    game = stage("@ P ^\n");
    scene_play(game, "pl");
    ck_assert_int_gt(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_cloud_acts_each_turn_as_ground_does)
{
    Game *game =
        scene_with("[terrain balm]\nglyph = b\nlasts = 9\non turn = target: heal 1\n", "@");
    DefId balm = content_find(game->world.content, DEF_TERRAIN, "balm");
    level_set_cloud(&game->world.level, game->view.player.at, balm, 9);
    world_player(&game->world)->life = 1;
    scene_play(game, "..");
    ck_assert_int_eq(game->view.player.life, 3);
}

#define GROUNDS                                                                         \
    TERRAIN("nails", "n", "flags = trap\ntrodden = floor\non enter = target: pierce 3") \
    TERRAIN("coals", "c", "flags = hot\non enter = target: pierce 3")                   \
    TERRAIN("mud", "m", "flags = slows")                                                \
    TERRAIN("fog", "f", "flags = spreads\nlasts = 7\nleaves = mist")                    \
    TERRAIN("mist", "f", "lasts = 2\non enter = target: pierce 3")                      \
    ITEM("fogger", "missile", "throw = range 5 / target: lay fog")                      \
    ITEM("mister", "missile", "throw = range 5 / target: lay mist")

static Game *on_grounds(const char *traits, const char *level)
{
    char data[1024];
    char text[256];
    snprintf(data, sizeof data, GROUNDS ITEM("boots", "charm", "traits = %s"), traits);
    snprintf(text, sizeof text, "carry = boots, fogger, mister\n%s", level);
    return stage_with(data, text);
}

static const struct {
    const char *traits, *level;
    int wounds;
    bool slowed;
} CROSSINGS[] = {
    {"hands", "@ n P\n", 3, false},      {"flies", "@ n P\n", 0, false},
    {"surefooted", "@ n P\n", 0, false}, {"fireproof", "@ n P\n", 3, false},
    {"fireproof", "@ c P\n", 0, false},  {"surefooted", "@ c P\n", 3, false},
    {"hands", "@ ~ P\n", 0, true},       {"swims", "@ ~ P\n", 0, false},
    {"flies", "@ ~ P\n", 0, false},      {"surefooted", "@ ~ P\n", 0, true},
    {"swims", "@ m P\n", 0, true},       {"surefooted", "@ m P\n", 0, false},
};

TEST_EACH(ground_spares_those_whose_trait_answers_it, COUNT_OF(CROSSINGS))
{
    Game *game = on_grounds(CROSSINGS[nth].traits, CROSSINGS[nth].level);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), CROSSINGS[nth].wounds);
    ck_assert_int_eq(actor_is(stage_player(game), STATUS_HELD), CROSSINGS[nth].slowed);
    bool sprung = CROSSINGS[nth].level[2] == 'n' && CROSSINGS[nth].wounds > 0;
    ck_assert_int_eq(times_told(game, EVENT_SPRUNG), sprung);
    ck_assert_int_eq(has_terrain(game, 1, 0, "floor"), sprung);
}

TEST(a_cloud_reaches_what_flies)
{
    Game *game = on_grounds("flies", "@ .\n");
    stage_throw(game, "mister", 1, 0);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 3);
}

TEST(a_cloud_thins_as_it_spreads_stops_at_walls_and_leaves_its_successor)
{
    Game *game = on_grounds("hands", "@ . . . . . #\n");
    stage_throw(game, "fogger", 5, 0);
    static const int TURNS_LEFT[] = {0, 0, 0, 0, 4, 6, 0};
    for (int x = 0; x < COUNT_OF(TURNS_LEFT); x++) {
        ck_assert_int_eq(view_spot(&game->view, (Hex){x, 0}).cloud_turns, TURNS_LEFT[x]);
    }
    scene_play(game, ".....");
    ck_assert(has_terrain(game, 5, 0, "fog") && !has_terrain(game, 2, 0, "fog"));
    scene_play(game, "..");
    ck_assert(has_terrain(game, 5, 0, "mist"));
    scene_play(game, ".");
    ck_assert(!has_terrain(game, 5, 0, "mist"));
}

TEST(fire_burns_a_door_down_but_does_not_lie_on_a_wall_or_on_water)
{
    Game *game = stage_with(ITEM("page", "scroll", "use = own ring 1: lay fire"),
                            "carry = page\n# @ +\n. ~ .\n");
    stage_use(game, "page");
    ck_assert(has_terrain(game, 2, 0, "fire") && !has_terrain(game, 2, 0, "door"));
    ck_assert(!has_terrain(game, 0, 0, "fire") && !has_terrain(game, 1, 1, "fire"));
}

TEST(a_cloud_spreads_only_while_it_has_more_turns_than_the_drift_costs)
{
    for (int turns = 3; turns <= 4; turns++) {
        Game *game = on_grounds("hands", "@ . . .\n");
        stage_cloud(game, 3, 0, "fog", turns);
        scene_play(game, ".");
        ck_assert_int_eq(has_terrain(game, 2, 0, "fog"), turns == 4);
    }
}

TEST(a_harmful_cloud_is_worth_waiting_out_for_four_turns_and_a_harmless_one_never)
{
    Game *game = on_grounds("hands", "@ . . .\n");
    stage_cloud(game, 1, 0, "mist", 4);
    stage_cloud(game, 2, 0, "mist", 5);
    stage_cloud(game, 3, 0, "fog", 1);
    for (int x = 1; x <= 3; x++) {
        ck_assert_int_eq(
            terrain_will_soon_clear(&game->world.level, stage_player(game), (Hex){x, 0}), x == 1);
    }
}

TEST(a_trap_harms_only_those_it_does_not_spare_and_unlike_coals_only_once)
{
    Game *game = on_grounds("flies", "@ n\n");
    ck_assert(!terrain_harms(&game->world.level, stage_player(game), (Hex){1, 0}));
    game = on_grounds("hands", "@ ^ c\n");
    scene_play(game, "l");
    ck_assert(!terrain_keeps_harming(&game->world.level, stage_player(game)));
    scene_play(game, "l");
    ck_assert(terrain_keeps_harming(&game->world.level, stage_player(game)));
}

TEST(wading_is_warned_of_to_the_player_alone_and_told_only_if_they_are_hunted)
{
    for (int hunted = 0; hunted <= 1; hunted++) {
        Game *game = stage(hunted ? "@ ~ . P\n" : "@ ~ .\n");
        scene_play(game, "l");
        ck_assert_int_eq(warning_given(game, WARNING_STATUS)->amount, 1);
        ck_assert_int_eq(was_told(game, "You are held up for a turn."), hunted);
    }

    Game *game = stage("@ P ~\n");
    scene_play(game, "pl");
    ck_assert_int_eq(game->result.warning_count, 0);
}

TEST(ground_acts_on_a_creature_with_one_life_as_on_any_other)
{
    Game *game = on_grounds("hands", "@ N n\n");
    scene_play(game, "pl");
    ck_assert_int_eq(game->world.actor_count, 1);
    game = stage_with(TERRAIN("acid", "a", "on stand = target: pierce 1"),
                      "n = monster gnat on acid\n@ . n\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->world.actor_count, 1);
}

TEST(a_chasm_does_not_act_on_one_that_it_has_swallowed)
{
    Game *game = stage_with(
        TERRAIN("well", "w", "flags = chasm\non enter = self: reveal\non stand = self: reveal"),
        "@ P w P\n");
    level_set_terrain(&game->world.level, (Hex){3, 0},
                      level_tile(&game->world.level, (Hex){2, 0}).terrain);
    scene_play(game, "pl");
    ck_assert(game->world.actor_count == 1 && times_told(game, EVENT_REVEALED) == 0);
}

TEST(a_trap_is_sprung_only_by_what_it_acts_on)
{
    Game *game = stage("@ ^\n");
    scene_play(game, "l.");
    ck_assert_int_eq(times_told(game, EVENT_SPRUNG), 0);
}

TEST(a_cloud_of_one_turn_is_still_a_cloud)
{
    Game *game =
        stage_with(TERRAIN("puff", "p", "lasts = 1") ITEM("page", "scroll", "use = self: lay puff"),
                   "carry = page\n@\n");
    stage_use(game, "page");
    ck_assert(has_terrain(game, 0, 0, "floor"));
}

TEST(dry_ground_puts_out_no_fire_and_water_clears_no_other_cloud)
{
    ck_assert(has_terrain(stage_reading("own ring 1: lay fire, lay ash", "@ .\n"), 1, 0, "fire"));
    ck_assert(has_terrain(stage_reading("own ring 1: lay web, lay water", "@ .\n"), 1, 0, "web"));
}

TEST(what_the_ground_does_comes_before_a_status_bites)
{
    Game *game = stage_with(TERRAIN("spa", "s", "on stand = target: cure"), "@ s\n");
    stage_player(game)->statuses[STATUS_BURNING] = 5;
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
}

TEST(what_a_death_by_a_status_sets_off_happens_in_that_turn)
{
    Game *game = stage_imp("mind = rooted\non death = self: reveal", "@ . I\n");
    stage_foe(game, 0)->life = 1;
    stage_foe(game, 0)->statuses[STATUS_BURNING] = 2;
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
}

TEST(a_guarded_shrine_says_how_many_guard_it_and_no_other_ground_does)
{
    Game *game = stage("g = monster post hunting guardian\n@ . _ g\n");
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_SHRINE_GUARDED), 0);
    scene_play(game, "l");
    ck_assert_int_eq(event_told(game, EVENT_SHRINE_GUARDED, 0)->amount, 1);
}
