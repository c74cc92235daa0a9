/* All that there is to read about one monster, item, boon or terrain. */
#ifndef HEXBARROW_UI_SCREENS_PAGES_PAGE_H
#define HEXBARROW_UI_SCREENS_PAGES_PAGE_H

#include "ui/request.h"

void page_open(Ui *ui, DefKind kind, DefId def);

#endif
