/* What looking at something tells, beyond its name and place. Each appends sentences to `out`, with
 * a blank before them. With no previewer, the odds of a fight are left out. */
#ifndef HEXBARROW_UI_TEXT_INSPECT_H
#define HEXBARROW_UI_TEXT_INSPECT_H

#include "base/buffer.h"
#include "preview/previewer.h"
#include "ui/map/layout.h"

/* Its life, facing and next act, how to beat it, and its mutation. */
void inspect_foe(const View *view, Layout layout, Previewer *previewer, const Foe *foe,
                 Buffer *out);

/* Whatever is there, and its mark; on the player's own hex, also the level's omen and rite. The
 * view has a Content. */
void inspect_hex(const View *view, Layout layout, Previewer *previewer, Hex hex, Buffer *out);

#endif
