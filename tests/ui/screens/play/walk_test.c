/* Keys and clicks on the map: steps, the zigzag, pushes, journeys, and what guards against slips.
 */
#include "base/text.h"
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"
#include "ui/map/layout.h"

#define HALL_ABOVE "# # # # # # # # #\n# . . . . . . . #\n# . . . . . . . #\n# . . . . . . . #\n"
#define HALL_BELOW "# . . . . . . . #\n# . . . . . . . #\n# . . . . . . . #\n# # # # # # # # #\n"

static const char HALL[] = HALL_ABOVE "# . . . @ . . . #\n" HALL_BELOW;
static const char WATCHED[] = "D = monster dummy\n" HALL_ABOVE "# . . . @ . . D #\n" HALL_BELOW;
static const char DOOMED[] = "S = monster slayer\n" HALL_ABOVE "# . . . @ S . . #\n" HALL_BELOW;
static const char HONEYCOMB[] = "[display]\nview = honeycomb\n";

static const struct {
    const char *config;
    uint32_t keys[4];
    Hex step;
} STEPS[] = {
    {"", {'l', 'd', '6', KEYCODE_RIGHT}, {1, 0}},
    {"", {'n', 'c', '3', KEYCODE_PAGE_DOWN}, {1, 1}},
    {"", {'b', 'z', '1', KEYCODE_END}, {0, 1}},
    {"", {'h', 'a', '4', KEYCODE_LEFT}, {-1, 0}},
    {"", {'y', 'q', '7', KEYCODE_HOME}, {-1, -1}},
    {"", {'u', 'e', '9', KEYCODE_PAGE_UP}, {0, -1}},
    {"", {'.', 's', '5', KEYCODE_CENTER}, {0, 0}},
    {HONEYCOMB, {'n', 'c', '3', KEYCODE_PAGE_DOWN}, {1, 0}},
    {HONEYCOMB, {'j', 'x', '2', KEYCODE_DOWN}, {1, 1}},
    {HONEYCOMB, {'b', 'z', '1', KEYCODE_END}, {0, 1}},
    {HONEYCOMB, {'y', 'q', '7', KEYCODE_HOME}, {-1, 0}},
    {HONEYCOMB, {'k', 'w', '8', KEYCODE_UP}, {-1, -1}},
    {HONEYCOMB, {'u', 'e', '9', KEYCODE_PAGE_UP}, {0, -1}},
};

TEST_EACH(every_pad_steps_the_way_it_points_on_the_screen, COUNT_OF(STEPS))
{
    for (int pad = 0; pad < COUNT_OF(STEPS[nth].keys); pad++) {
        Desk *desk = desk_configured(STEPS[nth].config, HALL);
        int turn = desk_turn(desk);
        desk_press(desk, STEPS[nth].keys[pad]);
        desk_expect_at(desk, 4 + STEPS[nth].step.x, 4 + STEPS[nth].step.y);
        ck_assert_int_eq(desk_turn(desk), turn + 1);
    }
}

TEST(the_game_opens_on_the_map_with_the_cursor_on_the_player)
{
    Desk *desk = desk_open(HALL);
    desk_expect(desk, "Depth 1");
    desk_expect_no(desk, "Inventory");
    ck_assert_uint_eq(canvas_get(&desk->canvas, desk->canvas.cursor).character, '@');
    ck_assert_int_eq(desk->after_draw.wake_ms, UI_NO_WAKE);
}

TEST(a_zigzag_keeps_a_straight_line_and_comes_back)
{
    Desk *desk = desk_open(HALL);
    desk_type(desk, "kk");
    desk_expect_at(desk, 3, 2);
    desk_type(desk, "kjjj");
    desk_expect_at(desk, 4, 4);

    desk = desk_configured(HONEYCOMB, HALL);
    desk_type(desk, "ll");
    desk_expect_at(desk, 5, 3);
    desk_type(desk, "hh");
    desk_expect_at(desk, 4, 4);
}

static const struct {
    const char *level;
    int x;
} FOOTINGS[] = {
    {"# . # #\n# . @ #\n", 1}, {"# # . #\n# . @ #\n", 2}, {"# . ~ #\n# . @ #\n", 1},
    {"# ~ . #\n# . @ #\n", 2}, {"# ~ ^ #\n# . @ #\n", 1}, {"# : ~ #\n# . @ #\n", 2},
};

