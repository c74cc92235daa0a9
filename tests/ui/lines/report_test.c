#include "ui/lines/report.h"

#include <string.h>

#include "support/scene.h"
#include "support/test.h"

TEST_EACH(a_shrine_offers_to_trade_only_once_it_is_not_guarded, 2)
{
    static const ShrineState STATES[] = {SHRINE_GUARDED, SHRINE_OPEN};
    Game *game = scene("@ _\n");
    scene_play(game, "l");
    View *view = &game->view;
    view->shrine = STATES[nth];
    view->journey.goods = 1;

    Previewer *previewer = preview_new(view->content);
    preview_begin(previewer, view);
    Buffer report = {0};
    report_turn(view, previewer, &report);
    bool offers = strstr(report.bytes, "'trade mending'") != NULL;
    ck_assert_int_eq(offers, view->shrine == SHRINE_OPEN);
    buffer_free(&report);
    preview_free(previewer);
}

TEST_EACH(a_blow_says_which_foe_it_is_for_only_if_two_share_a_name, 2)
{
    bool twins = nth == 1;
    Game *game =
        scene(twins ? "r = monster rat hunting\nr @ r\n" : "r = monster rat hunting\n@ r\n");
    Previewer *previewer = preview_new(game->view.content);
    preview_begin(previewer, &game->view);
    Buffer report = {0};
    report_act(&game->view, previewer, (Command){.kind = COMMAND_STEP}, &report);
    ck_assert_int_eq(strstr(report.bytes, " The rat, 1 east, loses 2.") != NULL, twins);
    buffer_free(&report);
    preview_free(previewer);
}
