#include "preview/odds.h"

#include "rules/combat/status.h"
#include "rules/turn/effect.h"

enum {
    MOST_BLOWS = 999
};

static bool wears_down(const Effect *effect)
{
    return EFFECTS[effect->kind].harm == WOUNDS || effect->kind == EFFECT_STATUS;
}

static int blows_of(Turn *turn, const Use *use, const Part *whole, Actor *victim)
{
    Part part = part_keeping(whole, wears_down);
    const Actor before = *victim;
    int blows = 0;
    for (int life = before.life + 1;
         victim->life > 0 && blows < MOST_BLOWS && (blows < 2 || victim->life < life); blows++) {
        life = victim->life;
        effect_on_creature(turn, &(Impact){use, &part, victim, victim->at});
        for (int pause = 0; pause <= use->action->cooldown + use->action->fuse; pause++) {
            status_bite(turn, victim);
        }
    }
    blows = victim->life > 0 ? 0 : blows;
    *victim = before;
    turn->world->ending.outcome = OUTCOME_PLAYING;
    return blows;
}

int odds_blows(Turn *turn, Use use, const Action actions[], int count, Actor *victim)
{
    victim->awareness = AWARENESS_HUNTING;
    victim->facing = turn_direction(turn, victim->at, use.from);
    int fewest = 0;
    for (use.action = actions; use.action < actions + count; use.action++) {
        bool counts = use.means != MEANS_WEAPON || trigger_is_footwork(use.action->trigger);
        for (int i = 0; i < use.action->part_count && counts; i++) {
            const Part *part = &use.action->parts[i];
            int blows = part_is_on_self(part) ? 0 : blows_of(turn, &use, part, victim);
            fewest = blows > 0 && (fewest == 0 || blows < fewest) ? blows : fewest;
        }
    }
    return fewest;
}
