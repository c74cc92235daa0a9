/* Choosing where to throw or fire. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_AIM_H
#define HEXBARROW_UI_SCREENS_PLAY_AIM_H

#include "ui/request.h"
#include "view/view.h"

/* `kind` is COMMAND_THROW or COMMAND_FIRE. */
void aim_open(Ui *ui, CommandKind kind, int slot);

/* What an item of the pack does when thrown or fired; NULL if it cannot be. */
const Action *aim_action(const View *view, int slot, CommandKind kind);

#endif
