/* Who is playing, and where their files are. On a server both come from the command line and the
 * password database alone, since the environment is the visitor's. */
#ifndef HEXBARROW_APP_PLAYER_H
#define HEXBARROW_APP_PLAYER_H

#include "app/cli/options.h"
#include "os/file.h"
#include "store/runinfo.h"

#define PLAYERS_FOLDER "players" /* in a server's shared folder */

typedef struct {
    char name[PLAYER_NAME_SIZE];
    char folder[PATH_SIZE]; /* of saves, recordings, morgue files and hints */
    char config[PATH_SIZE];
    char shared[PATH_SIZE]; /* "" if they share nothing */
    bool is_visitor;        /* to a --server */
} Player;

/* It touches no file. `name` is a visitor's own choice; if NULL, the name is --name or the login
 * name. It fails only if there is no home folder to fall back on. */
bool player_find(Player *player, const Options *options, const char *name, Error *error);

/* The folder that holds their scoreboard. */
const char *player_scores_folder(const Player *player);

/* Where a server keeps the player of that name, unless --home says otherwise. */
void player_server_folder(const char *shared, const char *name, char folder[PATH_SIZE]);

#endif
