/* The second pass over data: one block of text becomes one definition. */
#ifndef HEXBARROW_CONTENT_LOAD_DEFINE_H
#define HEXBARROW_CONTENT_LOAD_DEFINE_H

#include "content/load/blocks.h"

/* Gives a definition its defaults, id and aliases. */
void define_start(Content *content, Blocks *blocks, DefKind kind, DefId id);

/* Reads the rest, once every definition has been started. */
void define_finish(Content *content, Blocks *blocks, DefKind kind, DefId id);

#endif
