/* Whether a game makes a puzzle, and what kind. */
#ifndef HEXBARROW_PUZZLE_APPRAISAL_H
#define HEXBARROW_PUZZLE_APPRAISAL_H

#include "puzzle/solver.h"
#include "rules/game.h"

typedef struct {
    Solution line;
    int positions;  /* that its proof takes */
    int difficulty; /* the lines that look as good as the right one, act by act */
    int delight;    /* for kills by the room and by foes, for footwork, and for variety */
    const char *motif;
    const char *star;  /* the foe that the motif is about */
    uint64_t likeness; /* the same for puzzles that differ only in their ground and their compass */
} Appraisal;

/* False unless every foe is in sight, there is exactly one way to win unharmed in two to `acts`
 * acts, and the act that does the most harm at once is not its first. */
bool appraise(const Game *game, int acts, int budget, Appraisal *appraisal);

#endif
