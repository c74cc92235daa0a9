#include "pilot/candidates.h"

#include "pilot/worth.h"

enum {
    MAX_TARGETS = 3, /* the nearest foes */
    LEAP_LENGTH = 3,
};

static void offer(Candidates *candidates, Command command, int price)
{
    if (candidates->count < CANDIDATES_MAX) {
        candidates->list[candidates->count++] = (Candidate){.command = command, .price = price};
    }
}

static void offer_move(Candidates *candidates, CommandKind kind, Direction direction)
{
    offer(candidates, (Command){.kind = kind, .direction = direction}, 0);
}

void candidates_footwork(Candidates *candidates, const View *view)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        offer_move(candidates, COMMAND_STEP, direction);
        if (view_foe_at(view, hex_step(view->player.at, direction))) {
            offer_move(candidates, COMMAND_PUSH, direction);
        }
    }
    offer_move(candidates, COMMAND_WAIT, DIRECTION_E);
}

/* A foe that is bumped or pushed may never strike, so those are tried from a marked hex too. */
void candidates_answers(Candidates *candidates, const Grid *grid, const Forecast *after,
                        const int danger[])
{
    int least = danger[COMPASS_WAIT];
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        least = danger[i] < 0 ? least : int_min(least, danger[i]);
    }
    for (int i = 0; i <= COMPASS_WAIT; i++) {
        if (danger[i] == 0 || (danger[i] > 0 && least > 0)) {
            offer_move(candidates, i == COMPASS_WAIT ? COMMAND_WAIT : COMMAND_STEP,
                       (Direction)(i % DIRECTION_COUNT));
        }
    }
    for (int i = 0; i < after->foe_count; i++) {
        Hex offset = grid_offset(grid, after->player->at, after->foes[i].at);
        if (hex_length(offset) == 1) {
            offer_move(candidates, COMMAND_STEP, hex_direction(offset));
            offer_move(candidates, COMMAND_PUSH, hex_direction(offset));
        }
    }
}

static void offer_shots(Candidates *candidates, const View *view, Command command,
                        const Action *action, int price)
{
    bool leaps = action_total(action, EFFECT_LEAP) > 0;
    for (Direction way = DIRECTION_E; leaps && way <= DIRECTION_NE; way++) {
        command.target =
            grid_add(&view->grid, view->player.at, hex_scale(hex_unit(way), LEAP_LENGTH));
        offer(candidates, command, price);
    }
    int range = action && !leaps ? hero_range(&view->player, action) : 0;
    int targets = 0;
    for (int distance = 1; distance <= range; distance++) {
        for (int i = 0; i < view->foe_count && targets < MAX_TARGETS; i++) {
            command.target = view->foes[i].actor.at;
            if (grid_distance(&view->grid, view->player.at, command.target) == distance) {
                offer(candidates, command, price);
                targets++;
            }
        }
    }
}

void candidates_supplies(Candidates *candidates, const View *view, int cheapest, int dearest)
{
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const Item *item = &view->hero.pack[slot];
        const ItemDef *def = &view->content->items[item->def];
        int price = worth_of_supply(def);
        if (item->count == 0 || price <= cheapest || price > dearest) {
            continue;
        }
        if (def->use) {
            offer(candidates, (Command){.kind = COMMAND_USE, .slot = slot}, price);
        }
        offer_shots(candidates, view, (Command){.kind = COMMAND_THROW, .slot = slot}, def->throw,
                    price);
        offer_shots(candidates, view, (Command){.kind = COMMAND_FIRE, .slot = slot}, def->fire,
                    price);
    }
}
