#include "pilot/bot/experience.h"

/* One game says little: a record counts as if it began with this many games of no gain. */
enum {
    DOUBT = 30,
    WILDEST = EXPERIENCE_WIN / 8,
};

static void add(Mean *mean, int64_t value)
{
    mean->games++;
    mean->sum += value;
}

int experience_guess(Experience *experience, DefKind kind, DefId def)
{
    Mean gain = experience->gains[kind][def];
    int wildness = WILDEST * (DOUBT + gain.games / 3) / (DOUBT + gain.games);
    return (int)(gain.sum / (DOUBT + gain.games)) +
           rng_between(&experience->rng, -wildness, wildness);
}

void experience_pick(Experience *experience, Pick pick)
{
    if (experience->pick_count < EXPERIENCE_MOST_PICKS) {
        experience->picks[experience->pick_count++] = pick;
    }
}

DefId experience_pick_kit(Experience *experience, const Content *content)
{
    DefId best = 0;
    int most = INT16_MIN;
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        int guess = experience_guess(experience, DEF_KIT, kit);
        best = guess > most ? kit : best;
        most = int_max(most, guess);
    }
    experience_pick(experience, (Pick){DEF_KIT, best, 1});
    return best;
}

void experience_learn(Experience *experience, const Content *content, int depth, bool won)
{
    int result = won ? EXPERIENCE_WIN : EXPERIENCE_WIN * depth / (2 * content->last_depth);
    for (int reached = 1; reached <= depth; reached++) {
        add(&experience->usual[reached], result);
    }
    for (int i = 0; i < experience->pick_count; i++) {
        Pick pick = experience->picks[i];
        Mean usual = experience->usual[pick.depth];
        add(&experience->gains[pick.kind][pick.def], result - usual.sum / int_max(usual.games, 1));
    }
    experience->pick_count = 0;
}
