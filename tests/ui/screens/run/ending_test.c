/* Shrines, giving up, new runs and the last screen. */
#include "support/desk.h"
#include "support/test.h"

static const char SHRINE[] = "# @ _ . > #\n";

static Outcome outcome_of(const Desk *desk)
{
    return desk->game->view.ending.outcome;
}

TEST(an_open_shrine_offers_its_boons_and_no_step_key_takes_one)
{
    Desk *desk = desk_open(SHRINE);
    desk_type(desk, "l");
    ck_assert(desk->after_draw.drop_keys);
    DefId second = desk->game->view.offer[1];
    desk_type(desk, "lab13j");
    ck_assert_int_eq(desk->game->view.hero.boon_count, 0);
    desk_type(desk, "\r");
    ck_assert_int_eq(desk->game->view.hero.boons[0], second);
    desk_type(desk, "@");
    desk_expect(desk, desk->game->view.boon_names[0] + 1);
}

TEST(a_boon_can_be_left_for_later)
{
    Desk *desk = desk_open(SHRINE);
    desk_type(desk, "l\033.");
    desk_expect(desk, "g choose a boon");
    desk_type(desk, "g\r");
    ck_assert_int_eq(desk->game->view.hero.boon_count, 1);
}

/* With levels below it, as practice has not. */
static Desk *in_a_run(const char *level)
{
    Desk *desk = desk_open(level);
    desk->game->world.practice = desk->game->view.practice = false;
    return desk;
}

TEST(going_on_past_an_open_shrine_asks_first)
{
    Desk *desk = in_a_run("# _ @ > #\n");
    desk_type(desk, "l>");
    desk_expect(desk, "you have not taken its boon");
    desk_type(desk, ">");
    ck_assert_int_eq(desk->game->view.place.depth, 1);
    desk_type(desk, ">\r");
    ck_assert_int_eq(desk->game->view.place.depth, 2);
}

static const char *const NO_BOON_TO_HAVE[][2] = {
    {"# _ @ > #\n", "h\rll>"},
    {"# _ # # @ > #\n", "l>"},
    {"D = monster dummy guardian\n# D _ @ > #\n", "l>"},
};

TEST_EACH(a_spent_unknown_or_guarded_shrine_is_left_with_no_question, COUNT_OF(NO_BOON_TO_HAVE))
{
    Desk *desk = in_a_run(NO_BOON_TO_HAVE[nth][0]);
    desk_type(desk, NO_BOON_TO_HAVE[nth][1]);
    ck_assert_int_eq(desk->game->view.place.depth, 2);
}

TEST(giving_up_asks_first)
{
    Desk *desk = desk_open(SHRINE);
    desk_type(desk, "\033");
    desk_choose(desk, "Give up");
    desk_type(desk, "y\033");
    ck_assert_int_eq(outcome_of(desk), OUTCOME_PLAYING);
    desk_type(desk, "\033");
    desk_choose(desk, "Give up");
    desk_type(desk, "\r");
    ck_assert_int_eq(outcome_of(desk), OUTCOME_GAVE_UP);
    ck_assert_int_eq(desk->request.kind, REQUEST_NONE);
    desk_expect(desk, "You have given up");
}

TEST(enter_held_down_in_the_menu_does_not_give_up_the_run)
{
    Desk *desk = desk_open(SHRINE);
    desk_type(desk, "\033kk");
    for (int repeat = 0; repeat < 5; repeat++) {
        desk_tap(desk, (Key){.code = KEYCODE_ENTER});
    }
    desk_rest(desk);
    desk_expect(desk, "Give up this run?");
}

TEST(a_new_run_in_the_midst_of_one_does_not_end_that)
{
    Desk *desk = desk_open(SHRINE);
    desk_type(desk, "\033");
    desk_choose(desk, "New run");
    desk_type(desk, "l\r");
    ck_assert_int_eq(outcome_of(desk), OUTCOME_PLAYING);
    ck_assert_int_eq(desk->request.kind, REQUEST_NEW_RUN);
    ck_assert_int_eq(desk->request.kit, 1);
    ck_assert(!desk->request.daily);
}

TEST(the_last_screen_explains_the_ending_and_offers_what_comes_next)
{
    Desk *desk = desk_open("@ >\n");
    desk_type(desk, "l>");
    ui_set_epilogue(desk->ui, "You scored 77.");
    desk_draw(desk);
    desk_expect(desk, desk->game->view.ending.story);
    desk_expect(desk, "You scored 77.");
    desk_choose(desk, "See the last turns again");
    ck_assert_int_eq(desk->request.kind, REQUEST_LAST_TURNS);
    desk_choose(desk, "Start a new run");
    desk_type(desk, "\t\t\r");
    ck_assert_int_eq(desk->request.kind, REQUEST_NEW_RUN);
    ck_assert(desk->request.daily);
}

TEST(after_the_end_the_map_can_be_looked_at_but_not_played)
{
    Desk *desk = desk_open("@ >\n");
    desk_type(desk, "l>\033ho");
    desk_expect(desk, refusal_words(REFUSAL_RUN_OVER));
    desk_expect_no(desk, "Victory");
    desk_type(desk, "\033");
    desk_expect(desk, "Victory");
    desk_type(desk, "S");
    ck_assert_int_eq(desk->request.kind, REQUEST_QUIT);
}

TEST(the_menu_leaves_out_what_is_not_on_offer)
{
    Desk *desk = desk_with_features(FEATURE_SCORES, "", SHRINE);
    desk_type(desk, "\033");
    desk_expect(desk, "Scores");
    desk_expect_no(desk, "Watch");
    desk_expect_no(desk, "New run");
}

TEST(the_death_screen_shows_what_struck_and_steps_back_through_the_last_turns)
{
    Desk *desk = desk_open("life = 7\nB = monster biter ready\n# @ B #\n");
    desk_type(desk, "...\r");
    desk_expect(desk, "You have died");
    desk_expect(desk, "The biter bites you for");
    desk_expect(desk, "Turn 3");
    desk_expect(desk, "Life 1");
    desk_press(desk, KEYCODE_LEFT);
    desk_expect(desk, "Life 4");
    desk_type(desk, "lll");
    desk_expect(desk, "Life 0");
}

static Desk *just_won(void)
{
    Desk *desk = desk_open("@ >\n");
    desk_type(desk, "l");
    game_play(desk->game, (Command){.kind = COMMAND_DESCEND});
    View *view = &desk->game->view;
    view->verses[view->verse_count++] = "The first verse.";
    view->verses[view->verse_count++] = "The last verse.";
    ui_played(desk->ui);
    desk_draw(desk);
    return desk;
}

TEST(a_win_tells_its_verses_one_by_one_and_then_goes_on_to_the_score)
{
    Desk *desk = just_won();
    desk_expect(desk, "The first verse.");
    desk_expect_no(desk, "The last verse.");
    desk_rest(desk);
    desk_expect(desk, "The last verse.");
    desk_expect_no(desk, "You have won");
    desk_type(desk, "\r");
    desk_expect(desk, "You have won");
}

TEST(one_key_opens_the_review_of_a_win)
{
    Desk *desk = just_won();
    desk_type(desk, "v");
    ck_assert_int_eq(desk->request.kind, REQUEST_REVIEW);
}
