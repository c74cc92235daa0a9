/* Giving a command: what it would do, what is asked before it, and going a long way. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_COMMAND_H
#define HEXBARROW_UI_SCREENS_PLAY_COMMAND_H

#include "pilot/autopilot.h"
#include "preview/previewer.h"
#include "ui/request.h"

/* Ready for the present view. */
Previewer *ui_previewer(Ui *ui);

/* The compass of the present view, for the recording. NULL in the midst of travel. */
const Compass *ui_compass(Ui *ui);

/* Goes back to the map and plays a command, asking first if it would be regretted. */
void ui_play(Ui *ui, Command command);

/* Goes back to the map and sets off. */
void ui_set_off(Ui *ui, Errand errand);

#endif
