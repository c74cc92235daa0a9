/* The bytes that turn one screen into the next, sent a colour at a time.
 *
 * A step lights a few hexes and dims a few on every row of the map. ncurses goes row by row, so it
 * changes colour dozens of times, at eleven bytes each; grouping the cells saves a third of a step.
 */
#ifndef HEXBARROW_TERM_PATCH_H
#define HEXBARROW_TERM_PATCH_H

#include "base/buffer.h"
#include "term/medium.h"

typedef struct Patcher Patcher;

/* For the current terminfo entry. NULL if the terminal must be left to ncurses. */
Patcher *patcher_new(Medium medium);
void patcher_free(Patcher *patcher);

/* Adds to `out` what makes a terminal that shows `shown` show `wanted`, and updates `shown`. Both
 * are the window's size. Returns false, having done nothing, if a change is near a wide
 * character. */
bool patcher_patch(Patcher *patcher, Canvas *shown, const Canvas *wanted, Buffer *out);

#endif
