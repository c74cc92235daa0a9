#include <stdio.h>

#include "support/props.h"
#include "support/test.h"

TEST(a_shield_covers_the_front_and_a_flank_blow_does_more)
{
    const int expected[] = {4 + FLANK_BONUS - 1, 4 + FLANK_BONUS - 1, 1, 1, 1, 4 + FLANK_BONUS - 1};
    for (Direction facing = DIRECTION_E; facing <= DIRECTION_NE; facing++) {
        Game *game = stage("carry = lunger\n"
                           "@ . A\n");
        stage_foe(game, 0)->facing = facing;
        scene_play(game, "l");
        ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), expected[facing]);
    }
}

TEST(a_sleeper_crept_up_on_takes_double)
{
    Game *game = stage("carry = lunger\n"
                       "z = monster post asleep facing e\n"
                       "@ . . z .\n");
    scene_play(game, "ll");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), (4 + FLANK_BONUS) * AMBUSH_FACTOR);
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
}

TEST(the_players_shield_meets_only_the_foe_that_they_face)
{
    Game *game = stage("carry = lid\n"
                       "T @ T\n");
    scene_play(game, ".l");
    ck_assert_int_eq(scene_wounds(&game->view.player), 2 + 3);
}

TEST(a_death_is_explained_and_final)
{
    Game *game = stage("@ T\n");
    world_player(&game->world)->life = 2;
    scene_play(game, "..");
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_DIED);
    ck_assert_str_eq(game->view.ending.cause, "thug");
    ck_assert_str_eq(game->view.ending.story, "The thug hits you for 3; you had 2 life left.");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_WAIT}), REFUSAL_RUN_OVER);
}

TEST(gear_that_adds_life_heals_nothing)
{
    Game *game = stage("carry = padding\n"
                       "@ .\n");
    Command toggle = {.kind = COMMAND_EQUIP, .slot = 0};
    scene_do(game, toggle);
    scene_do(game, toggle);
    ck_assert_int_eq(scene_wounds(&game->view.player), 5);
}

TEST(a_death_by_a_fuse_names_its_cause_and_what_hampered_the_player)
{
    Game *game = stage("@ . . M\n");
    scene_play(game, ".");
    world_player(&game->world)->life = 4;
    world_player(&game->world)->statuses[STATUS_HELD] = 9;
    scene_play(game, "..");
    ck_assert_str_eq(game->view.ending.story,
                     "The mortar shells you for 5; you had 4 life left. You were held.");
}

TEST(nothing_is_told_after_the_players_death)
{
    Game *game = stage("P @ B\n");
    scene_play(game, ".");
    world_player(&game->world)->life = 2;
    stage_foe(game, 0)->life = 1;
    scene_play(game, ".");
    ck_assert_str_eq(log_message(&game->view.log, 0)->text, "You die.");
}

TEST(a_ward_that_is_spent_says_so)
{
    Game *game = stage("@ . . M\n");
    world_player(&game->world)->statuses[STATUS_WARDED] = 9;
    scene_play(game, "...");
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    ck_assert(was_told(game, "Your ward takes the blow."));
}

TEST(what_a_monster_drops_is_told)
{
    Game *game = stage("m = monster miser hunting\n"
                       "@ m\n");
    scene_play(game, "l");
    ck_assert(was_told(game, "The miser drops the stone."));
}

TEST(a_monsters_burning_is_told_only_when_it_kills)
{
    Game *game = stage("@ . P\n");
    stage_foe(game, 0)->life = 2;
    stage_foe(game, 0)->statuses[STATUS_BURNING] = 2;
    scene_play(game, ".");
    ck_assert_int_eq(game->view.events.count, 0);
    scene_play(game, ".");
    ck_assert(was_told(game, "The post takes 1 from the burning."));
}

