/* What a careful bot does between fights: dressing, tidying its pack, healing and resting. */
#ifndef HEXBARROW_PILOT_BOT_CHORES_H
#define HEXBARROW_PILOT_BOT_CHORES_H

#include "model/command.h"
#include "view/view.h"

/* Each is false if there is nothing to do. */
bool chores_next(const View *view, Command *command);

/* Uses whatever heals most, if life is at most this percentage of the whole. */
bool chores_heal(const View *view, int percent, Command *command);

/* Whether an item on the floor is worth fetching. */
bool chores_want(const View *view, DefId item);

#endif
