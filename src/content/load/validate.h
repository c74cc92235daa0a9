/* The last pass over data: what must hold between fields, and between definitions. */
#ifndef HEXBARROW_CONTENT_LOAD_VALIDATE_H
#define HEXBARROW_CONTENT_LOAD_VALIDATE_H

#include "content/load/blocks.h"

/* Once all have been read. */
void validate_def(Content *content, Blocks *blocks, DefKind kind, DefId id);

#endif
