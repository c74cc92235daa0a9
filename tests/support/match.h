/* Whole games played by a bot or at random, for tests, balancing and the soak. */
#ifndef HEXBARROW_SUPPORT_MATCH_H
#define HEXBARROW_SUPPORT_MATCH_H

#include "pilot/bot.h"
#include "support/honesty.h"

typedef struct {
    uint64_t seed; /* it also picks the kit, as they are taken in turn */
    BotStyle style;
    int random_commands; /* if not 0, this many are played in place of the bot's */
    int depth;           /* if over 1, it starts there */
    bool hardy;          /* with great life, a full pack and some boons, so as to meet everything */
    int last_turn;       /* if not 0, it stops there */
    Honesty *honesty; /* if not NULL, previews and the world's invariants are checked each turn */
} MatchSetup;

typedef struct {
    Ending ending; /* OUTCOME_PLAYING if it was stuck or stopped */
    bool stuck;
    DefId kit;
    int depth, turns;
    uint64_t hash;
} Match;

/* False, with the seed and turn, if a check fails or a bot's command is refused. */
bool match_play(const Content *content, MatchSetup setup, Match *match, Error *error);

/* The same, on a game that has been set up otherwise. */
bool match_continue(Game *game, MatchSetup setup, Match *match, Error *error);

/* The nth of a varied series: bots and random commands by turns, from every depth, some hardy. */
MatchSetup match_varied(const Content *content, int nth);

/* A new run that starts at a depth. */
Game *match_game_at(const Content *content, uint64_t seed, int depth);

#endif
