/* One sitting at the game: the loop that draws, waits for a key and carries it out. */
#ifndef HEXBARROW_APP_SESSION_H
#define HEXBARROW_APP_SESSION_H

#include "app/playback.h"
#include "app/result.h"
#include "app/runs.h"
#include "app/study/puzzling.h"
#include "app/study/reviewing.h"

/* Start it with its first two fields, and the rest zero. */
typedef struct {
    const Options *options;
    const Content *content;
    Player player;
    Console console;
    Playback playback;
    Run *run;         /* NULL in a sitting that is only practice */
    Game *practice;   /* what is on show in place of the run, if anything */
    bool is_puzzling; /* that is the game of the attempt in `puzzling` */
    Puzzling puzzling;
    Reviewing reviewing;
    int until_tidying; /* screens to be shown before free memory is next given back */
    Buffer farewell;   /* lines to leave on the terminal */
} Session;

/* Opens the console for its player. `features` are those beyond what any player has. */
bool session_open_console(Session *session, unsigned features, Error *error);

/* Shows a game of practice, and takes over the freeing of it. Nothing that happens in it is saved,
 * scored or counted toward a feat, and the run is as it was when the player comes back. */
void session_practise(Session *session, Game *game);

/* Shows the run if one is under way, and else the title. */
void session_go_home(Session *session);

/* After LOAD_LACKS_MODS, with its news: asks whether to take the run all the same. */
LoadResult session_offer_without_mods(Session *session, RunChoice choice, Error *news);

/* Goes on from whatever is on show until the player leaves. They are first told `news`. */
void session_play(Session *session, const char *news);

/* A whole sitting that starts with a request for the review or the puzzles, and has no run. */
Result session_study(Session *session, Request request, Error *error);

/* Closes all that it has but the run. */
void session_close(Session *session);

#endif
