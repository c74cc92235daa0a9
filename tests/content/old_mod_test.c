/* A mod that was written for 1.0.0 still loads, and still means what it meant. */
#include "app/cli/inputs.h"
#include "support/omened.h"
#include "support/test.h"

static Content *load(void)
{
    static const char *const FOLDERS[] = {"tests/fixtures/mod-1.0.0"};
    Error error;
    Content *content = inputs_content(FOLDERS, 1, &error);
    REQUIRE(content, "%s", error.text);
    return content;
}

TEST(a_replacement_is_whole_and_a_retired_id_is_the_mods_again)
{
    Content *content = load();
    const MonsterDef *ghoul = &content->monsters[omened_id(content, DEF_MONSTER, "ghoul")];
    ck_assert(ghoul->attack_count == 1 && !*ghoul->def.text);
    ck_assert_str_eq(content_id(content, DEF_ITEM, omened_id(content, DEF_ITEM, "map_scroll")),
                     "map_scroll");
    ck_assert_int_eq(content->strata[omened_id(content, DEF_STRATUM, "glacier")].first_depth, 3);
    content_free(content);
}

TEST(its_groups_are_met)
{
    Content *content = load();
    Terms terms = PLAIN_TERMS;
    terms.depth = 4;
    int met = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Game *game = game_start(content, seed, omened_id(content, DEF_KIT, "tinker"), terms);
        met += scene_monster(game, "imp", 1) != NULL;
        game_free(game);
    }
    ck_assert_int_gt(met, 0);
    content_free(content);
}

TEST(its_waker_comes_in_place_of_the_collapse)
{
    Content *content = load();
    Game *game = game_start(content, 1, 0, PLAIN_TERMS);
    omened_reach_way(game, -1);
    ck_assert_str_eq(game->view.waker.name, "imp");
    for (int turn = 0; turn <= 40; turn++) {
        ck_assert_ptr_null(scene_monster(game, "imp", 0));
        scene_play(game, ".");
    }
    ck_assert(scene_monster(game, "imp", 0) && game->view.journey.collapse.start == 0);
    game_free(game);
    content_free(content);
}
