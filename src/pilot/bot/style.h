/* The ways in which a bot can play. */
#ifndef HEXBARROW_PILOT_BOT_STYLE_H
#define HEXBARROW_PILOT_BOT_STYLE_H

#include "pilot/bot/experience.h"

typedef enum {
    BOT_CAREFUL,  /* reads threats, and uses footwork, items and boons */
    BOT_RECKLESS, /* explores, bumps whatever it meets, and drinks when low */
    BOT_DIVER,    /* fights as well as the careful one, but only what bars its way down */
    BOT_EXPERT,   /* searches further than the careful one, and chooses by what has won before */
    BOT_STYLE_COUNT,
} BotStyle;

typedef enum {
    BOONS_BEST,
    BOONS_RANDOM,
    BOON_CHOICE_COUNT,
} BoonChoice;

enum {
    BOT_LEVEL_PATIENCE = 1500 /* commands on one level, after which a bot is stuck */
};

extern const char *const BOT_STYLE_NAMES[BOT_STYLE_COUNT];
extern const char *const BOON_CHOICE_NAMES[BOON_CHOICE_COUNT];

typedef struct {
    BotStyle style;
    BoonChoice boons;
    uint64_t seed;          /* of its own whims; it tells the bot nothing of the run */
    DefId land;             /* that it takes the way to whenever it can, or NO_DEF */
    Experience *experience; /* that it chooses by and notes its picks in, or NULL */
} BotSetup;

static inline BotSetup bot_setup(BotStyle style)
{
    return (BotSetup){.style = style, .land = NO_DEF};
}

#endif
