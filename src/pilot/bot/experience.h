/* What the expert bot has learned from its own earlier games: how much better than usual the levels
 * went on which each kit, boon, land and omen had a hand.
 *
 * Whether a game was won says too little of any one of its thirty choices, so it learns from what
 * wins are made of: the life that each level cost, and whether it got through alive. */
#ifndef HEXBARROW_PILOT_BOT_EXPERIENCE_H
#define HEXBARROW_PILOT_BOT_EXPERIENCE_H

#include "base/rng.h"
#include "pilot/measures.h"

enum {
    EXPERIENCE_MOST_PICKS = 128 /* in one game */
};

typedef struct {
    int count;
    int64_t sum;
} Mean;

typedef struct {
    DefKind kind;
    DefId def;
    int first_depth, last_depth; /* on which it has a hand */
} Pick;

/* Zero it to start. All is in hundredths of a point of life on each level. */
typedef struct {
    Mean gains[DEF_KIND_COUNT][DEF_MAX];
    Mean usual[DEPTH_MAX + 1]; /* costs */
    int pick_count;
    Pick picks[EXPERIENCE_MOST_PICKS]; /* of the game under way */
    Rng rng;
} Experience;

/* A guess at what a choice saves. The less it has been tried, the wilder the guess, so that
 * everything gets its chance. */
int experience_guess(Experience *experience, DefKind kind, DefId def);

void experience_pick(Experience *experience, Pick pick);

/* Picks the kit for a new game. */
DefId experience_pick_kit(Experience *experience, const Content *content);

/* Ends a game. */
void experience_learn(Experience *experience, const Measures *game);

#endif
