/* A finished run's score, and its line in the xlogfile, which many processes append to. */
#ifndef HEXBARROW_STORE_SCORES_SCORES_H
#define HEXBARROW_STORE_SCORES_SCORES_H

#include "rules/game.h"
#include "store/runinfo.h"

/* The score of a run that is over. */
Score score_of(const Game *game, const RunInfo *info);

/* Its `level`, were the run to end now. */
int score_level(const View *view);

/* Takes a line apart in place. False if it is no whole score. */
bool score_read(char *line, Score *score);

/* Durably appends to the xlogfile in `folder`, unless that run is already there. */
bool scores_add(const char *folder, const Score *score, Error *error);

#endif
