/* Shields, armour and charms. */
#include "hex/sight.h"
#include "support/tactic.h"

static const char GHOUL[] = "g = monster ghoul hunting\n"
                            "@ g";

/* What the subject adds to a stat of one who wears it. */
static int gain_of(Stat stat)
{
    int worn = actor_stat(world_player(&tactic_scene("@")->world), stat);
    return worn - actor_stat(world_player(&tactic_without("@")->world), stat);
}

/* What a ghoul's first blow takes off a player who wears the subject, and off one who does not. */
static void expect_softer_blow(void)
{
    tactic_without(GHOUL);
    int bare = tactic_play("..");
    tactic_scene(GHOUL);
    ck_assert_int_lt(tactic_play(".."), bare);
}

TACTIC(kite_shield, softens_a_blow_but_is_noisy)
{
    expect_softer_blow();
    ck_assert_int_lt(actor_stat(tactic_player(), STAT_STEALTH), 0);
}

TACTIC(tower_shield, softens_a_blow_but_costs_breath)
{
    expect_softer_blow();
    ck_assert_int_lt(gain_of(STAT_BREATH), 0);
}

TACTIC(spiked_targe, hardens_a_collision)
{
    tactic_scene("@ D #\n");
    tactic_play("pl");
    ck_assert(scene_wounds(tactic_dummy(0)) > COLLISION_DAMAGE);
}

TACTIC(mirror_guard, exposes_whoever_strikes_it)
{
    expect_softer_blow();
    ck_assert(actor_is(tactic_find("ghoul"), STATUS_EXPOSED));
}

TACTIC(padded_coat, adds_life)
{
    ck_assert_int_gt(gain_of(STAT_LIFE), 0);
}

TACTIC(chain_mail, softens_a_blow)
{
    expect_softer_blow();
}

TACTIC(tomb_plate, stands_firm_at_an_edge)
{
    tactic_scene("b = monster boar hunting\n"
                 ": @ . b");
    ck_assert_int_gt(tactic_play(".."), 0);
    ck_assert(tactic_is_at(tactic_player(), 0, 0));
}

TACTIC(moth_cloak, passes_a_sentry_at_a_distance)
{
    const char *level = "g = monster ghoul watching\n"
                        "@ . . . . . . g";
    tactic_without(level);
    tactic_play(".");
    ck_assert_int_eq(tactic_find("ghoul")->awareness, AWARENESS_HUNTING);
    tactic_scene(level);
    tactic_play(".");
    ck_assert_int_eq(tactic_find("ghoul")->awareness, AWARENESS_WATCHING);
}

TACTIC(drake_hide, stands_in_fire)
{
    Game *game = tactic_scene("@");
    level_set_cloud(&game->world.level, tactic_player()->at, TERRAIN_ID_FIRE, 9);
    ck_assert_int_eq(tactic_play(".."), 0);
}

TACTIC(eelskin, crosses_water_at_a_walk)
{
    Game *game = tactic_scene("@ ~ ~");
    tactic_play("lll");
    ck_assert_int_eq(game->view.turn, 1 + 3);
}

TACTIC(thorn_mail, pricks_whoever_strikes_it)
{
    expect_softer_blow();
    ck_assert_int_gt(scene_wounds(tactic_find("ghoul")), 0);
}

TACTIC(dancing_silk, trades_life_for_breath)
{
    ck_assert_int_gt(gain_of(STAT_BREATH), 0);
    ck_assert_int_lt(gain_of(STAT_LIFE), 0);
}

TACTIC(wolf_tooth, bites_a_foe_that_is_about_to_strike)
{
    tactic_scene("@ . A\n");
    tactic_play(".l");
    ck_assert(scene_wounds(tactic_find("gunner")) > 0);
}

TACTIC(raven_quill, crosses_chasms_and_traps)
{
    tactic_scene("@ : ^");
    ck_assert_int_eq(tactic_play("lll"), 0);
}

TACTIC(hawk_eye, throws_to_the_edge_of_sight)
{
    tactic_without("carry = hawk_eye, javelin\n@ . . . . . . D");
    tactic_item(COMMAND_THROW, "javelin", SIGHT_RADIUS);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(ram_horn, stuns_only_with_a_wall_to_push_from)
{
    tactic_scene("@ D");
    tactic_play("pl");
    ck_assert(!actor_is(tactic_dummy(0), STATUS_STUNNED));
    tactic_scene("# @ D");
    tactic_play("pl");
    ck_assert(actor_is(tactic_dummy(0), STATUS_STUNNED));
}

TACTIC(goat_hoof, springs_no_trap)
{
    tactic_scene("@ ^");
    ck_assert_int_eq(tactic_play("l"), 0);
}

TACTIC(hourglass, makes_a_drink_take_no_time)
{
    tactic_without("carry = hourglass, quicksilver\n"
                   "@ S\n");
    tactic_play(".");
    tactic_item(COMMAND_USE, "quicksilver", 0);
    ck_assert(scene_wounds(tactic_player()) == 0 && actor_has_intent(tactic_find("striker")));
}

TACTIC(grave_candle, lights_those_beside_the_victim)
{
    tactic_scene("@ N D\n");
    tactic_play("l");
    ck_assert(actor_is(tactic_dummy(0), STATUS_BURNING));
}

TACTIC(saints_bone, wards_only_the_wounded)
{
    const char *a_while = "....................";
    tactic_scene("@");
    tactic_play(a_while);
    ck_assert(!actor_is(tactic_player(), STATUS_WARDED));
    tactic_player()->life = 1;
    tactic_play(a_while);
    ck_assert(actor_is(tactic_player(), STATUS_WARDED));
}
