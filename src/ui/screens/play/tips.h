/* First-run hints: one line each, shown once, at the moment it matters. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_TIPS_H
#define HEXBARROW_UI_SCREENS_PLAY_TIPS_H

#include "base/buffer.h"
#include "format/lines.h"
#include "ui/request.h"

/* Writes this turn's hint, if there is one, in an empty buffer, and remembers that it was shown. */
void tips_show(Ui *ui, Buffer *out);

/* Which first-run hints have been shown, as the text of a small file. Reading never fails. */
void ui_read_hints(Ui *ui, Source source);
void ui_write_hints(const Ui *ui, Buffer *out);

#endif
