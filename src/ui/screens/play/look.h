/* Finding out what is in sight, a hex at a time. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_LOOK_H
#define HEXBARROW_UI_SCREENS_PLAY_LOOK_H

#include "base/buffer.h"
#include "ui/request.h"
#include "view/view.h"

void look_at(Ui *ui, Hex hex);

/* Appends a blank and a foe's state, with the odds if the run is being played. */
void look_tell_foe(Ui *ui, const View *view, const Foe *foe, Buffer *out);

#endif
