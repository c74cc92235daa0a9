/* The one place that finds out whether an outcome depends on what is out of sight. The command is
 * tried again with a stranger on every hex along the edge of sight, and nothing to be seen past
 * them. If that changes anything, or one of them is struck or run into, the player cannot be sure.
 */
#ifndef HEXBARROW_PREVIEW_DOUBT_H
#define HEXBARROW_PREVIEW_DOUBT_H

#include "rules/turn/turn.h"

/* Adds the strangers to a copy of an imagined world. */
void doubt_crowd(World *world, const Vision *vision);

/* `crowded` is a turn on such a world, and `plain` one without them. Both have just landed. */
bool doubt_differs(const Turn *plain, const Turn *crowded);

#endif
