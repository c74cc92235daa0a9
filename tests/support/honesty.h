/* Holds previews and marks to their word: each command is previewed, then played on a copy of the
 * true world, and the two are compared. */
#ifndef HEXBARROW_SUPPORT_HONESTY_H
#define HEXBARROW_SUPPORT_HONESTY_H

#include "preview/previewer.h"
#include "rules/game.h"
#include "rules/turn/turn.h"

typedef struct {
    long tried;    /* commands that were carried out */
    long unsure;   /* those whose preview said that there may be more to them */
    long harmful;  /* those that were promised to cost life */
    long unmarked; /* steps and waits that ended on an unmarked hex while others were marked */
    Previewer *previewer;
    World *copy, *imagined, *twin;
    Tools *tools;
} Honesty;

Honesty honesty_start(const Content *content);
void honesty_release(Honesty *honesty);

/* Tries `chosen` and, if a foe or a mark is in sight, every step, push and wait as well. Describes
 * the first lie. The game is not changed. */
bool honesty_check(Honesty *honesty, const Game *game, Command chosen, Error *error);

#endif
