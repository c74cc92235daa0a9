/* All that there is to read about one monster, item, boon or terrain. */
#ifndef HEXBARROW_UI_SCREENS_PAGES_PAGE_H
#define HEXBARROW_UI_SCREENS_PAGES_PAGE_H

#include "model/actor.h"
#include "ui/request.h"

void page_open(Ui *ui, DefKind kind, DefId def);

/* With its mutation, if it is an elite. */
void page_open_foe(Ui *ui, const Actor *actor);

#endif
