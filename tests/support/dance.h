/* Looks for a free dance: a cycle of acts that, repeated blindly, wins a fight unharmed. */
#ifndef HEXBARROW_SUPPORT_DANCE_H
#define HEXBARROW_SUPPORT_DANCE_H

#include "rules/game.h"

enum {
    DANCE_MAX_ACTS = 6,
    DANCE_LEAST_ROUNDS = 2, /* a line that wins sooner was not repeated: it is a solution */
};

typedef struct {
    long cycles;    /* played out: those whose first round did no harm */
    long wins;      /* those of them that killed every foe unharmed */
    long broken;    /* those wins in which a key was refused, so that the acts were no cycle */
    long solutions; /* besides the wins, those that did so within DANCE_LEAST_ROUNDS */
    int longest;    /* acts, of the win that took most */
    char keys[2 * DANCE_MAX_ACTS + 1]; /* that win, as scene_play takes it; 't' is a throw */
} Dances;

/* Searches every cycle of up to so many acts that can be begun: steps, waits, pushes, and throwing
 * or firing the last such thing in the pack at the nearest foe. */
Dances dance_search(const Game *game, int acts);

/* One fight of a generated level, with one boon or item to try. */
typedef struct {
    Game *game; /* the caller's to free */
    const char *gift, *foe;
} Bout;

/* How many bouts it takes to try each boon and item once in an encounter and once on a keeper. */
int dance_count_bouts(const Content *content);

/* Each number gives another bout. They go round the gifts, the lands and the depths. */
Bout dance_bout(const Content *content, int number);

#endif
