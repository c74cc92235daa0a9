#include "pilot/search/judge.h"

#include "pilot/menace.h"
#include "pilot/search/opening.h"

enum {
    WORTH_OF_BREATH = 22,
    WORTH_OF_EXIT = 6, /* each unmarked hex to step to */
    WORTH_OF_BYSTANDER = 200,
    BURDEN_OF_FOE = 75, /* for being alive */
    BURDEN_OF_LIFE = 22,
    BURDEN_OF_ALARM = 6,
    BURDEN_OF_CROWD = 25, /* each foe beside the player, after the first */
    BURDEN_OF_DELAY = 20, /* each step to an opening on a keeper */
    LOW_LIFE = 14,
    DREAD = 8, /* times the square of the life that it lacks of that */
    LEAST_STAKES = 30,
    MOST_STAKES = 150,
    STATUS_HORIZON = 4, /* turns of a status that count */
};

/* What each turn of a status is worth to the player: on them, and on a foe. */
static const struct {
    int own, foe;
} STATUS_WORTH[STATUS_COUNT] = {
    [STATUS_STUNNED] = {-30, 30},  [STATUS_HELD] = {-45, 10},     [STATUS_BURNING] = {-90, 22},
    [STATUS_POISONED] = {-25, 12}, [STATUS_BLEEDING] = {-55, 14}, [STATUS_EXPOSED] = {-15, 12},
    [STATUS_AFRAID] = {-8, 15},    [STATUS_WARDED] = {30, -12},   [STATUS_ENRAGED] = {40, -8},
    [STATUS_SWIFT] = {35, -5},     [STATUS_HIDDEN] = {25, 0},     [STATUS_FLOATING] = {2, 0},
};

Judge judge_of(const View *view)
{
    int stakes = menace_life(view) * 100 / int_max(view->player.life, 1);
    Judge judge = {
        .view = view, .zeal = 100, .stakes = int_clamp(stakes, LEAST_STAKES, MOST_STAKES)};
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const ItemDef *def = &view->content->items[view->hero.pack[slot].def];
        judge.prices[slot] = item_kind_is_worn(def->kind) ? 0 : worth_of_supply(def);
    }
    return judge;
}

int judge_price(const Judge *judge, DefId item)
{
    const Hero *hero = &judge->view->hero;
    for (int slot = 0; slot < hero->item_count; slot++) {
        if (hero->pack[slot].def == item) {
            return judge->prices[slot];
        }
    }
    return 0;
}

/* What lies on the floor will still be there after the fight, so to pick it up is worth little. */
static int pack_worth(const Judge *judge, const Hero *now)
{
    const Hero *before = &judge->view->hero;
    int worth = 0;
    int kept = 0;
    for (int slot = 0; slot < before->item_count; slot++) {
        bool held = kept < now->item_count && now->pack[kept].def == before->pack[slot].def;
        int change = (held ? now->pack[kept++].count : 0) - before->pack[slot].count;
        worth += change * (change > 0 ? PRICE_OF_THROW : judge->prices[slot]);
    }
    return worth + PRICE_OF_THROW * (now->item_count - kept);
}

/* The last points are worth the most. */
static int life_worth(int life)
{
    int lack = int_max(LOW_LIFE - life, 0);
    return WORTH_OF_LIFE * life - DREAD * lack * lack;
}

static int player_worth(const Judge *judge, const Actor *player, const int danger[])
{
    int least = danger[COMPASS_WAIT];
    int exits = 0;
    for (int i = 0; i < DIRECTION_COUNT && !actor_is(player, STATUS_HELD); i++) {
        least = danger[i] < 0 ? least : int_min(least, danger[i]);
        exits += danger[i] == 0;
    }
    least = least > 0 ? actor_suffers(player, least, true) : 0;
    int worth = (life_worth(player->life) + 2 * life_worth(player->life - least)) / 3 +
                WORTH_OF_BREATH * player->breath + WORTH_OF_EXIT * int_min(exits, 3);
    for (Status status = 0; status < STATUS_COUNT; status++) {
        int own = STATUS_WORTH[status].own * int_min(player->statuses[status], STATUS_HORIZON);
        worth += own > 0 ? own * judge->stakes / 100 : own;
    }
    return least >= player->life ? worth + JUDGE_DEATH / 100 : worth;
}

static int foe_burden(const Judge *judge, const Actor *foe)
{
    int burden = BURDEN_OF_FOE + BURDEN_OF_LIFE * foe->life;
    int relief = 0;
    for (Status status = 0; status < STATUS_COUNT; status++) {
        relief += STATUS_WORTH[status].foe * int_min(foe->statuses[status], STATUS_HORIZON);
    }
    burden -= int_min(relief * judge->stakes / 100, burden * 2 / 3);
    if (foe->summoner != NO_ACTOR) {
        burden /= 2;
    }
    return burden * judge->zeal / 100 + (foe->awareness == AWARENESS_HUNTING ? BURDEN_OF_ALARM : 0);
}

static int place_burden(const Judge *judge, const Forecast *forecast)
{
    int steps = opening_distance(&judge->view->grid, forecast);
    if (steps != NO_OPENING) {
        return BURDEN_OF_DELAY * steps;
    }
    Hex at = forecast->player->at;
    return judge->map ? judge->pull * int_min(paths_distance(judge->map, at), judge->map_limit) : 0;
}

int judge_forecast(const Judge *judge, const Forecast *forecast, const int danger[])
{
    if (forecast->preview.fatal) {
        return JUDGE_DEATH;
    }
    const Actor *player = forecast->player;
    int worth = player_worth(judge, player, danger) + pack_worth(judge, forecast->hero) -
                place_burden(judge, forecast);
    int beside = 0;
    for (int i = 0; i < forecast->foe_count; i++) {
        const Actor *foe = &forecast->foes[i];
        if (!menace_is_foe(foe)) {
            worth += actor_has(foe, TRAIT_MEEK) ? WORTH_OF_BYSTANDER : 0;
            continue;
        }
        worth -= foe_burden(judge, foe);
        beside += grid_distance(&judge->view->grid, player->at, foe->at) == 1;
    }
    return worth - BURDEN_OF_CROWD * int_max(beside - 1, 0);
}
