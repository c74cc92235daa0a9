#include "ui/hud/recap.h"

#include "support/scene.h"
#include "support/test.h"

static const char CHASER[] =
    "[monster chaser]\nglyph = C\ncolor = moss\nlife = 9\ntext = Harmless.\n";
static const char CHASE[] = "life = 99\nC = monster chaser hunting\n"
                            "C . @ . . . . . . . . . . . . . . . . .\n";

TEST(each_turn_of_a_recap_has_the_level_as_it_was_known_then)
{
    static View then;
    Game *seen[RECAP_TURNS + 2];
    Game *game = scene_with(CHASER, CHASE);
    Recap recap = {0};
    for (int i = 0; i < COUNT_OF(seen); i++) {
        scene_play(game, "l");
        recap_add(&recap, &game->view);
        seen[i] = game_copy(game);
    }
    ck_assert_int_eq(recap.count, RECAP_TURNS);
    for (int i = 0; i < RECAP_TURNS; i++) {
        view_copy(&then, &game->view);
        recap_restore(&recap, i, &then);
        ck_assert_int_eq(then.turn, seen[i + 2]->view.turn);
        ck_assert_mem_eq(then.spots, seen[i + 2]->view.spots,
                         (size_t)grid_size(&then.grid) * sizeof(Spot));
    }
    for (int i = 0; i < COUNT_OF(seen); i++) {
        game_free(seen[i]);
    }
    recap_free(&recap);
}

TEST(a_recap_starts_afresh_on_another_level_though_no_arrival_was_told)
{
    Game *game = scene_with(CHASER, CHASE);
    Recap recap = {0};
    recap_add(&recap, &game->view);
    recap_add(&recap, &game->view);
    ck_assert_int_eq(recap.count, 2);
    game->view.place.depth++;
    recap_add(&recap, &game->view);
    ck_assert_int_eq(recap.count, 1);
    recap_free(&recap);
}