TEST_EACH(a_zigzag_prefers_open_ground, COUNT_OF(FOOTINGS))
{
    Desk *desk = desk_open(FOOTINGS[nth].level);
    desk_press(desk, KEYCODE_UP);
    desk_expect_at(desk, FOOTINGS[nth].x, 0);
}

TEST(a_zigzag_never_guesses_its_way_into_a_trap)
{
    Desk *desk = desk_open("# # ^ #\n# . @ #\n");
    desk_press(desk, KEYCODE_UP);
    desk_expect(desk, "Which of the two");
    desk_expect_at(desk, 2, 1);
}

static const struct {
    const char *config;
    uint32_t first, second;
    Hex end;
} FORKS[] = {
    {"", KEYCODE_UP, KEYCODE_LEFT, {3, 3}},
    {"", KEYCODE_UP, KEYCODE_RIGHT, {4, 3}},
    {"", KEYCODE_DOWN, KEYCODE_LEFT, {4, 5}},
    {"", 'j', 'n', {5, 5}},
    {"", 'k', KEYCODE_ESCAPE, {4, 4}},
    {"", 'k', 'k', {4, 4}},
    {"", 'k', 'b', {4, 4}},
    {HONEYCOMB, KEYCODE_RIGHT, KEYCODE_UP, {4, 3}},
    {HONEYCOMB, KEYCODE_LEFT, KEYCODE_DOWN, {4, 5}},
};

TEST_EACH(with_a_foe_in_sight_the_next_key_picks_between_two_hexes, COUNT_OF(FORKS))
{
    Desk *desk = desk_configured(FORKS[nth].config, WATCHED);
    int turn = desk_turn(desk);
    desk_press(desk, FORKS[nth].first);
    desk_expect(desk, "Which of the two");
    ck_assert_int_eq(desk_turn(desk), turn);
    desk_press(desk, FORKS[nth].second);
    desk_expect_at(desk, FORKS[nth].end.x, FORKS[nth].end.y);
}

TEST(between_two_walls_there_is_nothing_to_pick)
{
    Desk *desk = desk_open("D = monster dummy\n# # # #\n# @ . D\n");
    desk_press(desk, KEYCODE_UP);
    desk_expect_no(desk, "Which of the two");
    desk_expect(desk, refusal_words(REFUSAL_BLOCKED));
}

TEST(both_hexes_of_a_fork_are_labelled_with_keys_of_the_pad_in_use)
{
    Desk *desk = desk_open(WATCHED);
    desk_type(desk, "w");
    Point player = desk->canvas.cursor;
    Point left = {player.column - 1, player.row - 1};
    Point right = {player.column + 1, player.row - 1};
    ck_assert_uint_eq(canvas_get(&desk->canvas, left).character, 'a');
    ck_assert_uint_eq(canvas_get(&desk->canvas, right).character, 'd');
}

TEST(a_push_is_previewed_before_it_is_made)
{
    Desk *desk = desk_open("D = monster dummy\n# . @ D #\n");
    desk_type(desk, "p");
    desk_expect(desk, "for 2 damage");
    desk_type(desk, "l");
    ck_assert_int_eq(scene_wounds(scene_monster(desk->game, "dummy", 0)), COLLISION_DAMAGE);
}

TEST(the_key_after_a_push_at_nothing_is_not_a_step)
{
    Desk *desk = desk_open(HALL);
    desk_type(desk, "pl");
    desk_expect(desk, refusal_words(REFUSAL_NOTHING_TO_PUSH));
    desk_expect_at(desk, 4, 4);
}

static Desk *about_to_be_slain(void)
{
    Desk *desk = desk_open(DOOMED);
    for (int turn = 0; turn < 3 && desk->game->view.mark_count == 0; turn++) {
        desk_type(desk, ".");
    }
    ck_assert_int_gt(desk->game->view.mark_count, 0);
    return desk;
}

TEST_EACH(only_enter_confirms_a_fatal_act, 4)
{
    Desk *desk = about_to_be_slain();
    int turn = desk_turn(desk);
    desk_tap(desk, (Key){.code = '.'});
    desk_expect(desk, "fatal");
    ck_assert(desk->after_draw.drop_keys);
    desk_press(desk, (uint32_t) "yn\033 "[nth]);
    ck_assert_int_eq(desk_turn(desk), turn);

    desk_type(desk, ".\r");
    ck_assert_int_eq(desk->game->view.ending.outcome, OUTCOME_DIED);
}

