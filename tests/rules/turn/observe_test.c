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
    return game->view.journal.met[kind][content_find(game->world.content, kind, id)];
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
    ck_assert_int_eq(view_damage_at(&game->view, (Hex){3, 0}, 1), 4 + ENRAGED_BONUS + 4);
    ck_assert_int_eq(view_damage_at(&game->view, (Hex){3, 0}, 2), 5);
    ck_assert_int_eq(game->view.threats[2].delay, 2);
    ck_assert_int_eq(game->view.hazard_count, 1);
}
