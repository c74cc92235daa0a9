/* From the eight ways that keys point to the six that can be stepped. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_STEP_H
#define HEXBARROW_UI_SCREENS_PLAY_STEP_H

#include "config/keymap.h"
#include "ui/request.h"

/* Steps or pushes the way that a key points, or asks which of two ways is meant. */
void step_toward(Ui *ui, CommandKind kind, Input input);
void step_run(Ui *ui, Heading heading);

#endif
