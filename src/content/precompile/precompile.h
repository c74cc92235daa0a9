/* Turns a Content into C. The build does so with data/, so that a game without mods reads nothing
 * as it starts, and shares most of its definitions with every other. */
#ifndef HEXBARROW_CONTENT_PRECOMPILE_PRECOMPILE_H
#define HEXBARROW_CONTENT_PRECOMPILE_PRECOMPILE_H

#include "base/buffer.h"
#include "content/content.h"

/* Appends a source file that defines BUILT_IN_CONTENT to be the same as `content`, and
 * SIGHT_TABLE. */
void precompile(const Content *content, Buffer *source);

#endif