TEST(the_sidebar_and_the_question_name_what_would_kill)
{
    Desk *desk = desk_open("S = monster slayer ready\n. @ S\n");
    desk_expect(desk, "you die: slayer");
    desk_type(desk, ".");
    desk_expect(desk, "That would be fatal: the slayer would kill you.");
}

TEST(the_question_says_when_it_is_the_fall_that_would_kill)
{
    Desk *desk = desk_open("s = monster shieldbearer hunting\n: @ s .\n");
    desk_type(desk, "..");
    desk_expect(desk, "That would be fatal: you would fall into the chasm.");
}

/* The player waits, with 3 life, beside a biter. */
static const char *const LAST_HOPES[][2] = {
    {"carry = potion\nB = monster biter hunting\n@ B .\n", "but your potion"},
    {"B = monster biter hunting\n@ B .\n", "but a push would"},
    {"carry = potion\nB = monster biter hunting\n. @ B .\n", NULL},
};

TEST_EACH(when_every_step_is_fatal_the_question_says_what_else_would_do, COUNT_OF(LAST_HOPES))
{
    Desk *desk = desk_open(LAST_HOPES[nth][0]);
    desk->game->world.actors[0].life = 3;
    desk_type(desk, "..");
    desk_expect(desk, "That would be fatal");
    if (LAST_HOPES[nth][1]) {
        desk_expect(desk, LAST_HOPES[nth][1]);
    } else {
        desk_expect_no(desk, "No step will save you");
    }
}

TEST(a_held_key_cannot_dismiss_the_death_screen)
{
    Desk *desk = about_to_be_slain();
    desk_type(desk, ".");
    for (int repeat = 0; repeat < 50; repeat++) {
        desk_tap(desk, (Key){.code = KEYCODE_ENTER});
        ck_assert_int_eq(desk->request.kind, REQUEST_NONE);
        desk_expect(desk, "You have died");
    }
    desk_expect(desk, "slayer");
    while (desk->after_draw.wake_ms != UI_NO_WAKE) {
        desk_wake(desk);
    }
    ck_assert_int_eq(desk->request.kind, REQUEST_NONE);
    desk_tap(desk, (Key){.code = KEYCODE_ENTER});
    ck_assert_int_eq(desk->request.kind, REQUEST_LAST_TURNS);
}

/* Dies by Enter, and presses Enter again with no pause. */
static Desk *die_and_press_enter(void)
{
    Desk *desk = about_to_be_slain();
    desk_type(desk, ".");
    desk_tap(desk, (Key){.code = KEYCODE_ENTER});
    desk_expect(desk, "You have died");
    desk_tap(desk, (Key){.code = KEYCODE_ENTER});
    return desk;
}

TEST(a_prompt_enter_counts_as_soon_as_it_is_seen_not_to_repeat)
{
    Desk *desk = die_and_press_enter();
    ck_assert_int_le(desk->after_draw.wake_ms, 150);
    desk_wake(desk);
    ck_assert_int_eq(desk->request.kind, REQUEST_LAST_TURNS);
}

TEST(a_key_close_behind_a_prompt_enter_loses_neither)
{
    Desk *desk = die_and_press_enter();
    desk_tap(desk, (Key){.code = 'S'});
    ck_assert_int_eq(desk->request.kind, REQUEST_LAST_TURNS);
    ck_assert(desk->after_draw.wake_first);
    desk_wake(desk);
    ck_assert_int_eq(desk->request.kind, REQUEST_QUIT);
}

TEST(a_held_enter_stays_ignored_across_a_stall_of_the_link)
{
    Desk *desk = die_and_press_enter();
    desk_tap(desk, (Key){.code = KEYCODE_ENTER});
    desk_wake(desk);
    ck_assert_int_eq(desk->request.kind, REQUEST_NONE);
    for (int repeat = 0; repeat < 2; repeat++) {
        desk_tap(desk, (Key){.code = KEYCODE_ENTER});
        ck_assert_int_eq(desk->request.kind, REQUEST_NONE);
    }
    desk_rest(desk);
    ck_assert_int_eq(desk->request.kind, REQUEST_NONE);
}

