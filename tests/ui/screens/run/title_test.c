#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"

static Profile profile;

static Desk *title(const char *config, const ServerNews *news)
{
    Desk *desk = desk_configured(config, "@ .\n");
    profile_free(&profile);
    profile_raise(&profile, PROFILE_LESSON, "done", 1);
    ui_set_profile(desk->ui, &profile);
    ui_show_title(desk->ui, scene_content(), news);
    desk_draw(desk);
    return desk;
}

static const char *const LOOKS[] = {"", "[display]\ncolor = none\n", "[display]\ncolor = 16\n",
                                    "[display]\nlean = yes\n"};

TEST_EACH(it_tells_the_goal_and_offers_all_at_any_size_and_then_rests, 2 * COUNT_OF(LOOKS))
{
    static const ServerNews NEWS = {0};
    static const Point SIZES[] = {{50, 20}, {80, 24}, {79, 50}, {120, 40}, {200, 60}};
    Desk *desk = title(LOOKS[nth / 2], nth % 2 ? &NEWS : NULL);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        desk_resize(desk, SIZES[i].column, SIZES[i].row);
        desk_expect(desk, "crown");
        desk_expect(desk, "New run");
        desk_expect(desk, "More");
        desk_expect(desk, "Enter");
        ck_assert_int_eq(desk->after_draw.wake_ms, UI_NO_WAKE);
    }
}

TEST(a_click_on_a_button_and_then_on_a_card_starts_that_run)
{
    Desk *desk = title("", NULL);
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "Short run"));
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "Dancer"));
    ck_assert_int_eq(desk->request.kind, REQUEST_NONE);
    desk_click(desk, KEYCODE_CLICK, desk_find(desk, "Dancer"));
    ck_assert(desk->request.kind == REQUEST_NEW_RUN && desk->request.short_run);
    ck_assert_int_eq(desk->request.kit, content_find(scene_content(), DEF_KIT, "dancer"));
}

TEST(only_a_rank_that_a_win_has_opened_can_be_chosen_and_the_daily_has_none)
{
    Desk *desk = title("", NULL);
    desk_type(desk, "\rk\r");
    ck_assert_int_eq(desk->request.rank, 0);
    Terms terms = PLAIN_TERMS;
    terms.rank = 1;
    Game *won = game_start(scene_content(), 1, 0, terms);
    won->view.ending.outcome = OUTCOME_WON;
    profile_add_run(&profile, &won->view);
    game_free(won);
    desk_type(desk, "kkkk\r");
    desk_expect(desk, "Rank 2 (you have opened up to 2)");
    ck_assert_int_eq(desk->request.rank, 2);
    desk_type(desk, "\t\t\r");
    ck_assert(desk->request.daily && desk->request.rank == 0);
}

TEST(the_codex_has_what_earlier_runs_met)
{
    Desk *desk = title("", NULL);
    desk_type(desk, "\\");
    desk_expect(desk, "None met so far");
    Game *game = game_start(scene_content(), 1, 0, PLAIN_TERMS);
    journal_meet(&game->view.journal, DEF_MONSTER,
                 content_find(scene_content(), DEF_MONSTER, "ghoul"));
    profile_add_run(&profile, &game->view);
    game_free(game);
    desk_draw(desk);
    desk_expect(desk, "ghoul");
}

/* With no run there is no view, which no key may reach for. */
TEST_EACH(any_two_keys_are_safe, 4)
{
    for (uint32_t first = ' ' + (uint32_t)nth; first < 0x7f; first += 4) {
        Desk *desk = title("", NULL);
        desk_press(desk, first);
        desk_type(desk, "j\r\t\r\033");
        ck_assert(rect_contains(canvas_bounds(&desk->canvas), desk->canvas.cursor));
    }
}
