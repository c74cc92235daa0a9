/* The cursor: looking, aiming and travelling, and the list of what is in sight. */
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"

static const char RANGE[] = "carry = pike, dart 3, rod 3\n"
                            "B = monster biter facing w\n"
                            "D = monster dummy\n"
                            "! = item potion\n"
                            "     # # # # # # # # #\n"
                            "    # . . . . . . . #\n"
                            "   # @ . . B . . . #\n"
                            "  # . . . . . . . #\n"
                            " # . ! . . D . > #\n"
                            "# # # # # # # # #\n";

static uint32_t under_cursor(const Desk *desk)
{
    return canvas_get(&desk->canvas, desk->canvas.cursor).character;
}

static int wounds(Desk *desk, const char *monster)
{
    return scene_wounds(scene_monster(desk->game, monster, 0));
}

TEST(look_gives_a_hexs_name_range_and_bearing)
{
    Desk *desk = desk_open(RANGE);
    desk_type(desk, ";");
    desk_expect(desk, "You, on floor, here (hex 0102)");
    desk_type(desk, "ll");
    desk_expect(desk, "Floor, 2 hexes away at 3 o'clock (hex 0302)");
    desk_type(desk, "\033v;nn");
    desk_expect(desk, "Floor, 2 hexes away at 4 o'clock (hex 0302)");
    desk_expect_at(desk, 1, 2);
}

TEST(look_gives_a_monsters_facing_next_act_and_the_blows_each_needs)
{
    Desk *desk = desk_open("carry = pike\nB = monster biter ready facing w\n# @ B #\n");
    desk_type(desk, "\t");
    ck_assert_uint_eq(under_cursor(desk), 'B');
    desk_expect(desk, "facing west");
    desk_expect(desk, "It will bite for 3 next turn, where you stand");
    desk_expect(desk, "2 weapon steps or 3 bumps");
    desk_expect(desk, "kills you in 8 blows");
    desk_type(desk, "\r");
    desk_expect(desk, "Mind its teeth");
}

TEST(tab_goes_round_foes_and_then_things)
{
    Desk *desk = desk_open(RANGE);
    for (const char *glyph = "BD!>B"; *glyph; glyph++) {
        desk_type(desk, "\t");
        ck_assert_int_eq(under_cursor(desk), *glyph);
    }
    desk_press(desk, KEYCODE_BACK_TAB);
    ck_assert_uint_eq(under_cursor(desk), '>');
}

TEST(the_cursor_stays_on_the_level)
{
    Desk *desk = desk_open(RANGE);
    desk_type(desk, ";HH");
    desk_expect(desk, "0002");
    desk_expect(desk, "edge of the level");
}

TEST(the_list_has_foes_threats_items_and_exits_as_sentences)
{
    Desk *desk = desk_open(RANGE);
    desk_resize(desk, 80, 50);
    desk_type(desk, "ll./");
    desk_expect(desk, "Biter, 1 hex away at 3 o'clock, on 0402.");
    desk_expect(desk,
                "Marked hex, here, on 0302. That hex will be hit for 3 next turn, by the biter.");
    desk_expect(desk, "Potion, 3 hexes away at 8 o'clock");
    desk_expect(desk, "Way on, 4 hexes away at 4 o'clock");
    desk_expect(desk, "Key ., here: Wait. You lose 3 life.");
}

TEST(aiming_starts_on_the_nearest_foe_and_shows_the_path_and_the_preview)
{
    Desk *desk = desk_open(RANGE);
    desk_type(desk, "t");
    ck_assert_uint_eq(under_cursor(desk), 'B');
    desk_expect(desk, "• B");
    desk_expect(desk, "Throw, for 3 damage");
    desk_type(desk, "\r");
    ck_assert_int_eq(wounds(desk, "biter"), 3);
}

TEST(aiming_shows_the_area_of_a_blast)
{
    Desk *desk = desk_open(RANGE);
    desk_type(desk, "f");
    desk_expect(desk, "+ B");
}

TEST(tab_changes_the_target_and_the_next_shot_remembers_it)
{
    Desk *desk = desk_open(RANGE);
    desk_type(desk, "t\t\rtt");
    ck_assert_int_eq(wounds(desk, "dummy"), 6);
    ck_assert_int_eq(wounds(desk, "biter"), 0);
}

TEST(the_likeliest_target_is_not_one_whose_blast_would_catch_you)
{
    Desk *desk = desk_open("carry = rod 3\nB = monster biter\nD = monster dummy\nB . . @ D\n");
    desk_type(desk, "f");
    ck_assert_uint_eq(under_cursor(desk), 'B');
}

TEST(a_shot_that_cannot_be_made_says_why_and_keeps_aiming)
{
    Desk *desk = desk_open(RANGE);
    int turn = desk_turn(desk);
    desk_type(desk, "tlll\r");
    desk_expect(desk, "out of range. It reaches 5.");
    ck_assert_int_eq(desk_turn(desk), turn);
    desk_type(desk, "hhh\r");
    ck_assert_int_eq(wounds(desk, "biter"), 3);
}

