/* What the interface does when a run is put on show, and after each of its turns. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_TURN_H
#define HEXBARROW_UI_SCREENS_PLAY_TURN_H

#include "ui/request.h"
#include "view/view.h"

/* Opens on the map of a run, new or resumed, closing all else. The view is read in place, and must
 * last for as long as the Ui is given keys or drawn. */
void ui_begin(Ui *ui, const View *view);

/* Closes every screen, and lets go of the view. */
void ui_end(Ui *ui);

/* The view has changed; or it has not, and why. */
void ui_played(Ui *ui);
void ui_refused(Ui *ui, Refusal refusal);

#endif
