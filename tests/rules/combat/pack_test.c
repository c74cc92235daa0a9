#include <string.h>

#include "rules/combat/pack.h"
#include "support/props.h"
#include "support/test.h"

static const char *on_top(const Game *game)
{
    const KnownItem *known = view_item_at(&game->view, game->view.player.at);
    return game->world.content->items[known->floor.item.def].def.id;
}

TEST(what_is_dropped_to_make_room_does_not_cover_what_was_wanted)
{
    Game *game = stage("carry = lid\n"
                       "w = item lunger\n"
                       "@ w\n");
    scene_play(game, "l");
    scene_do(game, (Command){.kind = COMMAND_DROP, .slot = scene_slot(game, "lid")});
    ck_assert_str_eq(on_top(game), "lunger");
}

TEST(swapping_with_a_full_pack_goes_through_the_whole_pile)
{
    Game *game = stage("carry = lasher\n"
                       "a = item lunger\n"
                       "b = item circler\n"
                       "@ a b\n");
    DefId padding = content_find(game->world.content, DEF_ITEM, "padding");
    pack_give(&game->world, (Item){.def = padding, .count = PACK_SIZE});
    game->world.items[1].at = game->world.items[0].at;
    scene_play(game, "lgg");
    ck_assert(game->view.hero.pack[scene_slot(game, "lunger")].worn);
    ck_assert_str_eq(on_top(game), "lasher");
}

static Refusal try_slot(Game *game, CommandKind kind, int slot)
{
    return game_play(game, (Command){.kind = kind, .slot = slot, .target = {1, 0}});
}

TEST(each_misuse_of_an_item_has_its_own_refusal)
{
    Game *game = stage("carry = lid, lullaby\n@ .\n");
    static const CommandKind KINDS[] = {COMMAND_USE, COMMAND_EQUIP, COMMAND_DROP, COMMAND_THROW};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        ck_assert_int_eq(try_slot(game, KINDS[i], -1), REFUSAL_NO_SUCH_ITEM);
        ck_assert_int_eq(try_slot(game, KINDS[i], 2), REFUSAL_NO_SUCH_ITEM);
    }
    ck_assert_int_eq(try_slot(game, COMMAND_USE, 0), REFUSAL_CANNOT_USE);
    ck_assert_int_eq(try_slot(game, COMMAND_THROW, 0), REFUSAL_CANNOT_THROW);
    ck_assert_int_eq(try_slot(game, COMMAND_FIRE, 0), REFUSAL_CANNOT_FIRE);
    ck_assert_int_eq(try_slot(game, COMMAND_EQUIP, 1), REFUSAL_CANNOT_WEAR);
    ck_assert_int_eq(try_slot(game, COMMAND_TAKE, 0), REFUSAL_NOTHING_HERE);
}

