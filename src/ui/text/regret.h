/* The commands that a player is asked about before they are played. */
#ifndef HEXBARROW_UI_TEXT_REGRET_H
#define HEXBARROW_UI_TEXT_REGRET_H

#include "base/buffer.h"
#include "preview/previewer.h"

typedef enum {
    REGRET_NONE,
    REGRET_DEATH,
    REGRET_BOON,     /* it is left on its shrine */
    REGRET_GOODS,    /* taking them wakes something */
    REGRET_DRAWBACK, /* gear that is worn as it is taken, and lowers a stat */
    REGRET_GIVING_UP,
} Regret;

Regret regret_of(const View *view, Command command, const Preview *preview);

/* Appends what the player should know. */
void regret_say(Regret regret, const View *view, Previewer *previewer, Command command,
                Buffer *out);

#endif
