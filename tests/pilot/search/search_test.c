#include "pilot/search/search.h"

#include <limits.h>

#include "support/scene.h"
#include "support/test.h"

#define DATA                                                                \
    "[monster post]\nglyph = p\nlife = 40\nmind = rooted\n"                 \
    "attack jab = lane 1: damage 7\n"                                       \
    "[monster idol]\nglyph = i\nlife = 9\nmind = rooted\ntraits = proof\n"  \
    "[monster mill]\nglyph = m\nlife = 40\nmind = rooted\ntraits = heavy\n" \
    "attack grind = own disc 5: damage 99\n"                                \
    "[item cane]\nkind = weapon\non circle rap = target: damage 3\n"        \
    "[item doom]\nkind = scroll\nuse read = own disc 2: pierce 50\n"

static Variation best(const Game *game, Effort effort)
{
    Previewer *previewer = preview_new(game->world.content);
    Judge judge = judge_of(&game->view);
    preview_begin(previewer, &game->view);
    Variation line = search_best(previewer, &judge, effort);
    Variation again = search_follow(previewer, &judge, line.acts, line.count);
    ck_assert_int_eq(again.harm, line.harm);
    ck_assert_int_eq(again.dealt, line.dealt);
    preview_free(previewer);
    return line;
}

TEST(a_line_keeps_off_the_marks_and_plays_as_it_was_foreseen)
{
    Game *game = scene_with(DATA, "carry = cane\np = monster post hunting\n....\n.@p.\n....\n");
    scene_play(game, ".");
    Variation line = best(game, (Effort){4, 4, .dearest = 0});
    ck_assert_int_eq(line.count, 4);
    ck_assert_int_gt(line.dealt, 0);
    for (int i = 0; i < line.count; i++) {
        scene_do(game, line.acts[i]);
    }
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    ck_assert_int_eq(scene_wounds(scene_monster(game, "post", 0)), line.dealt);
}

TEST(a_long_search_finds_the_one_way_to_hurt_a_foe_that_a_short_one_misses)
{
    Game *game =
        scene_with(DATA, "i = monster idol hunting\n......\n......\n.:i..@\n......\n......\n");
    ck_assert_int_eq(best(game, (Effort){3, 2, .dearest = 0}).dealt, 0);
    ck_assert_int_eq(best(game, (Effort){24, 4, .dearest = 0}).dealt, 9);
}

TEST(a_supply_is_used_only_within_its_price_and_a_doomed_line_is_short)
{
    Game *game = scene_with(DATA, "carry = doom\nm = monster mill hunting\n@m\n");
    scene_play(game, ".");
    ck_assert_int_eq(best(game, (Effort){3, 2, .dearest = SMALL_CHANGE}).count, 0);
    Variation line = best(game, (Effort){3, 2, .dearest = INT_MAX});
    ck_assert_int_eq(line.count, 2);
    ck_assert_int_eq(line.acts[0].kind, COMMAND_USE);
}
