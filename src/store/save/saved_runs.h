/* All the runs in a player's save/. */
#ifndef HEXBARROW_STORE_SAVE_SAVED_RUNS_H
#define HEXBARROW_STORE_SAVE_SAVED_RUNS_H

#include "store/save/summary.h"

typedef struct {
    int count;
    SaveSummary *runs;       /* the one last saved first; free() it */
    char usual[RUN_ID_SIZE]; /* the id of the one in save/ itself, or "" */
} SavedRuns;

/* `folder` is the player's. */
SavedRuns saved_runs_list(const char *folder);

/* Puts each copy in its run's folder, after a kill or a hand has mixed them. It needs the lock.
 * `news` is told of a run that was set aside and cannot now be listed. */
void saved_runs_tidy(const char *root, Error *news);

#endif
