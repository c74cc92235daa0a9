/* The ways in which a bot can play. */
#ifndef HEXBARROW_PILOT_STYLE_H
#define HEXBARROW_PILOT_STYLE_H

typedef enum {
    BOT_CAREFUL,  /* reads threats, and uses footwork, items and boons */
    BOT_RECKLESS, /* explores, bumps whatever it meets, and drinks when low */
    BOT_DIVER,    /* fights as well as the careful one, but only what bars its way down */
    BOT_STYLE_COUNT,
} BotStyle;

enum {
    BOT_LEVEL_PATIENCE = 3000 /* commands on one level, after which a bot is stuck */
};

#endif
