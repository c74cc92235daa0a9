/* How a player adds an SSH key to their name: with a key that is theirs they get a code, which the
 * new key types where it would choose a name. A player has at most one code, good for one use. */
#ifndef HEXBARROW_APP_SERVER_KEY_CODE_H
#define HEXBARROW_APP_SERVER_KEY_CODE_H

#include "base/error.h"
#include "view/score.h"

enum {
    KEY_CODE_MINUTES = 15, /* that it lasts */
    KEY_CODE_SIZE = 24,
};

bool key_code_make(const char *shared, const char *name, char code[KEY_CODE_SIZE], Error *error);

/* A code, even with a slip in it, is too long to be a name. */
bool key_code_resembles(const char *typed);

/* Uses a code up, and gives its player's name. Case, blanks and hyphens do not matter. */
bool key_code_redeem(const char *shared, const char *typed, char name[PLAYER_NAME_SIZE]);

#endif
