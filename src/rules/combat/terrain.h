/* What the ground and the clouds over it do, to monsters as to the player. */
#ifndef HEXBARROW_RULES_COMBAT_TERRAIN_H
#define HEXBARROW_RULES_COMBAT_TERRAIN_H

#include "rules/combat/wound.h"

/* Whether a hex would hurt this creature. */
bool terrain_harms(const Level *level, const Actor *actor, Hex hex);

/* Whether its own hex would hurt it for staying, as fire does and a sprung trap does not. */
bool terrain_keeps_harming(const Level *level, const Actor *actor);

/* Whether a hex has a cloud that would hurt it, but is worth waiting out. */
bool terrain_will_soon_clear(const Level *level, const Actor *actor, Hex hex);

/* Whether it would be held there for a turn. */
bool terrain_slows(const Level *level, const Actor *actor, Hex hex);

/* Whether it would be beside machinery there, such as a turntable, and light enough to be moved. */
bool terrain_sweeps(const Level *level, const Actor *actor, Hex hex);

/* A creature has come to rest on a new hex, going `direction`. */
void terrain_enter(Turn *turn, Actor *actor, Direction direction, Cause mover);

/* A creature ends the turn where it is. */
void terrain_stand(Turn *turn, Actor *actor);

/* Lays ground or a cloud, where the hex allows it. */
void terrain_lay(Turn *turn, Hex hex, DefId terrain);
void terrain_dig(Turn *turn, Hex hex);

/* Opens a closed door. */
void terrain_open(Turn *turn, const Actor *actor, Hex hex);

#endif
