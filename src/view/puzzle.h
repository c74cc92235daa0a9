/* The terms of a puzzle: kill every foe within its acts, and lose no life. */
#ifndef HEXBARROW_VIEW_PUZZLE_H
#define HEXBARROW_VIEW_PUZZLE_H

#include "content/content.h"
#include "view/preview.h"

typedef struct {
    const char *id; /* its file's name, under which progress is kept */
    Plan plan;
} Puzzle;

typedef struct {
    int count;
    const Puzzle *list;
} Puzzles;

typedef struct {
    int count;
    Command acts[PUZZLE_MAX_ACTS];
} Solution;

typedef enum {
    ATTEMPT_OPEN,
    ATTEMPT_SOLVED,
    ATTEMPT_HURT,
    ATTEMPT_TOO_SLOW,
} AttemptState;

/* A player's try at a puzzle. */
typedef struct {
    const Puzzle *puzzle;
    Solution played;
    AttemptState state;
    bool was_helped;
    bool has_hint; /* for the next act */
    Command hint;
} Attempt;

/* That of --level when none is given, so that a file plays the same there. */
enum {
    PUZZLE_SEED = 1
};

static inline int puzzle_acts(const Plan *plan)
{
    return plan->acts > 0 ? plan->acts : PUZZLE_MAX_ACTS;
}

/* Rummaging in the pack would be a second way to wait. */
static inline bool puzzle_allows(CommandKind kind)
{
    return kind == COMMAND_STEP || kind == COMMAND_WAIT || kind == COMMAND_PUSH ||
           kind == COMMAND_USE || kind == COMMAND_THROW || kind == COMMAND_FIRE;
}

static inline bool puzzle_is_lost_by(const Preview *act)
{
    return act->harm > 0 || act->fatal;
}

#endif
