/* What the player is shown, told and left to remember. */
#include "hex/sight.h"
#include "support/props.h"
#include "support/test.h"

TEST(a_copy_of_a_game_plays_on_like_it_and_apart_from_it)
{
    Game *game = stage("@ G\n");
    scene_play(game, "..");
    Game *copy = game_copy(game);
    ck_assert(game_hash(copy) == game_hash(game) && copy->view.turn == game->view.turn);
    ck_assert_int_eq(copy->result.harm, 4);
    scene_play(copy, "l");
    ck_assert(game_hash(copy) != game_hash(game));
    scene_play(game, "l");
    ck_assert(game_hash(copy) == game_hash(game));
    game_free(copy);
}

TEST(every_event_with_words_is_logged_and_every_kill_is_entered_once)
{
    Game *game = stage("@ N\n");
    DefId gnat = stage_foe(game, 0)->def;
    int worded = game->view.log.total;
    scene_play(game, "l");
    for (int i = 0; i < game->view.events.count; i++) {
        char words[MESSAGE_SIZE];
        event_words(&game->view.events.list[i], words, sizeof words);
        worded += words[0] != '\0';
    }
    ck_assert_int_eq(game->view.log.total, worded);
    ck_assert_int_eq(game->view.journal.kills[gnat], 1);
    ck_assert(journal_has_met(&game->view.journal, DEF_MONSTER, gnat));
    game = stage("carry = lullaby\n@\n");
    worded = game->view.log.total;
    scene_do(game, (Command){.kind = COMMAND_DROP, .slot = 0});
    ck_assert_int_eq(game->view.log.total, worded + 1);
}

TEST(a_cloud_is_met_when_it_is_seen)
{
    Game *game = stage("carry = torch\n@ . .\n");
    ck_assert(!journal_has_met(&game->view.journal, DEF_TERRAIN, TERRAIN_ID_FIRE));
    stage_throw(game, "torch", 2, 0);
    ck_assert(journal_has_met(&game->view.journal, DEF_TERRAIN, TERRAIN_ID_FIRE));
}

TEST(each_point_of_darkness_takes_a_hex_of_sight_down_to_two)
{
    for (int darkness = 0; darkness <= SIGHT_RADIUS; darkness++) {
        Game *game = stage("@ . . . . . . . . . . . .\n");
        game->world.journey.law.values[LAW_DARKNESS] = darkness;
        scene_play(game, ".");
        int radius = int_max(SIGHT_RADIUS - darkness, 2);
        ck_assert_int_eq(view_spot(&game->view, (Hex){radius, 0}).known, KNOWN_SEEN);
        ck_assert_int_ne(view_spot(&game->view, (Hex){radius + 1, 0}).known, KNOWN_SEEN);
    }
}

TEST(a_warning_is_given_once_for_each_thing_warned_of)
{
    Game *game =
        stage_with(ITEM("bane", "charm", "on wait = self: poisoned 3, exposed 3, poisoned 4"),
                   "carry = bane\n@\n");
    scene_play(game, ".");
    ck_assert(game->result.warning_count == 2 && game->result.afflicted);
}

TEST(a_curse_that_has_lost_its_mark_is_told_as_a_miss)
{
    Game *game = stage(". @ . . W\n");
    scene_play(game, ".h");
    ck_assert(times_told(game, EVENT_MISSED) == 1 && scene_wounds(stage_player(game)) == 0);
}

TEST(a_mark_on_the_ground_lands_with_the_blows_and_before_foes_move)
{
    Game *game = stage("@ . . M\n");
    for (int turn = 0; turn < 4 && scene_wounds(stage_player(game)) == 0; turn++) {
        scene_play(game, ".");
    }
    const Event *blow = game->view.events.list;
    while (blow->whom.id != PLAYER_ID) {
        blow++;
    }
    ck_assert(scene_wounds(stage_player(game)) == 5 && blow->phase != PHASE_AFTER);
}

TEST(a_shove_is_shown_only_if_it_moves_something)
{
    Game *game = stage("@ P . .\n");
    scene_play(game, "pl");
    ck_assert_int_eq(times_told(game, EVENT_SLID), 1);
    game = stage("@ P #\n");
    scene_play(game, "pl");
    ck_assert_int_eq(times_told(game, EVENT_SLID), 0);
}

TEST(giving_up_takes_no_turn)
{
    Game *game = stage("@ G\n");
    scene_play(game, ".");
    int turn = game->world.turn;
    game_play(game, (Command){.kind = COMMAND_GIVE_UP});
    ck_assert(game->world.turn == turn && scene_wounds(stage_player(game)) == 0);
}

