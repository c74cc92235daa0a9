/* How each keeper is fought. */
#include "support/tactic.h"

TACTIC(sexton, is_hurt_only_once_he_is_pushed_into_a_grave)
{
    tactic_scene(". @ M");
    tactic_await("dig");
    tactic_play("l");
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    ck_assert(tactic_has_terrain(0, 0, "open_grave"));
    tactic_scene("@ M ^");
    tactic_play("pl");
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
}

TACTIC(aurochs, is_open_only_when_it_has_crashed)
{
    tactic_scene("# @ M");
    tactic_play("l");
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    ck_assert_str_eq(tactic_declared(), "gore");
    ck_assert_int_eq(tactic_play("u"), 0);
    int crashed = scene_wounds(tactic_foe());
    ck_assert_int_eq(tactic_play("b"), 0);
    ck_assert_int_gt(scene_wounds(tactic_foe()), crashed);
}

TACTIC(brood_mother, is_open_only_away_from_her_sacs)
{
    tactic_scene("O = monster egg_sac\n"
                 "@ M O");
    tactic_play("l");
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    tactic_scene("O = monster egg_sac\n"
                 "@ . . . M O");
    tactic_await("pounce");
    ck_assert_int_eq(tactic_play("h"), 0);
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
}

TACTIC(egg_sac, can_be_pushed_but_not_cut)
{
    tactic_scene("@ M");
    tactic_play("lpl");
    ck_assert(tactic_is_at(tactic_foe(), 2, 0));
}

TACTIC(jarl, is_hurt_by_his_own_stone_sent_back)
{
    tactic_scene("@ . . . M");
    tactic_await("bowl");
    ck_assert_int_eq(tactic_play("h"), 0);
    tactic_play("pl");
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
    ck_assert(!tactic_find("curling_stone"));
}

TACTIC(curling_stone, bursts_at_the_end_of_its_lane)
{
    tactic_scene("@ M . . . . D");
    tactic_play("pl");
    ck_assert(scene_wounds(tactic_dummy(0)) > COLLISION_DAMAGE);
}

TACTIC(lindworm, is_hurt_only_through_its_tail)
{
    tactic_scene("y = monster lindworm_tail hunting\n"
                 "M @ y");
    tactic_play("h");
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    tactic_scene("y = monster lindworm_tail hunting\n"
                 "M @ y");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
}

TACTIC(lindworm_coil, follows_the_head)
{
    tactic_scene("W = monster lindworm hunting\n"
                 "@ . . . W M");
    tactic_play(".");
    ck_assert(tactic_is_at(tactic_foe(), 4, 0));
}

TACTIC(lindworm_tail, stings_down_a_lane)
{
    tactic_scene("@ M");
    tactic_await("sting");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(tactic_play("."), 0);
    ck_assert(actor_is(tactic_player(), STATUS_POISONED));
}

TACTIC(wheelwright, turns_his_cage_with_every_move)
{
    tactic_scene("I = monster cage_plate\n"
                 "@ . I M");
    tactic_await("impale");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_is_at(tactic_find("cage_plate"), 2, -1));
}

TACTIC(cage_plate, can_be_neither_cut_nor_pushed)
{
    tactic_scene("@ M");
    tactic_play("l");
    ck_assert(tactic_find("cage_plate") && actor_is_fixed(tactic_foe()));
}

TACTIC(hollow_king, is_hurt_only_by_his_own_beam)
{
    tactic_scene("@ M");
    tactic_play("l");
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    tactic_await("smite");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    tactic_scene("O = monster looking_glass\n"
                 "O @ . M");
    tactic_await("smite");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
}

TACTIC(looking_glass, breaks_at_a_touch)
{
    tactic_scene("@ M");
    tactic_play("l");
    ck_assert(!tactic_find("looking_glass"));
}

TACTIC(dawn, is_open_only_beside_her_sister)
{
    tactic_scene("U = monster dusk hunting\n"
                 "@ M . . U");
    tactic_play("l");
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    tactic_scene("U = monster dusk hunting\n"
                 "@ M . U");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
}

TACTIC(dusk, mirrors_her_sister)
{
    tactic_scene("Q = monster dawn hunting\n"
                 "@ . . . Q . M");
    tactic_play(".");
    ck_assert_int_eq(tactic_range(tactic_foe()), 7);
}

TEST(no_keeper_can_be_pinned_to_death_from_one_hex)
{
    const Content *content = scene_content();
    for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
        const char *name = content->monsters[id].def.id;
        if (!content->monsters[id].unique || content->monsters[id].drops == NO_DEF) {
            continue;
        }
        tactic_subject(name);
        Game *game = tactic_scene("carry = lodestone, javelin 99\nboons = pinning_shot\n@ . . M");
        for (int turn = 0; turn < 99 && tactic_find(name) && scene_wounds(tactic_player()) == 0;
             turn++) {
            Command throw = {.kind = COMMAND_THROW,
                             .slot = scene_slot(game, "javelin"),
                             .target = tactic_foe()->at};
            if (game_play(game, throw) != REFUSAL_NONE) {
                tactic_play(".");
            }
        }
        REQUIRE(tactic_find(name), "%s", name);
    }
}
