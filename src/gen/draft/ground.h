/* What a kind of terrain means to someone who has to cross it, worked out from its definition. */
#ifndef HEXBARROW_GEN_DRAFT_GROUND_H
#define HEXBARROW_GEN_DRAFT_GROUND_H

#include "content/content.h"

/* Whether the player can step onto it, after opening it if it is a door. */
bool ground_is_walkable(const Content *content, DefId terrain);

/* Whether they can do so, there and back, and be neither harmed nor carried off. */
bool ground_is_safe(const Content *content, DefId terrain);

/* How far from its hex it harms or hinders, with no fight going on: 1 for a turntable. */
int ground_reach(const TerrainDef *terrain);

/* Whether the one sets the other alight when they are neighbours. */
bool ground_ignites(const TerrainDef *source, const TerrainDef *fuel);

/* The terrain that bends a beam the other way, if it is a mirror and there is one; else itself. */
DefId ground_reflected(const Content *content, DefId terrain);

#endif
