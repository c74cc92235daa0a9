/* Every member of every definition, as C, in the order of its struct. */
#ifndef HEXBARROW_CONTENT_PRECOMPILE_MEMBERS_H
#define HEXBARROW_CONTENT_PRECOMPILE_MEMBERS_H

#include "content/action.h"
#include "content/precompile/initialiser.h"

/* A list of actions is a variable, named after the index of its first. */
#define ACTION_LIST_NAME "ACTIONS_%d"

/* A writer for each kind of definition: members_of_monsters, and so on. */
#define ROW(id, name, type, table) ValueWriter members_of_##table;
#include "content/words/kinds.def"

/* `owner` is the C for the address of its owner, or NULL to give it a copy. */
void members_of_action(Initialisers *out, const Action *it, const char *owner);

#endif
