/* The second pass over data: one block of text becomes one definition. */
#ifndef HEXBARROW_CONTENT_LOAD_DEFINE_H
#define HEXBARROW_CONTENT_LOAD_DEFINE_H

#include "base/buffer.h"
#include "content/load/blocks.h"

/* Gives a definition its defaults, id and aliases. */
bool define_start(Content *content, DefKind kind, const Block *block, Def *def, Error *error);

/* Reads the rest, once every definition has been started. Its actions are appended to `actions`,
 * a list of pointers. */
bool define_finish(Content *content, DefKind kind, const Block *block, Def *def, Buffer *actions,
                   Error *error);

#endif
