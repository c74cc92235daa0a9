#include "pilot/bot/experience.h"

#include "support/scene.h"
#include "support/test.h"

static Experience experience;

TEST(the_kit_that_wins_comes_to_be_picked_and_every_kit_is_tried)
{
    const Content *content = scene_content();
    DefId winner = content->counts[DEF_KIT] - 1;
    int picks[DEF_MAX] = {0};
    for (int game = 0; game < 200; game++) {
        DefId kit = experience_pick_kit(&experience, content);
        picks[kit]++;
        experience_learn(&experience, content, 1, kit == winner && game > 40);
    }
    ck_assert_int_gt(picks[winner], 120);
    for (DefId kit = 0; kit < winner; kit++) {
        ck_assert_int_gt(picks[kit], 0);
    }
}

TEST(a_boon_gets_no_credit_for_being_found_only_by_those_who_got_deep)
{
    const Content *content = scene_content();
    for (int game = 0; game < 100; game++) {
        bool deep = game % 2;
        if (deep) {
            experience_pick(&experience, (Pick){DEF_BOON, 0, content->last_depth});
        }
        experience_learn(&experience, content, deep ? content->last_depth : 1, deep);
    }
    ck_assert_int_eq(experience.gains[DEF_BOON][0].sum, 0);
}
