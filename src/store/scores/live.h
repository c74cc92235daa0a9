/* The games being played now, for spectators. Each keeps a locked file in SHARED/live/, so one
 * that was killed is not listed. */
#ifndef HEXBARROW_STORE_SCORES_LIVE_H
#define HEXBARROW_STORE_SCORES_LIVE_H

#include "os/file.h"
#include "store/runinfo.h"

typedef struct {
    int count;
    LiveGame *games; /* by name */
    Arena arena;
} LiveGames;

/* Free the list whatever the result. A missing folder has no games. */
bool live_list(const char *shared, LiveGames *list, Error *error);
void live_list_free(LiveGames *list);

/* What the player whose entry that is has open now. Its text goes in `arena`. False if they are not
 * playing. */
bool live_read(const char *entry, Arena *arena, LiveGame *game);

/* The player's side, which store/run.h looks after. A zeroed Presence is not listed. */
typedef struct {
    Buffer path;
    int descriptor;
} Presence;

/* Lists a game, or brings its entry up to date. `player` is what tells players apart: the path of
 * their folder. Play does not depend on it, so a failure is only tried again next time. */
void live_announce(Presence *presence, const char *shared, const char *player,
                   const LiveGame *game);
void live_withdraw(Presence *presence);

#endif
