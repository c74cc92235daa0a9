/* What a batch of bots' games adds up to, for those who balance the game. */
#ifndef HEXBARROW_APP_CLI_TALLY_H
#define HEXBARROW_APP_CLI_TALLY_H

#include <stdio.h>

#include "model/command.h"
#include "view/view.h"

typedef struct Tally Tally;

/* Release it with free(). */
Tally *tally_new(const Content *content);

/* Notes what is worn, and what a command is about to use. */
void tally_command(Tally *tally, const View *view, Command command);

/* Counts a game by its last view. One that is not over is stuck. */
void tally_game(Tally *tally, const View *view);

/* Wins by kit, deaths by depth and by cause, and the items that were never used. */
void tally_print(Tally *tally, FILE *out);

#endif
