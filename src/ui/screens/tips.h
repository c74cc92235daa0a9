/* First-run hints: one line each, shown once, at the moment it matters. */
#ifndef HEXBARROW_UI_SCREENS_TIPS_H
#define HEXBARROW_UI_SCREENS_TIPS_H

#include "ui/state.h"

/* Appends this turn's hint, if there is one, and remembers that it has been shown. */
void tips_show(Ui *ui, Buffer *out);

#endif
