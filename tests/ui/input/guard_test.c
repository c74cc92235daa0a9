/* A held key, as a keyboard repeats it: no wait that the interface asks for passes in between. */
#include "support/desk.h"
#include "support/test.h"

static void hold(Desk *desk, uint32_t code, int repeats)
{
    for (int i = 0; i < repeats; i++) {
        desk_tap(desk, (Key){.code = code});
    }
}

static const char HALL[] = "S = monster slayer\n@ . . . . . . . . . . . S\n";

TEST(a_held_key_stops_when_a_foe_appears_until_it_is_let_go)
{
    Desk *desk = desk_open(HALL);
    hold(desk, 'l', 30);
    desk_expect_at(desk, 5, 0);
    desk_rest(desk);
    desk_expect_at(desk, 5, 0);
    hold(desk, 'l', 1);
    desk_expect_at(desk, 6, 0);
}

TEST(a_key_that_is_pressed_again_at_once_counts_once_no_repeat_follows)
{
    Desk *desk = desk_open(HALL);
    hold(desk, 'l', 6);
    desk_expect_at(desk, 5, 0);
    desk_rest(desk);
    desk_expect_at(desk, 6, 0);
}

TEST(another_key_is_never_held_up)
{
    Desk *desk = desk_open(HALL);
    hold(desk, 'l', 12);
    hold(desk, 'h', 1);
    desk_expect_at(desk, 4, 0);
}

TEST(a_held_key_stops_when_a_foe_that_was_in_sight_takes_aim)
{
    Desk *desk = desk_open("B = monster biter hunting\n@ . . . B\n");
    hold(desk, 'l', 30);
    desk_expect_at(desk, 3, 0);
    ck_assert_int_eq(desk->game->view.player.life, 23);
}