TEST(supplies_are_gathered_in_passing_and_stack)
{
    Game *game = stage("carry = stone 2\ns = item stone 3\n@ s s\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->world.hero.item_count, 1);
    ck_assert_int_eq(game->world.hero.pack[0].count, 5);
    ck_assert_int_eq(game->world.item_count, 1);
    ck_assert_int_eq(times_told(game, EVENT_TOOK), 1);
}

TEST(gear_is_only_noticed_in_passing_and_worn_when_taken_if_its_place_is_free)
{
    Game *game = stage("s = item lid\n@ s s\n");
    scene_play(game, "l");
    ck_assert_int_eq(game->world.hero.item_count, 0);
    ck_assert_int_eq(times_told(game, EVENT_FOUND), 1);
    scene_play(game, "g");
    ck_assert_int_eq(actor_stat(stage_player(game), STAT_BLOCK), 2);
    ck_assert_int_eq(times_told(game, EVENT_WORE), 1);
    scene_play(game, "lg");
    ck_assert(!game->world.hero.pack[1].worn);
    ck_assert_int_eq(times_told(game, EVENT_TOOK), 1);
}

TEST(to_wear_one_thing_takes_off_another_of_its_kind)
{
    Game *game = stage("carry = lunger, circler\n@ .\n");
    ck_assert(!game->world.hero.pack[0].worn && game->world.hero.pack[1].worn);
    scene_do(game, (Command){.kind = COMMAND_EQUIP, .slot = 0});
    ck_assert(game->world.hero.pack[0].worn && !game->world.hero.pack[1].worn);
    ck_assert_int_eq(times_told(game, EVENT_WORE), 1);
}

TEST(what_is_dropped_takes_its_stats_with_it)
{
    Game *game = stage_with(ITEM("lung", "charm", "life = 4\nbreath = 2"),
                            "carry = lung, lid, stone\n@ P\n");
    scene_do(game, (Command){.kind = COMMAND_DROP, .slot = 0});
    ck_assert_int_eq(stage_player(game)->life, 23);
    ck_assert_int_eq(stage_player(game)->breath, 3);
    ck_assert_int_eq(scene_slot(game, "stone"), 1);
    ck_assert_int_eq(times_told(game, EVENT_DROPPED), 1);
    ck_assert(view_item_at(&game->view, (Hex){0, 0}));
}

TEST(nothing_is_dropped_over_a_chasm)
{
    Game *game = stage("carry = stone\n@ :\n");
    stage_player(game)->statuses[STATUS_FLOATING] = 9;
    scene_play(game, "l");
    ck_assert_int_eq(try_slot(game, COMMAND_DROP, 0), REFUSAL_FLOOR_FULL);
}

TEST(a_scroll_is_used_up_but_an_empty_wand_is_kept)
{
    Game *game = stage_with(ITEM("rod", "wand", "fire = range 3 / target: damage 1"),
                            "carry = rod 1, lullaby 2\n@ .\n");
    stage_use(game, "lullaby");
    ck_assert_int_eq(times_told(game, EVENT_USED), 1);
    ck_assert_int_eq(game->world.hero.item_count, 2);
    stage_use(game, "lullaby");
    ck_assert_int_eq(try_slot(game, COMMAND_FIRE, 0), REFUSAL_NONE);
    ck_assert_int_eq(game->world.hero.item_count, 1);
    ck_assert_int_eq(try_slot(game, COMMAND_FIRE, 0), REFUSAL_NO_CHARGES);
}

TEST(what_a_monster_drops_over_a_chasm_comes_down_on_the_nearest_ground)
{
    Game *game = stage("m = monster miser hunting\n@ m : : : .\n");
    scene_play(game, "pl");
    ck_assert_int_eq(game->world.item_count, 1);
    ck_assert_int_eq(game->world.items[0].at.x, 1);
}

static Item some(const Game *game, const char *id, int count)
{
    return (Item){.def = content_find(game->world.content, DEF_ITEM, id), .count = count};
}

static void fill_pack(Game *game)
{
    pack_give(&game->world, some(game, "knifer", PACK_SIZE));
}

TEST(the_crown_and_grave_goods_take_no_room)
{
    Game *game = stage_with(ITEM("bead", "goods", "take = self: cure"), "@\n");
    fill_pack(game);
    ck_assert_int_eq(pack_give(&game->world, some(game, "crown", 1)), 0);
    ck_assert_int_eq(pack_give(&game->world, some(game, "bead", 3)), 0);
    ck_assert(game->world.hero.crowned && game->world.journey.goods == 3);
}

TEST(each_piece_of_gear_takes_a_slot_of_its_own)
{
    Game *game = stage("@\n");
    ck_assert(pack_give(&game->world, some(game, "lid", 2)) == 0 &&
              game->world.hero.item_count == 2);
}

TEST(what_does_not_fit_a_stack_in_a_full_pack_stays_on_the_floor)
{
    Game *game = stage("carry = stone 97\ns = item stone 5\nt = item torch\n@ s t\n");
    fill_pack(game);
    scene_play(game, "l");
    ck_assert(event_told(game, EVENT_TOOK, 0)->amount == 2 && game->world.items[0].item.count == 3);
    scene_play(game, "l");
    ck_assert(was_told(game, "Your pack has no room for the torch."));
}

TEST(a_swap_for_worn_gear_tells_what_was_put_down)
{
    Game *game = stage("carry = lunger\nw = item lasher\n@ w\n");
    fill_pack(game);
    scene_play(game, "lg");
    ck_assert(was_told(game, "You drop the lunger."));
}

TEST(to_drop_and_to_equip_each_take_a_turn_and_what_is_dropped_gives_up_its_letter)
{
    Game *game = stage("carry = lid, stone\n@\n");
    scene_do(game, (Command){.kind = COMMAND_DROP, .slot = 1});
    scene_do(game, (Command){.kind = COMMAND_EQUIP, .slot = 0});
    ck_assert(game->view.turn == 3 && game->world.items[0].item.label == 0);
}

TEST(dropping_from_a_full_pack_leaves_the_rest_of_the_hero_as_it_was)
{
    Game *game = stage_with("[boon knack]\n", "boons = knack\n@\n");
    fill_pack(game);
    scene_do(game, (Command){.kind = COMMAND_DROP, .slot = PACK_SIZE - 1});
    ck_assert(game->world.hero.item_count == PACK_SIZE - 1 && game->world.hero.boon_count == 1);
}

static void fill_floor(Game *game)
{
    while (world_add_item(&game->world, some(game, "lid", 1), (Hex){0, 0})) {
    }
}

TEST(nothing_is_dropped_on_a_floor_that_is_full)
{
    Game *game = stage("carry = stone\n. @\n");
    fill_floor(game);
    ck_assert_int_eq(try_slot(game, COMMAND_DROP, 0), REFUSAL_FLOOR_FULL);
}

TEST(only_the_crown_is_simply_given_and_only_if_the_floor_has_no_room_for_it)
{
    for (int full = 0; full <= 1; full++) {
        Game *game = stage_imp("drops = crown", "m = monster miser hunting\n. m @ I\n");
        stage_foe(game, 1)->life = 1;
        if (full) {
            fill_floor(game);
        }
        scene_play(game, "hl");
        ck_assert(game->world.hero.crowned == full && game->world.hero.item_count == 0);
    }
}

TEST(a_dropped_thing_would_sooner_cross_two_chasms_than_a_wall_but_not_four)
{
    static const struct {
        const char *level;
        int x;
    } CASES[] = {{". # : : : . @\n", 5}, {". # : : : : : . @\n", 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = stage(CASES[i].level);
        Turn turn = stage_turn(game);
        pack_let_fall(&turn, some(game, "stone", 1), (Hex){2, 0});
        ck_assert_int_eq(game->world.items[0].at.x, CASES[i].x);
    }
}

TEST(plunder_leaves_the_floor_and_is_told_and_counted_by_its_worth)
{
    Game *game = stage_with(ITEM("bead", "goods", "take = self: cure"), "b = item bead 3\n@ b\n");
    scene_play(game, "lg");
    ck_assert(was_told(game, "You pocket the bead, worth 3."));
    ck_assert(game->world.item_count == 0 && game->world.journey.run_deeds[DEED_PLUNDER] == 3);
}

TEST(what_a_foe_leaves_rolls_clear_of_ground_that_harms)
{
    Game *game = stage_imp("drops = stone", ". @ I #\n");
    level_set_terrain(&game->world.level, (Hex){2, 0},
                      content_find(game->world.content, DEF_TERRAIN, "spikes"));
    stage_foe(game, 0)->life = 1;
    stage_look(game);
    scene_play(game, "l");
    ck_assert(game->world.item_count == 1 && game->world.items[0].at.x == 1);
}
