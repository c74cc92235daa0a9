#include "pilot/bot.h"

#include "pilot/bot/agenda.h"
#include "pilot/bot/choice.h"
#include "pilot/bot/chores.h"
#include "pilot/bot/tactics.h"
#include "pilot/menace.h"

const char *const BOT_STYLE_NAMES[BOT_STYLE_COUNT] = {"careful", "reckless", "diver", "expert"};
const char *const BOON_CHOICE_NAMES[BOON_CHOICE_COUNT] = {"best", "random"};

enum {
    RECKLESS_DRINKS_AT = 35, /* per cent of its life */
    STALKING_RANGE = 4,      /* within which its steps about an unaware foe are chosen with care */
    WAYPOINT_RANGE = 4,
    MAP_MARGIN = 3 * CHART_STEP,
};

/* When care has long achieved nothing, any bot charges, whatever that costs. */
enum {
    DESPERATE_IDLE = 250,
    DESPERATE_COMMANDS = BOT_LEVEL_PATIENCE / 2,
};

/* The longer nothing is achieved, the more it will pay to get on, and to hurt something. */
enum {
    PATIENT_IDLE = 6,
    MOST_IMPATIENCE = 60,
    ZEAL_OF_IMPATIENCE = 8,
};

static const int PULL[] = {
    [PURPOSE_NONE] = 12, [PURPOSE_FIGHT] = 12, [PURPOSE_VISIT] = 12, [PURPOSE_LEAVE] = 25};

struct Bot {
    Agenda agenda;
    Tactics tactics;
    Previewer *previewer;
    Paths *map;
};

Bot *bot_new(const Content *content, BotSetup setup)
{
    Bot *bot = memory_new(1, sizeof *bot);
    bot->agenda.setup = setup;
    bot->tactics.deep = setup.style == BOT_EXPERT;
    bot->previewer = preview_new(content);
    bot->map = paths_new();
    return bot;
}

void bot_free(Bot *bot)
{
    if (bot) {
        chart_release(&bot->agenda.chart);
        preview_free(bot->previewer);
        paths_free(bot->map);
        free(bot);
    }
}

static bool is_allowed(Bot *bot, const View *view, Command command)
{
    preview_begin(bot->previewer, view);
    return preview_command(bot->previewer, command).refusal == REFUSAL_NONE;
}

static Command walk(const Bot *bot, const View *view, Goal goal)
{
    if (hex_equal(goal.at, view->player.at)) {
        return (Command){.kind = goal.purpose == PURPOSE_LEAVE ? COMMAND_DESCEND : COMMAND_WAIT};
    }
    Direction direction = paths_first_step(bot->agenda.chart.paths, goal.at);
    Hex next = hex_step(view->player.at, direction);
    bool barred = actor_is(&view->player, STATUS_HELD) ||
                  chart_cost(&bot->agenda.chart, next, DARING_BOLD) == PATH_BLOCKED;
    if (barred && !view_foe_at(view, next)) {
        return (Command){.kind = COMMAND_WAIT};
    }
    return (Command){.kind = COMMAND_STEP, .direction = direction};
}

static Command play_recklessly(Bot *bot, const View *view)
{
    Command command;
    if (view->offer_count > 0) {
        return (Command){.kind = COMMAND_CHOOSE};
    }
    if (chores_heal(view, RECKLESS_DRINKS_AT, &command) && is_allowed(bot, view, command)) {
        return command;
    }
    return walk(bot, view, agenda_next(&bot->agenda));
}

static int map_cost(const void *context, Hex hex)
{
    return chart_ground_cost(context, hex);
}

/* Maps only as far as a waypoint on the route, which is all that a short search can reach. */
static Judge make_judge(Bot *bot, const View *view, Goal goal)
{
    const Chart *chart = &bot->agenda.chart;
    Hex waypoint = goal.at;
    int limit = MAP_MARGIN;
    while (goal.purpose != PURPOSE_NONE &&
           grid_distance(&view->grid, waypoint, view->player.at) > WAYPOINT_RANGE) {
        waypoint = paths_previous(chart->paths, waypoint);
    }
    for (Hex hex = waypoint; !hex_equal(hex, view->player.at);) {
        hex = paths_previous(chart->paths, hex);
        limit += map_cost(chart, hex);
    }
    paths_flood(bot->map, &view->grid, &waypoint, 1, (PathCost){map_cost, chart, NULL}, limit);
    int impatience = int_clamp(bot->agenda.idle - PATIENT_IDLE, 0, MOST_IMPATIENCE);
    Judge judge = judge_of(view);
    judge.map = bot->map;
    judge.map_limit = limit;
    judge.pull = PULL[goal.purpose] + impatience;
    judge.zeal += ZEAL_OF_IMPATIENCE * impatience;
    return judge;
}

/* Whether the route can be followed with no thought: nobody is near, and the floor stays put. */
static bool is_plain_step(const Bot *bot, const View *view, Command step)
{
    Hex next = hex_step(view->player.at, step.direction);
    for (int i = 0; i < view->wheel_count; i++) {
        const Wheel *wheel = &view->wheels[i];
        if (wheel->delay == 1 && wheel_bears(wheel, &view->grid, next)) {
            return false;
        }
    }
    return menace_distance(view, view->player.at) > STALKING_RANGE &&
           !chart_is_harmful(&bot->agenda.chart, next);
}

static Command play_carefully(Bot *bot, const View *view)
{
    Command command;
    bool in_peril = menace_life(view) > 0 || view->mark_count > 0 ||
                    chart_is_harmful(&bot->agenda.chart, view->player.at);
    if (view->offer_count > 0) {
        return (Command){.kind = COMMAND_CHOOSE, .slot = choice_of_boon(&bot->agenda.setup, view)};
    }
    if (!in_peril && chores_next(view, &command) && is_allowed(bot, view, command)) {
        return command;
    }
    Goal goal = agenda_next(&bot->agenda);
    command = walk(bot, view, goal);
    if (command.kind == COMMAND_DESCEND || (!in_peril && is_plain_step(bot, view, command))) {
        return command;
    }
    Judge judge = make_judge(bot, view, goal);
    preview_begin(bot->previewer, view);
    return tactics_choose(&bot->tactics, bot->previewer, &judge,
                          goal.purpose == PURPOSE_FIGHT ? bot->agenda.idle : 0);
}

bool bot_choose(Bot *bot, const View *view, Command *command)
{
    agenda_observe(&bot->agenda, view);
    if (bot->agenda.commands > BOT_LEVEL_PATIENCE) {
        return false;
    }
    bool desperate = bot->agenda.idle > DESPERATE_IDLE || bot->agenda.commands > DESPERATE_COMMANDS;
    *command = bot->agenda.setup.style == BOT_RECKLESS || desperate ? play_recklessly(bot, view)
                                                                    : play_carefully(bot, view);
    if (command->kind == COMMAND_DESCEND) {
        choice_note_way(&bot->agenda.setup, view);
    }
    return true;
}
