#include "pilot/tactics.h"

#include <limits.h>

#include "pilot/menace.h"
#include "pilot/options.h"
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
} Search;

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
static void rank(const Search *search, int ply, Options *options)
{
    int kept = 0;
    for (int i = 0; i < options->count; i++) {
        Option option = options->list[i];
        Forecast forecast = preview_try(search->previewer, ply, option.command);
        if (forecast.preview.refusal != REFUSAL_NONE) {
            continue;
        }
        int danger[DIRECTION_COUNT + 1];
        preview_danger(search->previewer, ply, danger);
        option.score = judge_forecast(search->judge, &forecast, danger) - option.price;
        option.ends_badly = forecast.preview.harm > 0 || !has_refuge(danger);
        int at = kept++;
        for (; at > 0 && options->list[at - 1].score < option.score; at--) {
            options->list[at] = options->list[at - 1];
        }
        options->list[at] = option;
    }
    options->count = kept;
}

static Option best_option(const Search *search, int ply, Options *options, int to_beat);

/* A gain now counts for a little more than the same gain later, so that it is not put off. */
static int look_further(const Search *search, int ply, Option option)
{
    Forecast forecast = preview_try(search->previewer, ply, option.command);
    if (forecast.preview.fatal) {
        return option.score;
    }
    int danger[DIRECTION_COUNT + 1];
    preview_danger(search->previewer, ply, danger);
    Options answers;
    answers.count = 0;
    options_answers(&answers, &search->judge->view->grid, &forecast, danger);
    int later = best_option(search, ply + 1, &answers, 2 * JUDGE_DEATH).score - option.price;
    return (option.score + 3 * later) / 4;
}

/* Follows up the few that look best, unless they fall far short of a score already in hand. */
static Option best_option(const Search *search, int ply, Options *options, int to_beat)
{
    rank(search, ply, options);
    Option best = {.command = {.kind = COMMAND_WAIT}, .score = 2 * JUDGE_DEATH};
    if (ply + 1 == search->plies) {
        return options->count > 0 ? options->list[0] : best;
    }
    for (int i = 0; i < int_min(options->count, BEAM); i++) {
        Option option = options->list[i];
        if (option.score + BEAM_SPREAD < int_max(best.score, to_beat)) {
            break;
        }
        option.score = look_further(search, ply, option);
        best = option.score > best.score ? option : best;
    }
    return best;
}

static bool is_close_fight(const View *view)
{
    return menace_distance(view, view->player.at) <= CLOSE_RANGE || view->hazard_count > 0;
}

/* What is used up is thought of only in trouble, and on every other turn of a great fight. */
static bool needs_supplies(const Judge *judge, const Option *best)
{
    return ((judge->stakes >= HIGH_STAKES || judge->zeal > 100) && judge->view->turn % 2 == 0) ||
           best->ends_badly;
}

Command tactics_choose(Previewer *previewer, const Judge *judge)
{
    const View *view = judge->view;
    Search search = {previewer, judge, is_close_fight(view) ? CLOSE_PLIES : 1};
    Options options = {0};
    options_footwork(&options, view);
    options_supplies(&options, view, 0, SMALL_CHANGE);
    Option best = best_option(&search, 0, &options, 2 * JUDGE_DEATH);
    if (needs_supplies(judge, &best)) {
        options.count = 0;
        options_supplies(&options, view, SMALL_CHANGE, INT_MAX);
        Option costly = best_option(&search, 0, &options, best.score);
        best = costly.score > best.score ? costly : best;
    }
    return best.command;
}
