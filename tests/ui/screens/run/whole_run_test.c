/* A bot plays a short run behind the interface, which is read after every turn. */
#include "base/text.h"
#include "pilot/bot.h"
#include "support/desk.h"
#include "support/scene.h"
#include "support/test.h"
#include "ui/hud/regions.h"

static void expect_whole_sidebar(const Desk *desk)
{
    Rect sidebar = regions_for(desk->canvas.columns, desk->canvas.rows).sidebar;
    for (int i = 0; i < sidebar.width * sidebar.height; i++) {
        Point at = {sidebar.left + i % sidebar.width, i / sidebar.width};
        if (canvas_get(&desk->canvas, at).character == U'…') {
            desk_expect_no(desk, "…");
        }
    }
}

TEST_EACH(every_turn_shows_its_depth_and_its_threats_and_cuts_no_word, 2)
{
    Terms terms = PLAIN_TERMS;
    terms.short_run = true;
    Desk *desk = desk_with_game(game_start(scene_content(), (uint64_t)nth + 1, nth, terms));
    const View *view = &desk->game->view;
    Bot *bot = bot_new(view->content, bot_setup(BOT_CAREFUL));
    Command command;
    while (view->ending.outcome == OUTCOME_PLAYING && bot_choose(bot, view, &command)) {
        char turn[32];
        text_format(turn, sizeof turn, "Turn %d", view->turn);
        desk_expect(desk, turn);
        if (view->offer_count > 0) {
            desk_press(desk, KEYCODE_ESCAPE);
        } else if (view->threat_count > 0) {
            desk_expect(desk, view->threats[0].delay == 1 ? "Strikes next" : " turns ─");
            expect_whole_sidebar(desk);
        }
        game_play(desk->game, command);
        ui_played(desk->ui);
        desk_draw(desk);
    }
    bot_free(bot);
    ck_assert_int_gt(view->turn, 20);
    desk_expect(desk, view->ending.outcome == OUTCOME_WON ? "V I C T O R Y" : "Depth");
}
