/* Previews and marks never lie. `make soak` holds many more games to the same checks. */
#include "support/match.h"
#include "support/scene.h"
#include "support/test.h"

TEST(previews_and_marks_are_true_in_varied_games_and_seldom_unsure)
{
    Honesty honesty = honesty_start(scene_content());
    for (int game = 0; game < 30; game++) {
        MatchSetup setup = match_varied(scene_content(), game);
        setup.honesty = &honesty;
        setup.last_turn = 300;
        Match match;
        Error error;
        REQUIRE(match_play(scene_content(), setup, &match, &error), "game %d: %s", game,
                error.text);
    }
    ck_assert_int_gt(honesty.harmful, 1000);
    ck_assert_int_gt(honesty.unmarked, 1000);
    ck_assert_int_lt(honesty.unsure * 50, honesty.tried);
    honesty_release(&honesty);
}

TEST(the_check_catches_a_view_that_hides_an_attack)
{
    Game *game = scene("r = monster rat\n@r\n");
    while (game->view.mark_count == 0) {
        scene_play(game, ".");
    }
    Honesty honesty = honesty_start(game->world.content);
    Command wait = {.kind = COMMAND_WAIT};
    Error error;
    ck_assert(honesty_check(&honesty, game, wait, &error));
    game->view.mark_count = 0;
    ck_assert(!honesty_check(&honesty, game, wait, &error));
    game->view.foes[0].actor.intent.attack = NO_ATTACK;
    game->view.threats[0].follows = true;
    ck_assert(!honesty_check(&honesty, game, wait, &error));
    honesty_release(&honesty);
}