TEST(queued_keys_are_dropped_when_a_foe_appears_and_not_otherwise)
{
    Desk *desk = desk_open("D = monster dummy\n@ . . . . . . . . D\n");
    desk_type(desk, "l");
    ck_assert(!desk->after_draw.drop_keys);
    desk_type(desk, "l");
    ck_assert_int_eq(desk->game->view.foe_count, 1);
    ck_assert(desk->after_draw.drop_keys);
    desk_type(desk, "l");
    ck_assert(!desk->after_draw.drop_keys);
}

TEST(queued_keys_are_dropped_when_life_falls_low)
{
    Desk *desk = desk_open("B = monster biter\n# @ B #\n");
    desk_type(desk, "...");
    while (desk->game->view.player.life > 8) {
        desk_type(desk, ".");
        ck_assert(!desk->after_draw.drop_keys);
    }
    desk_type(desk, ".");
    ck_assert_int_eq(desk->game->view.player.life, 5);
    ck_assert(desk->after_draw.drop_keys);
    desk_expect(desk, "Your life is low");
}

static const struct {
    uint32_t key;
    const char *why;
} IDLE_KEYS[] = {
    {'~', "'~' does nothing"},
    {KEYCODE_ENTER, "'Enter' does nothing"},
    {KEYCODE_PASTE, "Pasted text is ignored"},
    {KEYCODE_UNKNOWN, "does nothing"},
    {'h', "The way is blocked"},
    {'g', "nothing here to pick up"},
    {'f', "no wand, sling or bow"},
    {'t', "nothing to throw"},
    {KEYCODE_TAB, "nothing of note"},
    {'>', "way on"},
};

TEST_EACH(a_key_that_does_nothing_says_why_and_spends_no_turn, COUNT_OF(IDLE_KEYS))
{
    Desk *desk = desk_open("# @ . #\n");
    uint64_t before = game_hash(desk->game);
    desk_press(desk, IDLE_KEYS[nth].key);
    desk_expect(desk, IDLE_KEYS[nth].why);
    ck_assert_uint_eq(game_hash(desk->game), before);
}

static const char PASSAGE[] = "# @ . . . . . . . . . . . . . . > #\n";

TEST(a_shifted_letter_or_arrow_runs)
{
    Desk *desk = desk_open(HALL);
    desk_type(desk, "L");
    desk_expect_at(desk, 7, 4);
    desk_tap(desk, (Key){.code = KEYCODE_LEFT, .shifted = true});
    desk_wake(desk);
    desk_expect_at(desk, 5, 4);
}

TEST(any_key_stops_a_journey_and_does_nothing_else)
{
    Desk *desk = desk_open(PASSAGE);
    desk_tap(desk, (Key){.code = 'o'});
    desk_wake(desk);
    desk_expect_at(desk, 3, 0);
    desk_type(desk, "h");
    desk_expect_at(desk, 3, 0);
    desk_expect(desk, "You stop");
}

TEST(the_way_on_is_travelled_to_and_then_taken)
{
    Desk *desk = desk_open("# @ . . . > #\n");
    desk_type(desk, ">");
    desk_expect_at(desk, 5, 0);
    ck_assert_int_eq(desk->game->view.ending.outcome, OUTCOME_PLAYING);
    desk_type(desk, ">");
    desk_expect(desk, "Victory");
}

static Point cell_of(const Desk *desk, Layout layout, Hex offset)
{
    Point cell = layout_cell(layout, offset);
    return (Point){desk->canvas.cursor.column + cell.column, desk->canvas.cursor.row + cell.row};
}

static Desk *in_view(Layout layout, const char *level)
{
    char config[64];
    text_format(config, sizeof config, "[display]\nview = %s\n", VIEW_NAMES[layout_choice(layout)]);
    return desk_configured(config, level);
}

TEST(the_zoom_is_kept_across_the_honeycomb_and_stops_at_either_end)
{
    Desk *desk = desk_open(HALL);
    desk_type(desk, "-++");
    ck_assert_int_eq(ui_settings(desk->ui)->view, VIEW_WIDE);
    desk_type(desk, "v+");
    ck_assert_int_eq(ui_settings(desk->ui)->view, VIEW_HONEYCOMB);
    desk_type(desk, "v++");
    ck_assert_int_eq(ui_settings(desk->ui)->view, VIEW_GRAND);
}

TEST_EACH(a_click_steps_or_travels_in_every_view, LAYOUT_COUNT)
{
    Desk *desk = in_view((Layout)nth, HALL);
    desk_click(desk, KEYCODE_CLICK, cell_of(desk, (Layout)nth, (Hex){0, 1}));
    desk_expect_at(desk, 4, 5);
    desk_click(desk, KEYCODE_CLICK, cell_of(desk, (Layout)nth, (Hex){2, -2}));
    desk_expect_at(desk, 6, 3);
}

