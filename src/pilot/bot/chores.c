#include "pilot/bot/chores.h"

#include "pilot/menace.h"
#include "pilot/search/worth.h"

enum {
    REST_BELOW_PERCENT = 60,
    GREED_ABOVE_PERCENT = 75,
};

static const ItemDef *pack_def(const View *view, int slot)
{
    return &view->content->items[view->hero.pack[slot].def];
}

static bool order(Command *command, CommandKind kind, int slot)
{
    *command = (Command){.kind = kind, .slot = slot};
    return true;
}

static bool is_below(const View *view, int percent)
{
    return view->player.life * 100 <= actor_stat(&view->player, STAT_LIFE) * percent;
}

bool chores_want(const View *view, DefId item)
{
    const ItemDef *def = &view->content->items[item];
    if (def->kind == ITEM_GOODS) {
        return !view->stirring && !is_below(view, GREED_ABOVE_PERCENT);
    }
    int worn = hero_worn(&view->hero, view->content, def->kind);
    int to_beat =
        worn == NO_SLOT ? 0 : worth_of_gear(&view->hero, view->content, pack_def(view, worn));
    return !item_kind_is_worn(def->kind) ||
           worth_of_gear(&view->hero, view->content, def) > to_beat;
}

bool chores_heal(const View *view, int percent, Command *command)
{
    int best = worth_best_healing(&view->hero, view->content);
    return best != NO_SLOT && is_below(view, percent) && order(command, COMMAND_USE, best);
}

static bool has_wand(const View *view)
{
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        if (pack_def(view, slot)->kind == ITEM_WAND) {
            return true;
        }
    }
    return false;
}

/* Whether nothing is gained by keeping it for later. */
static bool is_for_now(const View *view, const Action *use)
{
    int wounds = actor_stat(&view->player, STAT_LIFE) - view->player.life;
    int healing = action_total(use, EFFECT_HEAL);
    bool low = is_below(view, REST_BELOW_PERCENT);
    return action_total(use, EFFECT_RAISE) > 0 ||
           (action_total(use, EFFECT_RECHARGE) > 0 && has_wand(view)) ||
           (action_total(use, EFFECT_REVEAL) > 0 && hex_equal(view->player.at, view->arrival)) ||
           (healing > 0 && low && (healing <= wounds || view->player.life < wounds / 2));
}

static bool tend_pack(const View *view, Command *command)
{
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const ItemDef *def = pack_def(view, slot);
        if (item_kind_is_worn(def->kind) && !view->hero.pack[slot].worn) {
            return order(
                command,
                chores_want(view, view->hero.pack[slot].def) ? COMMAND_EQUIP : COMMAND_DROP, slot);
        }
        if (def->use && view->hero.pack[slot].count > 0 && is_for_now(view, def->use)) {
            return order(command, COMMAND_USE, slot);
        }
    }
    return false;
}

static int cheapest_supply(const View *view)
{
    int cheapest = NO_SLOT;
    int least = 0;
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        int worth = worth_of_supply(pack_def(view, slot)) * view->hero.pack[slot].count;
        if (!view->hero.pack[slot].worn && (cheapest == NO_SLOT || worth < least)) {
            cheapest = slot;
            least = worth;
        }
    }
    return cheapest;
}

static bool take_what_waits(const View *view, Command *command)
{
    const KnownItem *known = view_item_at(view, view->player.at);
    const ItemDef *def = known ? &view->content->items[known->floor.item.def] : NULL;
    return def && (item_kind_is_worn(def->kind) || def->kind == ITEM_GOODS) &&
           chores_want(view, known->floor.item.def) && order(command, COMMAND_TAKE, 0);
}

/* A free place in the pack lets it pick up whatever it finds next. */
static bool make_room(const View *view, Command *command)
{
    return view->hero.item_count == PACK_SIZE && !view_item_at(view, view->player.at) &&
           order(command, COMMAND_DROP, cheapest_supply(view));
}

/* It saves up for a boon, unless it needs mending. */
static bool trade(const View *view, Command *command)
{
    bool mends = is_below(view, REST_BELOW_PERCENT);
    Trade wanted = mends ? TRADE_MENDING : TRADE_BLESSING;
    return view->shrine != SHRINE_GUARDED && (view_flags(view, view->player.at) & TERRAIN_SHRINE) &&
           view->journey.goods >= trade_price(wanted) && order(command, COMMAND_TRADE, (int)wanted);
}

bool chores_next(const View *view, Command *command)
{
    return trade(view, command) || take_what_waits(view, command) || tend_pack(view, command) ||
           make_room(view, command) ||
           (menace_calls_for_rest(&view->player) && order(command, COMMAND_WAIT, 0));
}
