#include "support/props.h"
#include "support/test.h"

TEST(what_is_out_of_sight_is_remembered_without_its_cloud_or_its_foes)
{
    Game *game = stage("carry = torch\ns = item stone\n@ ' . s P\n");
    stage_throw(game, "torch", 2, 0);
    ck_assert_int_eq(view_spot(&game->view, (Hex){2, 0}).known, KNOWN_SEEN);
    ck_assert_int_eq(view_spot(&game->view, (Hex){2, 0}).cloud, TERRAIN_ID_FIRE);
    game = stage("s = item stone\n@ ' ~ s P\n");
    scene_play(game, "pl");
    ck_assert_int_eq(view_spot(&game->view, (Hex){2, 0}).known, KNOWN_REMEMBERED);
    ck_assert_int_eq(view_spot(&game->view, (Hex){2, 0}).terrain, TERRAIN_ID_WATER);
    ck_assert_int_eq(game->view.foe_count, 0);
    ck_assert_int_eq(game->view.item_count, 1);
    ck_assert_str_eq(view_item_at(&game->view, (Hex){3, 0})->look.name, "stone");
}

static bool was_met(const Game *game, DefKind kind, const char *id)
{
    return journal_has_met(&game->view.journal, kind, content_find(game->world.content, kind, id));
}

TEST(the_journal_holds_what_was_seen_or_carried_and_no_more)
{
    Game *game =
        stage_with("[boon knack]\n", "carry = lid\nboons = knack\ns = item stone\n@ ~ s P # : G\n");
    ck_assert(was_met(game, DEF_TERRAIN, "water") && !was_met(game, DEF_TERRAIN, "chasm"));
    ck_assert(was_met(game, DEF_MONSTER, "post") && !was_met(game, DEF_MONSTER, "gunner"));
    ck_assert(was_met(game, DEF_ITEM, "stone") && was_met(game, DEF_ITEM, "lid"));
    ck_assert(was_met(game, DEF_BOON, "knack"));
}

TEST(the_view_has_the_player_their_pack_and_the_state_of_the_run)
{
    Game *game = stage_with("[boon knack]\n",
                            "depth = 2\ncarry = circler, lunger, stone\nboons = knack\n. @ . .\n");
    scene_play(game, "l");
    const View *view = &game->view;
    ck_assert(view->practice && view->turn == 2 && view->place.depth == 2);
    ck_assert(stands_at(&view->player, 2, 0) && view->arrival.x == 1);
    ck_assert(view->content == game->world.content);
    ck_assert_int_eq(view->terrain_count, view->content->counts[DEF_TERRAIN]);
    ck_assert_str_eq(view->kit_name, view->content->kits[0].def.look.name);
    ck_assert_str_eq(view->pack_looks[0].name, "circler");
    ck_assert_int_eq(view->pack_kinds[2], ITEM_MISSILE);
    ck_assert_str_eq(view->pack_notes[0], "");
    ck_assert_str_eq(view->pack_notes[1], "lunge 4");
    ck_assert_str_eq(view->boon_names[0], "knack");
}

TEST(each_declared_attack_is_a_threat_that_says_what_it_does_and_to_whom)
{
    Game *game = stage("Q . W . @ . G\n. . . . . . .\n");
    scene_play(game, ".");
    const Threat *threats = game->view.threats;
    ck_assert_str_eq(threats[0].verb, "spawn");
    ck_assert(!threats[0].harmful && !threats[0].aims_at_you && threats[0].damage == 0);
    ck_assert(threats[1].harmful && threats[1].follows && threats[1].damage == 2);
    ck_assert(threats[2].aims_at_you && !threats[2].follows && !threats[2].unseen);
}

TEST(marks_that_land_together_add_up_and_the_soonest_comes_first)
{
    Game *game = stage("M G . @ . G\n");
    stage_foe(game, 1)->statuses[STATUS_ENRAGED] = 9;
    scene_play(game, ".");
    ck_assert_int_eq(view_mark_at(&game->view, (Hex){3, 0})->delay, 1);
    ck_assert_int_eq(scene_damage_at(&game->view, (Hex){3, 0}, 1), 4 + ENRAGED_BONUS + 4);
    ck_assert_int_eq(scene_damage_at(&game->view, (Hex){3, 0}, 2), 5);
    ck_assert_int_eq(game->view.threats[2].delay, 2);
    ck_assert_int_eq(game->view.hazard_count, 1);
}

TEST(the_hex_that_the_player_left_is_only_remembered_once_it_is_out_of_sight)
{
    Game *game = stage_with(ITEM("page", "scroll", "use = self: recall"), "carry = page\n. # @\n");
    game->world.arrival = (Hex){0, 0};
    stage_use(game, "page");
    ck_assert_int_eq(view_spot(&game->view, (Hex){2, 0}).known, KNOWN_REMEMBERED);
}

TEST(a_clear_hex_does_not_unmeet_the_walls)
{
    ck_assert(was_met(stage("@ #\n"), DEF_TERRAIN, "wall"));
}

TEST(the_view_holds_no_monsters_thoughts_but_how_long_it_will_sleep)
{
    Game *game = stage("z = monster post asleep facing w\nz . @ P\n. . . .\n");
    stage_foe(game, 0)->patience = 5;
    stage_foe(game, 1)->patience = 7;
    stage_foe(game, 1)->goal = (Hex){2, 1};
    stage_look(game);
    const Foe *foes = game->view.foes;
    ck_assert(foes[0].actor.patience == 5 && foes[1].actor.patience == 0);
    ck_assert(hex_equal(foes[1].actor.goal, (Hex){0, 0}));
}

