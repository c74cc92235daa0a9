/* The scoreboard: an xlogfile, with a line for each finished run, that many processes share. */
#ifndef HEXBARROW_STORE_SCORES_SCORES_H
#define HEXBARROW_STORE_SCORES_SCORES_H

#include "rules/game.h"
#include "store/runinfo.h"

/* The score of a run that is over. */
Score score_of(const Game *game, const RunInfo *info);

/* Durably appends to the xlogfile in `folder`, unless that run is already there. */
bool scores_add(const char *folder, const Score *score, Error *error);

/* Reads the xlogfile in `folder`, counting lines that are not whole. A missing file is empty. */
bool scores_read(const char *folder, const char *name, Scores *scores, Error *error);

#endif
