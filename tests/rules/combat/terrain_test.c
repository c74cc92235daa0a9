#include <stdio.h>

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
