#include "pilot/review/review.h"

#include <stdlib.h>

#include "base/text.h"
#include "pilot/search/worth.h"

enum {
    SCAN_SLICE = 400,  /* steps */
    SCAN_PERCENT = 20, /* the share of the work that reading the run is taken to be */
    LONGEST_SPELL = 3, /* steps */
    FURTHEST_BACK = 2, /* steps before a spell at which its mistake is looked for */
    MOST_SPELLS = 60,  /* that are examined */
};

/* A run of steps that cost life, or two such steps and a lull between them. */
typedef struct {
    int step, length;
    int loss;
} Spell;

struct Review {
    ReviewSource source;
    Previewer *previewer;
    Findings findings;
    LifePoint *points;
    bool died, death_examined;
    int spell_count, spells_examined;
    Spell *spells; /* the costliest first */
    int found_count;
    Moment *found[MOST_SPELLS + 1]; /* likewise; those that none can now outrank are shown */
};

Review *review_new(ReviewSource source)
{
    Review *review = memory_new(1, sizeof *review);
    review->source = source;
    review->previewer = preview_new(source.go_to(source.context, 0)->content);
    review->points = memory_new((size_t)source.count + 1, sizeof(LifePoint));
    review->spells = memory_new((size_t)source.count + 1, sizeof(Spell));
    review->findings.points = review->points;
    return review;
}

void review_free(Review *review)
{
    if (review) {
        for (int i = 0; i < review->found_count; i++) {
            moment_free(review->found[i]);
        }
        preview_free(review->previewer);
        free(review->points);
        free(review->spells);
        free(review);
    }
}

const Findings *review_findings(const Review *review)
{
    return &review->findings;
}

static int costliest_first(const void *left, const void *right)
{
    const Spell *a = left;
    const Spell *b = right;
    return a->loss != b->loss ? b->loss - a->loss : b->step - a->step;
}

/* One mistake may be paid for twice, and no line shorter than both payments shows it. */
static void bridge_lulls(Review *review)
{
    int count = review->spell_count;
    for (const Spell *next = review->spells + 1; next < review->spells + count; next++) {
        const Spell *first = next - 1;
        int length = next->step + next->length - first->step;
        if (length <= LONGEST_SPELL) {
            review->spells[review->spell_count++] =
                (Spell){first->step, length, first->loss + next->loss};
        }
    }
}

/* The fatal step is left out, as it has a search of its own. */
static void list_spells(Review *review)
{
    Spell *spell = NULL;
    int end = review->died ? review->source.count - 1 : review->source.count;
    for (int step = 0; step < end; step++) {
        int loss = review->points[step].life - review->points[step + 1].life;
        if (loss <= 0) {
            spell = NULL;
            continue;
        }
        if (!spell || spell->length == LONGEST_SPELL) {
            spell = &review->spells[review->spell_count++];
            spell->step = step;
        }
        spell->length++;
        spell->loss += loss;
    }
    bridge_lulls(review);
    qsort(review->spells, (size_t)review->spell_count, sizeof(Spell), costliest_first);
    review->spell_count = int_min(review->spell_count, MOST_SPELLS);
}

static void tell_unused(const View *view, char out[REASON_SIZE])
{
    int slot = worth_best_healing(&view->hero, view->content);
    if (slot == NO_SLOT) {
        return;
    }
    const Item *item = &view->hero.pack[slot];
    const ItemDef *def = &view->content->items[item->def];
    char count[32] = "";
    if (item->count > 1) {
        text_format(count, sizeof count, " (you had %d)", item->count);
    }
    text_format(out, REASON_SIZE, "You died with the %s still in your pack%s.", def->def.look.name,
                count);
}

static void scan(Review *review)
{
    Findings *findings = &review->findings;
    const View *view = NULL;
    int end = int_min(findings->point_count + SCAN_SLICE, review->source.count + 1);
    do {
        view = review->source.go_to(review->source.context, findings->point_count);
        review->points[findings->point_count++] =
            (LifePoint){view->turn, view->place.depth, int_max(view->player.life, 0),
                        actor_stat(&view->player, STAT_LIFE)};
    } while (findings->point_count < end);
    if (end > review->source.count) {
        review->died = view->ending.outcome == OUTCOME_DIED && review->source.count > 0;
        if (review->died) {
            tell_unused(view, findings->unused);
        }
        list_spells(review);
    }
}

