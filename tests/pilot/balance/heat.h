/* Series of bots' games, played on every core. The results do not depend on how many there are. */
#ifndef HEXBARROW_PILOT_BALANCE_HEAT_H
#define HEXBARROW_PILOT_BALANCE_HEAT_H

#include "app/cli/tally.h"
#include "app/cli/trial.h"

/* A boon or an item that the bot starts with, or a land that it takes the way to. */
typedef struct {
    DefKind kind;
    DefId def;
} Gift;

typedef struct {
    BotStyle style;
    BoonChoice boons;
    int rank;
    const Gift *gift; /* or NULL */
    int first, count; /* seeds */
    Measures *games;  /* made by heats_play; free() it */
} Heat;

void heats_play(const Content *content, Heat heats[], int count);

/* Release it with free(). */
Tally *heat_tally(const Heat *heat);

double heat_wins(const Heat *heat); /* per cent */

/* Calls `job` for each number below `count`, from several threads. */
void in_parallel(int count, void (*job)(void *context, int nth), void *context);

/* Gives a game a boon or an item, behind the rules' back. */
void gift_give(Game *game, Gift gift);

#endif
