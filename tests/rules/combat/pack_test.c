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
