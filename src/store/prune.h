/* Keeps a player's folder within its limits. It deletes only files that the game wrote, by both
 * their names and their first bytes, and nothing of a run that is still saved. */
#ifndef HEXBARROW_STORE_PRUNE_H
#define HEXBARROW_STORE_PRUNE_H

#include "store/setup.h"

void prune_folder(const RunSetup *setup);

#endif
