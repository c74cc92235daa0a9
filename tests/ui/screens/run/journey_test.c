/* The screens of a whole run: its moments, its forks and its greed. */
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"
#include "ui/text/narrate.h"

TEST(a_land_is_announced_on_arrival_and_the_first_key_still_plays)
{
    Desk *desk = desk_with_game(game_start(scene_content(), 1, 0, PLAIN_TERMS));
    uint64_t announced = desk_hash(desk);
    desk_expect(desk, "Chamber after chamber");
    desk_expect(desk, "Depth 1");
    desk_expect(desk, "Turn 1");
    ck_assert_uint_eq(canvas_get(&desk->canvas, desk->canvas.cursor).character, '@');
    desk_rest(desk);
    ck_assert_uint_eq(desk_hash(desk), announced);
    desk_type(desk, ".");
    ck_assert_int_eq(desk_turn(desk), 2);
    desk_expect_no(desk, "Chamber after chamber");
}

TEST(a_keeper_is_announced_when_it_is_first_seen)
{
    Desk *desk = desk_open("S = monster slayer keeper\n@ . . . . . . . S\n");
    desk_type(desk, "l");
    desk_expect(desk, "Keep away.");
    desk_type(desk, "hl");
    desk_expect_no(desk, "Keep away.");
}

TEST(both_ways_on_show_what_lies_below)
{
    Desk *desk = desk_with_game(game_start(scene_content(), 1, 0, PLAIN_TERMS));
    const View *view = &desk->game->view;
    desk_type(desk, "<");
    ck_assert_int_eq(view->way_count, 2);
    for (int i = 0; i < view->way_count; i++) {
        desk_expect(desk, capitalised(view->ways[i].reward.name).text);
        desk_expect(desk, view->ways[i].omen.name   ? "Omen:"
                          : view->ways[i].rite.name ? "Rite:"
                                                    : "No omen");
    }
    ck_assert_int_eq(desk_turn(desk), 1);
}

TEST(grave_goods_say_what_they_wake_before_they_are_taken_and_a_shrine_trades_for_them)
{
    Desk *desk = desk_open("c = item eye_coins\n@ c _\n");
    desk->game->world.actors[0].life = 5;
    desk_type(desk, "lg");
    desk_expect(desk, "skeleton");
    desk_type(desk, "\033");
    ck_assert_int_eq(desk->game->view.journey.goods, 0);
    desk->game->world.journey.goods = trade_price(TRADE_MENDING) - 1;
    desk_type(desk, "g\rl\tl\r");
    desk_expect(desk, refusal_words(REFUSAL_TOO_POOR));
    desk_type(desk, "h\r");
    ck_assert_int_eq(desk->game->view.journey.goods, 0);
    ck_assert_int_gt(desk->game->view.player.life, 5);
    desk_expect(desk, "offers one boon");
}

TEST(a_fatal_turn_names_the_flask_that_would_save_the_player)
{
    Desk *desk = desk_open("life = 9\ncarry = potion\nB = monster biter ready\n# @ B #\n");
    desk_type(desk, "..");
    desk_expect(desk, "No step will save you, but your potion would");
    desk_type(desk, ".");
    desk_expect(desk, "would be fatal");
    desk_expect(desk, "your potion would");
}
