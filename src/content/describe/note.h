/* The few characters that stand beside worn gear in the sidebar. */
#ifndef HEXBARROW_CONTENT_DESCRIBE_NOTE_H
#define HEXBARROW_CONTENT_DESCRIBE_NOTE_H

#include "content/defs.h"

/* What matters most about it: a weapon's step and damage, else a stat, a trait or a trigger. */
void note_for_gear(const ItemDef *item, char note[NOTE_MAX + 1]);

#endif