TEST(a_foe_on_its_last_point_of_life_is_still_evaded)
{
    Game *game = stage_with(ITEM("ring", "charm", "on evade = self: reveal"),
                            "carry = ring\n@ . G\n. . .\n");
    stage_foe(game, 0)->life = 1;
    scene_play(game, ".b");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
}

TEST(an_action_that_sweeps_turns_one_side_each_time_that_it_is_ready)
{
    Game *game = stage_with(TERRAIN("eye", "e", "on turn = cooldown 2, sweeps / lane 1: lay fire"),
                            "e = terrain eye\n@ . . . .\n. . . . .\n. . . e .\n. . . . .\n");
    bool lit[DIRECTION_COUNT] = {false};
    for (int turn = 0; turn < 3 * DIRECTION_COUNT + 3; turn++) {
        scene_play(game, ".");
        for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
            Hex hex = hex_step((Hex){3, 2}, side);
            lit[side] |= has_terrain(game, hex.x, hex.y, "fire");
        }
    }
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        ck_assert(lit[side]);
    }
}

TEST(a_feat_may_ask_for_goods_life_and_depth)
{
    Game *game = stage_with("[feat rich]\nwithin = turn\ntext = A prop.\n"
                            "needs = goods = 7, life = 23, depth = 1\n",
                            "@ >\n");
    game->world.practice = false;
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_FEAT), 0);
    game->world.journey.goods = 7;
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_FEAT), 1);
}

TEST(a_win_has_one_verse_for_each_stanza_the_first_of_those_that_ask_most)
{
#define VERSE(id)                            \
    "[verse " id "]\nstanza = 1\ntext = " id \
    "\nneeds = life >= 1, depth >= 1, turns >= 1, kills = 0\n"
    Game *game = stage_with(VERSE("first") VERSE("second"), "@ >\n");
    scene_play(game, "l>");
    ck_assert_int_eq(game->view.verse_count, 0);
    game->world.practice = false;
    Error error;
    for (int look = 0; look < 2; look++) {
        ck_assert(game_resume(game, &error));
        ck_assert_str_eq(game->view.verses[0], "first");
        ck_assert_int_le(game->view.verse_count, STANZA_COUNT);
    }
}

TEST(a_wave_marks_one_ring_in_as_many_turns_as_its_pace_and_spares_the_ring_behind)
{
    Game *game = stage_with("[change omen collapse]\npace = 3\n", ". . @ . . . . . . . . . >\n");
    game->world.journey.collapse = (Wave){game->world.turn, {0, 0}};
    for (int age = 0; age < 15; age++) {
        game->world.hazard_count = 0;
        scene_play(game, ".");
        for (int x = 1; x < 10; x++) {
            bool due = age % 3 == 0 && (x == age / 3 || (x == 2 && age >= 12));
            bool marked = view_mark_at(&game->view, (Hex){x, 0}) != NULL;
            REQUIRE(marked == due, "hex %d at age %d", x, age);
        }
    }
}

TEST(what_is_summoned_and_slain_in_one_turn_has_been_met)
{
    Game *game = stage_with(ITEM("horn", "charm", "on wait = own ring 1: summon gnat 1, lay fire"),
                            "carry = horn\n@ .\n");
    scene_play(game, ".");
    DefId gnat = content_find(game->world.content, DEF_MONSTER, "gnat");
    ck_assert(game->view.journal.kills[gnat] == 1 &&
              journal_has_met(&game->view.journal, DEF_MONSTER, gnat));
}

TEST(what_foes_do_to_each_other_is_counted_apart_from_the_players_own_work)
{
    Game *game = stage_with(ITEM("ring", "charm", "on turn = own ring 1: pierce 1"),
                            "carry = ring\n@ P G\n");
    scene_play(game, ".l");
    ck_assert(game->result.dealt == 2 + 4 + 1 && game->result.crossfire == 4);
}

TEST_EACH(a_rage_is_not_spent_on_a_walk_with_no_foe_in_sight, 4)
{
    Game *game = stage_with(ITEM("ring", "charm",
                                 "on step = cooldown 3 / self: enraged 2\n"
                                 "on wait = cooldown 3 / self: enraged 2"),
                            nth < 2 ? "carry = ring\n@ . . .\n" : "carry = ring\n@ . . P\n");
    scene_play(game, nth % 2 ? "l" : ".");
    ck_assert_int_eq(actor_is(stage_player(game), STATUS_ENRAGED), nth >= 2);
}
