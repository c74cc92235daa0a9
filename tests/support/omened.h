/* Scenes under an omen, with a rite, or on other terms. */
#ifndef HEXBARROW_SUPPORT_OMENED_H
#define HEXBARROW_SUPPORT_OMENED_H

#include "support/scene.h"

/* The id of a definition that must exist. */
DefId omened_id(const Content *content, DefKind kind, const char *id);

/* Puts a scene under an omen from this turn on. Monsters gain none of its life. */
Game *omened(Game *game, const char *omen);

/* Opens a rite in a scene, whose first monster of the rite's kind is its quarry. */
Game *omened_rite(Game *game, const char *rite);

/* Whether the latest command told of this. */
bool omened_told(const Game *game, EventKind kind);

/* Takes every monster off the level, and puts the player on its nth way on. */
void omened_reach_way(Game *game, int nth);

#endif
