/* The machines of data/terrain_lands.ini. */
#include "support/props.h"
#include "support/test.h"

#define ROOM(legend, third, middle)                                                        \
    legend "\n. . . . . . . . .\n. . . . . . . . .\n" third "\n. . . . . . . . .\n" middle \
           "\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . . . .\n"
#define BARE ". . . . . . . . ."

static bool is_marked(const Game *game, int x, int y)
{
    return view_mark_at(&game->view, (Hex){x, y}) != NULL;
}

static void wait_for_mark(Game *game, int x, int y)
{
    for (int i = 0; !is_marked(game, x, y); i++) {
        REQUIRE(i < 12, "(%d, %d) is never marked", x, y);
        scene_play(game, ".");
    }
}

TEST(a_machine_lies_still_until_a_monster_hunts_in_sight_of_it)
{
    Game *game = stage(ROOM("m = terrain blowhole\nz = monster post asleep", "z . . . . . . . .",
                            ". . . . m . . . @"));
    for (int i = 0; i < 8; i++) {
        scene_play(game, ".");
        ck_assert_int_eq(game->view.mark_count, 0);
    }
}

TEST(the_tide_comes_in_ring_by_ring_and_throws_outward_what_it_meets)
{
    Game *game = stage(ROOM("m = terrain blowhole", BARE, ". . P . m . . . @"));
    wait_for_mark(game, 6, 4);
    ck_assert(!is_marked(game, 7, 4));
    Hex before = stage_foe(game, 0)->at;
    scene_play(game, ".");
    ck_assert(has_terrain(game, 6, 4, "tide") && stands_at(stage_foe(game, 0), before.x - 1, 4));
    ck_assert(is_marked(game, 7, 4) && !is_marked(game, 6, 4));
    scene_play(game, ".");
    ck_assert(is_marked(game, 8, 4) && !has_terrain(game, 6, 4, "tide"));
}

TEST(a_lens_turns_a_hexside_for_each_beam_and_prisms_fold_it_into_a_triangle)
{
    Game *game = stage("m = terrain lens\nv = terrain prism\n"
                       "P . . . .\n. . . . .\n. . m . v\n. . . . .\n@ . . . v\n");
    wait_for_mark(game, 4, 3);
    ck_assert(is_marked(game, 3, 2) && is_marked(game, 3, 3) && !is_marked(game, 2, 3));
    scene_play(game, ".");
    wait_for_mark(game, 2, 3);
}

TEST(an_arbalest_shoots_right_round_the_ring_at_its_own_back)
{
    Game *game = stage("wrap = yes\ng = terrain groove\nm = terrain arbalest\n"
                       "g g m g g g g g g g g g g g g g g g\n"
                       ". . @ . P . . . . . . . . . . . . .\n");
    wait_for_mark(game, 3, 0);
    ck_assert(is_marked(game, 1, 0) && is_marked(game, 17, 0));
}
