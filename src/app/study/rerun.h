/* A recorded run, played again by today's rules, so that it can be reviewed or played on from. */
#ifndef HEXBARROW_APP_STUDY_RERUN_H
#define HEXBARROW_APP_STUDY_RERUN_H

#include "pilot/review/source.h"
#include "rules/game.h"
#include "store/replay/recording.h"

typedef struct Rerun Rerun;

/* NULL, with the reason, if these rules and this data do not give the run that was recorded. The
 * Content must outlive it; the Recording need not. */
Rerun *rerun_open(Recording *recording, const Content *content, Error *error);

/* The same, from a game on its first turn and commands that it does not refuse. It takes both. */
Rerun *rerun_new(Game *start, Command *commands, int count);
void rerun_free(Rerun *rerun);

/* The game after that many commands, until the next call. Copy it to play on. */
const Game *rerun_game_at(Rerun *rerun, int step);

ReviewSource rerun_source(Rerun *rerun);

#endif
