#include "rules/run/shrine.h"

#include "gen/pick.h"
#include "rules/combat/pack.h"

ShrineState shrine_state(const World *world)
{
    Hex shrine;
    if (!level_find(&world->level, TERRAIN_SHRINE, &shrine)) {
        return SHRINE_NONE;
    }
    if (world->shrine_spent) {
        return SHRINE_SPENT;
    }
    return world_count_role(world, ROLE_GUARDIAN) > 0 ? SHRINE_GUARDED : SHRINE_OPEN;
}

static bool is_held(const Hero *hero, DefId boon)
{
    for (int i = 0; i < hero->boon_count; i++) {
        if (hero->boons[i] == boon) {
            return true;
        }
    }
    return false;
}

/* One of the boons of this depth that have not been dealt yet, or NO_DEF. */
static DefId deal_boon(const World *world, Rng *rng, bool dealt[DEF_MAX])
{
    DefId chosen = NO_DEF;
    int total = 0;
    for (DefId boon = 0; boon < world->content->counts[DEF_BOON]; boon++) {
        int weight =
            dealt[boon] ? 0 : pick_weight(&world->content->boons[boon].rarity, world->place.depth);
        total += weight;
        if (weight > 0 && rng_below(rng, total) < weight) {
            chosen = boon;
        }
    }
    if (chosen != NO_DEF) {
        dealt[chosen] = true;
    }
    return chosen;
}

/* The boons are dealt into piles, in an order that the place fixes, and each pile offers its first
 * that is not held. So neither walking away nor holding one boon changes the other offers. */
int shrine_offer(const World *world, DefId offer[SHRINE_CHOICES])
{
    if (!level_is(&world->level, world->actors[0].at, TERRAIN_SHRINE) ||
        shrine_state(world) != SHRINE_OPEN || world->hero.boon_count == HERO_MAX_BOONS) {
        return 0;
    }
    int count = 0;
    for (int pile = 0; pile < int_max(SHRINE_CHOICES + world->journey.law.values[LAW_CHOICES], 1);
         pile++) {
        Rng rng = place_stream(world->place, world->seed, CHANCE_SHRINE);
        bool dealt[DEF_MAX] = {0};
        DefId boon;
        for (int nth = 0; (boon = deal_boon(world, &rng, dealt)) != NO_DEF; nth++) {
            if (nth % SHRINE_CHOICES == pile && !is_held(&world->hero, boon)) {
                offer[count++] = boon;
                break;
            }
        }
    }
    return count;
}

void shrine_bless(World *world, DefId boon)
{
    if (world->hero.boon_count < HERO_MAX_BOONS) {
        world->hero.boons[world->hero.boon_count++] = boon;
        pack_refresh_gain(world);
    }
}

void shrine_bless_by_chance(World *world)
{
    Rng rng = place_stream(world->place, world->seed, CHANCE_SHRINE);
    bool dealt[DEF_MAX] = {0};
    for (int i = 0; i < world->hero.boon_count; i++) {
        dealt[world->hero.boons[i]] = true;
    }
    DefId boon = deal_boon(world, &rng, dealt);
    if (boon != NO_DEF) {
        shrine_bless(world, boon);
    }
}

Refusal shrine_check_choose(Turn *turn, Command command)
{
    DefId offer[SHRINE_CHOICES];
    int count = shrine_offer(turn->world, offer);
    if (count == 0) {
        bool guarded = level_is(turn->level, turn->player->at, TERRAIN_SHRINE) &&
                       shrine_state(turn->world) == SHRINE_GUARDED;
        return guarded ? REFUSAL_SHRINE_GUARDED : REFUSAL_NO_SHRINE;
    }
    return command.slot >= 0 && command.slot < count ? REFUSAL_NONE : REFUSAL_MALFORMED;
}

void shrine_choose(Turn *turn, Command command)
{
    World *world = turn->world;
    DefId offer[SHRINE_CHOICES] = {0};
    shrine_offer(world, offer);
    DefId boon = offer[command.slot];
    shrine_bless(world, boon);
    world->shrine_spent = world->journey.blessings == 0;
    world->journey.blessings -= !world->shrine_spent;
    turn_tell(turn,
              (Event){.kind = EVENT_BLESSED, .text = world->content->boons[boon].def.look.name});
}
