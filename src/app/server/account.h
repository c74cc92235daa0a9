/* An open server's accounts. SHARED/keys/ has a file for each SSH key, which holds the name that
 * it plays under; a name is taken once SHARED/players/ has a folder for it. */
#ifndef HEXBARROW_APP_SERVER_ACCOUNT_H
#define HEXBARROW_APP_SERVER_ACCOUNT_H

#include "app/player.h"

/* Gives the name of the key with that fingerprint, or FILE_MISSING on its first visit. */
FileResult account_find(const char *shared, const char *fingerprint, char name[PLAYER_NAME_SIZE],
                        Error *error);

/* As player_find(), but with --account the name is that key's. A key that has yet to choose one is
 * a stranger, whose name is "" and who has no files. */
bool account_identify(Player *player, const Options *options, Error *error);

typedef enum {
    CLAIM_GRANTED,
    CLAIM_REFUSED, /* the name is taken, or not allowed: the error is a sentence for the visitor */
    CLAIM_FAILED,
} Claim;

/* Gives a key the name that it wishes for or, if what it has typed is a code, the name of the
 * player who made that. If it has meanwhile chosen another, that one stands. */
Claim account_claim(const char *shared, const char *fingerprint, const char *typed,
                    char name[PLAYER_NAME_SIZE], Error *error);

#endif
