/* The --data folders of a run, as its save remembers them: one text in which each folder starts at
 * the root and ends with a slash, so that two slashes part them. */
#ifndef HEXBARROW_STORE_SAVE_MODS_H
#define HEXBARROW_STORE_SAVE_MODS_H

#include "content/content.h"
#include "store/runinfo.h"

/* The built-in data with those folders on top; NULL on error. */
typedef Content *ModLoader(const char *const folders[], int count, Error *error);

/* Leaves `mods` empty if they do not fit. */
void mods_name(const char *const folders[], int count, char mods[MODS_SIZE]);

Content *mods_load(const char *mods, ModLoader *load, Error *error);

#endif
