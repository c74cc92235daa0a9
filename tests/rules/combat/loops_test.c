/* No few acts, repeated, win a fight for nothing. */
#include "support/props.h"
#include "support/test.h"

static Refusal push_east(Game *game)
{
    return game_play(game, (Command){.kind = COMMAND_PUSH, .direction = DIRECTION_E});
}

TEST(a_foe_that_is_pushed_three_times_digs_in_and_strikes)
{
    Game *game = stage("@ . T\n");
    for (int i = 0; i < GRUDGE_LIMIT; i++) {
        scene_play(game, ".pl");
    }
    ck_assert(was_told(game, "The thug is steadfast."));
    scene_play(game, ".");
    ck_assert_int_eq(push_east(game), REFUSAL_STEADFAST);
    scene_play(game, ".");
    ck_assert_int_gt(scene_wounds(&game->view.player), 0);
    scene_play(game, ".");
    ck_assert_int_eq(push_east(game), REFUSAL_NONE);
}

#define PINS ITEM("pin", "charm", "traits = returning\non shoot pin = target foes: held 2")

TEST_EACH(no_foe_can_be_pinned_for_ever, 2)
{
    Game *game =
        stage_with(PINS MONSTER("king", "life = 200\nunique = yes\nattack hit = lane 1: damage 3"),
                   nth ? "carry = pin, stone\nk = monster king hunting\n@ . . k\n"
                       : "carry = pin, stone\n@ . . T\n");
    for (int i = 0; i < 9; i++) {
        Hex at = stage_foe(game, 0)->at;
        stage_throw(game, "stone", at.x, at.y);
    }
    ck_assert_int_gt(scene_wounds(&game->view.player), 0);
}

TEST(a_wait_that_spends_breath_gives_none)
{
    Game *game = stage_with(ITEM("ward", "charm", "on brace = cost 1 / self: warded 3"),
                            "carry = ward\n@ . P\n");
    scene_play(game, "..");
    ck_assert_int_eq(game->view.player.breath, actor_stat(&game->view.player, STAT_BREATH) - 2);
}

TEST(a_cooldown_counts_the_acts_between_two_uses)
{
    Game *game = stage_with(ITEM("spike", "charm", "on guard = cooldown 2 / target: damage 1"),
                            "carry = spike\n@ P\n");
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 2);
}

TEST(what_was_thrown_comes_back_only_once_the_fight_is_over)
{
    Game *game = stage("carry = stone\nN @ . . .\n");
    stage_throw(game, "stone", 4, 0);
    scene_play(game, ".h");
    ck_assert_int_eq(game->view.hero.item_count, 0);
    scene_play(game, ".");
    ck_assert(game->view.hero.item_count == 1 && game->world.item_count == 0);
}

TEST(a_cooldown_is_not_spent_on_nobody)
{
    Game *game =
        stage_with(ITEM("quake", "charm", "on wait = cooldown 9 / own ring 1 foes: damage 1"),
                   "carry = quake\n@ . P\n");
    scene_play(game, ".l.");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
}

TEST_EACH(caltrops_stop_a_charge_but_not_a_keepers, 2)
{
    Game *game = stage_with(
        MONSTER("ox", "life = 50\nunique = yes\nattack gore = lane 4: damage 1 / self: charge 4"),
        nth ? "o = monster ox hunting\no . @ . .\n. . . . .\n" : "B . @ . .\n. . . . .\n");
    scene_play(game, ".");
    level_set_cloud(&game->world.level, (Hex){3, 0},
                    content_find(game->world.content, DEF_TERRAIN, "caltrops"), 9);
    scene_play(game, "b");
    ck_assert(stands_at(stage_foe(game, 0), 3 + nth, 0));
}

TEST(a_reaction_does_not_set_itself_off)
{
    Game *game = stage_wearing("on step = self: reveal, recoil 1", "@ . . . . .\n");
    scene_play(game, "l");
    ck_assert(times_told(game, EVENT_REVEALED) == 1 && stands_at(stage_player(game), 2, 0));
}

TEST(two_reactions_answer_each_other_once)
{
    Game *game = stage_with(ITEM("thorn", "charm", "on hurt = target: pierce 1")
                                MONSTER("imp", "life = 50\non hurt = target: pierce 1"),
                            "carry = thorn\nI = monster imp hunting\n@ I\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 1);
}

TEST(a_reaction_goes_on_from_kill_to_kill_and_from_foe_to_foe)
{
    Game *game = stage_wearing("on kill = ring 1 foes: pierce 1", "@ N N N N\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->result.kills, 4);
    game = stage_wearing("on collide = far lane 1 foes: shove 1", "@ P P P #\n");
    scene_play(game, "pl");
    ck_assert_int_eq(times_told(game, EVENT_CRASHED), 1);
}

TEST(a_trap_goes_on_from_hex_to_hex_but_springs_once_on_each)
{
    Game *game =
        stage_with(TERRAIN("spring", "(", "on enter = target: reveal, shove 1"), "@ ( ( . .\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), 3, 0));
    game = stage_with(TERRAIN("spring", "(", "on enter = target: reveal, shove 1"),
                      "wrap = yes\n@ ( ( ( ( ( ( ( ( ( ( ( ( ( (\n");
    level_set_terrain(&game->world.level, (Hex){0, 0},
                      content_find(game->world.content, DEF_TERRAIN, "spring"));
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 15);
}
