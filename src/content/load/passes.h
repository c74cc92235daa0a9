/* The passes over data that make a definition of each block. Each ends before the next. */
#ifndef HEXBARROW_CONTENT_LOAD_PASSES_H
#define HEXBARROW_CONTENT_LOAD_PASSES_H

#include "content/load/blocks.h"
#include "format/words.h"

/* Gives it its defaults, id and aliases. */
void define_start(Content *content, Blocks *blocks, DefKind kind, DefId id);

/* Reads the rest. For each action, whose trigger it sets, it has the grammar read the value. */
void define_finish(Content *content, Blocks *blocks, DefKind kind, DefId id);
bool grammar_read_action(Words *words, Content *content, Action *action);

/* Checks what must hold between its fields, and between it and others. */
void validate_def(Content *content, Blocks *blocks, DefKind kind, DefId id);

#endif
