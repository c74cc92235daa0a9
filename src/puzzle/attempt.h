/* Playing a puzzle. An attempt is only its acts, so undoing one is playing the others again. */
#ifndef HEXBARROW_PUZZLE_ATTEMPT_H
#define HEXBARROW_PUZZLE_ATTEMPT_H

#include "rules/game.h"
#include "view/puzzle.h"

/* A new game, as it stands after the attempt's first `acts`. The rest are forgotten. */
Game *attempt_rewind(Attempt *attempt, const Content *content, int acts);

/* Plays a command that a puzzle allows, in the attempt's game, while it is open. */
Refusal attempt_play(Attempt *attempt, Game *game, Command command);

/* A new game, taken back to where the attempt left the winning line, with that line's next act as
 * the hint. NULL if the puzzle has no solution. */
Game *attempt_hint(Attempt *attempt, const Content *content);

#endif
