#include "app/cli/trial.h"

DefId trial_kit(const Content *content, BotSetup bot, uint64_t seed)
{
    if (bot.experience) {
        return experience_pick_kit(bot.experience, content);
    }
    uint64_t kits = (uint64_t)content->counts[DEF_KIT];
    return (DefId)((seed % kits + kits - 1) % kits);
}

static void show(Onlooker onlooker, const Game *game, const Command *next)
{
    if (onlooker.see) {
        onlooker.see(onlooker.context, game, next);
    }
}

void trial_play(Game *game, BotSetup setup, Onlooker onlooker, Measures *measures)
{
    const View *view = &game->view;
    Bot *bot = bot_new(view->content, setup);
    *measures = (Measures){0};
    measures_observe(measures, view);
    Command command;
    while (view->ending.outcome == OUTCOME_PLAYING && bot_choose(bot, view, &command)) {
        measures_note(measures, view, command);
        show(onlooker, game, &command);
        if (game_play(game, command) != REFUSAL_NONE) {
            break;
        }
        measures_observe(measures, view);
    }
    show(onlooker, game, NULL);
    if (setup.experience) {
        experience_learn(setup.experience, measures);
    }
    bot_free(bot);
}
