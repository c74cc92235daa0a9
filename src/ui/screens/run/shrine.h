/* The choice of a boon, and trading grave goods. */
#ifndef HEXBARROW_UI_SCREENS_RUN_SHRINE_H
#define HEXBARROW_UI_SCREENS_RUN_SHRINE_H

#include "view/view.h"

/* Whether the player stands on a shrine that would take their grave goods. */
bool shrine_would_trade(const View *view);

#endif