TEST(the_loss_shown_is_that_of_one_who_waits_and_so_turns_their_shield)
{
    Game *game = stage("carry = lid\nT @ .\n");
    scene_play(game, ".");
    stage_player(game)->facing = DIRECTION_E;
    stage_look(game);
    ck_assert_int_eq(game->view.threats[0].damage, 2);
}

TEST(the_parts_of_one_attack_share_a_mark_on_each_hex)
{
    Game *game =
        stage_imp("mind = rooted\nattack = lane 2: pierce 1 / lane 2: pierce 2", "@ . I\n");
    scene_play(game, ".");
    ck_assert(game->view.mark_count == 2 && game->view.marks[0].damage == 3 &&
              game->view.marks[1].damage == 3);
    ck_assert_int_eq(game->view.threats[0].damage, 3);
}

TEST(a_threat_shows_its_hardest_part_unless_some_part_is_at_the_player)
{
    Game *game = stage_reading("fuse 3 / ring 1: pierce 5 / ring 2: pierce 2", "@ . . .\n");
    ck_assert_int_eq(game->view.threats[0].damage, 5);
    game = stage_reading("fuse 3 / ring 1: pierce 5 / disc 1: pierce 2 / ring 2: pierce 7",
                         "@ . . .\n");
    ck_assert_int_eq(game->view.threats[0].damage, 2);
}

TEST(only_hexes_in_sight_are_marked)
{
    ck_assert_int_eq(stage_reading("fuse 3 / lane 3: pierce 1", "@ \" . .\n")->view.mark_count, 1);
}

static bool is_known(const Game *game, int x)
{
    return view_spot(&game->view, (Hex){x, 0}).known != KNOWN_NOT;
}

TEST(marks_that_run_give_away_their_whole_course_and_others_only_its_walls)
{
    static const char *const ACTIONS[] = {"fuse 3 / lane 4: pierce 1", "fuse 3 / beam 4: pierce 1",
                                          "fuse 3 / star 4: pierce 1", "fuse 3 / disc 4: pierce 1"};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        Game *game = stage_reading(ACTIONS[i], "@ \" . . # #\n");
        REQUIRE(is_known(game, 3) == (i < 3) && is_known(game, 4) && !is_known(game, 5), "%s",
                ACTIONS[i]);
    }
}

TEST(marks_give_away_that_a_remembered_wall_is_gone)
{
    Game *game = stage_reading("fuse 3 / disc 4: pierce 1", "@ \" . #\n");
    level_set_terrain(&game->world.level, (Hex){3, 0}, TERRAIN_ID_FLOOR);
    stage_look(game);
    ck_assert_int_eq(view_spot(&game->view, (Hex){3, 0}).terrain, TERRAIN_ID_FLOOR);
}

TEST(the_view_has_room_for_only_so_many_marks)
{
    char level[15 * 16 + 1] = "";
    for (int i = 0; i < 15 * 16; i++) {
        level[i] = i % 16 == 15 ? '\n' : '.';
    }
    level[7 * 16 + 7] = '@';
    Game *game = stage_reading("fuse 9 / disc 7: pierce 1", level);
    for (int i = 0; i < 4; i++) {
        stage_use(game, "page");
    }
    ck_assert_int_eq(game->view.mark_count, MARK_MAX);
}

TEST(the_view_has_the_terrain_and_the_lands_name_and_paints)
{
    Game *game = stage("land = glacier\n@\n");
    const View *view = &game->view;
    const StratumDef *land = world_stratum(&game->world);
    ck_assert(view->terrain == game->world.content->terrain &&
              view->floor_color == land->floor_color);
    ck_assert_str_eq(view->stratum.name, land->def.look.name);
    ck_assert_mem_eq(&view->wall_paint, &land->wall_paint, sizeof(Paint));
    ck_assert_mem_eq(&view->floor_paint, &land->floor_paint, sizeof(Paint));
}

TEST(a_threat_that_is_not_known_hides_none_that_is)
{
    Game *game = stage("G . # @ . G\n");
    stage_foe(game, 0)->intent = (Intent){0, {1, 0}};
    stage_foe(game, 1)->intent = (Intent){0, {-1, 0}};
    stage_look(game);
    ck_assert(game->view.threat_count == 1 &&
              game->view.threats[0].owner == stage_foe(game, 1)->id);
}

TEST(the_first_monsters_attack_from_out_of_sight_is_a_threat_with_no_name)
{
    Game *game = stage("G \" @\n");
    stage_foe(game, 0)->intent = (Intent){0, {1, 0}};
    stage_look(game);
    ck_assert(game->view.threat_count == 1 && !game->view.threats[0].source.name);
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 4);
}

TEST(an_offer_of_one_boon_is_told_once)
{
    Game *game = stage("@ _\n");
    game->world.journey.law.values[LAW_CHOICES] = -2;
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_OFFERED), 1);
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_OFFERED), 0);
}

TEST(of_all_that_lies_out_of_sight_only_the_crown_is_known_and_only_once)
{
    Game *game = stage("c = item crown\ns = item stone\n@ . # c s\n");
    scene_play(game, "..");
    ck_assert_int_eq(game->view.item_count, 1);
    ck_assert_ptr_nonnull(view_item_at(&game->view, (Hex){3, 0}));
}
