#include "rules/run/shrine.h"

#include "rules/combat/pack.h"
#include "rules/run/offer.h"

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

static int count_choices(const World *world)
{
    return int_clamp(SHRINE_CHOICES + world->journey.law.values[LAW_CHOICES], 1, SHRINE_CHOICES);
}

int shrine_offer(const World *world, DefId offer[SHRINE_CHOICES])
{
    bool offers = level_is(&world->level, world->actors[0].at, TERRAIN_SHRINE) &&
                  shrine_state(world) == SHRINE_OPEN && world->hero.boon_count < HERO_MAX_BOONS;
    return offers ? offer_boons(world, offer, count_choices(world)) : 0;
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
    DefId boon;
    if (offer_boons(world, &boon, 1) > 0) {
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
