/* What may name a player. Whatever passes is safe on a screen, in a morgue file and in a field of
 * the xlogfile, and makes one plain file name. */
#ifndef HEXBARROW_APP_SERVER_NAME_H
#define HEXBARROW_APP_SERVER_NAME_H

#include "store/runinfo.h"

enum {
    DISPLAY_NAME_MAX_CHARACTERS = 16
};

/* Each returns NULL if the text will do, else the rule that it breaks. */
const char *name_problem(const char *name);
const char *fingerprint_problem(const char *fingerprint);

/* Stricter, for a name that a stranger picks: ASCII alone, as other scripts have letters with
 * which to pass for another player. */
const char *display_name_problem(const char *name);

/* File names for text that has passed. Names that differ only in case get the same one; no two
 * fingerprints do. */
void name_as_file(const char *name, char out[PLAYER_NAME_SIZE]);
void fingerprint_as_file(const char *fingerprint, char out[PLAYER_NAME_SIZE]);

#endif
