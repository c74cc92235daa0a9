/* Line mode: a line of words comes in, and plain lines go out. Like the Ui, it has no files and no
 * terminal, and asks the program for whatever changes the run.
 *
 *     dialogue_begin(dialogue, view);
 *     loop: dialogue_answer(dialogue, &text); print it; read a line;
 *           request = dialogue_hear(dialogue, line);
 *           while it is REQUEST_PLAY: request = dialogue_played(dialogue, play(request.command));
 */
#ifndef HEXBARROW_UI_LINES_DIALOGUE_H
#define HEXBARROW_UI_LINES_DIALOGUE_H

#include "base/buffer.h"
#include "ui/request.h"
#include "view/view.h"

typedef struct Dialogue Dialogue;

Dialogue *dialogue_new(void);
void dialogue_free(Dialogue *dialogue);

/* The view has its Content, is read in place, and lasts until the next call of this. */
void dialogue_begin(Dialogue *dialogue, const View *view);

/* REQUEST_SAVED_RUNS has a `row`, from 1, to take one up, or 0 to list them. */
Request dialogue_hear(Dialogue *dialogue, const char *line);

/* Tells it how a command went. It may ask for the next step of a walk. */
Request dialogue_played(Dialogue *dialogue, Refusal refusal);

/* Appends all that there is to say since the last answer. Its first line has "Turn N". */
void dialogue_answer(Dialogue *dialogue, Buffer *out);

#endif
