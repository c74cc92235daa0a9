/* A mod that takes the id of a built-in definition. */
#include "support/scene.h"
#include "support/test.h"

TEST(a_replaced_monster_is_still_met_and_still_answers_to_its_aliases)
{
    Content *content = scene_load("[monster salamander]\nglyph = z\nlife = 1\ncost = 9\n");
    DefId id = content_find(content, DEF_MONSTER, "salamander");
    ck_assert(
        monster_lives_in(&content->monsters[id], content_find(content, DEF_STRATUM, "caves")));
    ck_assert_int_eq(content->monsters[id].cost, 9);
    ck_assert_int_eq(content->monsters[id].attack_count, 0);
    ck_assert_int_eq(content_find(content, DEF_MONSTER, "sporeling"), id);
    content_free(content);
}