/* Each step back is a turn on which nothing could be found to do. */
static void examine_death(Review *review)
{
    int end = review->source.count;
    int earliest = int_max(end - MOMENT_MOST_ACTS, 0);
    int lost = end;
    for (; lost > earliest && review->points[lost - 1].depth == review->points[end].depth; lost--) {
        Moment *moment = moment_find(&review->source, review->previewer, lost - 1, end - lost + 1);
        if (moment) {
            review->found[review->found_count++] = moment;
            break;
        }
    }
    if (lost < end && review->found_count > 0) {
        text_format(review->findings.lost, REASON_SIZE,
                    "Turn %d was the last chance: after what was played then, the search finds no "
                    "line that lives.",
                    review->points[lost - 1].turn);
    } else if (lost < end) {
        const LifePoint *point = &review->points[lost];
        text_format(review->findings.lost, REASON_SIZE,
                    "The fight was already lost by turn %d, on depth %d, with %d life left: the "
                    "search finds no line from there that lives.",
                    point->turn, point->depth, point->life);
    }
    review->death_examined = true;
}

static bool is_told(const Review *review, int step, int end)
{
    for (int i = 0; i < review->found_count; i++) {
        const Moment *moment = review->found[i];
        if (step < moment->step + moment->act_count && moment->step < end) {
            return true;
        }
    }
    return false;
}

/* The start of a spell, without the steps that are another moment's, such as the fatal one's. */
static Spell untold_part(const Review *review, Spell spell)
{
    while (spell.length > 1 &&
           is_told(review, spell.step + spell.length - 1, spell.step + spell.length)) {
        spell.length--;
    }
    spell.loss = review->points[spell.step].life - review->points[spell.step + spell.length].life;
    return spell;
}

/* Of the lines that save the most, the one that parts from the run the latest is the plainest. */
static Moment *best_moment_of(Review *review, Spell spell)
{
    Moment *best = NULL;
    int end = spell.step + spell.length;
    for (int step = spell.step; step >= int_max(spell.step - FURTHEST_BACK, 0); step--) {
        if ((best && best->cost >= spell.loss) || is_told(review, step, end) ||
            review->points[step].depth != review->points[end].depth ||
            (step < spell.step && review->points[step].life != review->points[spell.step].life)) {
            break;
        }
        Moment *moment = moment_find(&review->source, review->previewer, step, end - step);
        if (moment && (!best || moment->cost > best->cost)) {
            moment_free(best);
            best = moment;
        } else {
            moment_free(moment);
        }
    }
    return best;
}

static void examine_spell(Review *review)
{
    Spell spell = untold_part(review, review->spells[review->spells_examined++]);
    Moment *moment = best_moment_of(review, spell);
    if (!moment) {
        return;
    }
    int at = review->found_count++;
    for (; at > review->findings.moment_count && review->found[at - 1]->cost < moment->cost; at--) {
        review->found[at] = review->found[at - 1];
    }
    review->found[at] = moment;
}

static void show_settled(Review *review)
{
    Findings *findings = &review->findings;
    bool more = review->spells_examined < review->spell_count;
    int rival = more ? review->spells[review->spells_examined].loss : 0;
    while (findings->moment_count < int_min(review->found_count, REVIEW_MOST_MOMENTS)) {
        const Moment *moment = review->found[findings->moment_count];
        if (!moment->fatal && moment->cost < rival) {
            return;
        }
        findings->moments[findings->moment_count++] = moment;
    }
}

static int percent_done(const Review *review)
{
    const Findings *findings = &review->findings;
    if (findings->point_count <= review->source.count || review->died != review->death_examined) {
        return SCAN_PERCENT * findings->point_count / (review->source.count + 1);
    }
    int rest = 100 - SCAN_PERCENT;
    int by_spells =
        review->spell_count ? rest * review->spells_examined / review->spell_count : rest;
    return SCAN_PERCENT + int_max(by_spells, rest * findings->moment_count / REVIEW_MOST_MOMENTS);
}

bool review_work(Review *review)
{
    Findings *findings = &review->findings;
    if (findings->point_count <= review->source.count) {
        scan(review);
    } else if (review->died && !review->death_examined) {
        examine_death(review);
    } else if (findings->percent < 100) {
        examine_spell(review);
    }
    show_settled(review);
    findings->percent = percent_done(review);
    return findings->percent < 100;
}
