/* Players made of code, for balancing and testing. A bot knows what the view tells it and nothing
 * more, and the same setup and views always get the same commands. */
#ifndef HEXBARROW_PILOT_BOT_H
#define HEXBARROW_PILOT_BOT_H

#include "model/command.h"
#include "pilot/bot/style.h"
#include "view/view.h"

typedef struct Bot Bot;

/* A bot plays one run. */
Bot *bot_new(const Content *content, BotSetup setup);
void bot_free(Bot *bot);

/* Chooses a command that will not be refused, which the caller then plays. False if the bot is
 * stuck, so `while (playing && bot_choose(...))` always ends. */
bool bot_choose(Bot *bot, const View *view, Command *command);

#endif
