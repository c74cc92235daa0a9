/* Foes learn a rhythm: while the player is hunted their acts are remembered, and once these repeat
 * the monsters aim at where the next would take them. That is what ends a free dance. The marks are
 * as true as ever, so it costs nothing to a player who reads them. */
#ifndef HEXBARROW_RULES_MONSTERS_RHYTHM_H
#define HEXBARROW_RULES_MONSTERS_RHYTHM_H

#include "rules/turn/turn.h"

enum {
    RHYTHM_ECHO = 3, /* acts that must repeat what came a round before them */
};

/* Remembers an act that took a turn. */
void rhythm_note(Hero *hero, Command command);

void rhythm_forget(Hero *hero);

/* Whether the player is in a rhythm whose next act is a step that they could take; `next` is then
 * where to. */
bool rhythm_foretell(const Turn *turn, Hex *next);

#endif
