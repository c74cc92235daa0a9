/* Shows recordings on a Console: a run's last turns, a past run, or a game as it is played. A
 * spectator only reads the player's recording, so they see what the player saw and no more, and the
 * player never waits for them. */
#ifndef HEXBARROW_APP_PLAYBACK_H
#define HEXBARROW_APP_PLAYBACK_H

#include "app/console.h"
#include "store/replay/recording.h"
#include "store/scores/live.h"

/* Zeroed but for its first two fields, it shows nothing. */
typedef struct {
    Console *console;
    const RunInfo *own_run; /* left out of the live games; may be NULL */
    LiveGames games;
    Recording *recording;
    Buffer followed;      /* the live entry of the player who is followed, if any */
    Buffer followed_run;  /* the recording of the run that they were last seen in */
    int64_t entry_due_ms; /* when that entry is next read */
    bool is_live;         /* they are playing what is shown */
    bool withheld;        /* that run is not shown, as it would spoil a daily one */
} Playback;

void playback_close(Playback *playback);

/* Shows a recording from one of its frames, and takes over the closing of it. */
void playback_show(Playback *playback, Recording *recording, int first);

/* Finds the live games afresh, as `games`. */
bool playback_find_games(Playback *playback, const char *shared, Error *error);

/* Follows the player of a game, in that run and those after it. */
bool playback_follow(Playback *playback, const LiveGame *game, Error *error);

/* Waits as the console does, keeping up with a game that is followed or with their list, and
 * carries out the requests that concern recordings. Returns any other, or else REQUEST_NONE. */
Request playback_wait(Playback *playback);

#endif
