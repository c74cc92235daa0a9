/* The morgue file: a finished run, as plain text for people. */
#ifndef HEXBARROW_STORE_SCORES_MORGUE_H
#define HEXBARROW_STORE_SCORES_MORGUE_H

#include "base/buffer.h"
#include "store/scores/scores.h"

/* Appends the ending, seed, gear, kills, last messages and the map as the player knew it. */
void morgue_write(const View *view, const Score *score, Buffer *out);

#endif