TEST(one_click_aims_and_a_second_shoots)
{
    Desk *desk = desk_open(RANGE);
    desk_type(desk, "t");
    Point dummy = {desk->canvas.cursor.column, desk->canvas.cursor.row + 2};
    desk_click(desk, KEYCODE_CLICK, dummy);
    ck_assert_int_eq(wounds(desk, "dummy"), 0);
    desk_click(desk, KEYCODE_CLICK, dummy);
    ck_assert_int_eq(wounds(desk, "dummy"), 3);
}

TEST(a_shot_is_animated_without_delaying_the_next_key)
{
    Desk *desk = desk_open(RANGE);
    desk_type(desk, "t");
    desk_tap(desk, (Key){.code = KEYCODE_ENTER});
    ck_assert_int_ne(desk->after_draw.wake_ms, UI_NO_WAKE);
    desk_tap(desk, (Key){.code = 'u'});
    desk_expect_at(desk, 1, 1);
}

TEST(animations_can_be_turned_off)
{
    Desk *desk = desk_configured("[display]\nanimations = no\n", RANGE);
    desk_type(desk, "t");
    desk_tap(desk, (Key){.code = KEYCODE_ENTER});
    ck_assert_int_eq(wounds(desk, "biter"), 3);
    uint64_t screen = desk_hash(desk);
    desk_wake(desk);
    ck_assert_uint_eq(desk_hash(desk), screen);
    ck_assert_int_eq(desk->after_draw.wake_ms, UI_NO_WAKE);
}

static const char STORE[] = "( = item cudgel\n"
                            "# @ . . . . . . #\n"
                            "# . . . ( . . > #\n";

static const struct {
    const char *keys;
    Hex end;
} TRIPS[] = {
    {"_lll\r", {4, 0}},   {"_lll_", {4, 0}}, {"_#0601\r", {6, 1}}, {"_#07\17701\r", {1, 0}},
    {"_\t\r", {4, 1}},    {"_/j\r", {7, 1}}, {"_>\r", {7, 1}},     {"m\t\r", {4, 1}},
    {"m#0500\r", {5, 0}}, {";ll_", {3, 0}},  {"_lll\033", {1, 0}},
};

TEST_EACH(travel_goes_to_a_cursor_a_typed_name_or_a_known_place, COUNT_OF(TRIPS))
{
    Desk *desk = desk_open(STORE);
    desk_type(desk, TRIPS[nth].keys);
    desk_expect_at(desk, TRIPS[nth].end.x, TRIPS[nth].end.y);
}

TEST(travel_finds_an_item_that_is_out_of_sight)
{
    Desk *desk = desk_open("( = item cudgel\n( @ . . . . . . . . . . .\n");
    desk_type(desk, "lllllllll_/");
    desk_expect(desk, "cudgel 10 hexes away at 9 o'clock");
    desk_type(desk, "\r");
    desk_expect_at(desk, 0, 0);
}

TEST(a_wrong_hex_name_is_explained)
{
    Desk *desk = desk_open(STORE);
    desk_type(desk, "_#9999\r");
    desk_expect(desk, "There is no hex 9999");
    desk_type(desk, "\177\r");
    desk_expect(desk, "four digits");
}

TEST(the_whole_level_takes_clicks)
{
    Desk *desk = desk_open(STORE);
    desk_type(desk, "m");
    Point goal = {desk->canvas.cursor.column + 6, desk->canvas.cursor.row};
    desk_click(desk, KEYCODE_CLICK, goal);
    desk_click(desk, KEYCODE_CLICK, goal);
    desk_expect_at(desk, 4, 0);
}

TEST(aim_and_look_start_on_a_monster_though_furniture_is_nearer)
{
    Desk *desk = desk_open("carry = dart\nI = monster post\nD = monster dummy\nI @ . . D\n");
    desk_type(desk, "t");
    ck_assert_uint_eq(under_cursor(desk), 'D');
    desk_type(desk, "\033\t");
    ck_assert_uint_eq(under_cursor(desk), 'D');
}

TEST(the_list_names_dangerous_ground_and_not_the_foe_on_it)
{
    Desk *desk = desk_open("D = monster dummy on spikes\n@ . D\n");
    desk_type(desk, "/");
    desk_expect(desk, "Spikes, 2 hexes away");
}

TEST(the_keys_that_threw_a_thing_still_do_when_it_is_the_last_kind_left)
{
    Desk *desk = desk_open("carry = javelin, pike, dart 3\nD = monster dummy\n"
                           ". . . . .\n@ . . D .\n. . . . .\n");
    desk_type(desk, "ta\r");
    desk_type(desk, "t");
    desk_expect(desk, "Throw what?");
    desk_type(desk, "c");
    ck_assert_uint_eq(under_cursor(desk), 'D');
}

TEST(an_aim_at_bare_floor_says_that_it_hits_no_foe)
{
    Desk *desk = desk_open(RANGE);
    desk_type(desk, "th");
    desk_expect(desk, "Throw, hitting no foe");
}
