/* A player's profile as a file. It is only ever appended to, a row for each number that has risen,
 * so no kill, second game or older release can take anything from it. */
#ifndef HEXBARROW_STORE_PROFILE_FILE_H
#define HEXBARROW_STORE_PROFILE_FILE_H

#include "view/profile.h"

/* Adds what the file in that folder holds. A missing file holds nothing. */
bool profile_load(const char *folder, Profile *profile, Error *error);

/* The same for its text. Rows that make no sense are passed over. */
void profile_read(const char *text, size_t length, Profile *profile);

/* Appends what is unsaved. It costs nothing if there is none. */
bool profile_save(const char *folder, Profile *profile, Error *error);

#endif
