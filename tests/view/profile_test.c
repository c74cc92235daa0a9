#include "view/profile.h"

#include "rules/game.h"
#include "support/scene.h"
#include "support/test.h"

/* The rank that is open to a new player after one such run. */
static int rank_after(Terms terms, Outcome outcome)
{
    Game *game = game_start(scene_content(), 1, 0, terms);
    Profile profile = {0};
    game->view.ending.outcome = outcome;
    profile_add_run(&profile, &game->view);
    int rank = profile_rank(&profile);
    profile_free(&profile);
    game_free(game);
    return rank;
}

TEST(only_a_whole_win_opens_the_next_rank)
{
    Terms plain = PLAIN_TERMS, third = plain, last = plain, brief = plain, trial = plain;
    third.rank = 3;
    last.rank = scene_content()->counts[DEF_RANK];
    brief.short_run = true;
    trial.depth = 12;
    ck_assert_int_eq(rank_after(plain, OUTCOME_WON), 1);
    ck_assert_int_eq(rank_after(third, OUTCOME_WON), 4);
    ck_assert_int_eq(rank_after(last, OUTCOME_WON), last.rank);
    ck_assert_int_eq(rank_after(third, OUTCOME_DIED), 0);
    ck_assert_int_eq(rank_after(brief, OUTCOME_WON), 0);
    ck_assert_int_eq(rank_after(trial, OUTCOME_WON), 0);
}

TEST(a_feat_is_noticed_and_kept_before_the_run_ends)
{
    Game *game = game_start(scene_content(), 1, 0, PLAIN_TERMS);
    Profile profile = {0};
    int deeds = profile_deeds(&game->view);
    game->view.journey.feats[game->view.journey.feat_count++] = 2;
    ck_assert_int_ne(profile_deeds(&game->view), deeds);
    profile_add_run(&profile, &game->view);
    ck_assert(profile_get(&profile, PROFILE_FEAT, content_def(scene_content(), DEF_FEAT, 2)->id));
    ck_assert_int_eq(profile_count(&profile, PROFILE_FEAT, 1), 1);
    profile_free(&profile);
    game_free(game);
}
