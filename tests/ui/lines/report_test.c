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
