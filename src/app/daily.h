/* The daily run: its seed, and the rules that make it a contest. */
#ifndef HEXBARROW_APP_DAILY_H
#define HEXBARROW_APP_DAILY_H

#include "app/player.h"
#include "os/clock.h"
#include "store/run.h"

/* If `shared` is "", it follows from the date, and is the same all over the world. Otherwise the
 * day's first player draws it by chance and leaves it in that folder, so that nobody can scout the
 * run at home. */
bool daily_seed(const char *shared, Date day, uint64_t *seed, Error *error);

/* Counted from 1970. */
static inline int daily_day(uint64_t time)
{
    return (int)(time / SECONDS_A_DAY);
}

/* Sets whether a daily run that starts at `start->time` is a retry, and its streak. */
void daily_enter(const Player *player, RunStart *start);

/* Whether the player may be shown another's run that began at that time. A daily run is withheld
 * until they have ended their own first try of it, or can no longer make one. */
bool daily_permits(const Player *player, RunMode mode, uint64_t started, Error *error);

/* Those on the level of `view`, one to a hex. Only a daily run has any. */
void daily_graves(const Player *player, const RunInfo *info, const View *view, Graves *graves);

/* Adds " Place 3 of 12.", if the run is on its day's board and is not alone there. */
void daily_standing(const Player *player, const Score *score, Buffer *out);

/* A few lines on how a daily run went, with nothing of what was in it. */
void daily_summarise(const Run *run, bool ascii, Buffer *out);

#endif
