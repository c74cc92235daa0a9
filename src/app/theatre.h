/* Shows recordings on a Console: a run's last turns, a replay, or a game as it is played. A
 * spectator only reads the player's recording, so they see what the player saw and no more, and the
 * player never waits for them. */
#ifndef HEXBARROW_APP_THEATRE_H
#define HEXBARROW_APP_THEATRE_H

#include "app/console.h"
#include "store/live.h"
#include "store/recording.h"

/* Zeroed but for its first two fields, it shows nothing. */
typedef struct {
    Console *console;
    const RunInfo *own_run; /* left out of the live games; may be NULL */
    LiveGames games;
    Recording *recording;
    const LiveGame *followed; /* one of `games`, or NULL */
    bool is_live;             /* its player is still there */
} Theatre;

void theatre_close(Theatre *theatre);

/* Shows a recording from one of its frames, and takes over the closing of it. */
void theatre_show(Theatre *theatre, Recording *recording, int first);

/* Finds the live games afresh, as `games`. */
bool theatre_find_games(Theatre *theatre, const char *shared, Error *error);

/* Shows the list of `games`, or follows one of them. */
void theatre_list_games(Theatre *theatre);
bool theatre_follow(Theatre *theatre, int game, Error *error);

/* Waits as the console does, keeping up with a game that is followed, and carries out the
 * requests that concern films and live games. Returns any other, or else REQUEST_NONE. */
Request theatre_wait(Theatre *theatre);

#endif