TEST(the_damage_shown_for_a_blow_at_the_player_is_what_they_would_lose)
{
    Game *game = stage("carry = lid\n"
                       "G . @ T\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->view.threats[0].damage, 4);
    ck_assert_int_eq(game->view.threats[1].damage, 2);
    scene_play(game, ".");
    ck_assert_int_eq(game->result.harm, 4 + 2);
}

static const struct {
    const char *action; /* of the player's weapon, or its stats */
    const char *foe;    /* the lines of one that faces the player */
    const char *state;
    int damage;
} BLOWS[] = {
    {"on bump = target: damage 2", "armour = 5", "hunting", 1},
    {"on bump = target: damage 5", "armour = 1\nblock = 1", "hunting", 3},
    {"on bump = target: damage 2", "block = 5", "hunting", 0},
    {"on bump = target: damage 2", "block = 5", "asleep", 2 * AMBUSH_FACTOR},
    {"on bump = target: damage 4", "block = 5", "watching", 4 * AMBUSH_FACTOR - 5},
    {"on bump = target: drain 4", "armour = 1", "hunting", 3},
    {"on bump = target: pierce 2", "armour = 5\nblock = 5", "hunting", 2},
    {"on bump = target: scorch 2", "armour = 5\nblock = 5", "hunting", 2},
    {"on bump = target: scorch 2", "traits = fireproof", "hunting", 0},
    {"on bump = target: pierce 2", "traits = fireproof", "hunting", 2},
    {"on bump = disc 1 foes: damage 2", "block = 5", "hunting", 2},
    {"on bump = own disc 1: damage 2", "block = 5", "hunting", 0},
    {"on bump = target: exposed 2, damage 1", "block = 5", "hunting", 1 + EXPOSED_BONUS},
    {"on bump = target: warded 2, damage 4, damage 1", "", "hunting", 1},
    {"on bump = target: warded 2, damage 1, pierce 3", "block = 5", "hunting", 0},
    {"on bump = self: enraged 2 / target: damage 1", "", "hunting", 1 + ENRAGED_BONUS},
    {"power = 3\non bump = target: damage 1", "", "hunting", 4},
    {"power = -3\non bump = target: pierce 1", "", "hunting", 1},
    {"power = 3\nmissile = 3\nbackstab = 3", "", "hunting", 2},
    {"backstab = 3", "", "hunting facing e", 2 + FLANK_BONUS + 3},
};

TEST_EACH(a_blow_is_its_force_less_the_defences_that_meet_it, COUNT_OF(BLOWS))
{
    char data[512];
    char level[128];
    snprintf(data, sizeof data,
             ITEM("tool", "weapon", "%s") MONSTER("foe", "life = 50\nmind = rooted\n%s"),
             BLOWS[nth].action, BLOWS[nth].foe);
    snprintf(level, sizeof level, "carry = tool\nf = monster foe %s\n@ f\n", BLOWS[nth].state);
    Game *game = stage_with(data, level);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), BLOWS[nth].damage);
}

TEST(a_blow_that_a_shield_stops_is_told_as_blocked_and_hurts_no_one)
{
    Game *game = stage_with(MONSTER("foe", "life = 9\nblock = 9\non hurt = self: reveal"),
                            "f = monster foe hunting\n@ f\n");
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_BLOCKED), 1);
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 0);
}

TEST(a_blow_of_one_is_told_as_a_blow)
{
    Game *game = stage_with(MONSTER("foe", "life = 9\narmour = 1\non hurt = self: reveal"),
                            "f = monster foe hunting\n@ f\n");
    scene_play(game, "l");
    ck_assert(was_told(game, "You hit the foe for 1."));
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
}

TEST(a_blow_gives_away_a_hidden_player)
{
    Game *game = stage("@ P\n");
    stage_player(game)->statuses[STATUS_HIDDEN] = 9;
    scene_play(game, "l");
    ck_assert(!actor_is(stage_player(game), STATUS_HIDDEN));
}

TEST_EACH(only_one_that_never_knew_of_the_player_dies_quietly, 2)
{
    Game *game =
        stage(nth ? "z = monster post asleep facing e\n@ N . z\n"
                  : "z = monster post asleep facing e\nn = monster gnat asleep\n@ n . z\n");
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, nth ? AWARENESS_HUNTING : AWARENESS_ASLEEP);
}

TEST(a_death_tells_of_the_whole_turn_and_of_the_want_of_breath)
{
    Game *game = stage("T @ T\n");
    scene_play(game, ".");
    stage_player(game)->life = 5;
    stage_player(game)->breath = 0;
    scene_play(game, "l");
    ck_assert_str_eq(game->view.ending.story, "The thug hits you for 3; you had 2 life left. That "
                                              "turn cost you 6 in all. You were out of breath.");
}

TEST(what_falls_into_a_chasm_does_nothing_as_it_dies)
{
    Game *game = stage_with(MONSTER("foe", "life = 9\non death = self: reveal"),
                            "f = monster foe hunting\n@ f :\n");
    scene_play(game, "pl");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 0);
}

