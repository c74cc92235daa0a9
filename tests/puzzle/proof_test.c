/* The puzzles that ship, under today's rules. After a change that spoils one, run make puzzles. */
#include "puzzle/appraisal.h"
#include "puzzle/attempt.h"
#include "puzzle/collection.h"
#include "support/scene.h"
#include "support/test.h"

static Puzzles shipped(void)
{
    static Arena arena;
    Puzzles puzzles;
    Error error;
    REQUIRE(collection_read(scene_content(), &arena, &puzzles, &error), "%s", error.text);
    return puzzles;
}

TEST_EACH(each_has_one_way_to_win_in_its_acts_which_greed_misses, PUZZLE_GRADES)
{
    Puzzles puzzles = shipped();
    for (const Puzzle *puzzle = puzzles.list; puzzle < puzzles.list + puzzles.count; puzzle++) {
        if (puzzle->plan.grade == nth + 1) {
            Game *game = game_practice(scene_content(), PUZZLE_SEED, 0, &puzzle->plan);
            Appraisal appraisal;
            REQUIRE(appraise(game, puzzle->plan.acts, SOLVER_MAX_POSITIONS, &appraisal) &&
                        appraisal.line.count == puzzle->plan.acts,
                    "%s is spoiled", puzzle->id);
            game_free(game);
        }
    }
}

TEST(they_cover_every_grade_school_and_land)
{
    const Content *content = scene_content();
    Puzzles puzzles = shipped();
    int grades[PUZZLE_GRADES + 1] = {0}, schools[DEF_MAX] = {0}, lands[DEF_MAX] = {0};
    for (const Puzzle *puzzle = puzzles.list; puzzle < puzzles.list + puzzles.count; puzzle++) {
        grades[puzzle->plan.grade]++;
        schools[content->kits[puzzle->plan.kit].school]++;
        lands[puzzle->plan.land]++;
    }
    ck_assert_int_eq(grades[0], 0);
    for (int grade = 1; grade <= PUZZLE_GRADES; grade++) {
        ck_assert_int_ge(grades[grade], 24);
    }
    for (DefId school = 0; school < content->counts[DEF_SCHOOL]; school++) {
        ck_assert_int_ge(schools[school], 5);
    }
    for (DefId land = 0; land < content->counts[DEF_STRATUM]; land++) {
        ck_assert_int_ge(lands[land], 5);
    }
}

TEST(each_is_the_puzzle_of_one_day_before_any_comes_again)
{
    Puzzles puzzles = shipped();
    bool had[DEF_MAX] = {0};
    for (int day = 0; day < puzzles.count; day++) {
        int row = collection_of_day(puzzles, 20000 + (uint64_t)day);
        ck_assert(!had[row]);
        had[row] = true;
    }
}

TEST(a_hint_takes_back_a_wrong_act_and_hints_alone_solve_it)
{
    const Content *content = scene_content();
    Attempt attempt = {.puzzle = &shipped().list[0]};
    Game *game = attempt_hint(&attempt, content);
    Command right = attempt.hint;
    for (Direction way = DIRECTION_E; attempt.played.count == 0; way++) {
        Command wrong = {.kind = COMMAND_STEP, .direction = way};
        if (!command_equal(wrong, right)) {
            attempt_play(&attempt, game, wrong);
        }
    }
    for (int act = 0; act < attempt.puzzle->plan.acts; act++) {
        game_free(game);
        game = attempt_hint(&attempt, content);
        ck_assert_int_eq(attempt.played.count, act);
        ck_assert_int_eq(attempt_play(&attempt, game, attempt.hint), REFUSAL_NONE);
    }
    ck_assert(attempt.state == ATTEMPT_SOLVED && attempt.was_helped);
    game_free(game);
}
