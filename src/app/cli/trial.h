/* One game played by a bot, and measured. */
#ifndef HEXBARROW_APP_CLI_TRIAL_H
#define HEXBARROW_APP_CLI_TRIAL_H

#include "pilot/bot.h"
#include "pilot/measures.h"
#include "rules/game.h"

/* Told of each view of a game, with the command that the bot will play there; NULL at the last. */
typedef struct {
    void (*see)(void *context, const Game *game, const Command *next);
    void *context;
} Onlooker;

/* The expert picks its own. For the others the kits go round from the first at seed 1, so that any
 * game of a batch can be played again by itself. */
DefId trial_kit(const Content *content, BotSetup bot, uint64_t seed);

/* Plays until the game ends or the bot is stuck. `onlooker` may be zeroed. */
void trial_play(Game *game, BotSetup setup, Onlooker onlooker, Measures *measures);

#endif
