#include "view/spelling.h"

#include "content/names.h"
#include "model/tables.h"

void spelling_of_command(const View *view, Command command, Buffer *out)
{
    CommandKind kind = command.kind;
    if (kind == COMMAND_STEP) {
        buffer_add_text(out, DIRECTION_NAMES[command.direction]);
        return;
    }
    buffer_add_text(out, COMMAND_NAMES[kind]);
    bool aimed = command_is_aimed(kind);
    if (kind == COMMAND_PUSH) {
        buffer_printf(out, ":%s", DIRECTION_NAMES[command.direction]);
    } else if (kind == COMMAND_CHOOSE) {
        buffer_printf(out, ":%s", view->content->boons[view->offer[command.slot]].def.id);
    } else if (kind == COMMAND_TRADE) {
        buffer_add_text(out, command.slot == TRADE_MENDING ? ":mending" : ":boon");
    } else if (aimed || kind == COMMAND_USE || kind == COMMAND_EQUIP || kind == COMMAND_DROP) {
        buffer_printf(out, ":%s", view->content->items[view->hero.pack[command.slot].def].def.id);
    }
    if (aimed) {
        char target[HEX_NAME_SIZE];
        hex_name(grid_normalise(&view->grid, command.target), target);
        buffer_printf(out, ":%s", target);
    }
}
