/* One sitting at the game: the loop that draws, saves, waits for a key and carries it out. */
#ifndef HEXBARROW_APP_SESSION_H
#define HEXBARROW_APP_SESSION_H

#include "app/playback.h"
#include "app/runs.h"

/* It has either a stored run or a practice game. Whoever makes it owns its parts. */
typedef struct {
    const Options *options;
    const Content *content;
    Player player;
    Console console;
    Playback playback;
    Run *run;
    Game *practice;
    Buffer farewell; /* lines to leave on the terminal */
} Session;

/* NULL if there is none yet. */
const Game *session_game(const Session *session);

/* After LOAD_LACKS_MODS, with its news: asks whether to take the run all the same. */
LoadResult session_offer_without_mods(Session *session, RunChoice choice, Error *news);

/* Plays the session's game, and any that follow it, until the player leaves. They are first shown
 * `notice`, unless it is "". */
void session_play(Session *session, const char *notice);

#endif
