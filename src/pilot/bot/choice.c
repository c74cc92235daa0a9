#include "pilot/bot/choice.h"

#include <limits.h>

#include "pilot/search/worth.h"

enum {
    STREAM_OF_WHIMS = 3000,
    WAY_FEATURES = 4,
    WAY_TO_SHRINE = 30, /* these three are in the units of Experience */
    WHIM = 60,
    WAY_TO_OWN_LAND = 1000,
    WORTH_PER_GUESS = 2, /* of a boon's definition, to one of the units of Experience */
};

static Rng whims_of(const BotSetup *setup, const View *view)
{
    return rng_stream(setup->seed, STREAM_OF_WHIMS + (uint64_t)view->place.depth);
}

/* Experience comes to outweigh what a boon seems to do, but not how it fits the build. */
static int boon_worth(const BotSetup *setup, const View *view, DefId boon)
{
    const BoonDef *def = &view->content->boons[boon];
    int worth = worth_of_boon(&view->hero, view->content, def);
    if (!setup->experience) {
        return worth;
    }
    int fit = worth_of_school(&view->hero, view->content, def->school);
    return fit +
           experience_guess(setup->experience, DEF_BOON, boon, (worth - fit) / WORTH_PER_GUESS);
}

int choice_of_boon(const BotSetup *setup, const View *view)
{
    if (setup->boons == BOONS_RANDOM) {
        Rng whims = whims_of(setup, view);
        return rng_below(&whims, view->offer_count);
    }
    int best = 0;
    int most = INT_MIN;
    for (int i = 0; i < view->offer_count; i++) {
        int worth = boon_worth(setup, view, view->offer[i]);
        best = worth > most ? i : best;
        most = int_max(most, worth);
    }
    if (setup->experience) {
        experience_pick(setup->experience,
                        (Pick){DEF_BOON, view->offer[best], view->place.depth + 1, DEPTH_MAX});
    }
    return best;
}

/* What a way on is known to lead to, that is not true of the level above it as well. */
static int list_features(const View *view, Place place, Pick picks[WAY_FEATURES])
{
    int depth = place.depth;
    int tier_end = view->content->strata[place.stratum].last_depth;
    const Pick all[WAY_FEATURES] = {
        {DEF_STRATUM, place.stratum == view->place.stratum ? NO_DEF : place.stratum, depth,
         tier_end},
        {DEF_OMEN, place.omen, depth, depth},
        {DEF_RITE, place.rite, depth, depth},
        {DEF_REWARD, place.reward, depth, DEPTH_MAX},
    };
    int count = 0;
    for (int i = 0; i < WAY_FEATURES; i++) {
        if (all[i].def != NO_DEF) {
            picks[count++] = all[i];
        }
    }
    return count;
}

static int way_worth(const BotSetup *setup, const View *view, const WayOn *way)
{
    int worth = (way->has_shrine ? WAY_TO_SHRINE + worth_of_school(&view->hero, view->content,
                                                                   way->place.school)
                                 : 0) +
                (way->place.stratum == setup->land ? WAY_TO_OWN_LAND : 0);
    Pick features[WAY_FEATURES];
    int last = view->content->last_depth;
    int count = setup->experience ? list_features(view, way->place, features) : 0;
    for (int i = 0; i < count; i++) {
        Pick pick = features[i];
        int levels = int_min(pick.last_depth, last) - pick.first_depth + 1;
        worth += experience_guess(setup->experience, pick.kind, pick.def, 0) * levels /
                 int_max(last - pick.first_depth + 1, 1);
    }
    return worth;
}

int choice_of_way(const BotSetup *setup, const View *view)
{
    Rng whims = whims_of(setup, view);
    int best = 0;
    int most = INT_MIN;
    for (int i = 0; i < view->way_count; i++) {
        int worth = way_worth(setup, view, &view->ways[i]) +
                    (setup->experience ? 0 : rng_below(&whims, WHIM));
        best = worth > most ? i : best;
        most = int_max(most, worth);
    }
    return best;
}

void choice_note_way(const BotSetup *setup, const View *view)
{
    for (int i = 0; setup->experience && i < view->way_count; i++) {
        const WayOn *way = &view->ways[i];
        Pick features[WAY_FEATURES];
        bool taken = way->seen && hex_equal(way->at, view->player.at);
        for (int left = taken ? list_features(view, way->place, features) : 0; left > 0; left--) {
            experience_pick(setup->experience, features[left - 1]);
        }
    }
}
