/* What each boon makes of a kill, a dodge, a wound or an item. */
#include "support/tactic.h"

TACTIC(bloodlust, carries_one_kill_into_the_next)
{
    tactic_without("D @ D");
    tactic_dummy(0)->life = 1;
    tactic_play("hl");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("D @ D");
    tactic_dummy(0)->life = 1;
    tactic_play("hl");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(momentum, makes_steps_free_after_a_kill)
{
    tactic_scene("carry = sabre\n"
                 "D @ D");
    tactic_dummy(0)->life = 1;
    tactic_play("h");
    tactic_player()->breath = 0;
    tactic_play("u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(dread, scatters_those_beside_the_victim)
{
    tactic_scene("g = monster ghoul hunting\n"
                 " g .\n"
                 "@ D");
    tactic_play(".");
    tactic_dummy(0)->life = 1;
    ck_assert_int_eq(tactic_play("l"), 0);
}

TACTIC(funeral_pyre, lights_those_beside_the_victim)
{
    tactic_scene("@ D D");
    tactic_dummy(0)->life = 1;
    tactic_play("l");
    ck_assert(actor_is(tactic_dummy(0), STATUS_BURNING));
}

TACTIC(vanishing, hides_you_from_archers)
{
    tactic_scene("a = monster bone_archer hunting\n"
                 "D @ . . . a");
    tactic_dummy(0)->life = 1;
    ck_assert_int_eq(tactic_play("h."), 0);
    ck_assert(actor_is(tactic_player(), STATUS_HIDDEN));
}

TACTIC(matador, strengthens_the_blow_after_a_dodge)
{
    tactic_without("t = monster troll hunting\n"
                   "@ t");
    tactic_play(".ub");
    int plain = scene_wounds(tactic_find("troll"));
    tactic_scene("t = monster troll hunting\n"
                 "@ t");
    tactic_play(".ub");
    ck_assert_int_gt(scene_wounds(tactic_find("troll")), plain);
}

TACTIC(tripwire, stuns_what_lunges_after_you)
{
    tactic_scene("s = monster skeleton hunting\n"
                 "@ s");
    tactic_play(".u");
    ck_assert(actor_is(tactic_find("skeleton"), STATUS_STUNNED));
}

TACTIC(riposte, answers_a_blocked_blow)
{
    tactic_without("carry = buckler\n"
                   "s = monster skeleton hunting\n"
                   "@ s");
    tactic_play("..");
    int plain = scene_wounds(tactic_find("skeleton"));
    tactic_scene("carry = buckler\n"
                 "s = monster skeleton hunting\n"
                 "@ s");
    tactic_play("..");
    ck_assert_int_gt(scene_wounds(tactic_find("skeleton")), plain);
}

TACTIC(second_wind, turns_a_wound_into_breath)
{
    tactic_without("t = monster troll hunting\n"
                   "@ t");
    tactic_player()->breath = 0;
    tactic_play("ll");
    int plain = tactic_player()->breath;
    tactic_scene("t = monster troll hunting\n"
                 "@ t");
    tactic_player()->breath = 0;
    tactic_play("ll");
    ck_assert_int_gt(tactic_player()->breath, plain);
}

TACTIC(soft_step, gets_closer_to_a_sleeper)
{
    tactic_without("s = monster skeleton asleep\n"
                   "@ . . s");
    tactic_play("l");
    ck_assert_int_eq(tactic_find("skeleton")->awareness, AWARENESS_HUNTING);
    tactic_scene("s = monster skeleton asleep\n"
                 "@ . . s");
    tactic_play("l");
    ck_assert_int_eq(tactic_find("skeleton")->awareness, AWARENESS_ASLEEP);
}

TACTIC(strong_arm, throws_harder)
{
    tactic_without("carry = javelin\n"
                   "@ . . D");
    tactic_item(COMMAND_THROW, "javelin", 3);
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("carry = javelin\n"
                 "@ . . D");
    tactic_item(COMMAND_THROW, "javelin", 3);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(grenadier, widens_a_blast)
{
    tactic_without("carry = firebomb\n"
                   "@ . . . . . D");
    tactic_item(COMMAND_THROW, "firebomb", 4);
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("carry = firebomb\n"
                 "@ . . . . . D");
    tactic_item(COMMAND_THROW, "firebomb", 4);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(pinning_shot, holds_its_target)
{
    tactic_scene("carry = javelin\n"
                 "t = monster troll hunting\n"
                 "@ . . t");
    tactic_item(COMMAND_THROW, "javelin", 3);
    ck_assert_int_eq(tactic_range(tactic_find("troll")), 3);
}

TACTIC(fading_shot, steps_back_from_a_throw)
{
    tactic_scene("carry = javelin\n"
                 "@ . D");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert(tactic_is_at(tactic_player(), -1, 0));
}

TACTIC(bold_toast, covers_a_drink)
{
    tactic_scene("carry = fury_flask\n"
                 "s = monster skeleton hunting\n"
                 "@ s");
    tactic_play(".");
    tactic_item(COMMAND_USE, "fury_flask", 0);
    ck_assert_int_eq(scene_wounds(tactic_player()), 0);
}

TACTIC(herb_lore, makes_a_flask_go_further)
{
    tactic_without("carry = mending_flask\n"
                   "@");
    tactic_player()->life = 1;
    tactic_item(COMMAND_USE, "mending_flask", 0);
    int plain = tactic_player()->life;
    tactic_scene("carry = mending_flask\n"
                 "@");
    tactic_player()->life = 1;
    tactic_item(COMMAND_USE, "mending_flask", 0);
    ck_assert_int_gt(tactic_player()->life, plain);
}

TACTIC(tinker, fills_wands_on_the_way_down)
{
    Game *game = tactic_scene("carry = sling 1\n@ >");
    game->world.practice = false;
    tactic_play("l>");
    ck_assert_int_gt(game->world.hero.pack[scene_slot(game, "sling")].count, 1);
}
