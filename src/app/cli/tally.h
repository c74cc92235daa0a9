/* What a batch of bots' games adds up to, for those who balance the game. */
#ifndef HEXBARROW_APP_CLI_TALLY_H
#define HEXBARROW_APP_CLI_TALLY_H

#include <stdio.h>

#include "model/command.h"
#include "view/view.h"

typedef struct {
    char name[sizeof(Ending){0}.cause];
    int deaths;
} Killer;

/* To start, set the content and zero the rest. */
typedef struct {
    const Content *content;
    int games, wins, deaths;
    int kit_games[DEF_MAX], kit_wins[DEF_MAX];
    int depth_deaths[DEPTH_MAX + 1];
    bool used[DEF_MAX];
    int cause_count;
    Killer causes[DEF_MAX];
} Tally;

/* Notes what is worn, and what a command is about to use. */
void tally_command(Tally *tally, const View *view, Command command);

/* Counts a game by its last view. One that is not over is stuck. */
void tally_game(Tally *tally, const View *view);

/* Wins by kit, deaths by depth and by cause, and the items that were never used. */
void tally_print(Tally *tally, FILE *out);

#endif
