/* What the review and the puzzles share: showing an act, and leaving. */
#ifndef HEXBARROW_UI_SCREENS_STUDY_ACT_H
#define HEXBARROW_UI_SCREENS_STUDY_ACT_H

#include "ui/screens/screen.h"

/* Appends "step east", "push north-west", "throw the javelin". The view is the one before it. */
void act_say(const View *view, Layout layout, Command act, Buffer *out);

/* The hex that it goes to, or is aimed at. */
Hex act_hex(const View *view, Command act);

/* Closes the top screen. If practice has taken the place of what was under it, the player goes back
 * to their run or the title; and if they came for this screen alone, they leave. */
void study_leave(Ui *ui, Screen *screen);

#endif
