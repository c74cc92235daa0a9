#include "ui/text/regret.h"

#include "content/describe/describe.h"
#include "ui/text/forecast.h"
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
    } else if (regret == REGRET_BOON) {
        buffer_add_text(out, "The shrine is open, and you have not taken its boon.");
    } else {
        buffer_add_text(out, "That ends the run for good.");
    }
}
