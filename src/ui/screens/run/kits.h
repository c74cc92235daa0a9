/* The start of a new run: its kit, its length and its rank. */
#ifndef HEXBARROW_UI_SCREENS_RUN_KITS_H
#define HEXBARROW_UI_SCREENS_RUN_KITS_H

#include "ui/request.h"

typedef enum {
    RUN_SORT_FULL,
    RUN_SORT_SHORT,
    RUN_SORT_DAILY,
    RUN_SORT_COUNT,
} RunSort;

void kits_open_for(Ui *ui, RunSort sort);

#endif
