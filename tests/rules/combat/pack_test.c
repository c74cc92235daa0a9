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
