/* The rules of the game, as the codex and line mode tell them. */
#ifndef HEXBARROW_UI_TEXT_RULEBOOK_H
#define HEXBARROW_UI_TEXT_RULEBOOK_H

#include "base/buffer.h"

/* Replaces `out` with the nth rule, and returns its heading; or NULL, after the last. */
const char *rulebook_tell(int nth, Buffer *out);

#endif
