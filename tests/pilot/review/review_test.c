#include <string.h>

#include "pilot/review/reason.h"
#include "support/reviewed.h"
#include "support/scene.h"
#include "support/test.h"

#define MONSTERS                                                                          \
    "[monster post]\nglyph = p\nlife = 50\nmind = rooted\n"                               \
    "attack jab = lane 1: damage 7\n"                                                     \
    "[monster mill]\nglyph = m\nlife = 50\nmind = rooted\ntraits = heavy\n"               \
    "attack grind = own disc 5: damage 6\n"                                               \
    "[monster toll]\nglyph = t\nlife = 1\nmind = rooted\ntraits = heavy\n"                \
    "on death burst = own disc 7: pierce 5\n"                                             \
    "[monster gnat]\nglyph = g\nlife = 7\nmind = rooted\ntraits = heavy\n"                \
    "attack sting = own disc 5 foes: drain 12\n"                                          \
    "[monster gun]\nglyph = G\nlife = 50\nmind = rooted\nattack zap = lane 6: damage 5\n" \
    "[monster bell]\nglyph = b\nlife = 50\nmind = rooted\n"                               \
    "attack ring = cooldown 1 / lane 1: damage 4\n"                                       \
    "[item tonic]\nkind = flask\nuse drink = self: heal 20\n"

#define BESIDE_A_POST "p = monster post hunting\n.....\n.....\n..@p.\n.....\n.....\n"

static const Command WAIT = {.kind = COMMAND_WAIT};

/* Waits until the player is dead, or for so many turns. */
static Reviewed review_waiting(const char *level, int turns)
{
    enum {
        MOST = 20
    };
    Game *game = scene_with(MONSTERS, level);
    Game *start = game_copy(game);
    Command waits[MOST];
    int count = 0;
    while (count < int_min(turns, MOST) && game_play(game, WAIT) == REFUSAL_NONE) {
        waits[count++] = WAIT;
    }
    Reviewed reviewed = reviewed_of(start, waits, count);
    game_free(start);
    return reviewed;
}

static void require_reason(const Moment *moment, const char *words)
{
    static const char *const WAYS[] = {"east", "south-east", "south-west",
                                       "west", "north-west", "north-east"};
    char reason[REASON_SIZE];
    reason_words(moment, WAYS, reason);
    REQUIRE(strstr(reason, words), "\"%s\" lacks \"%s\"", reason, words);
}

TEST(a_blow_that_was_waited_for_is_a_moment_with_its_views_and_its_reason)
{
    Reviewed reviewed = review_waiting(BESIDE_A_POST, 2);
    const Findings *findings = reviewed.findings;
    ck_assert_int_eq(findings->percent, 100);
    ck_assert_int_eq(findings->point_count, 3);
    ck_assert_int_eq(findings->points[1].life - findings->points[2].life, 7);
    ck_assert_int_eq(findings->moment_count, 1);
    const Moment *moment = findings->moments[0];
    ck_assert_int_eq(moment->step, 1);
    ck_assert_int_eq(moment->act_count, 1);
    ck_assert_int_eq(moment->cost, 7);
    ck_assert_int_eq(moment->better.views[0].player.life, moment->before.player.life);
    require_reason(moment, ": you lose 0, not 7.");
    ck_assert_str_eq(findings->lost, "");
    reviewed_release(&reviewed);
}

TEST(two_blows_with_a_lull_between_are_one_moment)
{
    Reviewed reviewed = review_waiting("b = monster bell ready\n.....\n..@b.\n.....\n", 3);
    ck_assert_int_eq(reviewed.findings->points[1].life, reviewed.findings->points[2].life);
    ck_assert_int_eq(reviewed.findings->moment_count, 1);
    ck_assert_int_eq(reviewed.findings->moments[0]->cost, 8);
    reviewed_release(&reviewed);
}

TEST(a_run_that_lost_nothing_has_no_moments)
{
    Reviewed reviewed = review_waiting("@..\n", 3);
    ck_assert_int_eq(reviewed.findings->moment_count, 0);
    reviewed_release(&reviewed);
}

TEST(a_price_that_any_win_must_pay_is_no_mistake)
{
    Game *game = scene_with(MONSTERS, "t = monster toll hunting\n...@t\n");
    Command blow = {.kind = COMMAND_STEP, .direction = DIRECTION_E};
    Reviewed reviewed = reviewed_of(game, &blow, 1);
    const Findings *findings = reviewed.findings;
    ck_assert_int_eq(findings->points[0].life - findings->points[1].life, 5);
    ck_assert_int_eq(findings->moment_count, 0);
    reviewed_release(&reviewed);
}

TEST(a_push_is_explained_by_what_it_does)
{
    Reviewed reviewed = review_waiting("p = monster post hunting\n@p:\n", 2);
    require_reason(reviewed.findings->moments[0],
                   "Pushing the post east kills it before it strikes");
    reviewed_release(&reviewed);
}

TEST(a_death_comes_first_and_no_two_moments_overlap)
{
    Reviewed reviewed = review_waiting(BESIDE_A_POST, 20);
    const Findings *findings = reviewed.findings;
    ck_assert_int_ge(findings->moment_count, 2);
    ck_assert(findings->moments[0]->fatal);
    require_reason(findings->moments[0], ": you live, with 2 life.");
    ck_assert_int_le(findings->moments[1]->step + findings->moments[1]->act_count,
                     findings->moments[0]->step);
    reviewed_release(&reviewed);
}

TEST(a_foe_that_dies_by_crossfire_as_it_strikes_is_not_said_to_be_killed_first)
{
    Reviewed reviewed =
        review_waiting("g = monster gnat ready\nG = monster gun ready\nG @ g\n. . .\n", 20);
    const Findings *findings = reviewed.findings;
    require_reason(findings->moments[0], "lets the gun kill it: you still lose 17, but live");
    ck_assert_ptr_nonnull(strstr(findings->lost, "Turn 1 was the last chance"));
    reviewed_release(&reviewed);
}

TEST(the_flask_never_drunk_is_named_and_its_line_is_shown)
{
    Reviewed reviewed = review_waiting("carry = tonic 2\nm = monster mill hunting\n@m\n", 20);
    ck_assert_str_eq(reviewed.findings->unused,
                     "You died with the tonic still in your pack (you had 2).");
    require_reason(reviewed.findings->moments[0],
                   "Drinking the tonic gives you the life to outlast the mill");
    reviewed_release(&reviewed);
}

TEST(a_fight_that_nothing_could_win_is_said_to_be_lost_and_blames_no_act)
{
    Reviewed reviewed = review_waiting("m = monster mill hunting\n@m\n", 20);
    ck_assert_int_eq(reviewed.findings->moment_count, 0);
    ck_assert_ptr_nonnull(strstr(reviewed.findings->lost, "already lost by turn 1,"));
    ck_assert_str_eq(reviewed.findings->unused, "");
    reviewed_release(&reviewed);
}

TEST(better_lines_are_better_in_the_true_game)
{
    ReviewCounts counts = {0};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Error error;
        REQUIRE(reviewed_check_seed(scene_content(), seed, &counts, &error), "%s", error.text);
    }
    ck_assert_int_ge(counts.moments, 2 * counts.runs);
}
