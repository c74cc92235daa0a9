#include "rules/run/goods.h"

#include "rules/combat/wound.h"

Refusal goods_check_trade(Turn *turn, Command command)
{
    const World *world = turn->world;
    if (!level_is(turn->level, turn->player->at, TERRAIN_SHRINE)) {
        return REFUSAL_NO_SHRINE;
    }
    if (world_count_role(world, ROLE_GUARDIAN) > 0) {
        return REFUSAL_SHRINE_GUARDED;
    }
    if (command.slot < 0 || command.slot >= TRADE_COUNT) {
        return REFUSAL_MALFORMED;
    }
    if (world->journey.goods < trade_price((Trade)command.slot)) {
        return REFUSAL_TOO_POOR;
    }
    bool sated = command.slot == TRADE_MENDING
                     ? turn->player->life >= actor_stat(turn->player, STAT_LIFE)
                     : world->hero.boon_count + world->journey.blessings + 1 >= HERO_MAX_BOONS;
    return sated ? REFUSAL_NO_NEED : REFUSAL_NONE;
}

void goods_trade(Turn *turn, Command command)
{
    int price = trade_price((Trade)command.slot);
    turn->world->journey.goods -= price;
    turn_tell(turn, (Event){.kind = EVENT_TRADED, .amount = price});
    if (command.slot == TRADE_MENDING) {
        wound_heal(turn, turn->player, MENDING_LIFE);
    } else {
        world_add_blessings(turn->world, 1);
    }
}
