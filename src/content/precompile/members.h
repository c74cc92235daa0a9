/* Every member of every definition, as C. */
#ifndef HEXBARROW_CONTENT_PRECOMPILE_MEMBERS_H
#define HEXBARROW_CONTENT_PRECOMPILE_MEMBERS_H

#include "content/precompile/initialiser.h"

/* A list of actions is a variable, named after the index of its first. */
#define ACTION_LIST_NAME "ACTIONS_%d"

/* A writer for each kind of definition: members_of_monsters, and so on. */
#define ROW(id, name, type, table) ValueWriter members_of_##table;
#include "content/words/kinds.def"

ValueWriter members_of_look;

/* All but its owner, which only the caller can name. */
ValueWriter members_of_action;

#endif