TEST(a_kill_by_a_monster_gives_the_player_no_breath)
{
    Game *game = stage(". @ N G\n. . . .\n");
    scene_play(game, ".");
    stage_player(game)->breath = 0;
    scene_play(game, "b");
    ck_assert_int_eq(times_told(game, EVENT_DIED), 1);
    ck_assert_int_eq(stage_player(game)->breath, 0);
    ck_assert_int_eq(
        game->view.journal.kills[content_find(game->world.content, DEF_MONSTER, "gnat")], 1);
}

TEST(the_player_feels_half_of_a_blow_whatever_they_wear)
{
    Game *game = stage_with(ITEM("plate", "armour", "armour = 9"), "carry = plate, lid\n@ T\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_wounds(&game->view.player), (3 + 1) / 2);
}

TEST(a_stunned_foe_does_not_block)
{
    Game *game =
        stage_with(MONSTER("guard", "life = 50\nblock = 9"), "g = monster guard hunting\n@ g\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
    stage_foe(game, 0)->statuses[STATUS_STUNNED] = 2;
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 2);
}

TEST(a_fuse_names_the_monster_that_lit_it_even_once_that_is_dead)
{
    Game *game = stage("@ M\n");
    scene_play(game, ".");
    stage_foe(game, 0)->life = 1;
    scene_play(game, "l.");
    ck_assert(was_told(game, "The mortar shells you for 5."));
}

TEST(the_players_own_fuse_is_put_down_to_the_player)
{
    Game *game = stage("carry = keg\n@ . . N\n");
    stage_throw(game, "keg", 3, 0);
    scene_play(game, "..");
    const Event *death = event_told(game, EVENT_DIED, 0);
    ck_assert(death->who.id == PLAYER_ID && !death->who.look.name);
}

TEST(a_death_by_terrain_names_the_terrain_and_is_no_fall)
{
    Game *game = stage_with(TERRAIN("nails", "n", "on enter = target: pierce 3"), "@ n\n");
    stage_player(game)->life = 1;
    scene_play(game, "l");
    ck_assert_str_eq(game->view.ending.story, "You take 3 from the nails; you had 1 life left.");
    ck_assert(game->result.fatal && !game->result.falls);
    ck_assert_str_eq(game->result.killer, "nails");
    ck_assert(stage_reading("self: lay chasm", "@\n")->result.falls);
}

TEST(a_foe_that_is_killed_first_does_not_strike)
{
    Game *game = stage("@ T\n");
    scene_play(game, ".");
    stage_foe(game, 0)->life = 1;
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
}

TEST(a_thing_that_breaks_leaves_its_hex_free)
{
    Game *game = stage_imp("traits = inert", "@ I\n");
    stage_foe(game, 0)->life = 1;
    scene_play(game, "ll");
    ck_assert(game->world.actor_count == 1 && stands_at(stage_player(game), 1, 0));
}

TEST(feud_does_not_add_to_a_blow_of_the_terrain)
{
    Game *game = stage_with(ITEM("horn", "charm", "feud = 3")
                                TERRAIN("nails", "n", "on enter = target: pierce 1"),
                            "carry = horn\n@ P n\n");
    scene_play(game, "pl");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
}

TEST(the_players_shield_does_not_meet_a_blow_from_out_of_sight)
{
    Game *game = stage("carry = lid\n@ . G\n");
    scene_play(game, ".");
    stage_cloud(game, 1, 0, "smoke", 3);
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 4);
}

TEST(a_ward_takes_the_least_of_blows_and_its_loss_is_a_warning)
{
    Game *game = stage_imp("attack = lane 1: damage 1", "@ I\n");
    stage_player(game)->statuses[STATUS_WARDED] = 9;
    scene_play(game, "..");
    ck_assert(scene_wounds(stage_player(game)) == 0 && warning_given(game, WARNING_WARD));
}

