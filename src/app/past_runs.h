/* The files of a run that is on a board, whoever played it. */
#ifndef HEXBARROW_APP_PAST_RUNS_H
#define HEXBARROW_APP_PAST_RUNS_H

#include "app/player.h"
#include "store/replay/recording.h"

/* Each fails with a sentence if the file is no longer kept, or would spoil a daily run. */
bool past_run_morgue(const Player *player, const Score *score, Buffer *text, Error *error);
Recording *past_run_recording(const Player *player, const Score *score, Error *error);

/* The recording that the command line names. With --shared, it too must not spoil a daily run. */
Recording *past_run_named(const Options *options, Error *error);

#endif
