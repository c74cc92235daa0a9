#include "pilot/options.h"

#include "pilot/worth.h"

enum {
    MAX_TARGETS = 3, /* the nearest foes */
    LEAP_LENGTH = 3,
};

static void offer(Options *options, Command command, int price)
{
    if (options->count < OPTIONS_MAX) {
        options->list[options->count++] = (Option){.command = command, .price = price};
    }
}

static void offer_move(Options *options, CommandKind kind, Direction direction)
{
    offer(options, (Command){.kind = kind, .direction = direction}, 0);
}

void options_footwork(Options *options, const View *view)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        offer_move(options, COMMAND_STEP, direction);
        if (view_foe_at(view, hex_step(view->player.at, direction))) {
            offer_move(options, COMMAND_PUSH, direction);
        }
    }
    offer_move(options, COMMAND_WAIT, DIRECTION_E);
}

/* A foe that is bumped or pushed may never strike, so those are tried from a marked hex too. */
void options_answers(Options *options, const Grid *grid, const Forecast *after, const int danger[])
{
    int least = danger[COMPASS_WAIT];
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        least = danger[i] < 0 ? least : int_min(least, danger[i]);
    }
    for (int i = 0; i <= COMPASS_WAIT; i++) {
        if (danger[i] == 0 || (danger[i] > 0 && least > 0)) {
            offer_move(options, i == COMPASS_WAIT ? COMMAND_WAIT : COMMAND_STEP,
                       (Direction)(i % DIRECTION_COUNT));
        }
    }
    for (int i = 0; i < after->foe_count; i++) {
        Hex offset = grid_offset(grid, after->player->at, after->foes[i].at);
        if (hex_length(offset) == 1) {
            offer_move(options, COMMAND_STEP, hex_direction(offset));
            offer_move(options, COMMAND_PUSH, hex_direction(offset));
        }
    }
}

static void offer_leaps(Options *options, const View *view, Command command, int price)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex offset = hex_scale(hex_unit(direction), LEAP_LENGTH);
        command.target = grid_add(&view->grid, view->player.at, offset);
        offer(options, command, price);
    }
}

static void offer_shots(Options *options, const View *view, Command command, const Action *action,
                        int price)
{
    if (action_total(action, EFFECT_LEAP) > 0) {
        offer_leaps(options, view, command, price);
        return;
    }
    int range = action ? hero_range(&view->player, action) : 0;
    int targets = 0;
    for (int distance = 1; distance <= range; distance++) {
        for (int i = 0; i < view->foe_count && targets < MAX_TARGETS; i++) {
            command.target = view->foes[i].actor.at;
            if (grid_distance(&view->grid, view->player.at, command.target) == distance) {
                offer(options, command, price);
                targets++;
            }
        }
    }
}

void options_supplies(Options *options, const View *view, int cheapest, int dearest)
{
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const Item *item = &view->hero.pack[slot];
        const ItemDef *def = &view->content->items[item->def];
        int price = worth_of_supply(def);
        if (item->count == 0 || price <= cheapest || price > dearest) {
            continue;
        }
        if (def->use) {
            offer(options, (Command){.kind = COMMAND_USE, .slot = slot}, price);
        }
        offer_shots(options, view, (Command){.kind = COMMAND_THROW, .slot = slot}, def->throw,
                    price);
        offer_shots(options, view, (Command){.kind = COMMAND_FIRE, .slot = slot}, def->fire, price);
    }
}
