/* What can be asked without spending a turn. Each function appends whole lines. */
#ifndef HEXBARROW_UI_LINES_LISTING_H
#define HEXBARROW_UI_LINES_LISTING_H

#include "base/buffer.h"
#include "preview/previewer.h"
#include "ui/lines/typed.h"

void listing_sights(const View *view, Buffer *out);
void listing_hex(const View *view, Previewer *previewer, Hex hex, Buffer *out);
void listing_foes(const View *view, Previewer *previewer, Buffer *out);
void listing_map(const View *view, Buffer *out);
void listing_pack(const View *view, Buffer *out);
void listing_hero(const View *view, Buffer *out);
void listing_level(const View *view, Buffer *out);
void listing_rules(const View *view, Buffer *out);
void listing_messages(const View *view, Buffer *out);
void listing_kits(const View *view, Buffer *out);

/* The rules of something that has been met, or of a kit. */
bool listing_about(const View *view, Typed *typed, Buffer *out, Error *error);

#endif
