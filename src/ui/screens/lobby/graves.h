/* The gravestones of a daily run. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_GRAVES_H
#define HEXBARROW_UI_SCREENS_LOBBY_GRAVES_H

#include "base/buffer.h"
#include "ui/request.h"

/* For the level that the run is on. They last until the next call, or ui_begin(). */
void ui_set_graves(Ui *ui, const Graves *graves);

/* Adds what the stone on a hex says, if the player knows of one there. */
void graves_read_out(const Ui *ui, Hex hex, Buffer *out);

#endif
