#include "pilot/search/search.h"

#include "pilot/search/candidates.h"

enum {
    SLOTS = 2 * SEARCH_MAX_WIDTH + 2, /* the view's, two beams', and one to try an act in */
    WIDTH_PER_HEX = 6, /* a wide beam gives one hex of the player's no more than this share */
    NARROW = 4,
};

_Static_assert((int)SLOTS <= (int)PREVIEW_SLOTS, "the previewer has a world for each line");

/* The end of a line. */
typedef struct Tip {
    struct Tip *next_spare;
    Variation line;
    Forecast forecast;
    int slot;
    int sum; /* of the judge's scores after each of its acts */
    int danger[DIRECTION_COUNT + 1];
} Tip;

/* The best first. */
typedef struct {
    int count;
    Tip *tips[SEARCH_MAX_WIDTH];
} Beam;

typedef struct {
    Previewer *previewer;
    const Judge *judge;
    Effort effort;
    Tip *spare; /* the latest to be given up, or NULL */
    int used;   /* of the pool */
    Tip pool[SLOTS];
} Lookahead;

static uint64_t fold_actor(uint64_t key, const Actor *actor)
{
    const int facts[] = {actor->at.x, actor->at.y,   (int)actor->facing,
                         actor->life, actor->breath, actor->intent.attack};
    for (int i = 0; i < COUNT_OF(facts); i++) {
        key = key * 1021 + (uint64_t)facts[i];
    }
    return key;
}

/* A digest of where everyone stands and what they are about to do. */
static uint64_t key_of(const Forecast *forecast)
{
    uint64_t key = fold_actor(0, forecast->player);
    for (int i = 0; i < forecast->foe_count; i++) {
        key = fold_actor(key, &forecast->foes[i]);
    }
    return key;
}

static bool has_refuge(const int danger[])
{
    for (int place = 0; place <= COMPASS_WAIT; place++) {
        if (danger[place] == 0) {
            return true;
        }
    }
    return false;
}

/* Makes `to` the line of `from` and one act more. False if that is refused. A gain on the way
 * counts for a little more than the same gain at the end, so that it is not put off. */
static bool extend(const Lookahead *search, const Tip *from, Command act, Tip *to)
{
    to->forecast = preview_branch(search->previewer, from->slot, to->slot, act);
    const Preview *preview = &to->forecast.preview;
    if (preview->refusal != REFUSAL_NONE) {
        return false;
    }
    preview_danger(search->previewer, to->slot, to->danger);
    int score = judge_forecast(search->judge, &to->forecast, to->danger);
    int before = from->line.count;
    to->sum = from->sum + score;
    to->line = from->line;
    to->line.score = before == 0 ? score : (from->sum / before + 3 * score) / 4;
    to->line.acts[before] = act;
    to->line.keys[to->line.count++] = key_of(&to->forecast);
    to->line.harm += preview->harm;
    to->line.dealt += preview->dealt;
    to->line.troubled |= before == 0 && (preview->harm > 0 || !has_refuge(to->danger));
    return true;
}

/* The place in a beam that a new tip would have to win: that of its twin, of the worst of too many
 * on its hex, or the last. */
static int rival_of(const Lookahead *search, const Beam *beam, const Tip *tip)
{
    int last = tip->line.count - 1;
    int room = int_max(search->effort.width / WIDTH_PER_HEX, NARROW);
    int crowded = -1;
    for (int i = 0; i < beam->count; i++) {
        const Tip *other = beam->tips[i];
        if (other->line.keys[last] == tip->line.keys[last]) {
            return i;
        }
        if (hex_equal(other->forecast.player->at, tip->forecast.player->at) && --room == 0) {
            crowded = i;
        }
    }
    return crowded >= 0 ? crowded : int_min(beam->count, search->effort.width - 1);
}

/* Returns the tip that has no place in the beam, if any. */
static Tip *admit(const Lookahead *search, Beam *beam, Tip *tip)
{
    int at = rival_of(search, beam, tip);
    Tip *ousted = at < beam->count ? beam->tips[at] : NULL;
    if (ousted && ousted->line.score >= tip->line.score) {
        return tip;
    }
    if (!ousted) {
        beam->count++;
    }
    for (; at > 0 && beam->tips[at - 1]->line.score < tip->line.score; at--) {
        beam->tips[at] = beam->tips[at - 1];
    }
    beam->tips[at] = tip;
    return ousted;
}

static void list_acts(const Lookahead *search, const Tip *tip, Candidates *acts)
{
    const Effort *effort = &search->effort;
    const View *view = search->judge->view;
    bool first = tip->line.count == 0;
    acts->count = 0;
    if (!first || effort->cheapest == 0) {
        candidates_footwork(acts, view, &tip->forecast, first ? NULL : tip->danger);
    }
    candidates_supplies(acts, search->judge, &tip->forecast, first ? effort->cheapest : 0,
                        first ? effort->dearest : int_min(effort->dearest, SMALL_CHANGE));
}

/* A tip's place in the pool is its slot in the previewer. */
static Tip *take_tip(Lookahead *search)
{
    Tip *tip = search->spare;
    if (tip) {
        search->spare = tip->next_spare;
    } else {
        tip = &search->pool[search->used];
        tip->slot = search->used++;
    }
    return tip;
}

static void give_up(Lookahead *search, Tip *tip)
{
    tip->next_spare = search->spare;
    search->spare = tip;
}

static void grow(Lookahead *search, const Tip *from, Beam *next)
{
    Candidates acts;
    list_acts(search, from, &acts);
    for (int i = 0; i < acts.count; i++) {
        Tip *tip = take_tip(search);
        if (extend(search, from, acts.list[i], tip) && !tip->forecast.preview.fatal) {
            tip = admit(search, next, tip);
        }
        if (tip) {
            give_up(search, tip);
        }
    }
}

/* Returns the line of no acts, which is in the view's own slot. */
static Tip *start(Lookahead *search, Previewer *previewer, const Judge *judge, Effort effort)
{
    search->previewer = previewer;
    search->judge = judge;
    search->effort = effort;
    search->spare = NULL;
    search->used = 1;
    search->pool[0] = (Tip){.line = {.score = JUDGE_DEATH}, .forecast = preview_now(previewer)};
    return &search->pool[0];
}

Variation search_best(Previewer *previewer, const Judge *judge, Effort effort)
{
    Lookahead search;
    Beam beam = {1, {start(&search, previewer, judge, effort)}};
    for (int ply = 0; ply < effort.depth; ply++) {
        Beam next = {0};
        for (int i = 0; i < beam.count; i++) {
            int behind = next.count > 0 ? next.tips[0]->line.score - beam.tips[i]->line.score : 0;
            if (effort.spread == 0 || behind <= effort.spread) {
                grow(&search, beam.tips[i], &next);
            }
        }
        if (next.count == 0) {
            beam.tips[0]->line.score += JUDGE_DEATH / (ply + 1);
            break;
        }
        for (int i = 0; ply > 0 && i < beam.count; i++) {
            give_up(&search, beam.tips[i]);
        }
        beam = next;
    }
    return beam.tips[0]->line;
}

Variation search_follow(Previewer *previewer, const Judge *judge, const Command acts[], int count)
{
    Lookahead search;
    const Tip *tip = start(&search, previewer, judge, (Effort){0});
    Tip *pair[2];
    pair[0] = take_tip(&search);
    pair[1] = take_tip(&search);
    for (int i = 0; i < count && extend(&search, tip, acts[i], pair[i % 2]); i++) {
        tip = pair[i % 2];
    }
    return tip->line;
}
