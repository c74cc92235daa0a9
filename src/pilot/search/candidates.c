#include "pilot/search/candidates.h"

enum {
    MAX_TARGETS = 3, /* the nearest foes */
    LEAP_LENGTH = 3,
};

static void offer(Candidates *candidates, Command command)
{
    if (candidates->count < CANDIDATES_MAX) {
        candidates->list[candidates->count++] = command;
    }
}

static bool is_worth_going(const int danger[], int place)
{
    if (!danger || danger[place] == 0) {
        return true;
    }
    for (int other = 0; other <= COMPASS_WAIT; other++) {
        if (danger[other] == 0) {
            return false;
        }
    }
    return danger[place] > 0;
}

/* A foe that is bumped or pushed may never strike, so those are tried from a marked hex too. */
void candidates_footwork(Candidates *candidates, const View *view, const Forecast *now,
                         const int danger[])
{
    bool foe_beside[DIRECTION_COUNT] = {0};
    for (int i = 0; i < now->foe_count; i++) {
        Hex offset = grid_offset(&view->grid, now->player->at, now->foes[i].at);
        if (hex_length(offset) == 1) {
            foe_beside[hex_direction(offset)] = true;
        }
    }
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        if (foe_beside[way] || is_worth_going(danger, (int)way)) {
            offer(candidates, (Command){.kind = COMMAND_STEP, .direction = way});
        }
        if (foe_beside[way]) {
            offer(candidates, (Command){.kind = COMMAND_PUSH, .direction = way});
        }
    }
    if (is_worth_going(danger, COMPASS_WAIT)) {
        offer(candidates, (Command){.kind = COMMAND_WAIT});
    }
}

static void offer_shots(Candidates *candidates, const Grid *grid, const Forecast *now,
                        Command command, const Action *action)
{
    Hex from = now->player->at;
    bool leaps = action_total(action, EFFECT_LEAP) > 0;
    for (Direction way = DIRECTION_E; leaps && way <= DIRECTION_NE; way++) {
        command.target = grid_add(grid, from, hex_scale(hex_unit(way), LEAP_LENGTH));
        offer(candidates, command);
    }
    int range = action && !leaps ? hero_range(now->player, action) : 0;
    int targets = 0;
    for (int distance = 1; distance <= range; distance++) {
        for (int i = 0; i < now->foe_count && targets < MAX_TARGETS; i++) {
            command.target = now->foes[i].at;
            if (grid_distance(grid, from, command.target) == distance) {
                offer(candidates, command);
                targets++;
            }
        }
    }
}

void candidates_supplies(Candidates *candidates, const Judge *judge, const Forecast *now,
                         int cheapest, int dearest)
{
    const View *view = judge->view;
    for (int slot = 0; slot < now->hero->item_count; slot++) {
        const Item *item = &now->hero->pack[slot];
        int price = judge_price(judge, item->def);
        if (item->count == 0 || price <= cheapest || price > dearest) {
            continue;
        }
        const ItemDef *def = &view->content->items[item->def];
        if (def->use) {
            offer(candidates, (Command){.kind = COMMAND_USE, .slot = slot});
        }
        offer_shots(candidates, &view->grid, now, (Command){.kind = COMMAND_THROW, .slot = slot},
                    def->throw);
        offer_shots(candidates, &view->grid, now, (Command){.kind = COMMAND_FIRE, .slot = slot},
                    def->fire);
    }
}
