#include "rules/run/goods.h"

#include "support/omened.h"
#include "support/test.h"

TEST(grave_goods_say_what_they_wake_and_wake_it_only_when_taken)
{
    Game *game = scene("t = item gold_torc\n. . . . .\n@ t . . .\n. . . . .\n");
    scene_play(game, "l");
    ck_assert(omened_told(game, EVENT_TEMPTED));
    scene_play(game, "..");
    ck_assert(game->view.journey.goods == 0 && game->world.actor_count == 1);
    scene_play(game, "g.");
    ck_assert(game->view.journey.goods == 2 && game->world.hero.item_count == 0);
    ck_assert_ptr_nonnull(scene_monster(game, "grave_hound", 1));
}

static Refusal trade(Game *game, int slot)
{
    return game_play(game, (Command){.kind = COMMAND_TRADE, .slot = slot});
}

TEST(goods_buy_mending_and_another_boon_at_an_unguarded_shrine)
{
    Game *game = scene("@ _\n");
    World *world = &game->world;
    world->journey.goods = trade_price(TRADE_MENDING) + trade_price(TRADE_BLESSING);
    ck_assert_int_eq(trade(game, TRADE_BLESSING), REFUSAL_NO_SHRINE);
    scene_play(game, "l");
    ck_assert_int_eq(trade(game, TRADE_MENDING), REFUSAL_NO_NEED);
    ck_assert_int_eq(trade(game, TRADE_COUNT), REFUSAL_MALFORMED);
    world_player(world)->life = 1;
    ck_assert_int_eq(trade(game, TRADE_MENDING), REFUSAL_NONE);
    ck_assert_int_eq(game->view.player.life, 1 + MENDING_LIFE);
    scene_do(game, (Command){.kind = COMMAND_CHOOSE});
    ck_assert_int_eq(game->view.offer_count, 0);
    ck_assert_int_eq(trade(game, TRADE_BLESSING), REFUSAL_NONE);
    scene_do(game, (Command){.kind = COMMAND_CHOOSE});
    ck_assert(world->hero.boon_count == 2 && game->view.shrine == SHRINE_SPENT);
    ck_assert_int_eq(trade(game, TRADE_MENDING), REFUSAL_TOO_POOR);
    ck_assert_int_eq(world->turn, 2);
}

TEST(a_guarded_shrine_does_not_trade)
{
    Game *game = scene("g = monster rat asleep guardian\n@ _ # # # g\n");
    game->world.journey.goods = 9;
    scene_play(game, "l");
    ck_assert_int_eq(trade(game, TRADE_BLESSING), REFUSAL_SHRINE_GUARDED);
}

TEST(a_keystone_brings_the_level_down_from_where_it_lay)
{
    Game *game = scene("k = item keystone\n. . . . .\n@ k . . .\n. . . . .\n");
    scene_play(game, "lg");
    ck_assert(omened_told(game, EVENT_COLLAPSE));
    ck_assert_ptr_nonnull(view_mark_at(&game->view, (Hex){1, 1}));
    ck_assert_ptr_null(view_mark_at(&game->view, (Hex){0, 1}));
}
