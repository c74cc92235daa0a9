/* Players made of code, for balancing and testing. A bot knows what the view tells it and nothing
 * more, and the same views always get the same commands. */
#ifndef HEXBARROW_PILOT_BOT_H
#define HEXBARROW_PILOT_BOT_H

#include "model/command.h"
#include "pilot/style.h"
#include "view/view.h"

typedef struct Bot Bot;

/* "careful", "reckless", "diver". */
extern const char *const BOT_STYLE_NAMES[BOT_STYLE_COUNT];

/* A bot plays one run. */
Bot *bot_new(const Content *content, BotStyle style);
void bot_free(Bot *bot);

/* Chooses a command that will not be refused, which the caller then plays. False if the bot is
 * stuck, so `while (playing && bot_choose(...))` always ends. */
bool bot_choose(Bot *bot, const View *view, Command *command);

#endif
