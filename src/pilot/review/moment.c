#include "pilot/review/moment.h"

#include <limits.h>
#include <stdlib.h>

#include "pilot/bot.h"
#include "pilot/menace.h"
#include "pilot/search/search.h"

enum {
    WIDTH = 24,
    WIDTH_FOR_LIFE = SEARCH_MAX_WIDTH, /* when the question is whether any line lives */
    LONGEST_SEQUEL = 60,               /* acts */
};

void moment_free(Moment *moment)
{
    if (moment) {
        view_release(&moment->before);
        for (int i = 0; i < MOMENT_MOST_ACTS; i++) {
            view_release(&moment->played.views[i]);
            view_release(&moment->better.views[i]);
        }
        free(moment);
    }
}

static const View *last_view(const Moment *moment, const Course *course)
{
    return &course->views[moment->act_count - 1];
}

static int loss_of(const Moment *moment, const Course *course)
{
    return moment->before.player.life - int_max(last_view(moment, course)->player.life, 0);
}

static void copy_played(Moment *moment, const ReviewSource *source)
{
    view_copy(&moment->before, source->go_to(source->context, moment->step));
    for (int i = 0; i < moment->act_count; i++) {
        moment->played.acts[i] = source->commands[moment->step + i];
        view_copy(&moment->played.views[i], source->go_to(source->context, moment->step + i + 1));
    }
    moment->played.loss = loss_of(moment, &moment->played);
    moment->fatal = last_view(moment, &moment->played)->ending.outcome == OUTCOME_DIED;
}

/* Whether the player could have seen that the line was better, and not just that it put off the
 * harm: it is searched an act further than it is shown. */
static bool find_line(Moment *moment, Previewer *previewer, Variation *line)
{
    Judge judge = judge_of(&moment->before);
    preview_begin(previewer, &moment->before);
    Effort effort = {.width = moment->fatal ? WIDTH_FOR_LIFE : WIDTH,
                     .depth = moment->act_count + 1,
                     .dearest = moment->fatal ? INT_MAX : PRICE_OF_SUPPLY};
    *line = search_best(previewer, &judge, effort);
    if (line->count < effort.depth || command_equal(line->acts[0], moment->played.acts[0])) {
        return false;
    }
    Variation played = search_follow(previewer, &judge, moment->played.acts, moment->act_count);
    Variation shown = search_follow(previewer, &judge, line->acts, moment->act_count);
    return shown.score > played.score && (moment->fatal || line->harm < played.harm);
}

/* Forgets what only the better line would have shown, which another run of the seed may meet. */
static void hide_unseen(View *view, const View *known)
{
    for (int i = 0; i < grid_size(&view->grid); i++) {
        if (known->spots[i].known == KNOWN_NOT) {
            view->spots[i] = (Spot){0};
        }
    }
    int kept = 0;
    for (int i = 0; i < view->item_count; i++) {
        if (view_spot(view, view->items[i].floor.at).known != KNOWN_NOT) {
            view->items[kept++] = view->items[i];
        }
    }
    view->item_count = kept;
}

static bool shows_a_stranger(const View *view)
{
    for (int i = 0; i < view->foe_count; i++) {
        if (view_spot(view, view->foes[i].actor.at).known == KNOWN_NOT) {
            return true;
        }
    }
    return false;
}

static bool bears_out(Moment *moment, const ReviewSource *source, const Variation *line)
{
    Course *better = &moment->better;
    const View *known = last_view(moment, &moment->played);
    source->go_to(source->context, moment->step);
    for (int i = 0; i < moment->act_count; i++) {
        better->acts[i] = line->acts[i];
        const View *view = source->stray(source->context, line->acts[i]);
        if (!view || view->ending.outcome != OUTCOME_PLAYING ||
            !place_equal(view->place, known->place)) {
            return false;
        }
        view_copy(&better->views[i], view);
        hide_unseen(&better->views[i], known);
        if (shows_a_stranger(&better->views[i])) {
            return false;
        }
    }
    better->loss = loss_of(moment, better);
    moment->cost = moment->played.loss - better->loss;
    return moment->cost > 0;
}

/* Life, and the supplies that could save some. */
static int means_of(const View *view)
{
    int means = view->player.life * WORTH_OF_LIFE;
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const Item *item = &view->hero.pack[slot];
        const ItemDef *def = &view->content->items[item->def];
        if (!item_kind_is_worn(def->kind) && !def->lands) {
            means += item->count * worth_of_supply(def);
        }
    }
    return view->ending.outcome == OUTCOME_DIED ? 0 : means;
}

static bool is_fighting(const View *view)
{
    return view->ending.outcome == OUTCOME_PLAYING &&
           (menace_life(view) > 0 || view->mark_count > 0);
}

/* What is left once a bot has finished the fight from the end of a course. */
static int means_after(const Moment *moment, const Course *course, const ReviewSource *source)
{
    const View *view = source->go_to(source->context, moment->step);
    for (int i = 0; i < moment->act_count; i++) {
        view = source->stray(source->context, course->acts[i]);
    }
    Bot *bot = bot_new(view->content, bot_setup(BOT_CAREFUL));
    int means = means_of(view);
    Command act;
    for (int i = 0; i < LONGEST_SEQUEL && view && is_fighting(view) && bot_choose(bot, view, &act);
         i++) {
        view = source->stray(source->context, act);
        means = view ? means_of(view) : means;
    }
    bot_free(bot);
    return means;
}

/* A line that only puts off the fight saves nothing in the end. One that is truly better is still
 * ahead then, by more than half of what it seemed to save. */
static bool stays_ahead(const Moment *moment, const ReviewSource *source)
{
    int lead =
        means_after(moment, &moment->better, source) - means_after(moment, &moment->played, source);
    return 2 * lead > moment->cost * WORTH_OF_LIFE;
}

Moment *moment_find(const ReviewSource *source, Previewer *previewer, int step, int act_count)
{
    Moment *moment = memory_new(1, sizeof *moment);
    moment->step = step;
    moment->act_count = act_count;
    copy_played(moment, source);
    Variation line;
    if (find_line(moment, previewer, &line) && bears_out(moment, source, &line) &&
        (moment->fatal || stays_ahead(moment, source))) {
        return moment;
    }
    moment_free(moment);
    return NULL;
}
