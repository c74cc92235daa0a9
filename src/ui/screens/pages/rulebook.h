/* The rules of the game, as the codex tells them. */
#ifndef HEXBARROW_UI_SCREENS_PAGES_RULEBOOK_H
#define HEXBARROW_UI_SCREENS_PAGES_RULEBOOK_H

#include "ui/hud/widgets/sheet.h"

void rulebook_add(Sheet *sheet);

#endif
