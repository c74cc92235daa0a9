#include "ui/screens/study/puzzle.h"

#include "support/desk.h"
#include "support/test.h"

TEST(a_failed_attempt_no_longer_shows_what_each_step_would_do)
{
    Desk *desk = desk_open("carry = pike\nD = monster dummy\n. @ . D\n");
    Puzzle puzzle = {.id = "sample", .plan.acts = 2};
    Attempt attempt = {.puzzle = &puzzle};
    ui_expect_puzzle(desk->ui, &attempt, 0);
    ui_begin(desk->ui, &desk->game->view);
    desk_draw(desk);
    desk_expect(desk, "Your steps");

    attempt.state = ATTEMPT_TOO_SLOW;
    desk_draw(desk);
    desk_expect(desk, "You are out of acts.");
    desk_expect_no(desk, "Your steps");
}
