#include "pilot/tactics.h"

#include <limits.h>

#include "pilot/candidates.h"
#include "pilot/menace.h"
#include "pilot/worth.h"

enum {
    CLOSE_RANGE = 3,
    CLOSE_PLIES = 2, /* and the marks that follow them; a third doubles the time of a game */
    BEAM = 3,
    BEAM_SPREAD = 2 * WORTH_OF_LIFE,
    SMALL_CHANGE = WORTH_OF_LIFE / 2, /* a price that needs no thought */
    HIGH_STAKES = 120,
};

typedef struct {
    Previewer *previewer;
    const Judge *judge;
    int plies;
} Lookahead;

static bool has_refuge(const int danger[])
{
    for (int place = 0; place <= COMPASS_WAIT; place++) {
        if (danger[place] == 0) {
            return true;
        }
    }
    return false;
}

/* Scores each by how its own turn ends, drops those refused, and puts the best first. */
static void rank(const Lookahead *search, int ply, Candidates *candidates)
{
    int kept = 0;
    for (int i = 0; i < candidates->count; i++) {
        Candidate candidate = candidates->list[i];
        Forecast forecast = preview_try(search->previewer, ply, candidate.command);
        if (forecast.preview.refusal != REFUSAL_NONE) {
            continue;
        }
        int danger[DIRECTION_COUNT + 1];
        preview_danger(search->previewer, ply, danger);
        candidate.score = judge_forecast(search->judge, &forecast, danger) - candidate.price;
        candidate.ends_badly = forecast.preview.harm > 0 || !has_refuge(danger);
        int at = kept++;
        for (; at > 0 && candidates->list[at - 1].score < candidate.score; at--) {
            candidates->list[at] = candidates->list[at - 1];
        }
        candidates->list[at] = candidate;
    }
    candidates->count = kept;
}

static Candidate best_candidate(const Lookahead *search, int ply, Candidates *candidates,
                                int to_beat);

/* A gain now counts for a little more than the same gain later, so that it is not put off. */
static int look_further(const Lookahead *search, int ply, Candidate candidate)
{
    Forecast forecast = preview_try(search->previewer, ply, candidate.command);
    if (forecast.preview.fatal) {
        return candidate.score;
    }
    int danger[DIRECTION_COUNT + 1];
    preview_danger(search->previewer, ply, danger);
    Candidates answers;
    answers.count = 0;
    candidates_answers(&answers, &search->judge->view->grid, &forecast, danger);
    int later = best_candidate(search, ply + 1, &answers, 2 * JUDGE_DEATH).score - candidate.price;
    return (candidate.score + 3 * later) / 4;
}

/* Follows up the few that look best, unless they fall far short of a score already in hand. */
static Candidate best_candidate(const Lookahead *search, int ply, Candidates *candidates,
                                int to_beat)
{
    rank(search, ply, candidates);
    Candidate best = {.command = {.kind = COMMAND_WAIT}, .score = 2 * JUDGE_DEATH};
    if (ply + 1 == search->plies) {
        return candidates->count > 0 ? candidates->list[0] : best;
    }
    for (int i = 0; i < int_min(candidates->count, BEAM); i++) {
        Candidate candidate = candidates->list[i];
        if (candidate.score + BEAM_SPREAD < int_max(best.score, to_beat)) {
            break;
        }
        candidate.score = look_further(search, ply, candidate);
        best = candidate.score > best.score ? candidate : best;
    }
    return best;
}

/* What is used up is thought of only in trouble, and on every other turn of a great fight. */
static bool needs_supplies(const Judge *judge, const Candidate *best)
{
    return ((judge->stakes >= HIGH_STAKES || judge->zeal > 100) && judge->view->turn % 2 == 0) ||
           best->ends_badly;
}

Command tactics_choose(Previewer *previewer, const Judge *judge)
{
    const View *view = judge->view;
    bool close = menace_distance(view, view->player.at) <= CLOSE_RANGE || view->hazard_count > 0;
    Lookahead search = {previewer, judge, close ? CLOSE_PLIES : 1};
    Candidates candidates = {0};
    candidates_footwork(&candidates, view);
    candidates_supplies(&candidates, view, 0, SMALL_CHANGE);
    Candidate best = best_candidate(&search, 0, &candidates, 2 * JUDGE_DEATH);
    if (needs_supplies(judge, &best)) {
        candidates.count = 0;
        candidates_supplies(&candidates, view, SMALL_CHANGE, INT_MAX);
        Candidate costly = best_candidate(&search, 0, &candidates, best.score);
        best = costly.score > best.score ? costly : best;
    }
    return best.command;
}
