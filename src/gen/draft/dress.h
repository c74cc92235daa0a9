/* The terrain that a stratum's data asks for, and the room that active terrain needs. */
#ifndef HEXBARROW_GEN_DRAFT_DRESS_H
#define HEXBARROW_GEN_DRAFT_DRESS_H

#include "gen/draft/draft.h"

/* Takes away terrain that acts on its neighbours, such as a turntable, unless there is a safe
 * way round its reach, and marks the reach of the rest as uneasy. */
void dress_settle(Draft *draft);

/* Floors each ring that a hub turns with gears that show which way, and keeps all else off it. */
void dress_wheels(Draft *draft);

/* Lays the stratum's features and patches on plain floor, never so as to part two safe hexes. */
void dress_level(Draft *draft);

#endif
