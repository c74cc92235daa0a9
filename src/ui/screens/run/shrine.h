/* The choice of a boon. */
#ifndef HEXBARROW_UI_SCREENS_RUN_SHRINE_H
#define HEXBARROW_UI_SCREENS_RUN_SHRINE_H

#include "ui/request.h"

void shrine_open(Ui *ui);

#endif
