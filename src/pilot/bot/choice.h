/* A bot's lasting choices: its boons and its route. */
#ifndef HEXBARROW_PILOT_BOT_CHOICE_H
#define HEXBARROW_PILOT_BOT_CHOICE_H

#include "pilot/bot/style.h"
#include "view/view.h"

/* Which of the boons on offer to take. */
int choice_of_boon(const BotSetup *setup, const View *view);

/* Which of the view's ways on to take. */
int choice_of_way(const BotSetup *setup, const View *view);

/* Notes, for the expert to learn from, that the way on underfoot is being taken. */
void choice_note_way(const BotSetup *setup, const View *view);

#endif
