/* What the expert bot has learned from its own earlier games: how much each kit, boon, land and
 * omen saved on the levels where it had a hand.
 *
 * Whether a game was won says too little of any one of its thirty choices, so it learns from what
 * wins are made of: the share of its life that each level cost, how long its fights lasted, and
 * whether it got through alive. The savings are a ridge regression of those costs on its picks. */
#ifndef HEXBARROW_PILOT_BOT_EXPERIENCE_H
#define HEXBARROW_PILOT_BOT_EXPERIENCE_H

#include "base/rng.h"
#include "pilot/measures.h"

enum {
    EXPERIENCE_MOST_PICKS = 64,  /* in one game */
    EXPERIENCE_MOST_GAMES = 512, /* it forgets those before */
};

typedef struct {
    DefKind kind;
    DefId def;
    int first_depth, last_depth; /* on which it has a hand */
} Pick;

typedef struct {
    int pick_count;
    Pick picks[EXPERIENCE_MOST_PICKS];
    int costs[DEPTH_MAX + 1]; /* 0 for a level that it did not play */
} PastGame;

typedef struct {
    int saving;
    int levels;          /* that bear on it */
    int64_t unexplained; /* what they saved beyond all estimates */
} Estimate;

/* Zero it to start. */
typedef struct {
    Estimate of_picks[DEF_KIND_COUNT][DEF_MAX];
    Estimate of_depths[DEPTH_MAX + 1];
    int game_count;
    PastGame games[EXPERIENCE_MOST_GAMES];
    PastGame current;
    Rng rng;
} Experience;

/* What a choice saves, in hundredths of a point of life on each level. */
int experience_saving(const Experience *experience, DefKind kind, DefId def);

/* A guess at that. The less a choice has been tried, the more it goes by `hunch`, and the wilder
 * it is, so that everything gets its chance. */
int experience_guess(Experience *experience, DefKind kind, DefId def, int hunch);

void experience_pick(Experience *experience, Pick pick);

/* Picks the kit for a new game. */
DefId experience_pick_kit(Experience *experience, const Content *content);

/* Ends a game. */
void experience_learn(Experience *experience, const Measures *game);

#endif
