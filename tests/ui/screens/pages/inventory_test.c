#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"

static const char PACKED[] = "carry = pike, potion 2, dart 3, rod 3\n( = item cudgel\n"
                             "D = monster dummy\n@ ( . . D\n";

static int count_of(const Desk *desk, const char *id)
{
    return desk->game->view.hero.pack[scene_slot(desk->game, id)].count;
}

TEST(the_inventory_describes_the_selected_item)
{
    Desk *desk = desk_open(PACKED);
    desk_type(desk, "i");
    desk_expect(desk, "Inventory");
    desk_expect(desk, "pike in hand");
    desk_expect(desk, "rod 3 left");
    desk_expect(desk, "Long.");
    desk_press(desk, KEYCODE_DOWN);
    desk_expect(desk, "Sweet.");
}

TEST(a_letter_and_enter_does_what_an_item_is_for)
{
    Desk *desk = desk_open(PACKED);
    desk_type(desk, "ib\r");
    ck_assert_int_eq(count_of(desk, "potion"), 1);
    desk_type(desk, "ic\r\r");
    ck_assert_int_eq(count_of(desk, "dart"), 2);
    desk_type(desk, "id\r\r");
    ck_assert_int_eq(count_of(desk, "rod"), 2);
    desk_expect_no(desk, "Inventory");
}

TEST(the_arrows_and_enter_are_enough_to_drop_something)
{
    Desk *desk = desk_open(PACKED);
    desk_type(desk, "i");
    desk_choose(desk, "rod");
    desk_choose(desk, "Drop");
    ck_assert_str_eq(view_item_at(&desk->game->view, (Hex){0, 0})->look.name, "rod");
}

TEST(gear_is_compared_with_what_is_worn_on_the_floor_and_in_the_pack)
{
    Desk *desk = desk_open(PACKED);
    desk_type(desk, ";l\r");
    desk_expect(desk, "In place of your pike");
    desk_expect(desk, "Armour +1, from 0 to 1.");
    desk_type(desk, "\033\033lgie");
    desk_expect(desk, "Armour +1, from 0 to 1.");
    desk_type(desk, "eia");
    desk_expect(desk, "Armour -1, from 1 to 0.");
}

TEST(of_several_things_to_throw_the_last_is_offered_first)
{
    Desk *desk = desk_open("carry = javelin, dart 3\nD = monster dummy\n@ . . D\n");
    desk_type(desk, "tb\rt\r\r");
    ck_assert_int_eq(count_of(desk, "dart"), 1);
    ck_assert_int_eq(count_of(desk, "javelin"), 1);
}

TEST(no_item_has_a_letter_that_moves_through_the_list_or_closes_it)
{
    Desk *desk =
        desk_open("carry = pike, cudgel, dart, rod, spear, sabre, axe, maul, dagger, whip, "
                  "potion\n@ .\n");
    desk_type(desk, "ijjk");
    desk_expect(desk, "Stout.");
    desk_type(desk, "i");
    desk_expect_no(desk, "Inventory");
    desk_type(desk, "in");
    desk_expect(desk, "u Drink");
}

TEST(an_item_keeps_its_letter_when_another_is_used_up)
{
    Desk *desk = desk_open(PACKED);
    desk_type(desk, "ib\rib\r");
    desk_type(desk, "ic\r\r");
    ck_assert_int_eq(count_of(desk, "dart"), 2);
    desk_type(desk, "lgi");
    desk_expect(desk, "b ) cudgel");
}
