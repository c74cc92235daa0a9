#include "pilot/bot/experience.h"

#include "pilot/search/worth.h"

enum {
    DOUBT = 250, /* one level says little, so a pick starts with this many that saved nothing */
    WILDEST = WORTH_OF_LIFE / 8,
    WILDEST_OF_KITS = 2 * WORTH_OF_LIFE, /* no chance offer ever makes it try another */
    COST_OF_DEATH = 20 * WORTH_OF_LIFE,
    COST_OF_FIGHT_TURN = WORTH_OF_LIFE / 6, /* about what one costs on average, with less luck */
    LONGEST_FIGHT = 100,
    GRAIN = 64,    /* estimates are this much finer than costs, so that small steps add up */
    DAMPING = 10,  /* a level has about this many picks, and each would explain it all */
    REVISIONS = 8, /* after each game */
};

int experience_saving(const Experience *experience, DefKind kind, DefId def)
{
    return experience->of_picks[kind][def].saving / GRAIN;
}

int experience_guess(Experience *experience, DefKind kind, DefId def, int hunch)
{
    int levels = experience->of_picks[kind][def].levels;
    int wildest = kind == DEF_KIT ? WILDEST_OF_KITS : WILDEST;
    int wildness = wildest * (DOUBT + levels / 3) / (DOUBT + levels);
    return experience_saving(experience, kind, def) + hunch * DOUBT / (DOUBT + levels) +
           rng_between(&experience->rng, -wildness, wildness);
}

void experience_pick(Experience *experience, Pick pick)
{
    PastGame *game = &experience->current;
    if (game->pick_count < EXPERIENCE_MOST_PICKS) {
        game->picks[game->pick_count++] = pick;
    }
}

DefId experience_pick_kit(Experience *experience, const Content *content)
{
    DefId best = 0;
    int most = INT16_MIN;
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        int guess = experience_guess(experience, DEF_KIT, kit, 0);
        best = guess > most ? kit : best;
        most = int_max(most, guess);
    }
    experience_pick(experience, (Pick){DEF_KIT, best, 1, DEPTH_MAX});
    return best;
}

static void weigh_level(Experience *experience, const PastGame *game, int depth)
{
    Estimate *bearing[1 + EXPERIENCE_MOST_PICKS] = {&experience->of_depths[depth]};
    int count = 1;
    for (const Pick *pick = game->picks; pick < game->picks + game->pick_count; pick++) {
        if (pick->first_depth <= depth && depth <= pick->last_depth) {
            bearing[count++] = &experience->of_picks[pick->kind][pick->def];
        }
    }
    int unexplained = -game->costs[depth] * GRAIN;
    for (int i = 0; i < count; i++) {
        unexplained -= bearing[i]->saving;
    }
    for (int i = 0; i < count; i++) {
        bearing[i]->levels++;
        bearing[i]->unexplained += unexplained;
    }
}

static void weigh_games(Experience *experience)
{
    for (int i = 0; i < DEF_KIND_COUNT * DEF_MAX; i++) {
        Estimate *estimate = &experience->of_picks[i / DEF_MAX][i % DEF_MAX];
        *estimate = (Estimate){.saving = estimate->saving};
    }
    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        experience->of_depths[depth] = (Estimate){.saving = experience->of_depths[depth].saving};
        for (int i = 0; i < int_min(experience->game_count, EXPERIENCE_MOST_GAMES); i++) {
            if (experience->games[i].costs[depth] > 0) {
                weigh_level(experience, &experience->games[i], depth);
            }
        }
    }
}

/* A depth first takes all that its levels leave unexplained, so no pick is blamed for being made
 * where levels cost more. Then each pick takes a share of the rest. */
static void revise(Experience *experience)
{
    weigh_games(experience);
    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        Estimate *usual = &experience->of_depths[depth];
        usual->saving += (int)(usual->unexplained / int_max(usual->levels, 1));
    }
    weigh_games(experience);
    for (int i = 0; i < DEF_KIND_COUNT * DEF_MAX; i++) {
        Estimate *pick = &experience->of_picks[i / DEF_MAX][i % DEF_MAX];
        int64_t pull = pick->unexplained - (int64_t)DOUBT * pick->saving;
        pick->saving += (int)(pull / (DOUBT + pick->levels) / DAMPING);
    }
}

/* At least 1, which marks it as played. To lose all of one's life costs as much as a death. */
static int cost_of(const LevelMeasures *level, bool fell)
{
    return 1 + level->life_lost * COST_OF_DEATH / level->full_life + (fell ? COST_OF_DEATH : 0) +
           int_min(level->fight_turns, LONGEST_FIGHT) * COST_OF_FIGHT_TURN;
}

void experience_learn(Experience *experience, const Measures *game)
{
    for (int depth = game->first_depth; depth <= game->depth; depth++) {
        bool fell = depth == game->depth && game->ending.outcome != OUTCOME_WON;
        if (game->levels[depth].visited) {
            experience->current.costs[depth] = cost_of(&game->levels[depth], fell);
        }
    }
    experience->games[experience->game_count++ % EXPERIENCE_MOST_GAMES] = experience->current;
    experience->current = (PastGame){0};
    for (int i = 0; i < REVISIONS; i++) {
        revise(experience);
    }
}
