#include "pilot/bot/experience.h"

#include "pilot/search/worth.h"
#include "support/scene.h"
#include "support/test.h"

static Experience experience;

/* Each of its ten levels costs its depth in life, and `extra` more. */
static void learn(int extra, Outcome outcome)
{
    Measures game = {1, 10, .ending.outcome = outcome};
    for (int depth = 1; depth <= game.depth; depth++) {
        game.levels[depth] =
            (LevelMeasures){.visited = true, .life_lost = depth + extra, .full_life = 20};
    }
    experience_learn(&experience, &game);
}

TEST(the_kit_that_wins_comes_to_be_picked_and_every_kit_is_tried)
{
    const Content *content = scene_content();
    DefId winner = content->counts[DEF_KIT] - 1;
    int picks[DEF_MAX] = {0};
    for (int game = 0; game < 200; game++) {
        DefId kit = experience_pick_kit(&experience, content);
        picks[kit]++;
        learn(0, kit == winner && game > 40 ? OUTCOME_WON : OUTCOME_DIED);
    }
    for (DefId kit = 0; kit < winner; kit++) {
        ck_assert_int_gt(picks[kit], 0);
        ck_assert_int_gt(picks[winner], 2 * picks[kit]);
    }
}

TEST(a_wound_counts_for_less_in_a_kit_with_more_life)
{
    for (int game = 0; game < 100; game++) {
        bool sturdy = game % 2;
        Measures played = {1, 1, .ending.outcome = OUTCOME_WON};
        played.levels[1] = (LevelMeasures){
            .visited = true, .life_lost = 4 + sturdy, .full_life = sturdy ? 30 : 10};
        experience_pick(&experience, (Pick){DEF_KIT, sturdy, 1, DEPTH_MAX});
        experience_learn(&experience, &played);
    }
    ck_assert_int_gt(experience_saving(&experience, DEF_KIT, 1),
                     experience_saving(&experience, DEF_KIT, 0));
}

TEST(a_boon_gets_no_blame_for_being_found_only_where_levels_cost_more)
{
    for (int game = 0; game < 100; game++) {
        experience_pick(&experience, (Pick){DEF_BOON, 0, 9, DEPTH_MAX});
        learn(0, OUTCOME_WON);
    }
    ck_assert_int_eq(experience_saving(&experience, DEF_BOON, 0), 0);
}

TEST(a_boon_that_saves_life_comes_to_be_preferred_to_one_that_looks_better)
{
    for (int game = 0; game < 100; game++) {
        experience_pick(&experience, (Pick){DEF_BOON, game % 2, 1, DEPTH_MAX});
        learn(game % 2, OUTCOME_WON);
    }
    int thrifty = experience_guess(&experience, DEF_BOON, 0, 0);
    ck_assert_int_gt(thrifty, experience_guess(&experience, DEF_BOON, 1, WORTH_OF_LIFE));
}

TEST(a_boon_gets_no_blame_for_having_been_tried_first_with_a_poor_kit)
{
    for (int game = 0; game < 400; game++) {
        bool poor = game % 2 == 0;
        bool with_boon = game < 200 ? poor : game % 4 < 2;
        experience_pick(&experience, (Pick){DEF_KIT, poor, 1, DEPTH_MAX});
        if (with_boon) {
            experience_pick(&experience, (Pick){DEF_BOON, 0, 1, DEPTH_MAX});
        }
        learn(poor ? 5 : 0, OUTCOME_WON);
    }
    int kits =
        experience_saving(&experience, DEF_KIT, 0) - experience_saving(&experience, DEF_KIT, 1);
    ck_assert_int_gt(kits, 400);
    ck_assert_int_lt(abs(experience_saving(&experience, DEF_BOON, 0)), kits / 10);
}
