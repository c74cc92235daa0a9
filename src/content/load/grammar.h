/* Reads the value of an action, as content/action.h lays it out. */
#ifndef HEXBARROW_CONTENT_LOAD_GRAMMAR_H
#define HEXBARROW_CONTENT_LOAD_GRAMMAR_H

#include "content/lexicon.h"

/* Fills in the options and parts of an action whose trigger is set. */
bool grammar_read_action(Words *words, const Content *content, Action *action);

#endif
