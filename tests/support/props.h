/* Plain monsters, items and terrain for tests of the rules, so that tuning the game cannot break
 * them. See props.c for what they are, and for the legend that places them. */
#ifndef HEXBARROW_SUPPORT_PROPS_H
#define HEXBARROW_SUPPORT_PROPS_H

#include "support/scene.h"

/* A scene with the props. Monsters hunt the player and face them, unless the legend says. */
Game *stage(const char *level);

/* The nth monster, in the order in which the level's rows placed them. */
Actor *stage_foe(Game *game, int nth);

bool stands_at(const Actor *actor, int x, int y);

/* Whether the latest command was told in exactly these words. */
bool was_told(const Game *game, const char *sentence);

#endif
