#include "ui/lines/order.h"

#include "ui/lines/bearing.h"
#include "ui/text/sights.h"

static bool suits(const ItemDef *def, CommandKind kind)
{
    switch (kind) {
    case COMMAND_USE:
        return def->use != NULL;
    case COMMAND_THROW:
        return def->throw != NULL;
    case COMMAND_FIRE:
        return def->fire != NULL;
    case COMMAND_EQUIP:
        return item_kind_is_worn(def->kind);
    default:
        return true;
    }
}

/* Such as the javelin that has been thrown already. */
static bool names_another_item(const View *view, const Typed *typed)
{
    NameMatch match = {0};
    for (DefId item = 0; item < view->content->counts[DEF_ITEM]; item++) {
        typed_offer(typed, view->content->items[item].def.look.name, item, &match);
    }
    return match.strength > 0 && typed->next + match.length < typed->count;
}

static bool refuse_item(const View *view, const Typed *typed, CommandKind kind, Error *error)
{
    static const char *const VERBS[COMMAND_KIND_COUNT] = {
        [COMMAND_USE] = "use",    [COMMAND_THROW] = "throw", [COMMAND_FIRE] = "fire",
        [COMMAND_EQUIP] = "wear", [COMMAND_DROP] = "drop",
    };
    NameMatch carried = {0};
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        typed_offer(typed, view->pack_looks[slot].name, slot, &carried);
    }
    if (carried.strength > 0) {
        return error_set(error, "You cannot %s the %s.", VERBS[kind], carried.name);
    }
    Typed rest = *typed;
    if (!*typed_word(typed) || typed_take(&rest, "at")) {
        return error_set(error, "Say what to %s. 'pack' lists what you carry.", VERBS[kind]);
    }
    return error_set(error, "You have nothing of that name. 'pack' lists what you carry.");
}

/* By name, id or number in the pack. A throw or shot needs none if only one thing would do. */
static bool read_slot(const View *view, Typed *typed, Command *command, Error *error)
{
    const Hero *hero = &view->hero;
    if (typed_take(typed, "item") && typed_number(typed, 1, hero->item_count, &command->slot)) {
        command->slot--;
        return true;
    }
    NameMatch match = {0};
    int suitable = 0;
    for (int slot = 0; slot < hero->item_count; slot++) {
        const ItemDef *def = &view->content->items[hero->pack[slot].def];
        if (suits(def, command->kind)) {
            typed_offer(typed, def->def.look.name, slot, &match);
            typed_offer(typed, def->def.id, slot, &match);
            command->slot = slot;
            suitable++;
        }
    }
    if (match.strength == 0) {
        bool is_aimed = command_is_aimed(command->kind);
        return (is_aimed && suitable == 1 && !names_another_item(view, typed)) ||
               refuse_item(view, typed, command->kind, error);
    }
    typed->next += match.length;
    command->slot = match.value;
    return !match.rival || error_set(error, "Which: '%s' or '%s'?", match.name, match.rival);
}

/* With none named, it is the nearest foe that would be hurt. */
static bool read_target(const View *view, Previewer *previewer, Typed *typed, Command *command,
                        Error *error)
{
    typed_take(typed, "at");
    if (*typed_word(typed)) {
        return bearing_read(view, typed, &command->target, error);
    }
    HexList foes;
    sights_list(view, SIGHTS_FOES, &foes);
    for (int i = 0; i < foes.count; i++) {
        command->target = foes.hexes[i];
        Preview preview = preview_command(previewer, *command);
        for (int j = 0; j < preview.casualty_count; j++) {
            if (preview.casualties[j].foe == view_foe_at(view, foes.hexes[i])->actor.id) {
                return true;
            }
        }
    }
    return error_set(error, "That would hurt no foe. Say where to, such as '2 east'.");
}

static bool read_boon(const View *view, Typed *typed, Command *command, Error *error)
{
    if (view->offer_count == 0) {
        return error_set(error, "No boon is on offer here.");
    }
    if (typed_number(typed, 1, view->offer_count, &command->slot)) {
        command->slot--;
        return true;
    }
    NameMatch match = {0};
    for (int i = 0; i < view->offer_count; i++) {
        const Def *def = &view->content->boons[view->offer[i]].def;
        typed_offer(typed, def->look.name, i, &match);
        typed_offer(typed, def->id, i, &match);
    }
    typed->next += match.length;
    command->slot = match.value;
    return (match.strength > 0 && !match.rival) ||
           error_set(error, "Choose a boon by its number, from 1 to %d.", view->offer_count);
}

static bool read_trade(Typed *typed, Command *command, Error *error)
{
    typed_take(typed, "for");
    command->slot = typed_take(typed, "mending") ? TRADE_MENDING : TRADE_BLESSING;
    return command->slot == TRADE_MENDING || typed_take(typed, "boon") ||
           error_set(error, "Say 'trade mending' or 'trade boon'.");
}

bool order_read(const View *view, Previewer *previewer, CommandKind kind, Typed *typed,
                Command *command, Error *error)
{
    *command = (Command){.kind = kind};
    switch (kind) {
    case COMMAND_STEP:
    case COMMAND_PUSH:
        return typed_direction(typed, &command->direction) ||
               error_set(error, "Which way? The six are e, se, sw, w, nw and ne.");
    case COMMAND_USE:
    case COMMAND_EQUIP:
    case COMMAND_DROP:
        return read_slot(view, typed, command, error);
    case COMMAND_THROW:
    case COMMAND_FIRE:
        return read_slot(view, typed, command, error) &&
               read_target(view, previewer, typed, command, error);
    case COMMAND_CHOOSE:
        return read_boon(view, typed, command, error);
    case COMMAND_TRADE:
        return read_trade(typed, command, error);
    case COMMAND_GIVE_UP:
        return typed_take(typed, "up") || error_set(error, "To end the run, say 'give up'.");
    default:
        return true;
    }
}