TEST(an_act_is_foiled_if_any_blow_of_the_players_at_a_foe_does_nothing)
{
    static const struct {
        const char *lines, *level;
        bool foiled;
    } CASES[] = {
        {"", "@ A\n", true},
        {"on bump = target: pierce 1", "@ A\n", true},
        {"bump = 2", "@ A\n", false},
        {"", "@ P\n", false},
        {"traits = fireproof\non bump = self: scorch 1", "@ P\n", false},
        {"on bump = self: warded 9", "@ G\n", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = stage_wearing(CASES[i].lines, CASES[i].level);
        scene_play(game, ".l");
        REQUIRE(game->result.foiled == CASES[i].foiled, "case %d", i);
    }
}

TEST(a_foe_answers_a_blow_that_leaves_it_one_life)
{
    Game *game = stage_imp("on hurt = self: reveal", "@ I\n");
    stage_foe(game, 0)->life = 3;
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
}

TEST(the_bound_share_a_wound_only_among_themselves_and_to_their_last_life)
{
    Game *game = stage_imp("mind = rooted\ntraits = bound", "P @ I I\n");
    stage_foe(game, 1)->life = stage_foe(game, 2)->life = 1;
    scene_play(game, "h");
    ck_assert_int_eq(game->world.actor_count, 4);
    scene_play(game, "l");
    ck_assert(game->world.actor_count == 2 && times_told(game, EVENT_DIED) == 2);
}

TEST(the_bound_that_one_blast_kills_die_once_each)
{
    Game *game = stage_with(MONSTER("imp", "life = 1\ntraits = bound")
                                ITEM("page", "scroll", "use = own ring 1: pierce 1"),
                            "carry = page\ni = monster imp\ni @ i\n");
    stage_use(game, "page");
    ck_assert_int_eq(times_told(game, EVENT_DIED), 2);
}

TEST(nothing_dies_twice_of_one_push)
{
    Game *game = stage_wearing("shove = 1", "@ N . #\n");
    scene_play(game, "pl");
    ck_assert_int_eq(times_told(game, EVENT_DIED), 1);
    game = stage_wearing("shove = 1\non push = target: pierce 1", "@ N :\n");
    scene_play(game, "pl");
    ck_assert_int_eq(times_told(game, EVENT_FELL), 1);
}

TEST(a_drain_does_not_raise_one_that_died_as_it_struck)
{
    Game *game = stage_imp("mind = rooted\nattack = lane 1: drain 3", "G I @\n");
    stage_foe(game, 1)->life = 1;
    scene_play(game, "..");
    ck_assert(game->world.actor_count == 2 && times_told(game, EVENT_HEALED) == 0);
}

TEST(a_hurt_of_ones_own_making_is_put_down_to_a_monsters_verb_or_the_players_gear)
{
    Game *game = stage_imp("mind = rooted\non hurt tantrum = self: pierce 1", "@ I\n");
    scene_play(game, "l");
    ck_assert(was_told(game, "The imp takes 1 from the tantrum."));
    game = stage_wearing("on wait prick = self: pierce 1", "@\n");
    scene_play(game, ".");
    ck_assert(was_told(game, "You take 1 from the ring."));
    game = stage("@ T\n");
    scene_play(game, "..");
    ck_assert_str_eq(event_told(game, EVENT_BLOW, 0)->text, "thug");
}

TEST(a_blow_that_does_nothing_is_told_unless_it_is_anothers_at_an_unbreakable_thing)
{
    Game *game = stage_imp("traits = inert, proof", "@ I G\n");
    scene_play(game, "..");
    ck_assert_int_eq(times_told(game, EVENT_BLOCKED), 0);
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_BLOCKED), 1);
    game = stage_imp("mind = rooted\nblock = 9\ntraits = blind",
                     "i = monster imp hunting facing e\n@ i G\n");
    scene_play(game, "..");
    ck_assert_int_eq(times_told(game, EVENT_BLOCKED), 1);
}

TEST(a_hurt_of_nothing_is_not_told)
{
    Game *game = stage_wearing("traits = fireproof\non wait = self: scorch 1", "@\n");
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_HURT), 0);
}

TEST(a_sleeper_that_is_left_one_life_is_heard)
{
    Game *game = stage("z = monster post asleep facing e\n@ z . z\n");
    stage_foe(game, 0)->life = (2 + FLANK_BONUS) * AMBUSH_FACTOR + 1;
    stage_foe(game, 0)->statuses[STATUS_STUNNED] = 9;
    scene_play(game, "l");
    ck_assert_int_eq(stage_foe(game, 1)->awareness, AWARENESS_HUNTING);
}

TEST(any_wound_wakes_a_sleeper)
{
    Game *game = stage("z = monster post asleep facing e\n@ # z\n");
    stage_foe(game, 0)->statuses[STATUS_POISONED] = 2;
    scene_play(game, ".");
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
}

TEST(a_casualty_is_a_foe_that_loses_something_before_it_moves_and_dies_of_losing_all)
{
    Game *game = stage("@ A\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->result.casualty_count, 0);
    game = stage("@ P\n");
    stage_foe(game, 0)->statuses[STATUS_POISONED] = 2;
    scene_play(game, ".");
    ck_assert(scene_wounds(stage_foe(game, 0)) == 1 && game->result.casualty_count == 0);
    stage_foe(game, 0)->life = 2;
    scene_play(game, "l");
    ck_assert_int_eq(game->result.kills, 1);
}
