/* A command as one word, for output that programs read. */
#ifndef HEXBARROW_VIEW_SPELLING_H
#define HEXBARROW_VIEW_SPELLING_H

#include "base/buffer.h"
#include "model/command.h"
#include "view/view.h"

/* Appends "ne", "wait", "push:ne", "use:mending_flask" or "throw:javelin:0412". The command is one
 * that the view, which has its Content, allows. */
void spelling_of_command(const View *view, Command command, Buffer *out);

#endif
