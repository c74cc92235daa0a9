/* Players made of code, for balancing and testing. A bot knows what the view tells it and nothing
 * more, and the same views always get the same commands. */
#ifndef HEXBARROW_PILOT_BOT_H
#define HEXBARROW_PILOT_BOT_H

#include "model/command.h"
#include "view/view.h"

typedef struct Bot Bot;

typedef enum {
    BOT_CAREFUL,  /* reads threats, and uses footwork, items and boons */
    BOT_RECKLESS, /* explores, bumps whatever it meets, and drinks when low */
    BOT_DIVER,    /* fights as well as the careful one, but only what bars its way down */
    BOT_STYLE_COUNT,
} BotStyle;

enum {
    BOT_LEVEL_PATIENCE = 3000 /* commands on one level, after which a bot is stuck */
};

/* "careful", "reckless", "diver". */
extern const char *const BOT_STYLE_NAMES[BOT_STYLE_COUNT];

/* A bot plays one run. */
Bot *bot_new(const Content *content, BotStyle style);
void bot_free(Bot *bot);

/* Chooses a command that will not be refused, which the caller then plays. False if the bot is
 * stuck, so `while (playing && bot_choose(...))` always ends. */
bool bot_choose(Bot *bot, const View *view, Command *command);

#endif
