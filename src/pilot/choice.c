#include "pilot/choice.h"

#include <limits.h>

#include "pilot/worth.h"

enum {
    STREAM_OF_WHIMS = 3000,
    WORTH_PER_GUESS = 4, /* of a boon's definition, that the expert counts as one of its record */
};

static Rng whims_of(const BotSetup *setup, const View *view)
{
    return rng_stream(setup->seed, STREAM_OF_WHIMS + (uint64_t)view->place.depth);
}

static int boon_worth(const BotSetup *setup, const View *view, DefId boon)
{
    int worth = worth_of_perks(&view->content->boons[boon].perks);
    return setup->experience
               ? worth / WORTH_PER_GUESS + experience_guess(setup->experience, DEF_BOON, boon)
               : worth;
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
        experience_pick(setup->experience, (Pick){DEF_BOON, view->offer[best], view->place.depth});
    }
    return best;
}
