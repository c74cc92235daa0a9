#include "ui/text/regret.h"

#include "content/describe/describe.h"
#include "ui/text/forecast.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static bool forsakes_boon(const View *view)
{
    bool is_last_level = view->practice || place_is_last(view->content, view->place);
    return !is_last_level && view->shrine == SHRINE_OPEN &&
           sights_find(view, TERRAIN_SHRINE, &(Hex){0});
}

static bool stands_on_goods(const View *view)
{
    const KnownItem *item = view_item_at(view, view->player.at);
    return item && view->content->items[item->floor.item.def].kind == ITEM_GOODS;
}

/* Gear is worn as it is taken if none of its kind is, or if it is swapped for that. */
static bool would_wear_drawback(const View *view)
{
    const KnownItem *item = view_item_at(view, view->player.at);
    if (!item) {
        return false;
    }
    const ItemDef *def = &view->content->items[item->floor.item.def];
    bool has_drawback = false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        has_drawback |= def->perks.stats.values[stat] < 0;
    }
    return has_drawback && item_kind_is_worn(def->kind) &&
           (hero_worn(&view->hero, view->content, def->kind) == NO_SLOT ||
            !hero_has_room(&view->hero, view->content, item->floor.item.def));
}

Regret regret_of(const View *view, Command command, const Preview *preview)
{
    if (preview->refusal != REFUSAL_NONE) {
        return REGRET_NONE;
    }
    if (command.kind == COMMAND_GIVE_UP) {
        return REGRET_GIVING_UP;
    }
    if (preview->fatal) {
        return REGRET_DEATH;
    }
    if (command.kind == COMMAND_TAKE && stands_on_goods(view)) {
        return REGRET_GOODS;
    }
    if (command.kind == COMMAND_TAKE && would_wear_drawback(view)) {
        return REGRET_DRAWBACK;
    }
    return command.kind == COMMAND_DESCEND && forsakes_boon(view) ? REGRET_BOON : REGRET_NONE;
}

void regret_say(Regret regret, const View *view, Previewer *previewer, Command command, Buffer *out)
{
    if (regret == REGRET_DEATH) {
        narrate_fatal(view, previewer, command, out);
    } else if (regret == REGRET_GOODS) {
        describe_def(view->content, DEF_ITEM, view_item_at(view, view->player.at)->floor.item.def,
                     out);
        buffer_cut(out, out->length - 1);
    } else if (regret == REGRET_DRAWBACK) {
        buffer_printf(out, "You would put on the %s.",
                      view_item_at(view, view->player.at)->look.name);
        narrate_gist(view, view->player.at, out);
    } else if (regret == REGRET_BOON) {
        buffer_add_text(out, "The shrine is open, and you have not taken its boon.");
    } else {
        buffer_add_text(out, "That ends the run for good.");
    }
}
