/* The words for what takes a turn: "push ne", "drink mending", "throw javelin at ghoul". */
#ifndef HEXBARROW_UI_LINES_ORDER_H
#define HEXBARROW_UI_LINES_ORDER_H

#include "preview/previewer.h"
#include "ui/lines/typed.h"

/* Reads what follows the word for a kind of command. The error is a sentence for the player. */
bool order_read(const View *view, Previewer *previewer, CommandKind kind, Typed *typed,
                Command *command, Error *error);

#endif
