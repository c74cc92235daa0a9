#include "pilot/bot/experience.h"

#include "pilot/search/worth.h"

enum {
    DOUBT = 120, /* one level says little, so a record starts with this many of no gain */
    WILDEST = WORTH_OF_LIFE / 4,
    WILDEST_OF_KITS = 2 * WORTH_OF_LIFE, /* no chance offer ever makes it try another */
    COST_OF_DEATH = 20 * WORTH_OF_LIFE,
};

static void add(Mean *mean, int value)
{
    mean->count++;
    mean->sum += value;
}

static int belief(Mean gain)
{
    return (int)(gain.sum / (DOUBT + gain.count));
}

int experience_guess(Experience *experience, DefKind kind, DefId def)
{
    Mean gain = experience->gains[kind][def];
    int wildest = kind == DEF_KIT ? WILDEST_OF_KITS : WILDEST;
    int wildness = (int)((int64_t)wildest * (DOUBT + gain.count / 3) / (DOUBT + gain.count));
    return belief(gain) + rng_between(&experience->rng, -wildness, wildness);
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
    experience_pick(experience, (Pick){DEF_KIT, best, 1, DEPTH_MAX});
    return best;
}

/* Each pick is credited with what the others do not account for. */
static void learn_level(Experience *experience, int depth, int cost)
{
    Mean *usual = &experience->usual[depth];
    add(usual, cost);
    int surprise = (int)(usual->sum / usual->count) - cost;
    Mean *records[EXPERIENCE_MOST_PICKS];
    int count = 0;
    for (int i = 0; i < experience->pick_count; i++) {
        Pick pick = experience->picks[i];
        if (pick.first_depth <= depth && depth <= pick.last_depth) {
            records[count] = &experience->gains[pick.kind][pick.def];
            surprise -= belief(*records[count++]);
        }
    }
    for (int i = 0; i < count; i++) {
        add(records[i], belief(*records[i]) + surprise);
    }
}

void experience_learn(Experience *experience, const Measures *game)
{
    for (int depth = game->first_depth; depth <= game->depth; depth++) {
        bool fell = depth == game->depth && game->ending.outcome != OUTCOME_WON;
        if (game->levels[depth].visited) {
            learn_level(experience, depth,
                        game->levels[depth].life_lost * WORTH_OF_LIFE + (fell ? COST_OF_DEATH : 0));
        }
    }
    experience->pick_count = 0;
}
