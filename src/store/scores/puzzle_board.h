/* How many puzzles each player has solved: a small file for each, beside the xlogfile. */
#ifndef HEXBARROW_STORE_SCORES_PUZZLE_BOARD_H
#define HEXBARROW_STORE_SCORES_PUZZLE_BOARD_H

#include "base/error.h"
#include "view/score.h"

/* It changes nothing unless the player has solved more than before. */
bool puzzle_board_post(const char *folder, const char *name, int solved, Error *error);

/* Each row has a name, `points` and `day`. Of equals, whoever got there first leads. */
ScoreList puzzle_board_read(const char *folder, int limit);

#endif
