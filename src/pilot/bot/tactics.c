#include "pilot/bot/tactics.h"

#include <limits.h>

#include "pilot/menace.h"

enum {
    CLOSE_RANGE = 3,
    HIGH_STAKES = 120,
    FIRST_STUDY = 5, /* commands that achieve nothing */
    SHORT_SPREAD = 2 * WORTH_OF_LIFE,
};

static const Effort GLANCE = {.width = 1, .depth = 1, .dearest = SMALL_CHANGE};
static const Effort SHORT = {3, 2, .dearest = SMALL_CHANGE, .spread = SHORT_SPREAD};
static const Effort DEEP = {4, 4, .dearest = SMALL_CHANGE, .spread = SHORT_SPREAD};
static const Effort DESPERATE = {16, 4, .dearest = INT_MAX};

static Effort usual_effort(const Tactics *tactics, const View *view)
{
    bool close = menace_distance(view, view->player.at) <= CLOSE_RANGE || view->hazard_count > 0;
    if (tactics->deep) {
        return close ? DEEP : SHORT;
    }
    return close ? SHORT : GLANCE;
}

/* What is used up is thought of only in trouble, and on every other turn of a great fight. */
static bool needs_supplies(const Judge *judge, const Variation *best)
{
    return ((judge->stakes >= HIGH_STAKES || judge->zeal > 100) && judge->view->turn % 2 == 0) ||
           best->troubled;
}

static Variation search_as_usual(const Tactics *tactics, Previewer *previewer, const Judge *judge)
{
    Effort effort = usual_effort(tactics, judge->view);
    Variation best = search_best(previewer, judge, effort);
    if (best.count < effort.depth || needs_supplies(judge, &best)) {
        effort.cheapest = SMALL_CHANGE;
        effort.dearest = INT_MAX;
        effort.width = int_min(effort.width, 2);
        Variation costly = search_best(previewer, judge, effort);
        best = costly.count > 0 && (best.count == 0 || costly.score > best.score) ? costly : best;
    }
    if (tactics->deep && best.harm > 0) {
        return search_best(previewer, judge, DESPERATE);
    }
    return best;
}

/* A plan holds if its next act still leads where it was meant to. */
static bool plan_holds(const Tactics *tactics, Previewer *previewer, const Judge *judge)
{
    const Variation *plan = &tactics->plan;
    if (tactics->followed + 1 >= plan->count) {
        return false;
    }
    Variation next = search_follow(previewer, judge, &plan->acts[tactics->followed], 1);
    return next.count == 1 && next.keys[0] == plan->keys[tactics->followed] &&
           next.score > JUDGE_DEATH;
}

/* Each fruitless study is followed by a wider and longer one, after a longer pause. */
static bool study(Tactics *tactics, Previewer *previewer, const Judge *judge, int baffled)
{
    Effort effort = {int_min(2 * baffled, SEARCH_MAX_WIDTH),
                     int_min(4 + baffled / 3, SEARCH_MAX_DEPTH), .dearest = SMALL_CHANGE};
    tactics->plan = search_best(previewer, judge, effort);
    tactics->followed = 0;
    tactics->next_study = baffled + 2 + baffled / 4;
    if (tactics->plan.dealt == 0 || tactics->plan.count < effort.depth) {
        tactics->plan.count = 0;
    }
    return tactics->plan.count > 0;
}

Command tactics_choose(Tactics *tactics, Previewer *previewer, const Judge *judge, int baffled)
{
    if (baffled < FIRST_STUDY) {
        tactics->next_study = FIRST_STUDY;
    }
    if (plan_holds(tactics, previewer, judge) ||
        (baffled >= tactics->next_study && study(tactics, previewer, judge, baffled))) {
        return tactics->plan.acts[tactics->followed++];
    }
    tactics->plan.count = 0;
    Variation best = search_as_usual(tactics, previewer, judge);
    return best.count > 0 ? best.acts[0] : (Command){.kind = COMMAND_WAIT};
}
