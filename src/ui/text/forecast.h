/* What a command would do, in plain words. Each appends to `out`. */
#ifndef HEXBARROW_UI_TEXT_FORECAST_H
#define HEXBARROW_UI_TEXT_FORECAST_H

#include "base/buffer.h"
#include "preview/previewer.h"

/* What a step does to foes or to the room, in a few words: "lunge kills ghoul", "cut 3 foes for 9".
 * Nothing for one that only moves a hex. Names are shortened to fit the room. */
void narrate_gain(const Preview *step, int room, Buffer *out);

/* What it costs the player, besides breath: "you lose 3, held 2 turns"; nothing if it is safe. */
void narrate_price(const Preview *step, Buffer *out);

/* What a command would do and cost. */
void narrate_preview(Preview preview, Buffer *out);

/* On a line of its own, which flasks, scrolls or pushes would see the player through this turn. */
void narrate_rescue(const View *view, Previewer *previewer, Buffer *out);

/* Why a command would be fatal, and then the same. */
void narrate_fatal(const View *view, Previewer *previewer, Command command, Buffer *out);

#endif
