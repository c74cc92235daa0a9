/* What the expert bot has learned from its own earlier games: how much better than usual those went
 * in which it chose each kit, boon, land and omen. */
#ifndef HEXBARROW_PILOT_BOT_EXPERIENCE_H
#define HEXBARROW_PILOT_BOT_EXPERIENCE_H

#include "base/rng.h"
#include "content/content.h"

enum {
    EXPERIENCE_MOST_PICKS = 128, /* in one game */
    EXPERIENCE_WIN = 1000,       /* the result of a win, and the unit of all below */
};

typedef struct {
    int games;
    int64_t sum;
} Mean;

typedef struct {
    DefKind kind;
    DefId def;
    int depth;
} Pick;

/* Zero it to start. */
typedef struct {
    Mean gains[DEF_KIND_COUNT][DEF_MAX]; /* over what was usual from the depth of the pick */
    Mean usual[DEPTH_MAX + 1];           /* results of the games that got that deep */
    int pick_count;
    Pick picks[EXPERIENCE_MOST_PICKS]; /* of the game under way */
    Rng rng;
} Experience;

/* A guess at what a choice adds to the result. The less it has been tried, the wilder the guess, so
 * that everything gets its chance. */
int experience_guess(Experience *experience, DefKind kind, DefId def);

void experience_pick(Experience *experience, Pick pick);

/* Picks the kit for a new game. */
DefId experience_pick_kit(Experience *experience, const Content *content);

/* Ends a game. A loss is worth up to half of a win, by how deep it got. */
void experience_learn(Experience *experience, const Content *content, int depth, bool won);

#endif
