#include "rules/run/shrine.h"

#include "rules/combat/pack.h"

/* Past the streams that levels are made from. */
enum {
    SHRINE_STREAMS = 1000
};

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

static bool is_among(DefId boon, const DefId boons[], int count)
{
    for (int i = 0; i < count; i++) {
        if (boons[i] == boon) {
            return true;
        }
    }
    return false;
}

static int weight_of(const World *world, DefId boon, const DefId offer[], int offered)
{
    const Rarity *rarity = &world->content->boons[boon].rarity;
    bool fits = world->depth >= rarity->first_depth && world->depth <= rarity->last_depth &&
                !is_among(boon, world->hero.boons, world->hero.boon_count) &&
                !is_among(boon, offer, offered);
    return fits ? rarity->weight : 0;
}

static DefId draw_boon(const World *world, Rng *rng, const DefId offer[], int offered)
{
    DefId chosen = NO_DEF;
    int total = 0;
    for (DefId boon = 0; boon < world->content->counts[DEF_BOON]; boon++) {
        int weight = weight_of(world, boon, offer, offered);
        total += weight;
        if (weight > 0 && rng_below(rng, total) < weight) {
            chosen = boon;
        }
    }
    return chosen;
}

/* The offer has a stream of its own, so walking away and coming back does not change it. */
int shrine_offer(const World *world, DefId offer[SHRINE_CHOICES])
{
    if (!level_is(&world->level, world->actors[0].at, TERRAIN_SHRINE) ||
        shrine_state(world) != SHRINE_OPEN || world->hero.boon_count == HERO_MAX_BOONS) {
        return 0;
    }
    Rng rng = rng_stream(world->seed, SHRINE_STREAMS + (uint64_t)world->depth);
    int count = 0;
    for (; count < SHRINE_CHOICES; count++) {
        offer[count] = draw_boon(world, &rng, offer, count);
        if (offer[count] == NO_DEF) {
            break;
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
    world->shrine_spent = true;
    turn_tell(turn,
              (Event){.kind = EVENT_BLESSED, .text = world->content->boons[boon].def.look.name});
}