TEST_EACH(a_click_crosses_the_seam_of_a_ring, LAYOUT_COUNT)
{
    Desk *desk = in_view((Layout)nth, "wrap = yes\n@...................\n");
    desk_click(desk, KEYCODE_CLICK, cell_of(desk, (Layout)nth, (Hex){-3, 0}));
    desk_expect_at(desk, 17, 0);
}

TEST(the_keys_named_on_the_screen_are_buttons)
{
    Desk *desk = desk_open(HALL);
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "items"));
    desk_expect(desk, "Inventory");
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "Esc back"));
    desk_expect_no(desk, "Inventory");
    Point gap = desk_find(desk, "i items");
    gap.column--;
    desk_click(desk, KEYCODE_CLICK, gap);
    desk_expect(desk, "Back to the game");
}

TEST(the_mouse_alone_can_answer_a_question)
{
    Desk *desk = desk_open(HALL);
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "Esc menu"));
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "Give up"));
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "Enter give up"));
    desk_expect(desk, "You have given up");
}

TEST(the_right_button_looks)
{
    Desk *desk = desk_open(WATCHED);
    desk_click(desk, KEYCODE_RIGHT_CLICK, cell_of(desk, LAYOUT_COMPACT, (Hex){3, 0}));
    desk_expect(desk, "Dummy, 3 hexes away at 3 o'clock (hex 0704)");
}

TEST(the_mouse_can_be_turned_off)
{
    Desk *desk = desk_configured("[interface]\nmouse = off\n", HALL);
    desk_click(desk, KEYCODE_CLICK, cell_of(desk, LAYOUT_COMPACT, (Hex){1, 0}));
    desk_expect_at(desk, 4, 4);
}

TEST(no_turn_is_spent_in_a_window_too_small_to_see)
{
    Desk *desk = desk_open(HALL);
    desk_resize(desk, 30, 10);
    desk_type(desk, "l");
    desk_expect_at(desk, 4, 4);
    desk_resize(desk, 50, 20);
    desk_type(desk, "l");
    desk_expect_at(desk, 5, 4);
}

TEST(the_view_changes_only_when_asked_and_is_then_remembered)
{
    Desk *desk = desk_open(HALL);
    desk_resize(desk, 120, 50);
    desk_type(desk, "n");
    desk_expect_at(desk, 5, 5);
    desk_type(desk, "v");
    ck_assert(desk->after_draw.save_settings);
    ck_assert_int_eq(ui_settings(desk->ui)->view, VIEW_HONEYCOMB);
    desk_type(desk, "n");
    desk_expect_at(desk, 6, 5);
}

TEST(gear_underfoot_says_what_it_does_until_it_is_taken)
{
    Desk *desk = desk_open("p = item pike\nB = monster biter asleep\n@ p . . . . . B\n");
    desk_type(desk, "l");
    desk_expect(desk, "Pike: When you step straight at a foe");
    desk_type(desk, "g");
    desk_expect_no(desk, "When you step");
}

TEST(furniture_in_sight_is_no_reason_to_offer_a_push_in_place_of_exploring)
{
    Desk *desk = desk_open("P = monster post\n@ . . P\n");
    desk->game->view.foes[0].actor.awareness = AWARENESS_HUNTING;
    desk_draw(desk);
    desk_expect(desk, "explore");
}

TEST(a_drawback_is_shown_underfoot_and_asked_about_before_it_is_worn)
{
    Desk *desk = desk_open("[ = item dancing_silk\n@ [\n");
    desk_type(desk, "l");
    desk_expect(desk, "maximum life is");
    desk_type(desk, "g");
    desk_expect(desk, "Wear it?");
    desk_expect(desk, "maximum life is");
    ck_assert_int_eq(desk->game->view.hero.item_count, 0);
    desk_type(desk, "\r");
    ck_assert(desk->game->view.hero.pack[0].worn);
}

TEST(a_drawback_that_only_goes_into_the_pack_is_not_asked_about)
{
    Desk *desk = desk_open("carry = chain_mail\n[ = item dancing_silk\n@ [\n");
    desk_type(desk, "lg");
    ck_assert_int_eq(desk->game->view.hero.item_count, 2);
}
