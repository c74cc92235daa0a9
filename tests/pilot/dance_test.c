/* The free dance fails. `make balance` searches longer cycles, with every boon and item. */
#include "support/dance.h"
#include "support/props.h"
#include "support/test.h"

enum {
    SHORT_ACTS = 2,
    STRIDE = 5, /* odd, so that keepers and encounters take turns */
};

TEST(no_short_cycle_beats_an_encounter_or_a_keeper)
{
    const Content *content = scene_content();
    for (int number = 0; number < dance_count_bouts(content); number += STRIDE) {
        Bout bout = dance_bout(content, number);
        Dances found = dance_search(bout.game, SHORT_ACTS);
        REQUIRE(found.cycles > 0, "no cycle was tried in bout %d", number);
        REQUIRE(found.wins == 0, "bout %d: \"%s\" beats %s", number, found.keys, bout.foe);
        game_free(bout.game);
    }
}

TEST_EACH(the_search_finds_a_dance_round_a_slow_turner_unless_it_leaves_tracks, 2)
{
    Game *game =
        stage_with(ITEM("foil", "weapon", "on circle = target: damage 1")
                       MONSTER("oaf", "life = 50\nmind = rooted\nattack = lane 1: damage 1"),
                   "carry = foil\no = monster oaf hunting\n. . .\n@ o .\n. . .\n");
    if (nth == 1) {
        scene_leave_tracks(game);
    }
    ck_assert_int_eq(dance_search(game, SHORT_ACTS).wins > 0, nth == 0);
}
