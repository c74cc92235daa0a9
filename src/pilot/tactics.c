#include "pilot/tactics.h"

#include "pilot/worth.h"

enum {
    MAX_PLIES = 3,
    MAX_OPTIONS = 160,
    MAX_TARGETS = 4,
    CLOSE_RANGE = 3,
};

typedef struct {
    Command command;
    int price; /* of what it uses up */
    int score;
} Option;

typedef struct {
    int count;
    Option list[MAX_OPTIONS];
} Options;

typedef struct {
    Foresight *foresight;
    const Judge *judge;
    int plies;
} Search;

/* How many of the options at each ply are followed further. */
static const int BEAM[MAX_PLIES] = {4, 2, 0};

static void offer(Options *options, Command command, int price)
{
    if (options->count < MAX_OPTIONS) {
        options->list[options->count++] = (Option){.command = command, .price = price};
    }
}

static void offer_footwork(Options *options, const Grid *grid, const Forecast *now,
                           const int danger[])
{
    bool foe_toward[DIRECTION_COUNT] = {false};
    for (int i = 0; i < now->foe_count; i++) {
        Hex offset = grid_offset(grid, now->player->at, now->foes[i].at);
        if (hex_length(offset) == 1) {
            foe_toward[hex_direction(offset)] = true;
        }
    }
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (!danger || danger[direction] >= 0 || foe_toward[direction]) {
            offer(options, (Command){.kind = COMMAND_STEP, .direction = direction}, 0);
        }
        if (foe_toward[direction]) {
            offer(options, (Command){.kind = COMMAND_PUSH, .direction = direction}, 0);
        }
    }
    offer(options, (Command){.kind = COMMAND_WAIT}, 0);
}

static void offer_shots(Options *options, const View *view, Command command, const Action *action,
                        int price)
{
    int range = action->range + actor_stat(&view->player, STAT_REACH);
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
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE && action_total(action, EFFECT_LEAP);
         way++) {
        command.target = grid_add(&view->grid, view->player.at, hex_scale(hex_unit(way), 3));
        offer(options, command, price);
    }
}

/* Those that cost more than `budget` are not worth trying. */
static void offer_supplies(Options *options, const View *view, int budget)
{
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const Item *item = &view->hero.pack[slot];
        const ItemDef *def = &view->content->items[item->def];
        int price = worth_of_supply(def);
        if (def->kind != ITEM_WAND && !def->lands && item->count > 2) {
            price = price * 3 / 4;
        }
        if (item->worn || item->count == 0 ||
            (price > budget && !action_total(def->use, EFFECT_HEAL))) {
            continue;
        }
        if (def->use) {
            offer(options, (Command){.kind = COMMAND_USE, .slot = slot}, price);
        }
        if (def->throw) {
            offer_shots(options, view, (Command){.kind = COMMAND_THROW, .slot = slot}, def->throw,
                        price);
        }
        if (def->fire) {
            offer_shots(options, view, (Command){.kind = COMMAND_FIRE, .slot = slot}, def->fire,
                        price);
        }
    }
}

/* Scores each by how its own turn ends, drops those refused, and puts the best first. */
static void rank(const Search *search, int ply, Options *options)
{
    int kept = 0;
    for (int i = 0; i < options->count; i++) {
        Option option = options->list[i];
        Forecast forecast = foresee_try(search->foresight, ply, option.command);
        if (forecast.preview.refusal != REFUSAL_NONE) {
            continue;
        }
        int danger[DIRECTION_COUNT + 1];
        foresee_danger(search->foresight, ply, danger);
        option.score = judge_forecast(search->judge, &forecast, danger) - option.price;
        int at = kept++;
        for (; at > 0 && options->list[at - 1].score < option.score; at--) {
            options->list[at] = options->list[at - 1];
        }
        options->list[at] = option;
    }
    options->count = kept;
}

static Option best_option(const Search *search, int ply, Options *options);

/* A gain now counts for a little more than the same gain later, so that it is not put off. */
static int look_further(const Search *search, int ply, Option option)
{
    Forecast forecast = foresee_try(search->foresight, ply, option.command);
    if (forecast.preview.fatal) {
        return option.score;
    }
    int danger[DIRECTION_COUNT + 1];
    foresee_danger(search->foresight, ply, danger);
    Options next;
    next.count = 0;
    offer_footwork(&next, &search->judge->view->grid, &forecast, danger);
    return (option.score + 3 * (best_option(search, ply + 1, &next).score - option.price)) / 4;
}

static Option best_option(const Search *search, int ply, Options *options)
{
    rank(search, ply, options);
    Option best = {.command = {.kind = COMMAND_WAIT}, .score = 2 * JUDGE_DEATH};
    if (ply + 1 == search->plies) {
        return options->count > 0 ? options->list[0] : best;
    }
    for (int i = 0; i < int_min(options->count, BEAM[ply]); i++) {
        Option option = options->list[i];
        option.score = look_further(search, ply, option);
        if (option.score > best.score) {
            best = option;
        }
    }
    return best;
}

static int plies_needed(const View *view)
{
    int plies = 1;
    for (int i = 0; i < view->foe_count; i++) {
        const Actor *foe = &view->foes[i].actor;
        if (grid_distance(&view->grid, view->player.at, foe->at) <= CLOSE_RANGE) {
            plies++;
        }
    }
    return int_min(plies, MAX_PLIES);
}

Command tactics_choose(Foresight *foresight, const Judge *judge)
{
    const View *view = judge->view;
    Actor foes[HEX_LIST_MAX];
    int hunters = 0;
    for (int i = 0; i < view->foe_count; i++) {
        foes[i] = view->foes[i].actor;
        hunters += foes[i].awareness == AWARENESS_HUNTING;
    }
    Forecast now = {.player = &view->player, .foe_count = view->foe_count, .foes = foes};
    Options options = {0};
    offer_footwork(&options, &view->grid, &now, NULL);
    offer_supplies(&options, view, hunters > 0 ? 10 * WORTH_OF_LIFE : WORTH_OF_LIFE / 2);
    Search search = {foresight, judge, plies_needed(view)};
    return best_option(&search, 0, &options).command;
}
