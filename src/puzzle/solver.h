/* Proving a puzzle, by playing every line on the true world. A line wins if it leaves no foe alive
 * and has cost no life. */
#ifndef HEXBARROW_PUZZLE_SOLVER_H
#define HEXBARROW_PUZZLE_SOLVER_H

#include "view/puzzle.h"
#include "world/world.h"

enum {
    SOLVER_MAX_POSITIONS = 1000000,
    SOLVER_MAX_ACTS = 2048, /* in one position */
};

typedef struct {
    int ways; /* lines that win in the fewest acts; throws that come to the same are one */
    Solution first;
    int positions; /* that were looked at */
} Proof;

static inline bool solver_is_won(const World *world)
{
    return world->actor_count == 1;
}

/* Looks for wins of at most `acts`, up to PUZZLE_MAX_ACTS. False if that would take more than
 * `budget` positions. */
bool solver_prove(const World *world, int acts, int budget, Proof *proof);

/* Every act that is worth asking the rules about in a puzzle. Returns how many. */
int solver_list_acts(const World *world, Command acts[SOLVER_MAX_ACTS]);

#endif
