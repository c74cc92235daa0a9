/* Who is playing, and where their files are. On a server both come from the command line and the
 * password database alone, since the environment is the visitor's. */
#ifndef HEXBARROW_APP_PLAYER_H
#define HEXBARROW_APP_PLAYER_H

#include "app/cli/options.h"
#include "os/file.h"
#include "store/runinfo.h"
#include "view/profile.h"

#define PLAYERS_FOLDER "players" /* in a server's shared folder */

typedef struct {
    char name[PLAYER_NAME_SIZE];
    const char *folder; /* of saves, recordings, morgue files and hints */
    const char *config;
    const char *shared; /* "" if they share nothing */
    const char *server; /* that holds players/, for a visitor; else the same as `shared` */
    Arena paths;
    Profile profile;    /* empty until player_arrive() */
    int puzzles_posted; /* that this process has seen on their board */
    bool is_visitor;    /* to a --server */
} Player;

/* It writes no file. `name` is a visitor's own choice; if NULL, the name is --name or the login
 * name. It fails only if there is no home folder to fall back on. Start with a zeroed Player, and
 * free it even then. */
bool player_find(Player *player, const Options *options, const char *name, Error *error);

/* For one who has come to play: makes a visitor's folder, and loads the profile. Trouble is added
 * to `news`, and stops nothing. */
void player_arrive(Player *player, Error *news);

/* Saves what the profile has gained, if anything, and posts any more puzzles on their board. What
 * fails is worded for the player, and is tried again at the next call or the next launch. */
bool player_save_profile(Player *player, Error *error);

void player_free(Player *player);

/* The folder that holds their scoreboard. */
const char *player_scores_folder(const Player *player);

/* Where a server's folder keeps the player of that name. */
void player_server_folder(const char *server, const char *name, char folder[PATH_SIZE]);

#endif
