/* Things that a player does, for tests of the game on a Pty. */
#ifndef HEXBARROW_SUPPORT_VISIT_H
#define HEXBARROW_SUPPORT_VISIT_H

#include "support/pty.h"

/* Starts the game, and waits for the map. From the title, that takes a new run. */
Pty *visit_start(PtySetup setup);

/* From the title to the map of a run with the first kit. */
void visit_new_run(Pty *game);

/* Waits in place, a turn at a time, until the screen shows that turn. */
void visit_wait_until(Pty *game, int turn);

/* Waits until the screen shows that turn. */
void visit_expect_turn(Pty *game, int turn);

/* Picks the first row that holds `label` in the panel that is open, or in the Esc menu. */
void visit_choose(Pty *game, const char *label);
void visit_menu(Pty *game, const char *label);

/* Ends the run, and waits for the last screen. */
void visit_give_up(Pty *game);

/* Saves and quits, which must succeed. */
void visit_leave(Pty *game);

#endif
